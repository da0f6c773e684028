#include "planes.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "tilesolve/error.hpp"
#include "tilesolve/placement.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve::python {
namespace {

/// The tile without the things on it, each of which has a plane of its own.
Tile ground_under(Tile tile) {
  for (std::size_t thing = 0; thing < thing_names.size(); ++thing)
    set(tile, static_cast<Thing>(thing), false);
  tile.placed_on.reset();
  tile.fire = false;
  return tile;
}

/// Portals that behave alike still lead to different places.
bool is_same_ground(const Tile& one, const Tile& other) {
  return behave_alike(one, other) && (!one.has(Feature::Portal) || one.symbol == other.symbol);
}

std::string name_of_helper(std::size_t number) { return "helper " + std::to_string(number); }
std::string name_of_uses(std::size_t kind) { return "uses of kind " + std::to_string(kind); }

}  // namespace

Encoding::Encoding(std::span<const Level* const> levels) {
  std::vector<const Level*> kinds;
  std::size_t helpers = 0;
  for (const Level* level : levels) {
    height_ = std::max(height_, static_cast<std::size_t>(level->board().height()));
    width_ = std::max(width_, static_cast<std::size_t>(level->board().width()));
    helpers = std::max(helpers, level->helpers().size());
    const auto has_same_rules = [&](const Level* other) {
      return other->shared_rules() == level->shared_rules() || other->rules() == level->rules();
    };
    if (std::ranges::none_of(kinds, has_same_rules)) kinds.push_back(level);
  }
  for (const Level* level : kinds) {
    for (const Tile& tile : level->rules().tiles) add_ground(level->rules(), tile);
  }
  names_.emplace_back("hero");
  for (std::size_t number = 1; number <= helpers; ++number)
    names_.push_back(name_of_helper(number));
  for (const Level* level : kinds) add_features(*level);
  for (std::size_t piece = 0; piece <= helpers; ++piece) {
    for (const Level* level : kinds) {
      for (Move move : moves_of(level->rules())) {
        move.piece = static_cast<std::uint8_t>(piece);
        if (kind_of(level->rules(), move) && std::ranges::count(actions_, move) == 0)
          actions_.push_back(move);
      }
    }
  }
}

void Encoding::add_ground(const Rules& rules, const Tile& tile) {
  Tile ground = ground_under(tile);
  const auto is_same = [&](const Tile& other) { return is_same_ground(ground, other); };
  if (std::ranges::any_of(grounds_, is_same)) return;
  const auto bare = std::ranges::find_if(rules.tiles, is_same);
  ground.name = bare == rules.tiles.end() ? "" : bare->name;
  std::string name = "on " + name_of(ground);
  if (plane_of(name) != absent) name += " " + std::to_string(names_.size());
  names_.push_back(std::move(name));
  grounds_.push_back(std::move(ground));
}

void Encoding::add_features(const Level& level) {
  const Rules& rules = level.rules();
  const auto add = [&](bool is_wanted, const std::string& name) {
    if (is_wanted && plane_of(name) == absent) names_.push_back(name);
  };
  for (const Tile& tile : rules.tiles) {
    add(tile.goal, "goal");
    add(tile.target, "target");
    add(tile.crate, "crate");
    add(tile.has(Feature::Gem), "gem");
    add(tile.fills ||
            tile.has(Feature::Breakable | Feature::Door | Feature::Gives | Feature::Crumbles),
        "changed");
    add(!tile.gate.empty(), "closed");
    add(tile.fire, "burning");
    add(tile.damage > 0 && rules.lives, "lives");
    add(!tile.item.empty(), "item " + tile.item);
  }
  add(rules.turns.has_value(), "facing");
  add(rules.max_moves.has_value(), "moves left");
  for (std::size_t kind = 0; kind < rules.movement.size(); ++kind)
    add(rules.movement[kind].uses.has_value(), name_of_uses(kind));
}

std::size_t Encoding::plane_of(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  return found == names_.end() ? absent : static_cast<std::size_t>(found - names_.begin());
}

std::size_t Encoding::ground_plane_of(const Tile& tile) const {
  const Tile ground = ground_under(tile);
  const auto found = std::ranges::find_if(
      grounds_, [&](const Tile& other) { return is_same_ground(ground, other); });
  if (found == grounds_.end())
    throw InputError("this level has a tile that the first ones' rules lack");
  return static_cast<std::size_t>(found - grounds_.begin());
}

Painter::Painter(const Encoding& encoding, const Level& level)
    : encoding_(&encoding),
      level_(&level),
      area_(encoding.height() * encoding.width()),
      fixed_(encoding.size()),
      grounds_(level.rules().tiles.size()),
      hero_(encoding.plane_of("hero")),
      crate_(encoding.plane_of("crate")),
      changed_(encoding.plane_of("changed")),
      gem_(encoding.plane_of("gem")),
      closed_(encoding.plane_of("closed")),
      burning_(encoding.plane_of("burning")),
      has_numbers_(std::ranges::any_of(encoding.planes(), [](const std::string& name) {
        return name == "lives" || name == "facing" || name == "moves left" ||
               name.starts_with("item ") || name.starts_with("uses ");
      })) {
  const Board& board = level.board();
  const std::size_t helpers = level.helpers().size();
  if (std::cmp_greater(board.height(), encoding.height()) ||
      std::cmp_greater(board.width(), encoding.width()) ||
      (helpers > 0 && encoding.plane_of(name_of_helper(helpers)) == Encoding::absent))
    throw InputError("this level is larger than the first ones, or has more helpers");
  for (const TileId id : level.tiles_possible())
    grounds_[id] = encoding.ground_plane_of(level.rules().tiles[id]);
  const bool has_fire = level.has(std::mem_fn(&Tile::fire));
  const std::size_t goal = encoding.plane_of("goal");
  const std::size_t target = encoding.plane_of("target");
  const auto lacks = [&](std::size_t plane, auto has_it) {
    return plane == Encoding::absent && level.has(has_it);
  };
  if (lacks(goal, std::mem_fn(&Tile::goal)) || lacks(target, std::mem_fn(&Tile::target)) ||
      lacks(crate_, std::mem_fn(&Tile::crate)) || lacks(burning_, std::mem_fn(&Tile::fire)) ||
      lacks(gem_, [](const Tile& tile) { return tile.has(Feature::Gem); }))
    throw InputError("this level has a kind of thing that the first ones' rules lack");
  for (Cell cell = 0; cell < board.size(); ++cell) {
    const Point point = board.point_of(cell);
    places_.push_back(
        static_cast<std::uint32_t>(point.y * static_cast<int>(encoding.width()) + point.x));
    const Tile& tile = level.tile_at(cell);
    if (!tile.becomes_another()) fixed_.at(place_of(grounds_[board[cell]], cell)) = 1;
    if (tile.goal) fixed_.at(place_of(goal, cell)) = 1;
    if (tile.target) fixed_.at(place_of(target, cell)) = 1;
    if (has_fire || tile.becomes_another() || tile.has(Feature::Gem) || !tile.gate.empty())
      lively_cells_.push_back(cell);
  }
}

void Painter::paint(const State& state, std::int64_t moves_made, std::uint8_t* planes) const {
  std::ranges::copy(fixed_, planes);
  for (std::size_t piece = state.has_left ? 1 : 0; piece <= state.helpers.size(); ++piece)
    planes[place_of(hero_ + piece, state.cell_of(piece))] = 1;
  for (const Cell cell : state.crates) planes[place_of(crate_, cell)] = 1;
  paint_changes(state, planes);
  if (has_numbers_) paint_numbers(state, moves_made, planes);
}

void Painter::paint_changes(const State& state, std::uint8_t* planes) const {
  for (const Cell cell : state.filled) planes[place_of(changed_, cell)] = 1;
  for (const Cell cell : state.changed) {
    if (level_->tile_at(cell).has(Feature::Breakable | Feature::Door | Feature::Gives |
                                  Feature::Crumbles))
      planes[place_of(changed_, cell)] = 1;
  }
  for (const Cell cell : lively_cells_) {
    planes[place_of(grounds_[tile_now(*level_, state, cell)], cell)] = 1;
    if (gem_ != Encoding::absent && has_gem(*level_, state, cell)) planes[place_of(gem_, cell)] = 1;
    if (closed_ != Encoding::absent && is_closed_gate(*level_, state, cell))
      planes[place_of(closed_, cell)] = 1;
    if (burning_ != Encoding::absent && is_burning(*level_, state, cell))
      planes[place_of(burning_, cell)] = 1;
  }
}

void Painter::paint_numbers(const State& state, std::int64_t moves_made,
                            std::uint8_t* planes) const {
  const Rules& rules = level_->rules();
  const auto fill = [&](std::size_t plane, std::int64_t number) {
    if (plane != Encoding::absent)
      std::fill_n(planes + plane * area_, area_, std::min<std::int64_t>(number, UINT8_MAX));
  };
  fill(encoding_->plane_of("lives"), state.lives);
  if (state.facing) fill(encoding_->plane_of("facing"), 1 + static_cast<int>(*state.facing));
  if (rules.max_moves) fill(encoding_->plane_of("moves left"), *rules.max_moves - moves_made);
  for (std::size_t kind = 0; kind < state.used.size(); ++kind) {
    if (const auto uses = rules.movement[kind].uses)
      fill(encoding_->plane_of(name_of_uses(kind)), *uses - state.used[kind]);
  }
  for (const TileId id : level_->tiles_used()) {
    const std::string& item = rules.tiles[id].item;
    if (!item.empty()) fill(encoding_->plane_of("item " + item), items_held(*level_, state, item));
  }
}

}  // namespace tilesolve::python
