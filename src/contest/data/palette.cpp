#include "contest/data/palette.hpp"

#include <algorithm>
#include <tuple>

namespace tilesolve::contest {
namespace {

/// Whether a board that is full of the tile would be no level, or no puzzle.
bool is_one_of_few(const Tile& tile) {
  return tile.start || tile.goal || tile.helper || tile.crate || tile.target || tile.fire ||
         tile.has(Feature::Gives | Feature::Portal) || !tile.flips.empty() || !tile.plate.empty();
}

}  // namespace

Palette::Palette(const Problem& problem) {
  if (problem.input.series) {
    for (const std::string& run : problem.input.series->runs) series += run;
  }
  const auto is_counted = [&](char symbol) {
    return std::ranges::count(problem.input.counts, symbol, &SymbolCount::symbol) > 0 ||
           is_one_of(symbol, problem.input.exits) || is_one_of(symbol, series);
  };
  const auto is_banned = [&](char symbol) {
    return std::ranges::any_of(problem.input.counts, [&](const SymbolCount& count) {
      return count.symbol == symbol && count.bounds.most == 0;
    });
  };
  // With no rules to go by, the floor is what most contests draw it as.
  const auto is_usual_floor = [&](char symbol) {
    return !problem.has_rules && is_one_of(symbol, ".0");
  };
  // A space comes after its equals, since it cannot be seen.
  const auto hardness = [&](char symbol) {
    const Tile& tile = problem.tile_of(symbol);
    return std::tuple(tile.solid, tile.deadly, is_barrier(tile), tile.damage, tile.cost,
                      !tile.is_simple(), tile.heal, symbol == ' ', !is_usual_floor(symbol));
  };
  std::string symbols = problem.input.notation.symbols();
  std::ranges::stable_sort(symbols, {}, hardness);
  floor = std::ranges::min(symbols, {}, [&](char symbol) {
    const Tile& tile = problem.tile_of(symbol);
    return std::tuple(is_one_of_few(tile), is_barrier(tile), is_counted(symbol));
  });

  if (problem.input.fill) floor = *problem.input.fill;

  for (const char symbol : symbols) {
    const Tile& tile = problem.tile_of(symbol);
    if (symbol == floor || symbol == ' ' || is_banned(symbol)) continue;
    if (symbol == problem.ends) {
      starts = goals = symbol;
    } else if (tile.start) {
      if (!problem.places(Thing::Start)) starts += symbol;
    } else if (tile.goal && !problem.places(Thing::Goal) && problem.rules->win.goal) {
      goals += symbol;
    } else if (is_one_of_few(tile) || tile.has(Feature::Gem) || is_counted(symbol)) {
      scarce += symbol;
    } else {
      obstacles += symbol;
    }
  }
}

}  // namespace tilesolve::contest
