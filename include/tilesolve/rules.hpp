#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tilesolve/direction.hpp"

namespace tilesolve {

/// The properties that change during a game or tie two cells together. A tile has at most one.
enum class Feature : std::uint8_t { None, Breakable, Door, Gives, Gem, Crumbles, Portal };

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

  bool operator==(const Tile&) const = default;

  /// Has no feature, and neither turns the piece nor minds its direction.
  [[nodiscard]] bool is_simple() const {
    return feature == Feature::None && !arrow && enter == DirectionSet::all();
  }
  /// Floor or ice, and nothing more.
  [[nodiscard]] bool is_ground() const {
    return is_simple() && !start && !goal && !solid && !deadly && damage == 0 && heal == 0;
  }
};

/// The tile's name or, if it has none, a word for what it does.
std::string name_of(const Tile& tile);

/// A tile's place in `Rules::tiles`.
using TileId = std::uint8_t;

enum class Edge : std::uint8_t { Wall, Fall };
enum class Objective : std::uint8_t { Moves, Distance, Damage };

inline constexpr std::array<std::string_view, 2> edge_names{"wall", "fall"};
inline constexpr std::array<std::string_view, 3> objective_names{"moves", "distance", "damage"};

constexpr std::string_view name_of(Edge edge) { return edge_names[static_cast<std::size_t>(edge)]; }
constexpr std::string_view name_of(Objective objective) {
  return objective_names[static_cast<std::size_t>(objective)];
}

struct Rules {
  /// Empty for unlimited lives.
  std::optional<std::int64_t> lives = 1;
  Edge edge = Edge::Wall;
  std::optional<std::int64_t> max_moves;
  /// Ties go to fewer moves.
  Objective minimize = Objective::Moves;
  /// Carried at the start.
  std::map<std::string, std::int64_t> items;
  std::vector<Tile> tiles;

  bool operator==(const Rules&) const = default;

  [[nodiscard]] std::optional<TileId> find_tile(char32_t symbol) const;
  /// Adds the tile, or replaces whole the one that has its symbol.
  TileId define(Tile tile);
};

}  // namespace tilesolve
