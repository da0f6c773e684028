#include "contest/stress/stress.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "contest/data/counterexamples.hpp"
#include "contest/stress/reducer.hpp"
#include "contest/stress/schedule.hpp"
#include "support/ordered_jobs.hpp"

namespace tilesolve::contest {
namespace {

constexpr Seconds default_search{10};
/// A slow program gets up to this long to get through the first pass of inputs.
constexpr Seconds longer_search{30};
constexpr Seconds default_study{30};
/// A failure that is found just as the time ends still gets this long for shrinking and diagnosis.
constexpr Seconds least_study{3};

/// The most by which a time limit may be overrun, to settle a hang or to shrink a late failure.
constexpr Seconds overrun{5};

Seconds grace_for(const StressOptions& options) {
  return options.time ? overrun : std::max(Seconds(20), options.timeout.value_or(Seconds(0)));
}

class Stress {
 public:
  Stress(const Problem& problem, const Program& program, const StressOptions& options)
      : space_(problem),
        options_(options),
        mistakes_(mistakes_of(space_)),
        limits_(space_),
        schedule_{space_, mistakes_, options.seed, &limits_},
        grader_(
            space_,
            [&](std::string_view input, Seconds timeout) {
              show_progress();
              return program(input, timeout);
            },
            options.reference, options.timeout, grace_for(options),
            options.time ? *options.time + overrun : Seconds::max()),
        maker_(space_, Random(~options.seed)) {}

  StressResult run() && {
    // For a hard game, making an input can take far longer than running the program on it.
    space_.set_checkpoint([this] {
      if (options_.cancel != nullptr && *options_.cancel) throw OutOfTime{.is_interrupt = true};
      grader_.check_deadline();
    });
    OrderedJobs jobs(options_.threads, 2);
    try {
      search(jobs);
    } catch (const OutOfTime& stop) {
      result_.stop = stop;
    } catch (const ReferenceFailure& failure) {
      grader_.stop_at(grader_.elapsed() + least_study);
      result_.reference_failure = options_.reference->shrink(space_, failure);
    }
    grader_.stop_at(Seconds(0));  // The threads drop the inputs that they are still making.
    result_.time = grader_.elapsed();
    result_.record = grader_.record();
    if (result_.inputs >= first_pass) result_.shortfalls = limits_.shortfalls();
    if (options_.reference != nullptr) result_.reference = options_.reference->record();
    result_.different_answers = space_.corpus().size();
    return std::move(result_);
  }

 private:
  [[nodiscard]] Seconds search_time() const {
    return options_.time.value_or(result_.inputs < first_pass ? longer_search : default_search);
  }

  void search(OrderedJobs& jobs) {
    grader_.stop_at(search_time());
    if (options_.reference != nullptr) check_reference_on_samples();
    for (std::int64_t number = 0; number != options_.most_inputs && !result_.finding; ++number) {
      const auto job = [this, number]() -> OrderedJobs::Delivery {
        Test test = make_test(space_, schedule_.input(static_cast<std::uint64_t>(number)));
        return [this, test = std::move(test)] { attempt(test); };
      };
      // With no rules, each input is made from the answers to those before it.
      space_.problem().has_rules ? jobs.add(job) : job()();
    }
    if (!result_.finding) jobs.finish();
  }

  /// The rules have passed the samples already, and the reference is checked against those.
  void check_reference_on_samples() {
    if (space_.problem().has_rules) return;
    options_.reference->stop_after(search_time());
    for (const Sample& sample : space_.problem().samples)
      options_.reference->answer(space_, {.text = sample.input}, sample.output);
  }

  void attempt(const Test& made) {
    if (result_.finding) return;
    grader_.stop_at(search_time());
    const std::optional<Test> answered = grader_.consult(made);
    if (!answered) return;
    const Test& test = *answered;
    GradedRun graded = grader_.grade(test);
    limits_.note(test.input);
    ++result_.inputs;
    result_.data_sets += std::ssize(test.input);
    for (const DataSet& set : test.input) {
      if (set.cells.size() > result_.largest.area()) result_.largest = set.size();
    }
    result_.slowest_run = std::max(result_.slowest_run, graded.run.time);
    result_.peak_bytes = std::max(result_.peak_bytes, graded.run.peak_bytes);
    if (graded.fault != Fault::None) study(std::move(graded));
  }

  /// A program that is too slow for a large board is often wrong as well, and a small board that
  /// shows so tells far more.
  void try_small_boards(GradedRun& failure, Finding& finding) {
    constexpr std::size_t small_enough = 400;
    const Size size = std::ranges::max(failure.test.input, {}, [](const DataSet& set) {
                        return set.cells.size();
                      }).size();
    if (!is_runaway(failure.fault) || size.area() <= small_enough) return;
    const std::uint64_t inputs = std::max<std::size_t>(20, 1000 / space_.full_count());
    for (std::uint64_t number = 0; number < inputs; ++number) {
      GradedRun graded = grader_.grade(schedule_.small_input(number));
      if (graded.fault == Fault::None) continue;
      if (!is_runaway(graded.fault)) finding.earlier_runaway = size;
      failure = std::move(graded);
      return;
    }
  }

  void study(GradedRun failure) {
    if (options_.on_failure) options_.on_failure();
    const Seconds now = grader_.elapsed();
    const Seconds time =
        options_.time ? std::max(*options_.time - now, least_study) : default_study;
    Finding& finding = result_.finding.emplace();
    // Each step gets its share, so that one which runs out does not starve the next.
    const auto step = [&](double share, const std::function<void()>& work) {
      grader_.stop_at(now + share * time);
      try {
        if (!result_.stop.is_interrupt) work();
      } catch (const OutOfTime& stop) {
        result_.stop.is_interrupt = stop.is_interrupt;
        finding.is_complete = false;
      }
    };

    step(0.3, [&] { try_small_boards(failure, finding); });
    finding.is_complete = !result_.stop.is_interrupt;  // That search only had a share to use.
    Reducer reducer(grader_, std::move(failure));
    bool recurs = true;
    step(0.6, [&] { reducer.shrink(); });
    // The first input is the smallest, and had an extra long wait.
    if (result_.inputs > 1) step(1, [&] { recurs = reducer.confirm(); });
    if (!recurs) return result_.finding.reset();  // The machine stalled, and not the program.
    if (reducer.smallest().fault <= Fault::Crash) {
      step(1, [&] { finding.is_repeatable = fails_again(reducer.smallest()); });
      if (finding.is_repeatable) step(1, [&] { diagnose(reducer, finding); });
    }
    finding.graded = reducer.smallest();
  }

  bool fails_again(const GradedRun& failure) {
    for (int runs = 0; runs < 3; ++runs) {
      if (grader_.grade(failure.test).fault == Fault::None) return false;
    }
    return true;
  }

  void diagnose(Reducer& reducer, Finding& finding) {
    if (!mistakes_.empty())
      finding.cause = match_mistake(grader_, maker_, mistakes_, reducer.smallest());
    if (finding.cause) {
      // The model is far quicker to ask than the program, so it can afford many fresh starts.
      const auto counterexample = find_small_counterexample(maker_, finding.cause->model, 24);
      if (counterexample && space_.complexity_of({*counterexample}) <
                                space_.complexity_of(reducer.smallest().test.input))
        reducer.try_from({*counterexample});
      return;
    }
    reducer.try_smaller_boards(maker_);
    finding.is_repeatable = fails_again(reducer.smallest());
    if (finding.is_repeatable) finding.cause = match_pattern(grader_, maker_, reducer.smallest());
  }

  void show_progress() const {
    if (!options_.on_progress) return;
    if (result_.finding)
      return options_.on_progress(1, "found a failure; shrinking it and looking for the cause");
    options_.on_progress(grader_.elapsed() / search_time(),
                         fmt::format("{} inputs passed", result_.inputs));
  }

  InputSpace space_;
  const StressOptions& options_;
  std::vector<Mistake> mistakes_;
  StatedLimits limits_;
  Schedule schedule_;
  Grader grader_;
  BoardMaker maker_;
  StressResult result_;
};

}  // namespace

StressResult stress(const Problem& problem, const Program& program, const StressOptions& options) {
  require_answers(problem, options.reference != nullptr);
  return Stress(problem, program, options).run();
}

}  // namespace tilesolve::contest
