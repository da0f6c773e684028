#include "contest/explanation.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "contest/floors.hpp"
#include "report/narration.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

/// Puts the outcome in one line, with the figure that the problem asks for.
std::string summarize(const Problem& problem, const Instance& instance, const Outcome& outcome,
                      Style style) {
  const auto figure = problem.solved.figure(instance, outcome.cost);
  const std::optional<Noun>& noun = problem.words.answer;
  if (outcome.status != Status::Solved || !figure || (!noun && is_name(figure->formula)))
    return describe_outcome(instance.level, outcome, style);
  return fmt::format("{} with {}{}{}", style.paint(Tone::Good, "solved"),
                     noun ? count_of(figure->value, noun->one, noun->many)
                          : fmt::format("{} = {}", figure->formula, figure->value),
                     outcome.solution.empty() ? "" : ": ",
                     to_string(instance.level, outcome.solution));
}

/// With no words in the file, damage that a route can avoid is told as crossing obstacles: few
/// statements speak of lives.
DamageWords damage_words(const Problem& problem, const Level& level) {
  const Words& words = problem.words;
  if (words.life) return {words.life->one, words.life->many};
  if (words.crossing) return {.crossing = *words.crossing};
  const bool has_free_ground = std::ranges::any_of(level.rules().tiles, [](const Tile& tile) {
    return tile.damage == 0 && !tile.solid && !tile.start && !tile.goal;
  });
  return {.crossing = level.rules().lives && has_free_ground ? "crosses" : ""};
}

/// Gives a placed start and goal the letters S and G, unless the problem uses those.
Level with_lettered_ends(const Level& level) {
  if (level.rules().find_tile('S') || level.rules().find_tile('G')) return level;
  auto rules = std::make_shared<Rules>(level.rules());
  for (Tile& tile : rules->tiles) {
    if (!tile.placed_on || !(tile.start || tile.goal) || tile.has(Feature::Portal)) continue;
    tile.symbol = tile.start ? 'S' : 'G';
    tile.placed_on.reset();
  }
  return {std::move(rules), level.board()};
}

}  // namespace

std::string explain_answer(const Problem& problem, const Instance& instance, const Outcome& outcome,
                           Style style, std::size_t most_listed) {
  if (const auto cause = find_lost_start(instance.level)) {
    constexpr std::array causes{"is on a solid or deadly tile", "takes all the lives",
                                "has no open cell of the border to go to"};
    return name_floors(instance.level,
                       fmt::format("{}\n  The start, at {}, {}.\n",
                                   describe_outcome(instance.level, outcome, style),
                                   describe_cell(instance.level.board(), instance.level.start()),
                                   causes.at(static_cast<std::size_t>(*cause))));
  }
  const Level level = with_lettered_ends(instance.level);
  style.damage = damage_words(problem, level);
  return summarize(problem, instance, outcome, style) + '\n' +
         name_floors(level, outcome.solution.size() > most_listed
                                ? draw_route(level, outcome.solution, style)
                                : explain(level, outcome, style));
}

}  // namespace tilesolve::contest
