#include <algorithm>

#include <fmt/format.h>

#include "contest/stress/diagnosis.hpp"

namespace tilesolve::contest {
namespace {

/// State that one data set leaves behind shows within this many data sets.
constexpr std::size_t most_to_show_state = 4;

bool passes(Grader& grader, const Input& input) { return grader.grade(input).fault == Fault::None; }

/// Whether the right answers are all there, in order, with other words among them.
bool has_answers_among_more(const Problem& problem, const GradedRun& graded) {
  if (graded.fault != Fault::WrongAnswer) return false;
  const std::string expected = gist_of(problem, write_answers(graded.test.answers));
  const std::string output = gist_of(problem, graded.run.output);
  const std::vector<std::string_view> printed = words_of(output);
  auto next = printed.begin();
  for (const std::string_view word : words_of(expected)) {
    next = std::find(next, printed.end(), word);
    if (next == printed.end()) return false;
    ++next;
  }
  return output.size() > expected.size();
}

std::optional<Cause> debug_output(Grader& grader, BoardMaker& maker, const GradedRun& failure) {
  constexpr int runs = 20;
  if (!has_answers_among_more(grader.problem(), failure)) return std::nullopt;
  int with_more = 1;
  for (int run = 0; run < runs; ++run) {
    const GradedRun graded = grader.grade(Input{maker.small()});
    if (graded.fault == Fault::None) continue;
    if (!has_answers_among_more(grader.problem(), graded)) return std::nullopt;
    ++with_more;
  }
  return Cause{"debug-output",
               "the program prints more than its answers, such as debug output that was left in",
               fmt::format("The right answers were there in all {} runs that were compared, {} of "
                           "them with other words too. Standard error is never judged.",
                           runs + 1, with_more)};
}

std::optional<Cause> ignored_input(Grader& grader, BoardMaker& maker, const GradedRun& failure) {
  if (failure.fault != Fault::WrongAnswer) return std::nullopt;
  int wrong = 0;
  const std::size_t most_data_sets = grader.space().full_count();
  for (std::size_t run = 0; run < 30 && !grader.record().output_has_varied; ++run) {
    Input input(std::min(1 + run % 2, most_data_sets));
    std::ranges::generate(input, [&] { return maker.make(maker.size_up_to(20)); });
    wrong += passes(grader, input) ? 0 : 1;
  }
  if (grader.record().output_has_varied || wrong == 0) return std::nullopt;
  return Cause{"ignored-input",
               most_data_sets > 1 ? "the input is ignored"
                                  : "the input is ignored, or every search ends alike",
               fmt::format("The output was the same in all {} runs.", grader.record().runs)};
}

std::optional<Cause> carried_state(Grader& grader, const GradedRun& failure) {
  const Input& input = failure.test.input;
  // Too few answers are more likely a loop that ends early, or a missing line end.
  if (input.size() == 1 || (!failure.has_an_answer_for_each() && failure.fault != Fault::Crash))
    return std::nullopt;
  if (!std::ranges::all_of(input, [&](const DataSet& set) { return passes(grader, {set}); }))
    return std::nullopt;
  const std::string evidence =
      fmt::format("Each of these {} is answered correctly in a file of its own.", input.size());
  if (input.size() <= most_to_show_state)
    return Cause{"carried-state", "state is carried between data sets", evidence};
  return Cause{"long-input",
               "a buffer is too small for a long file, or state builds up between data sets",
               evidence};
}

/// Swapped bounds or indices give garbage that no model can foretell, but never on a square.
std::optional<Cause> swapped_size(Grader& grader, BoardMaker& maker, const GradedRun& failure) {
  constexpr std::size_t squares = 80;
  constexpr int oblongs = 40;
  constexpr int least_failures = 6;
  const DataSet& failed = failure.test.input.front();
  if (failure.test.input.size() > 1 || failed.width == failed.size().height) return std::nullopt;

  // The square boards and the others have similar sizes, and none is a single row, so only their
  // shape differs.
  const auto side = [&] { return maker.random().between(3, 8); };
  int failures = 0;
  int tried = 0;
  while (failures < least_failures) {
    if (tried == oblongs) return std::nullopt;
    const Size size{side(), side()};
    if (size.width == size.height) continue;
    ++tried;
    failures += passes(grader, {maker.make(size)}) ? 0 : 1;
  }

  const std::size_t batch = std::min<std::size_t>(grader.space().full_count(), 20);
  for (std::size_t done = 0; done < squares; done += batch) {
    Input input(batch);
    std::ranges::generate(input, [&] {
      const int length = side();
      return maker.make({length, length});
    });
    if (!passes(grader, input)) return std::nullopt;
  }
  return Cause{
      swapped_name, std::string(swapped_description),
      fmt::format(
          "It is right on all {} square boards that were tried, and fails on {} of {} others.",
          squares, failures, tried)};
}

}  // namespace

std::optional<Cause> match_pattern(Grader& grader, BoardMaker& maker, const GradedRun& failure) {
  if (auto cause = debug_output(grader, maker, failure)) return cause;
  if (auto cause = ignored_input(grader, maker, failure)) return cause;
  if (auto cause = carried_state(grader, failure)) return cause;
  return swapped_size(grader, maker, failure);
}

}  // namespace tilesolve::contest
