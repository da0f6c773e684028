#include "contest/judge.hpp"

#include <exception>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "contest/data_sets.hpp"
#include "contest/explanation.hpp"
#include "contest/marking.hpp"
#include "support/ordered_jobs.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"

namespace tilesolve::contest {
namespace {

using Write = std::function<void(std::string_view)>;

/// A board with more cells than this is answered before more input is read, so that huge boards do
/// not pile up.
constexpr Cell cells_to_hold = 1 << 24;
/// An input with about this many cells is answered sooner than threads could be started.
constexpr Cell cells_before_threads = 1 << 18;

/// The answers to data sets that follow one another, until they are written.
class Answers {
 public:
  Answers(const Problem& problem, const JudgeInput& input, const JudgeOptions& options)
      : problem_(problem), input_(input), options_(options) {}

  /// Answers `first`, if there is one, and then the rest, until bad input or a limit stops it.
  void add_all(DataSets& rest, std::optional<Instance> first = std::nullopt) try {
    if (first) add(*first);
    while (const auto instance = rest.next()) add(*instance);
  } catch (...) {
    stop_ = std::current_exception();
  }

  /// Writes the answers so far, and then throws what stopped them, if anything did.
  void deliver(const Write& write) {
    if (!text_.empty()) write(std::exchange(text_, ""));
    if (stop_) std::rethrow_exception(stop_);
  }

 private:
  void add(const Instance& instance) {
    const Level& level = instance.level;
    const Outcome outcome = options_.output == JudgeOptions::Output::Answers
                                ? solve_for(problem_, level, options_.limits)
                                : solve(level, options_.limits);
    if (outcome.status == Status::Unknown)
      throw JudgeResult::Unanswered{instance.number, outcome.stop};
    const std::size_t answered = text_.size();
    try {
      describe(instance, outcome);
    } catch (const InputError& error) {
      text_.resize(answered);
      throw in_data_set(instance.number, InputError({input_.name}, error.cause()));
    }
    text_ += '\n';
  }

  void describe(const Instance& instance, const Outcome& outcome) {
    if (options_.output == JudgeOptions::Output::Answers) {
      template_for(problem_, outcome).write(instance, outcome, text_);
    } else if (options_.output == JudgeOptions::Output::Json) {
      text_ += to_json(name_of(instance), instance.level, outcome);
    } else {
      std::string answer;
      template_for(problem_, outcome).write(instance, outcome, answer);
      const Style style = options_.style;
      text_ += fmt::format("{}: {}, {}", name_of(instance),
                           style.paint(Tone::Strong, printable(single_spaced(answer))),
                           explain_answer(problem_, instance, outcome, style));
    }
  }

  const Problem& problem_;
  const JudgeInput& input_;
  const JudgeOptions& options_;
  std::string text_;
  std::exception_ptr stop_;
};

/// Wraps an earlier data set's error, or an error in writing, so that the reader does not report it
/// as an error in the data set that it is reading.
struct Halted {
  InputError error;
};

/// Makes a scanner that calls `before_reading()` whenever it needs more input.
Scanner scanner_of(const JudgeInput& input, std::function<void()> before_reading) {
  return {[&input, before_reading = std::move(before_reading)](std::span<char> buffer) {
            try {
              before_reading();
            } catch (const InputError& error) {
              throw Halted{error};
            }
            return input.source(buffer);
          },
          input.name};
}

JudgeResult look_for_leftover(Scanner& scanner) {
  if (!scanner.has_buffered_token()) return {};
  scanner.find_token();
  return {.leftover_line = scanner.line()};
}

JudgeResult judge_alone(const Problem& problem, const JudgeInput& input,
                        const JudgeOptions& options, const Write& write) {
  Answers answers(problem, input, options);
  Scanner scanner = scanner_of(input, [&] { answers.deliver(write); });
  DataSets data_sets(problem, scanner);
  answers.add_all(data_sets);
  answers.deliver(write);
  return look_for_leftover(scanner);
}

/// This thread reads only the data sets that straddle two buffers, and hands on the rest as text.
JudgeResult judge_on_threads(const Problem& problem, const JudgeInput& input,
                             const JudgeOptions& options, const Write& write) {
  OrderedJobs jobs(options.threads, 4);
  Scanner scanner = scanner_of(input, [&] {
    if (input.would_wait && input.would_wait()) jobs.finish();
  });
  DataSets data_sets(problem, scanner);
  const auto read_next = [&] {
    try {
      return data_sets.next();
    } catch (const InputError&) {
      jobs.finish();
      throw;
    }
  };
  while (auto instance = read_next()) {
    const Cell cells = instance->level.board().size();
    DataSetChunk others = data_sets.split_off_chunk();
    const bool is_short_so_far = others.last <= cells_before_threads / cells;
    jobs.add([&, first = std::move(*instance), chunk = std::move(others)]() mutable {
      Answers answers(problem, input, options);
      DataSets rest(problem, chunk);
      answers.add_all(rest, std::move(first));
      return [&write, done = std::move(answers), spent = std::move(chunk)]() mutable {
        done.deliver(write);
      };
    });
    if (is_short_so_far || cells >= cells_to_hold) jobs.finish();
  }
  jobs.finish();
  return look_for_leftover(scanner);
}

}  // namespace

JudgeResult judge(const Problem& problem, const JudgeInput& input, const JudgeOptions& options,
                  const Write& write) try {
  return count_threads(options.threads) == 1 ? judge_alone(problem, input, options, write)
                                             : judge_on_threads(problem, input, options, write);
} catch (const Halted& halted) {
  throw InputError(halted.error);
} catch (const JudgeResult::Unanswered& unanswered) {
  return {.unanswered = unanswered};
}

}  // namespace tilesolve::contest
