// Programs that only pretend to take time, for what would be slow or chancy with real ones.
#include "contest/stress/stress.hpp"

#include <atomic>
#include <cmath>

#include <gmock/gmock.h>

#include "contest/stress/excerpt.hpp"
#include "contest/stress/report.hpp"
#include "helpers/problems.hpp"

namespace tilesolve::contest {
namespace {

const Problem& problem() { return test::problem_named("boj1261"); }

Run right_run(std::string_view input, Seconds time, Seconds timeout) {
  if (time > timeout) return {.end = Run::End::TimedOut, .time = timeout};
  return {.output = test::answers_to(problem(), input), .time = time};
}

StressResult grade(const Program& program) {
  return stress(problem(), program, {.seed = 1, .time = Seconds(1000), .most_inputs = 64});
}

TEST(Stress, WaitsForAProgramThatIsSlowToStartAndToSearch) {
  const StressResult result = grade([](std::string_view input, Seconds timeout) {
    return right_run(input, Seconds(4 + 1e-3 * static_cast<double>(input.size())), timeout);
  });
  EXPECT_FALSE(result.finding);
  EXPECT_EQ(result.inputs, 64);
}

TEST(Stress, DoesNotBlameTheProgramForOneStall) {
  int runs = 0;
  const StressResult result = grade([&](std::string_view input, Seconds timeout) {
    return right_run(input, Seconds(++runs == 10 ? 1e6 : 0.001), timeout);
  });
  EXPECT_FALSE(result.finding);
  EXPECT_EQ(result.inputs, 64);
}

TEST(Stress, ReportsOnlyATimeOutThatHadAFullWait) {
  const auto time_for = [](std::string_view input) {
    return Seconds(std::pow(1.02, std::min<std::size_t>(input.size(), 2000)) / 1000);
  };
  const StressResult result = grade([&](std::string_view input, Seconds timeout) {
    return right_run(input, time_for(input), timeout);
  });
  const GradedRun& graded = result.finding.value().graded;
  EXPECT_EQ(graded.fault, Fault::TimeOut);
  EXPECT_GT(graded.timeout, Seconds(2));
  EXPECT_GT(time_for(graded.test.text), graded.timeout);
}

TEST(Stress, GivesNoDiagnosisForAFailureThatDoesNotRecur) {
  int runs = 0;
  const StressResult result = grade([&](std::string_view input, Seconds timeout) {
    return ++runs == 10 ? contest::Run{.output = "-7"} : right_run(input, {}, timeout);
  });
  EXPECT_FALSE(result.finding.value().is_repeatable);
  EXPECT_FALSE(result.finding.value().cause);
}

TEST(Stress, KeepsTheFailureWhenInterruptedWhileShrinking) {
  int runs = 0;
  const StressResult result = grade([&](std::string_view input, Seconds timeout) -> contest::Run {
    if (++runs < 10) return right_run(input, {}, timeout);
    return {.end = runs == 10 ? contest::Run::End::Signalled : contest::Run::End::Cancelled,
            .code = 11};
  });
  EXPECT_EQ(result.finding.value().graded.fault, Fault::Crash);
  EXPECT_FALSE(result.finding.value().is_complete);
  EXPECT_EQ(runs, 11);
}

TEST(Stress, MakesNoMoreInputsOnceCancelled) {
  std::atomic<bool> cancel = false;
  int runs = 0;
  const Program program = [&](std::string_view input, Seconds timeout) {
    cancel = ++runs >= 3;
    return right_run(input, {}, timeout);
  };
  const StressResult result = stress(problem(), program, {.most_inputs = 64, .cancel = &cancel});
  EXPECT_TRUE(result.stop.is_interrupt);
  EXPECT_EQ(runs, 3);
}

TEST(Stress, GoesOnWithSmallBoardsAfterATimeOutOnALargeOne) {
  bool has_timed_out = false;
  const StressResult result = grade([&](std::string_view input, Seconds timeout) {
    if (has_timed_out && input.size() < 100) return contest::Run{.output = "-7"};
    has_timed_out = has_timed_out || input.size() > 2000;
    return right_run(input, Seconds(input.size() > 2000 ? 1e9 : 0.001), timeout);
  });
  EXPECT_EQ(result.finding.value().graded.fault, Fault::WrongAnswer);
  EXPECT_GT(result.finding.value().earlier_runaway.value().area(), 1000);
}

TEST(Stress, TellsTheWorstRunBesideTheContestsLimits) {
  const auto report = [](std::int64_t inputs) {
    int runs = 0;
    const Program program = [&](std::string_view input, Seconds timeout) {
      contest::Run run = right_run(input, Seconds(++runs == 2 ? 1.5 : 0.5), timeout);
      run.peak_bytes = runs == 3 ? 40 << 20 : 0;
      return run;
    };
    return describe_stress(problem(), stress(problem(), program, {.most_inputs = inputs}), 0, {});
  };
  EXPECT_THAT(
      report(5),
      testing::HasSubstr("Slowest run: 1.500 s (too much: the contest allows 1 s). Most memory: "
                         "40 MiB (the contest allows 128 MiB).\nThe run was too short"));
  EXPECT_THAT(report(64), testing::Not(testing::HasSubstr("too short")));
}

TEST(Stress, SaysHowAnAnswerOfSeveralWordsIsWrong) {
  const auto fault = [](std::string_view input, std::string_view output) {
    const auto [answers, marking] =
        mark_input(test::problem_named("cses1193"), input, "", output, {});
    return describe_wrong_answer(answers, marking);
  };
  EXPECT_EQ(fault("1 3 A#B", "YES 2 RR"), R"(expected "NO", but the program printed "YES 2 RR")");
  EXPECT_THAT(fault("1 3 A#B", "No"), testing::EndsWith("(letter case counts)"));
  EXPECT_EQ(fault("1 3 A.B", "NO"), R"(expected "YES 2 RR", but the program printed "NO")");
  EXPECT_THAT(fault("1 3 A.B", "YES 2 RL"),
              testing::StartsWith("the program's route does not win"));
  EXPECT_EQ(fault("1 3 A.B", "YES 2"), "the program printed 2 words for 1 data set");
}

TEST(Stress, KeepsTheStartOfASanitizersReport) {
  std::string chatter;
  for (int line = 0; line < 50; ++line) chatter += "line\n";
  const std::string excerpt =
      excerpt_of_errors(chatter + "ERROR: AddressSanitizer: overflow\n" + chatter + "ABORTING\n");
  EXPECT_THAT(excerpt, testing::StartsWith("(50 lines left out)\nERROR: AddressSanitizer"));
  EXPECT_THAT(excerpt, testing::EndsWith("line\nABORTING\n"));
  EXPECT_EQ(excerpt_of_errors("one\ntwo\n"), "one\ntwo\n");
}

}  // namespace
}  // namespace tilesolve::contest
