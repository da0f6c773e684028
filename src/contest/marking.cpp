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

/// Returns the length of the text's start, if it is the pattern but for the values of its numbers.
std::optional<std::size_t> skip_like(std::string_view text, std::string_view pattern) {
  constexpr std::string_view digits = "0123456789";
  std::size_t at = 0;
  while (!pattern.empty()) {
    const std::size_t number = std::min(pattern.find_first_not_of(digits), pattern.size());
    const std::size_t end = std::min(text.find_first_not_of(digits, at), text.size());
    if (number > 0 ? end == at : at == text.size() || text[at] != pattern.front())
      return std::nullopt;
    at = number > 0 ? end : at + 1;
    pattern.remove_prefix(std::max<std::size_t>(number, 1));
  }
  return at;
}

/// How much of the output belongs to one answer, and whether it is right.
struct Match {
  std::size_t words;
  bool is_right;
  std::string route_fault;
};

/// Marks an answer whose route is not the expected one, by playing it.
class RouteMarker {
 public:
  /// `text` is the rest of the output, with single spaces between its words.
  RouteMarker(const AnswerTemplate& solved, const Answer& answer, std::string_view text)
      : solved_(solved), format_(solved.route_format()), answer_(answer), text_(text) {}

  /// Returns nothing if the output has no route in that place.
  std::optional<Match> mark(const std::function<Instance()>& make_instance) const {
    // A stand-in for the route keeps the spaces on either side of it.
    std::string before = single_spaced(answer_.text.substr(0, answer_.route->first) + 'R');
    before.pop_back();
    const auto start = skip_like(text_, before);
    if (!start) return std::nullopt;
    const Instance instance = make_instance();
    const std::string_view route = text_.substr(*start);
    const RouteFormat::Reading reading = format_.read(instance.level, route);
    if (reading.moves.empty()) return std::nullopt;
    if (const auto words = count_right_words(instance, route, reading)) return Match{*words, true};

    const std::string after =
        single_spaced('R' + answer_.text.substr(answer_.route->second)).substr(1);
    const std::size_t length = reading.lengths.back();
    const auto rest = skip_like(route.substr(length), after);
    const std::size_t end = *start + length + rest.value_or(0);
    Match match{words_of(text_.substr(0, end)).size(), false};
    if (!format_.accepts_any && !text_.starts_with(before)) return match;
    match.route_fault = rest && ends_a_word(end) ? describe_fault(instance.level, reading.moves)
                                                 : "is not written as moves";
    return match;
  }

 private:
  [[nodiscard]] bool ends_a_word(std::size_t end) const {
    return end == text_.size() || text_[end] == ' ';
  }

  /// Where any route is right, one may pass a goal and end on another.
  [[nodiscard]] std::optional<std::size_t> count_right_words(
      const Instance& instance, std::string_view route, const RouteFormat::Reading& reading) const {
    const Level& level = instance.level;
    std::vector<std::pair<std::size_t, Cost>> wins;
    State state = initial_state(level);
    Cost cost;
    for (const Move move : reading.moves) {
      if (cost.moves == level.rules().max_moves || state.has_left) break;
      const MoveResult result = play(level, state, move);
      if (!is_playable(result.ending)) break;
      cost += result.cost;
      if (result.ending != Ending::Won) continue;
      if (format_.accepts_any || are_tied(level, cost, answer_.cost))
        wins.emplace_back(reading.lengths[static_cast<std::size_t>(cost.moves)], cost);
      if (!format_.accepts_any) break;
    }
    // Only the last few moves that were read can belong to the words after the route.
    constexpr std::size_t most_tries = 8;
    for (std::size_t back = 1; back <= std::min(wins.size(), most_tries); ++back) {
      const auto& [length, totals] = wins[wins.size() - back];
      std::string written;
      solved_.write(instance, totals, route.substr(0, length), written);
      written = single_spaced(written);
      if (text_.starts_with(written) && ends_a_word(written.size()))
        return words_of(written).size();
    }
    return std::nullopt;
  }

  /// It is empty if the route is right, and so another part of the answer is wrong.
  [[nodiscard]] std::string describe_fault(const Level& level, const Moves& moves) const {
    const Replay record = replay(level, moves, Keep::LastMove);
    if (record.verdict == Verdict::Wins && format_.accepts_any)
      return "wins, but the rest of its answer does not fit that route";
    if (record.verdict == Verdict::Wins && are_tied(level, record.cost, answer_.cost)) return "";
    const std::string verdict = describe_verdict(level, record);
    if (format_.cell && record.verdict == Verdict::Unfinished)
      return fmt::format("ends, or names a cell that no move reaches, after {}",
                         count_of(std::ssize(moves), "move"));
    return record.failed_move() ? "fails: " + verdict : verdict;
  }

  const AnswerTemplate& solved_;
  const RouteFormat& format_;
  const Answer& answer_;
  std::string_view text_;
};

Match match(const Problem& problem, const Answer& answer, WordSpan rest,
            const std::function<Instance()>& make_instance, bool expects_opposites) {
  const std::vector<std::string_view> expected = words_of(answer.text);
  const bool is_same = starts_with(rest, expected);
  // A route that need not be best may begin with the expected one, and go on.
  const bool may_go_on = problem.solved.route_format().accepts_any && rest.size() > expected.size();
  if (answer.route && !rest.empty() && (!is_same || may_go_on)) {
    const std::string_view text(rest.front().begin(), rest.back().end());
    auto found = RouteMarker(problem.solved, answer, text).mark(make_instance);
    if (found && (found->is_right || !is_same)) return std::move(*found);
  }
  if (is_same) return {expected.size(), true};
  const std::vector<std::string_view> opposite = words_of(answer.opposite);
  const bool is_opposite = !answer.is_solved || starts_with(rest, opposite);
  if (expects_opposites && is_opposite && !opposite.empty()) return {opposite.size(), false};
  return {expected.size(), false};
}

/// The words must lie in one text, with single spaces between them.
Marking mark_words(const Problem& problem, std::span<const Answer> answers, WordSpan words,
                   const std::function<Instance(std::size_t)>& instance_of,
                   bool expects_opposites) {
  Marking marking{.is_right = true, .words = words.size()};
  std::size_t used = 0;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const WordSpan rest = words.subspan(std::min(used, words.size()));
    Match found =
        match(problem, answers[index], rest, [&] { return instance_of(index); }, expects_opposites);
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

/// Whether every right route is a word of as many of the letters U, D, L and R.
bool has_lettered_routes(const Problem& problem) {
  const RouteFormat& format = problem.solved.route_format();
  return format.is_standard() && !format.accepts_any && !problem.input.floors &&
         problem.rules->movement == straight_movement();
}

}  // namespace

Answer make_answer(const Problem& problem, const Instance& instance, const Outcome& outcome) {
  Answer answer{.is_solved = outcome.status == Status::Solved, .cost = outcome.cost};
  answer.route = template_for(problem, outcome).write(instance, outcome, answer.text);
  if (problem.unsolvable) {
    (answer.is_solved ? *problem.unsolvable : problem.solved)
        .write(instance, {.solution = {Direction::Right}}, answer.opposite);
  }
  return answer;
}

void add_query(Answer& answer, const Answer& more) {
  answer.text += '\n' + more.text;
  answer.opposite.clear();
}

std::string write_answers(std::span<const Answer> answers) {
  std::string text;
  for (const Answer& answer : answers) text += answer.text + '\n';
  return text;
}

Marking mark(const Problem& problem, std::span<const Answer> answers, std::string_view output,
             const std::function<Instance(std::size_t)>& instance_of) {
  const std::string text = single_spaced(output);
  const std::vector<std::string_view> words = words_of(text);
  // A wrong answer is most often the opposite verdict, but it may be the right one misspelt.
  Marking marking = mark_words(problem, answers, words, instance_of, true);
  return marking.has_an_answer_for_each ? marking
                                        : mark_words(problem, answers, words, instance_of, false);
}

std::string describe_wrong_answer(std::span<const Answer> answers, const Marking& marking,
                                  std::string_view who) {
  if (marking.words == 0) return fmt::format("the {} printed nothing", who);
  if (!marking.route_fault.empty())
    return fmt::format("the {}'s route {}", who, marking.route_fault);
  if (!marking.has_an_answer_for_each) {
    return fmt::format("the {} printed {} for {}", who,
                       count_of(static_cast<std::int64_t>(marking.words), "word"),
                       count_of(std::ssize(answers), "data set"));
  }
  const std::string expected = single_spaced(answers[marking.first_wrong].text);
  const std::string& printed = marking.printed[marking.first_wrong];
  return fmt::format("expected {}, but the {} printed {}{}", quote(expected), who, quote(printed),
                     to_lower(expected) == to_lower(printed) ? " (letter case counts)" : "");
}

std::string single_spaced(std::string_view text) { return joined(words_of(text)); }

std::string gist_of(const Problem& problem, std::string_view text) {
  std::string gist = single_spaced(text);
  if (!problem.solved.prints_route()) return gist;
  if (has_lettered_routes(problem)) {
    std::ranges::replace_if(
        gist, [](char letter) { return letter == 'U' || letter == 'D' || letter == 'L'; }, 'R');
    return gist;
  }
  const bool is_unsolvable =
      problem.unsolvable && gist == single_spaced(problem.unsolvable->source());
  return is_unsolvable ? gist : count_of(std::ssize(words_of(gist)), "word");
}

MarkedInput mark_input(const Problem& problem, std::string_view input, const std::string& file,
                       std::string_view output, const Limits& limits) {
  Scanner scanner(input, file);
  DataSets data_sets(problem, scanner);
  MarkedInput marked;
  std::vector<Instance> instances;
  while (auto instance = data_sets.next()) {
    try {
      const Outcome outcome = solve_for(problem, instance->level, limits);
      if (outcome.status == Status::Unknown)
        throw InputError(fmt::format("unknown ({})", name_of(outcome.stop)));
      Answer answer = make_answer(problem, *instance, outcome);
      instance->query > 1 ? add_query(marked.answers.back(), answer)
                          : marked.answers.push_back(std::move(answer));
    } catch (const InputError& error) {
      throw in_data_set(instance->number, InputError({file}, error.cause()));
    }
    if (instance->query <= 1) instances.push_back(std::move(*instance));
  }
  marked.marking =
      mark(problem, marked.answers, output, [&](std::size_t index) { return instances[index]; });
  return marked;
}

}  // namespace tilesolve::contest
