#include "helpers/mixtures.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <utility>

#include "tilesolve/error.hpp"
#include "tilesolve/placement.hpp"

namespace tilesolve::test {
namespace {

DirectionSet random_sides(Random& random) {
  DirectionSet sides;
  sides.insert(random.pick(all_directions));
  sides.insert(random.pick(all_directions));
  return sides;
}

void add_feature(Random& random, Tile& tile) {
  const Feature feature = random.pick(std::array{Feature::Breakable, Feature::Door, Feature::Gives,
                                                 Feature::Gem, Feature::Crumbles});
  constexpr Feature alone = Feature::Breakable | Feature::Door;
  const bool can_share = !tile.has(alone) && !Tile{.feature = feature}.has(alone);
  tile.feature = can_share ? tile.feature | feature : feature;
  tile.item = !tile.has(Feature::Door | Feature::Gives) ? "" : random.percent(85) ? "key" : "pick";
  tile.spends = !tile.has(Feature::Door) || random.percent(75);
}

/// The first twelve kinds are those of a game with one piece.
void add_property(Random& random, Tile& tile, std::uint32_t kinds) {
  const std::string signal = random.percent(85) ? "red" : "blue";
  switch (random.below(kinds)) {
    case 0: (random.percent(70) ? tile.deadly : tile.solid) = true; break;
    case 1:
    case 2: tile.damage = random.between(1, 2); break;
    case 3: tile.heal = random.between(1, 3); break;
    case 4: tile.arrow = random.pick(all_directions); break;
    case 5: tile.enter = random_sides(random); break;
    case 6: tile.goal = true; break;
    case 12:
    case 13: tile.fence = random_sides(random); break;
    case 14:
    case 15:
    case 16:
      tile.gate = signal;
      tile.inverted = random.percent(40);
      break;
    case 17:
    case 18: tile.flips = signal; break;
    case 19:
    case 20: tile.plate = signal; break;
    case 21: tile.deadly = tile.fills = true; break;
    default: add_feature(random, tile);
  }
}

Tile random_tile(Random& random, char32_t symbol, std::uint32_t kinds) {
  Tile tile{.symbol = symbol, .slippery = random.percent(40)};
  add_property(random, tile, kinds);
  while (random.percent(25)) add_property(random, tile, kinds);
  return tile;
}

Rules random_rules(Random& random, std::uint32_t kinds) {
  Rules rules{.lives = random.between(1, 4),
              .edge = random.percent(25) ? Edge::Fall : Edge::Wall,
              .minimize = static_cast<Objective>(random.below(objective_names.size()))};
  if (random.percent(15)) rules.lives.reset();
  if (random.percent(30)) rules.max_moves = random.between(0, 9);
  if (random.percent(25)) rules.items["key"] = random.between(1, 2);
  const bool is_icy = random.percent(40);
  const auto usually = [&](char32_t symbol, bool is_slippery) {
    return random.percent(85) ? Tile{.symbol = symbol, .slippery = is_slippery}
                              : random_tile(random, symbol, kinds);
  };
  rules.define({.symbol = U'.', .slippery = is_icy});
  rules.define({.symbol = U'#', .solid = true});
  rules.tiles[rules.define(usually(U'S', is_icy))].start = true;
  rules.tiles[rules.define(usually(U'G', random.percent(15)))].goal = true;
  for (const char32_t symbol : {U'@', U'&'}) {
    Tile& portal = rules.tiles[rules.define(usually(symbol, random.percent(50)))];
    portal.feature = Feature::Portal;
    portal.item.clear();
    portal.spends = true;
  }
  for (const char32_t symbol : {U'a', U'b', U'c', U'd'})
    rules.define(random_tile(random, symbol, kinds));
  if (kinds > 12) {
    rules.tiles[rules.define(usually(U'H', is_icy))].helper = true;
    rules.tiles[rules.define(usually(U'$', is_icy))].crate = true;
    rules.tiles[rules.define(usually(U'o', is_icy))].target = true;
    rules.define({.symbol = U'*', .slippery = is_icy, .feature = Feature::Gem});
  }
  return rules;
}

Level scatter(Random& random, Rules rules, std::string symbols, int most_side) {
  std::ranges::for_each(rules.tiles, check_tile);
  const int width = random.between(2, most_side);
  Board board(width, random.between(2, most_side), 0);
  if (random.percent(25))
    symbols.insert(2, board.size() >= 6 && random.percent(40) ? "@@&&" : "@@");
  for (std::uint32_t left = random.below(std::min<Cell>(board.size(), 10)); left > 0; --left) {
    symbols += random.pick(std::string_view("#abcd"));
  }
  symbols.resize(board.size(), '.');
  random.shuffle(symbols);
  for (Cell cell = 0; cell < board.size(); ++cell) {
    board[cell] = rules.find_tile(static_cast<char32_t>(symbols[cell])).value();
  }
  return {std::make_shared<const Rules>(std::move(rules)), board};
}

/// The start may move onto any tile, and up to two more things go on top of others.
Level perhaps_placed(Random& random, Level level) {
  if (random.percent(70)) return level;
  Layout layout = layout_of(level);
  layout.board[level.start()] = 0;
  const auto anywhere = [&] { return layout.board.point_of(random.below(layout.board.size())); };
  layout.placed = {{Thing::Start, anywhere()}};
  for (int more = random.between(0, 2); more > 0; --more)
    layout.placed.push_back(
        {static_cast<Thing>(1 + random.below(thing_names.size() - 1)), anywhere()});
  try {
    return place(std::move(layout));
  } catch (const InputError&) {
    return level;
  }
}

Tile random_changing_tile(Random& random, char32_t symbol, bool leaves, bool ticks) {
  Tile tile{.symbol = symbol, .slippery = random.percent(30)};
  switch (random.below(12)) {
    case 0: tile.solid = true; break;
    case 1: tile.deadly = true; break;
    case 2: tile.damage = 1; break;
    case 3: tile.heal = 1; break;
    case 4: tile.cost = random.between(1, 5); break;
    case 5: tile.enter = random_sides(random); break;
    case 6: (random.percent(50) ? tile.stops_pieces : tile.stops_crates) = true; break;
    case 7:
    case 8: tile.arrow = random.pick(all_directions); break;
    default: break;
  }
  if (leaves && random.percent(30)) tile.feature = Feature::Gem;
  if (leaves && random.percent(70)) tile.on_leave = random.pick(std::u32string_view(U"xyz"));
  if (ticks && random.percent(70)) tile.on_tick = random.pick(std::u32string_view(U"xyz"));
  return tile;
}

/// Defines some tiles that no classic level has, and returns them.
std::vector<TileId> add_extended_tiles(Random& random, Rules& rules) {
  std::vector<TileId> ids;
  const auto add = [&](int percent, char32_t symbol, auto property, auto value) {
    if (!random.percent(percent)) return;
    Tile tile = random.percent(80) ? Tile{.symbol = symbol} : random_tile(random, symbol, 22);
    tile.*property = value;
    ids.push_back(rules.define(tile));
  };
  add(25, U'F', &Tile::fire, true);
  add(ids.empty() ? 0 : 60, U'P', &Tile::fireproof, true);
  add(30, U'3', &Tile::cost, 3);
  add(15, U'Y', &Tile::stops_pieces, true);
  add(15, U'R', &Tile::stops_crates, true);
  const bool leaves = random.percent(35);
  const bool ticks = random.percent(35);
  for (const char32_t symbol : {U'x', U'y', U'z'}) {
    if (leaves || ticks)
      ids.push_back(rules.define(random_changing_tile(random, symbol, leaves, ticks)));
  }
  return ids;
}

}  // namespace

Level random_mixture(Random& random) { return scatter(random, random_rules(random, 12), "SG", 5); }

Level random_crowd(Random& random) {
  while (true) {
    Rules rules = random_rules(random, 22);
    rules.push = random.percent(25) ? Push::Stay : Push::Follow;
    rules.crate_travel = static_cast<CrateTravel>(random.below(crate_travel_names.size()));
    if (random.percent(40))
      rules.win = {random.percent(30), random.percent(70), random.percent(70)};
    const std::string things =
        random.pick(std::array{"", "", "*", "**", "H", "H", "HH", "H*", "$", "$$", "$o", "$o",
                               "$$o", "$$oo", "H$o", "$*"});
    try {
      return scatter(random, std::move(rules), "SG" + things, 4);
    } catch (const InputError&) {
      continue;  // Such as a crate on a wall, or nothing to win by.
    }
  }
}

Level random_level(Random& random) {
  return perhaps_placed(random, random.percent(55) ? random_crowd(random) : random_mixture(random));
}

void add_random_movement(Random& random, Rules& rules) {
  std::vector<MoveKind> kinds;
  const auto add = [&](std::vector<Offset> steps) {
    MoveKind& kind = kinds.emplace_back(MoveKind{std::move(steps)});
    if (random.percent(40)) kind.cost = random.between(0, 4);
    if (random.percent(kinds.size() > 1 ? 35 : 5)) kind.uses = random.between(0, 3);
    if (random.percent(75) || kind.steps.front().is_wait()) return;
    kind.least_legs = random.percent(70) ? 1 : 2;
    kind.most_legs = kind.least_legs + random.between(0, 2);
  };
  const bool has_turns = random.percent(30);
  if (random.percent(80)) add(named_steps()[0].steps);
  if (kinds.empty())
    add({Direction::Right, random.pick(std::array{Direction::Up, Direction::Down})});
  if (!has_turns && random.percent(45)) add(named_steps()[1 + random.below(2)].steps);
  if (!has_turns && random.percent(20)) add({{0, -2}, {random.between(2, 3), 0}});
  if (random.percent(40)) add({Offset{}});
  rules.movement = kinds;
  if (!has_turns) return;
  const auto cost = [&](int never) {
    return random.percent(never) ? std::nullopt : std::optional<std::int64_t>(random.between(0, 5));
  };
  rules.turns = Turns{cost(10), cost(5), cost(40)};
  if (random.percent(50)) rules.facing = random.pick(all_directions);
}

namespace {

/// The start, the helpers and the crates may stand on what changes, too.
void change_ground_under_pieces(Random& random, Rules& rules) {
  for (Tile& tile : rules.tiles) {
    if ((tile.start || tile.helper || tile.crate) && rules.find_tile(U'x') && random.percent(20))
      (random.percent(70) ? tile.on_leave : tile.on_tick) = U'x';
  }
}

Offset mirrored_step(Offset step, bool diagonally) {
  return diagonally ? Offset(step.right(), step.down()) : Offset(step.down(), -step.right());
}

}  // namespace

Level random_extended(Random& random) {
  while (true) {
    const Level base = random.percent(45) ? random_crowd(random) : random_mixture(random);
    Rules rules = base.rules();
    Board board = base.board();
    if (random.percent(65)) add_random_movement(random, rules);
    if (random.percent(30)) rules.minimize = Objective::Cost;
    if (random.percent(20)) rules.edge = Edge::Exit;
    const std::vector<TileId> tiles = add_extended_tiles(random, rules);
    for (int left = tiles.empty() ? 0 : random.between(1, 6); left > 0; --left) {
      const Cell cell = random.below(board.size());
      if (rules.tiles[board[cell]].is_ground() || rules.tiles[board[cell]].solid)
        board[cell] = random.pick(tiles);
    }
    change_ground_under_pieces(random, rules);
    try {
      std::ranges::for_each(rules.tiles, check_tile);
      for (const Tile& tile : rules.tiles.view()) check_becomes(rules, tile);
      return perhaps_placed(random, {std::make_shared<const Rules>(std::move(rules)), board});
    } catch (const InputError&) {
      continue;  // Such as a gem on a tile that ticks.
    }
  }
}

Sample random_sample(Random& random) {
  while (true) {
    Level level = random.percent(60) ? random_level(random) : random_extended(random);
    if (auto truth = brute_force_within(level, 500)) return {std::move(level), std::move(*truth)};
  }
}

Level mirrored(const Level& level, bool diagonally) {
  const auto turn = [&](Direction way) {
    if (diagonally) return all_directions[index_of(way) ^ 2U];
    return is_horizontal(way) ? opposite(way) : way;
  };
  auto rules = std::make_shared<Rules>(level.rules());
  if (rules->facing) rules->facing = turn(*rules->facing);
  // The four directions stay as they are, so that a classic level stays one.
  if (rules->movement != straight_movement()) {
    for (MoveKind& kind : rules->movement) {
      for (Offset& step : kind.steps) step = mirrored_step(step, diagonally);
    }
  }
  for (Tile& tile : rules->tiles) {
    if (tile.arrow) tile.arrow = turn(*tile.arrow);
    for (DirectionSet* sides : {&tile.enter, &tile.fence}) {
      const DirectionSet old = std::exchange(*sides, {});
      for (const Direction way : all_directions) {
        if (old.contains(way)) sides->insert(turn(way));
      }
    }
  }
  const Board& old = level.board();
  Board board = diagonally ? Board(old.height(), old.width(), 0) : old;
  for (Cell cell = 0; cell < old.size(); ++cell) {
    const auto [x, y] = old.point_of(cell);
    board[board.cell_at(diagonally ? Point{y, x} : Point{old.width() - 1 - x, y})] = old[cell];
  }
  return {rules, board};
}

}  // namespace tilesolve::test
