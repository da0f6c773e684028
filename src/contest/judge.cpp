#include "contest/judge.hpp"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "contest/data_sets.hpp"
#include "formats/narration.hpp"
#include "search/ordered_jobs.hpp"
#include "tilesolve/json.hpp"

namespace tilesolve::contest {
namespace {

/// Enough work to be worth handing to a thread, and little enough to stay in its cache.
constexpr std::size_t cells_in_a_batch = 1 << 18;
constexpr std::size_t levels_in_a_batch = 512;
/// Past this a batch is answered before more is read, so that huge boards do not pile up.
constexpr std::size_t cells_to_hold = 1 << 24;

struct Batch {
  std::int64_t first_number = 1;
  std::vector<Level> levels;
  std::size_t cells = 0;
};

class Judge {
 public:
  Judge(const Problem& problem, const JudgeOptions& options,
        const std::function<void(std::string_view)>& write)
      : problem_(problem), options_(options), write_(write), jobs_(options.threads, 4) {}

  void add(Level level) {
    batch_.cells += level.board().size();
    batch_.levels.push_back(std::move(level));
    if (batch_.cells >= cells_to_hold) catch_up();
    if (batch_.cells >= cells_in_a_batch || batch_.levels.size() == levels_in_a_batch) send_batch();
  }

  /// Writes the answer to all that was added.
  void catch_up() {
    if (!batch_.levels.empty()) send_batch();
    jobs_.finish();
  }

 private:
  void send_batch() {
    Batch next{batch_.first_number + std::ssize(batch_.levels)};
    next.levels.reserve(batch_.levels.size());
    jobs_.add([this, batch = std::exchange(batch_, std::move(next))]() mutable {
      return answer(std::move(batch));
    });
  }

  [[nodiscard]] OrderedJobs::Delivery answer(Batch batch) const {
    const bool needs_best = problem_.needs_best || options_.output != JudgeOptions::Output::Answers;
    std::string text;
    std::optional<JudgeResult::Unanswered> unanswered;
    std::int64_t number = batch.first_number;
    for (const Level& level : batch.levels) {
      const Outcome outcome =
          needs_best ? solve(level, options_.limits) : decide(level, options_.limits);
      if (outcome.status == Status::Unknown) {
        unanswered = {number, outcome.stop};
        break;
      }
      text += describe(number++, level, outcome);
      text += '\n';
    }
    // The boards go back to be freed where they were made, or the threads fight over one heap.
    return [this, text = std::move(text), unanswered, done = std::move(batch)] {
      write_(text);
      if (unanswered) throw JudgeResult::Unanswered(*unanswered);
    };
  }

  [[nodiscard]] std::string describe(std::int64_t number, const Level& level,
                                     const Outcome& outcome) const {
    switch (options_.output) {
      case JudgeOptions::Output::Answers: return problem_.answer(outcome);
      case JudgeOptions::Output::Json: return to_json(name_of_data_set(number), outcome);
      case JudgeOptions::Output::Explained: break;
    }
    const Style style = options_.style;
    return fmt::format("{}: {}, {}\n{}", name_of_data_set(number),
                       style.paint(Tone::Strong, problem_.answer(outcome)),
                       describe_outcome(level, outcome, style), explain(level, outcome, style));
  }

  const Problem& problem_;
  const JudgeOptions& options_;
  const std::function<void(std::string_view)>& write_;
  Batch batch_;
  OrderedJobs jobs_;
};

}  // namespace

JudgeResult judge(const Problem& problem, const JudgeInput& input, const JudgeOptions& options,
                  const std::function<void(std::string_view)>& write) try {
  Judge answers(problem, options, write);
  Scanner scanner(
      [&](std::span<char> buffer) {
        if (input.would_wait && input.would_wait()) answers.catch_up();
        return input.source(buffer);
      },
      input.name);
  try {
    DataSets data_sets(problem, scanner);
    while (auto level = data_sets.next()) answers.add(std::move(*level));
  } catch (const InputError&) {
    answers.catch_up();
    throw;
  }
  answers.catch_up();
  if (!scanner.has_token_at_hand()) return {};
  scanner.find_token();
  return {.leftover_line = scanner.line()};
} catch (const JudgeResult::Unanswered& unanswered) {
  return {.unanswered = unanswered};
}

}  // namespace tilesolve::contest
