#include "contest/stress/report.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <sstream>

#include <fmt/format.h>

#include "contest/data_sets.hpp"
#include "contest/explanation.hpp"
#include "contest/stress/excerpt.hpp"
#include "contest/stress/schedule.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

struct Excerpt {
  int lines;
  std::size_t columns;
};
constexpr Excerpt whole_input{250, 1000};
constexpr Excerpt glimpse{20, 200};

/// Returns the start of a text, indented and safe for a terminal.
std::string show(const std::string& text, Excerpt most) {
  std::istringstream stream(text);
  std::string shown;
  for (std::string line; std::getline(stream, line); --most.lines) {
    if (most.lines == 0) return shown + "  (and more)\n";
    if (line.ends_with('\r')) line.pop_back();
    shown += fmt::format("  {}{}\n", printable(line.substr(0, most.columns)),
                         line.size() > most.columns ? " (and more)" : "");
  }
  return shown.empty() ? "  (nothing)\n" : shown;
}

std::string describe_size(Size size) {
  return fmt::format("{} wide and {} high{}", size.width, size.height,
                     size.floors > 1 ? fmt::format(", on {} floors", size.floors) : "");
}

std::string describe_fault(const GradedRun& graded, std::string_view who) {
  switch (graded.fault) {
    case Fault::TimeOut:
      return fmt::format("the {} was stopped after {:.1f} s", who, graded.timeout.count());
    case Fault::Flood: return fmt::format("the {} was stopped, as it went on printing", who);
    case Fault::OutOfMemory: return fmt::format("the {} took more than it is allowed", who);
    case Fault::Crash:
      return graded.run.end == Run::End::Exited
                 ? fmt::format("the {} exited with status {}", who, graded.run.code)
                 : fmt::format("the {} died of signal {} ({})", who, graded.run.code,
                               strsignal(graded.run.code));
    case Fault::WrongAnswer:
    case Fault::None: break;
  }
  return describe_wrong_answer(graded.test.answers, graded.marking, who);
}

/// Shows the input, and what was expected and printed.
std::string describe_run(const GradedRun& graded, Style style) {
  const auto section = [&](std::string_view title, const std::string& text, Excerpt most) {
    return fmt::format("{}\n{}", style.paint(Tone::Strong, title), show(text, most));
  };
  const bool is_long = graded.test.text.size() > 30'000;
  std::string text = is_long
                         ? section("Input (--save writes all of it):", graded.test.text, {3, 70})
                         : section("Input:", graded.test.text, whole_input);
  if (!graded.test.answers.empty())
    text += section("Expected:", write_answers(graded.test.answers), glimpse);
  text += section("Printed:", graded.run.output, glimpse);
  if (!graded.run.errors.empty())
    text += section("Standard error:", excerpt_of_errors(graded.run.errors), {30, 300});
  return text;
}

std::string describe_route(const Problem& problem, const GradedRun& graded, Style style) {
  constexpr std::size_t most_moves_listed = 15;
  if (!problem.has_rules) return "";
  const std::size_t place = graded.marking.first_wrong;
  const DataSet& set = graded.test.input[place];
  const Instance instance = instance_of(problem, set, place);
  const List* queries = problem.input.queries();
  if (!is_drawable(instance.level.board()) ||
      (queries != nullptr && queries->length(set.numbers) > 1))
    return "";
  const Outcome outcome = solve(instance.level, test_limits(set));
  return fmt::format("\n{} {} is {}", style.paint(Tone::Strong, "Why:"),
                     graded.test.input.size() > 1 ? name_of_data_set(instance.number) : "the board",
                     explain_answer(problem, instance, outcome, style, most_moves_listed));
}

std::string describe_finding(const Problem& problem, const Finding& finding, Style style) {
  const GradedRun& graded = finding.graded;
  std::string text = fmt::format("{}: {}\n\n{}{}\n", style.paint(Tone::Bad, name_of(graded.fault)),
                                 describe_fault(graded, "program"), describe_run(graded, style),
                                 describe_route(problem, graded, style));

  if (finding.cause) {
    text += fmt::format("{} {}.\n{}\n\n", style.paint(Tone::Warning, "Diagnosis:"),
                        finding.cause->description, finding.cause->evidence);
  }
  if (const auto& size = finding.earlier_runaway) {
    text += fmt::format("Before this, the program ran out of time or memory on a board {}.\n",
                        describe_size(*size));
  }
  if (!finding.is_repeatable)
    text +=
        "The program does not fail on this input every time. Look for memory that is read before "
        "it is set.\n";
  if (!finding.is_complete)
    text += "Shrinking or diagnosis was cut short. A longer --time-limit may tell more.\n";
  return text;
}

/// Puts the worst that the program took beside what the contest allows.
std::string describe_worst_run(const Problem& problem, const StressResult& result, Style style) {
  const auto beside = [&](double taken, std::optional<double> allowed, std::string_view unit) {
    if (!allowed) return std::string();
    const std::string limit = fmt::format("the contest allows {:g} {}", *allowed, unit);
    return fmt::format(" ({})",
                       taken > *allowed ? style.paint(Tone::Warning, "too much: " + limit) : limit);
  };
  const double seconds = result.slowest_run.count();
  const double mebibytes = static_cast<double>(result.peak_bytes) / (1 << 20);
  const auto time_limit =
      problem.time_limit ? std::optional(problem.time_limit->count()) : std::nullopt;
  return fmt::format("Slowest run: {:.3f} s{}. Most memory: {}{}.\n", seconds,
                     beside(seconds, time_limit, "s"),
                     result.peak_bytes > 0 ? fmt::format("{:.0f} MiB", std::ceil(mebibytes))
                                           : "too brief to measure",
                     beside(mebibytes, problem.memory_limit_mib, "MiB"));
}

std::string describe_search(const Problem& problem, const StressResult& result, Style style) {
  std::string verdict = style.paint(Tone::Good, "no fault found");
  if (!has_verdict(result))
    verdict = style.paint(Tone::Warning, result.stop.is_interrupt ? "interrupted" : "out of time");
  if (result.inputs == 0 && result.reference.rejected > 0 && !result.has_unfinished_run())
    return verdict + ": the reference rejected every input\n";
  if (result.inputs == 0) return verdict + ": the program did not finish the first input\n";

  const bool has_boards = problem.has_rules || !problem.input.fill;
  std::string text = fmt::format(
      "{}: {} passed in {:.1f} s, with {}{}\n", verdict, count_of(result.inputs, "input"),
      result.time.count(), count_of(result.data_sets, "data set"),
      has_boards ? " and boards up to " + describe_size(result.largest) : "");
  text += describe_worst_run(problem, result, style);
  if (!problem.has_rules) {
    text += fmt::format(
        "Small boards had {}.{}\n",
        count_of(static_cast<std::int64_t>(result.different_answers), "different answer"),
        result.different_answers > 1 ? "" : " So the test is weak.");
  }
  if (!result.shortfalls.empty()) text += describe_shortfalls(result.shortfalls) + '\n';
  if (result.inputs < first_pass) {
    text += fmt::format(
        "The run was too short to try every kind of input, which takes {} of them.\n", first_pass);
  }
  if (result.has_unfinished_run()) {
    text += fmt::format(
        "The next input was still running after {:.1f} s. A longer --time-limit would tell whether "
        "it hangs.\n",
        result.stop.cut_off_after.count());
  }
  return text;
}

}  // namespace

std::string_view name_of(Fault fault) {
  constexpr std::array names{"none",     "wrong answer",    "crash",
                             "time-out", "too much output", "out of memory"};
  return names.at(static_cast<std::size_t>(fault));
}

std::string describe_reference_failure(const ReferenceFailure& failure, Style style) {
  const GradedRun& graded = failure.graded;
  std::string title = fmt::format("the reference failed ({})", name_of(graded.fault));
  if (graded.fault == Fault::WrongAnswer)
    title = failure.is_of_sample ? "the reference fails a sample"
                                 : "the reference disagrees with the rules";
  return fmt::format("{}: {}\n\n{}", style.paint(Tone::Warning, title),
                     describe_fault(graded, "reference"), describe_run(graded, style));
}

std::string describe_reference(const Problem& problem, const ReferenceRecord& record) {
  std::string text;
  if (record.rejected > 0)
    text += fmt::format("The reference rejected {}.\n", count_of(record.rejected, "input"));
  if (const auto& size = record.too_slow_on) {
    text += fmt::format(
        "The reference ran out of time ({:g} s) on a board {}, so such inputs were {}.\n",
        record.timeout.count(), describe_size(*size),
        problem.has_rules ? "not given to it" : "left out");
  }
  return text;
}

std::string describe_stress(const Problem& problem, const StressResult& result, std::uint64_t seed,
                            Style style) {
  std::string text;
  if (result.reference_failure) {
    text = describe_reference_failure(*result.reference_failure, style) +
           "\nThat is no fault of the program under test.\n";
  } else {
    text = result.finding ? describe_finding(problem, *result.finding, style)
                          : describe_search(problem, result, style);
  }
  text += describe_reference(problem, result.reference);
  if (const auto count = result.record.reference_failures; count > 0)
    text += fmt::format("The reference itself failed on {}, left out here.\n",
                        count_of(count, "other input"));
  if (const auto runs = result.record.runs_that_left_processes; runs > 0)
    text += fmt::format("The program left child processes behind in {}. They were stopped.\n",
                        count_of(runs, "run"));
  if (!problem.input.caveat.empty())
    text += fmt::format("Limits: {}.\n", describe_limits(problem.input));
  return text + fmt::format("Seed: {}\n", seed);
}

}  // namespace tilesolve::contest
