#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tilesolve/direction.hpp"
#include "tilesolve/movement.hpp"
#include "tilesolve/shared_vector.hpp"

namespace tilesolve {

/// The properties that change during a game or tie two cells together, as flags. `Gives`, `Gem` and
/// `Crumbles` may be joined with `|`; each of the others stands alone.
enum class Feature : std::uint8_t {
  None = 0,
  Breakable = 1,
  Door = 2,
  Gives = 4,
  Gem = 8,
  Crumbles = 16,
  Portal = 32,
};

constexpr Feature operator|(Feature one, Feature other) {
  return static_cast<Feature>(static_cast<unsigned>(one) | static_cast<unsigned>(other));
}

/// A tile's place in `Rules::tiles`.
using TileId = std::uint8_t;

/// One kind of cell. With no property set it is floor.
struct Tile {
  char32_t symbol = U'.';
  bool start = false;
  bool goal = false;
  bool solid = false;
  bool slippery = false;
  bool deadly = false;
  Feature feature = Feature::None;
  std::optional<Direction> arrow;
  DirectionSet enter = DirectionSet::all();
  std::int64_t damage = 0;
  std::int64_t heal = 0;
  /// What a door takes, or what the tile gives.
  std::string item;
  std::string name;
  /// A helper or a crate stands here at first.
  bool helper = false;
  bool crate = false;
  bool target = false;
  /// The sides that have a thin wall.
  DirectionSet fence;
  /// The signal that opens this gate or, if it is `inverted`, closes it.
  std::string gate;
  bool inverted = false;
  /// The signal of a switch.
  std::string flips;
  /// The signal of a pressure plate.
  std::string plate;
  /// Whether opening the door uses its item up.
  bool spends = true;
  /// Whether the first crate to enter this deadly tile makes it safe.
  bool fills = false;
  /// For a tile that `place` made: the one under it, whose symbol it shares.
  std::optional<TileId> placed_on;
  /// Solid to only the one or the other.
  bool stops_pieces = false;
  bool stops_crates = false;
  /// Burns from the start, and never burns.
  bool fire = false;
  bool fireproof = false;
  /// Added each time that a piece enters it.
  std::int64_t cost = 0;
  /// The symbol of the tile that the cell gets when a piece leaves it, and at each tick.
  std::optional<char32_t> on_leave;
  std::optional<char32_t> on_tick;

  bool operator==(const Tile&) const = default;

  /// Whether the tile has any of these features.
  [[nodiscard]] bool has(Feature features) const {
    return (static_cast<unsigned>(feature) & static_cast<unsigned>(features)) != 0;
  }
  void set(Feature features, bool is_on) {
    const auto bits = static_cast<unsigned>(features);
    feature = static_cast<Feature>((static_cast<unsigned>(feature) & ~bits) | (is_on ? bits : 0));
  }
  [[nodiscard]] bool becomes_another() const { return on_leave || on_tick; }
  /// Never changes, costs nothing, holds no helper or crate, treats pieces and crates alike, has no
  /// say in a fire, and neither turns a piece nor minds its direction.
  [[nodiscard]] bool is_simple() const {
    return feature == Feature::None && !arrow && enter == DirectionSet::all() && !helper &&
           !crate && !target && fence.empty() && gate.empty() && flips.empty() && plate.empty() &&
           !fills && !stops_pieces && !stops_crates && !fire && !fireproof && cost == 0 &&
           !becomes_another();
  }
  /// Floor or ice, and nothing more.
  [[nodiscard]] bool is_ground() const {
    return is_simple() && !start && !goal && !solid && !deadly && damage == 0 && heal == 0;
  }
};

/// The tile's name or, if it has none, a word for what it does.
std::string name_of(const Tile& tile);

/// Throws InputError if the tile has properties that do not go together, or an amount out of range.
void check_tile(const Tile& tile);

enum class Edge : std::uint8_t { Wall, Fall, Exit };
enum class Objective : std::uint8_t { Moves, Distance, Damage, Pushes, Cost };
/// Whether a pusher enters the cell that the crate has left.
enum class Push : std::uint8_t { Follow, Stay };
/// A pushed crate goes on while it is on slippery ground, moves one cell, or goes on until stopped.
enum class CrateTravel : std::uint8_t { Ice, Step, Slide };

inline constexpr std::array<std::string_view, 3> edge_names{"wall", "fall", "exit"};
inline constexpr std::array<std::string_view, 5> objective_names{"moves", "distance", "damage",
                                                                 "pushes", "cost"};
inline constexpr std::array<std::string_view, 2> push_names{"follow", "stay"};
inline constexpr std::array<std::string_view, 3> crate_travel_names{"ice", "step", "slide"};

constexpr std::string_view name_of(Edge edge) { return edge_names[static_cast<std::size_t>(edge)]; }
constexpr std::string_view name_of(Objective objective) {
  return objective_names[static_cast<std::size_t>(objective)];
}
constexpr std::string_view name_of(Push push) { return push_names[static_cast<std::size_t>(push)]; }
constexpr std::string_view name_of(CrateTravel travel) {
  return crate_travel_names[static_cast<std::size_t>(travel)];
}

/// The game is won when all that is set here holds.
struct WinConditions {
  /// The hero is on a goal.
  bool goal = true;
  /// Every gem is taken.
  bool gems = true;
  /// Every target holds a crate.
  bool targets = true;

  bool operator==(const WinConditions&) const = default;
};

struct Rules {
  /// Empty for unlimited lives.
  std::optional<std::int64_t> lives = 1;
  Edge edge = Edge::Wall;
  std::optional<std::int64_t> max_moves;
  /// Ties go to fewer moves.
  Objective minimize = Objective::Moves;
  /// Carried at the start.
  std::map<std::string, std::int64_t> items;
  /// They take kilobytes, and a file may have many levels that each change one other rule.
  SharedVector<Tile> tiles;
  WinConditions win;
  Push push = Push::Follow;
  CrateTravel crate_travel = CrateTravel::Ice;
  SharedVector<MoveKind> movement = straight_movement();
  std::optional<Turns> turns;
  /// The hero's, at the start. With none, the first move is no turn.
  std::optional<Direction> facing;

  bool operator==(const Rules&) const = default;

  [[nodiscard]] std::optional<TileId> find_tile(char32_t symbol) const;
  /// Adds the tile, or replaces whole the one that has its symbol.
  TileId define(Tile tile);
};

/// Throws InputError if an amount or a count is out of range, or if rules do not go together.
void check_rules(const Rules& rules);
/// Throws InputError unless the rules have each tile that this one becomes, and a cell may become
/// it.
void check_becomes(const Rules& rules, const Tile& tile);

/// The hero's moves: kind by kind, step by step, and the shortest first. A helper has the same,
/// but for a wait.
Moves moves_of(const Rules& rules);
/// The move's place in `Rules::movement`, or nothing if the rules have no such move for that piece.
std::optional<std::size_t> kind_of(const Rules& rules, Move move);

}  // namespace tilesolve
