#include "contest/marking.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "contest/data_sets.hpp"
#include "report/narration.hpp"
#include "support/text.hpp"
#include "tilesolve/replay.hpp"

namespace tilesolve::contest {
namespace {

using WordSpan = std::span<const std::string_view>;

std::string joined(WordSpan words) { return fmt::format("{}", fmt::join(words, " ")); }

bool starts_with(WordSpan words, WordSpan start) {
  return start.size() <= words.size() && std::ranges::equal(start, words.first(start.size()));
}

/// Returns what stands in the place of the answer's route, if all the rest of the words agree.
std::optional<std::string> route_in(const Answer& answer, WordSpan words) {
  // A stand-in for the route keeps the spaces on either side of it.
  std::string before = single_spaced(answer.text.substr(0, answer.route->first) + 'R');
  const std::string after = single_spaced('R' + answer.text.substr(answer.route->second)).substr(1);
  before.pop_back();
  const std::string text = joined(words);
  if (text.size() <= before.size() + after.size() || !text.starts_with(before) ||
      !text.ends_with(after))
    return std::nullopt;
  return text.substr(before.size(), text.size() - before.size() - after.size());
}

/// Says why the text is no best route, or returns an empty string if it is one.
std::string fault_of_route(const Level& level, const Cost& best, const std::string& route) try {
  const std::string_view allowed = level.helpers().empty() ? "UDLR" : "UDLR0123456789: ";
  if (route.find_first_not_of(allowed) != std::string::npos) return "is not written as moves";
  const Replay record = replay(level, read_moves(route), Keep::LastMove);
  if (record.verdict == Verdict::Wins && are_tied(level, record.cost, best)) return "";
  const std::string verdict = describe_verdict(level, record);
  return record.failed_move() ? "fails: " + verdict : verdict;
} catch (const InputError& error) {
  return "cannot be played: " + error.cause();
}

/// How much of the output belongs to one answer, and whether it is right.
struct Match {
  std::size_t words;
  bool is_right;
  std::string route_fault;
};

Match match(const Answer& answer, WordSpan rest, const std::function<Level()>& make_level,
            bool expects_opposites) {
  const std::vector<std::string_view> expected = words_of(answer.text);
  if (starts_with(rest, expected)) return {expected.size(), true};

  std::string route_fault;
  if (answer.route) {
    const Level level = make_level();
    // The spaces between the moves of several pieces may be left out.
    const std::size_t fewest = level.helpers().empty() ? expected.size() : 1;
    for (std::size_t count = std::min(expected.size(), rest.size()); count >= fewest && count > 0;
         --count) {
      const auto route = route_in(answer, rest.first(count));
      if (!route) continue;
      std::string fault = fault_of_route(level, answer.cost, *route);
      if (fault.empty()) return {count, true};
      if (route_fault.empty()) route_fault = std::move(fault);
    }
  }
  const std::vector<std::string_view> opposite = words_of(answer.opposite);
  const bool is_opposite = !answer.is_solved || starts_with(rest, opposite);
  if (expects_opposites && is_opposite && !opposite.empty()) return {opposite.size(), false};
  return {expected.size(), false, route_fault};
}

Marking mark_words(std::span<const Answer> answers, WordSpan words,
                   const std::function<Level(std::size_t)>& level_of, bool expects_opposites) {
  Marking marking{.is_right = true, .words = words.size()};
  std::size_t used = 0;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const WordSpan rest = words.subspan(std::min(used, words.size()));
    Match found = match(answers[index], rest, [&] { return level_of(index); }, expects_opposites);
    marking.printed.push_back(joined(rest.first(std::min(found.words, rest.size()))));
    used += found.words;
    if (!marking.is_right) continue;
    marking.is_right = found.is_right;
    marking.first_wrong = index;
    marking.route_fault = std::move(found.route_fault);
  }
  marking.has_an_answer_for_each = used == words.size();
  marking.is_right = marking.is_right && marking.has_an_answer_for_each;
  return marking;
}

}  // namespace

Answer make_answer(const Problem& problem, const Instance& instance, const Outcome& outcome) {
  Answer answer{.is_solved = outcome.status == Status::Solved, .cost = outcome.cost};
  if (const auto start = template_for(problem, outcome).write(instance, outcome, answer.text))
    answer.route = {*start, *start + to_string(instance.level, outcome.solution).size()};
  if (problem.unsolvable) {
    (answer.is_solved ? *problem.unsolvable : problem.solved)
        .write(instance, {.solution = {Direction::Right}}, answer.opposite);
  }
  return answer;
}

std::string write_answers(std::span<const Answer> answers) {
  std::string text;
  for (const Answer& answer : answers) text += answer.text + '\n';
  return text;
}

Marking mark(std::span<const Answer> answers, std::string_view output,
             const std::function<Level(std::size_t)>& level_of) {
  const std::vector<std::string_view> words = words_of(output);
  // A wrong answer is most often the opposite verdict, but it may be the right one misspelt.
  Marking marking = mark_words(answers, words, level_of, true);
  return marking.has_an_answer_for_each ? marking : mark_words(answers, words, level_of, false);
}

std::string describe_wrong_answer(std::span<const Answer> answers, const Marking& marking) {
  if (marking.words == 0) return "the program printed nothing";
  if (!marking.has_an_answer_for_each) {
    return fmt::format("the program printed {} for {}",
                       count_of(static_cast<std::int64_t>(marking.words), "word"),
                       count_of(std::ssize(answers), "data set"));
  }
  if (!marking.route_fault.empty()) return "the program's route " + marking.route_fault;
  const std::string expected = single_spaced(answers[marking.first_wrong].text);
  const std::string& printed = marking.printed[marking.first_wrong];
  return fmt::format("expected {}, but the program printed {}{}", quote(expected), quote(printed),
                     to_lower(expected) == to_lower(printed) ? " (letter case counts)" : "");
}

std::string single_spaced(std::string_view text) { return joined(words_of(text)); }

std::string gist_of(const Problem& problem, std::string_view text) {
  std::string gist = single_spaced(text);
  if (problem.solved.prints_route()) {
    std::ranges::replace_if(
        gist, [](char letter) { return letter == 'U' || letter == 'D' || letter == 'L'; }, 'R');
  }
  return gist;
}

MarkedInput mark_input(const Problem& problem, std::string_view input, const std::string& file,
                       std::string_view output, const Limits& limits) {
  Scanner scanner(input, file);
  DataSets data_sets(problem, scanner);
  MarkedInput marked;
  std::vector<Level> levels;
  while (auto instance = data_sets.next()) {
    try {
      const Outcome outcome = solve_for(problem, instance->level, limits);
      if (outcome.status == Status::Unknown)
        throw InputError(fmt::format("unknown ({})", name_of(outcome.stop)));
      marked.answers.push_back(make_answer(problem, *instance, outcome));
    } catch (const InputError& error) {
      throw in_data_set(instance->number, InputError({file}, error.cause()));
    }
    levels.push_back(std::move(instance->level));
  }
  marked.marking = mark(marked.answers, output, [&](std::size_t index) { return levels[index]; });
  return marked;
}

}  // namespace tilesolve::contest
