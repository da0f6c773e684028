#include "contest/judge.hpp"

#include <exception>
#include <utility>

#include <fmt/format.h>

#include "contest/data_sets.hpp"
#include "formats/narration.hpp"
#include "search/ordered_jobs.hpp"
#include "tilesolve/json.hpp"

namespace tilesolve::contest {
namespace {

using Write = std::function<void(std::string_view)>;

/// A larger board is answered before more is read, so that huge ones do not pile up.
constexpr Cell cells_to_hold = 1 << 24;

/// The answers to data sets that follow one another, until they are written.
class Answers {
 public:
  Answers(const Problem& problem, const JudgeOptions& options, std::int64_t first_number)
      : problem_(problem), options_(options), number_(first_number) {}

  /// Throws JudgeResult::Unanswered.
  void add(const Level& level) {
    const bool needs_best = problem_.needs_best || options_.output != JudgeOptions::Output::Answers;
    const Outcome outcome =
        needs_best ? solve(level, options_.limits) : decide(level, options_.limits);
    if (outcome.status == Status::Unknown) throw JudgeResult::Unanswered{number_, outcome.stop};
    text_ += describe(level, outcome);
    text_ += '\n';
    ++number_;
  }

  std::string take() { return std::exchange(text_, ""); }

 private:
  [[nodiscard]] std::string describe(const Level& level, const Outcome& outcome) const {
    switch (options_.output) {
      case JudgeOptions::Output::Answers: return problem_.answer(outcome);
      case JudgeOptions::Output::Json: return to_json(name_of_data_set(number_), outcome);
      case JudgeOptions::Output::Explained: break;
    }
    const Style style = options_.style;
    return fmt::format("{}: {}, {}\n{}", name_of_data_set(number_),
                       style.paint(Tone::Strong, problem_.answer(outcome)),
                       describe_outcome(level, outcome, style), explain(level, outcome, style));
  }

  const Problem& problem_;
  const JudgeOptions& options_;
  std::int64_t number_;
  std::string text_;
};

/// Answers a data set and those in the excerpt after it. What stops it is thrown on delivery.
OrderedJobs::Delivery answer(const Problem& problem, const JudgeOptions& options,
                             const Level& level, Excerpt& excerpt, const Write& write) {
  Answers answers(problem, options, excerpt.first - 1);
  std::exception_ptr stop;
  try {
    answers.add(level);
    DataSets rest(problem, excerpt);
    while (const auto next = rest.next()) answers.add(*next);
  } catch (...) {
    stop = std::current_exception();
  }
  return [&write, text = answers.take(), stop] {
    write(text);
    if (stop) std::rethrow_exception(stop);
  };
}

}  // namespace

JudgeResult judge(const Problem& problem, const JudgeInput& input, const JudgeOptions& options,
                  const Write& write) try {
  OrderedJobs jobs(options.threads, 4);
  Scanner scanner(
      [&](std::span<char> buffer) {
        if (input.would_wait && input.would_wait()) jobs.finish();
        return input.source(buffer);
      },
      input.name);
  DataSets data_sets(problem, scanner);
  // This thread reads only the data set that straddles two buffers, and hands on the rest as text.
  const auto read_next = [&] {
    try {
      return data_sets.next();
    } catch (const InputError&) {
      jobs.finish();
      throw;
    }
  };
  while (auto level = read_next()) {
    const bool is_huge = level->board().size() >= cells_to_hold;
    jobs.add([&, first = std::move(*level), excerpt = data_sets.set_aside()]() mutable {
      return answer(problem, options, first, excerpt, write);
    });
    if (is_huge) jobs.finish();
  }
  jobs.finish();
  if (!scanner.has_token_at_hand()) return {};
  scanner.find_token();
  return {.leftover_line = scanner.line()};
} catch (const JudgeResult::Unanswered& unanswered) {
  return {.unanswered = unanswered};
}

}  // namespace tilesolve::contest
