// A map's layers, painted bottom to top into one grid of meanings.
#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "tiled/document.hpp"
#include "tiled/geometry.hpp"
#include "tiled/mapping.hpp"
#include "tiled/meaning.hpp"
#include "tiled/project.hpp"

namespace tilesolve::tiled {

/// What is drawn on a cell, on any layer. Of two, the later in this list holds.
enum class Cover : std::uint8_t {
  Empty,
  /// A wall, a hazard or a thing.
  Other,
  /// Floor, ice, or a tile with no meaning, which may be the picture of either.
  Ground,
};

struct Painting {
  /// The board, in Tiled's own coordinates, which on an infinite map can be negative.
  Area area;
  /// The meaning of each cell, in reading order.
  std::vector<MeaningId> cells;
  std::vector<Cover> covers;
  /// Whether it draws, where nothing is under it, the very ground that an empty cell is read as.
  bool draws_plain_ground = false;
  Palette palette;
  /// The first few classes, and names of objects with no class, that named no tile.
  std::set<std::string> unknown_classes;
  std::set<std::string> unknown_names;
  /// The first few tiles that were read as decoration, though they have a collision shape.
  std::set<std::string> off_centre_shapes;
  /// The objects and tiles with a meaning that lie wholly off the map.
  std::int64_t objects_outside = 0;
  std::int64_t tiles_outside = 0;
  /// The keys and gems that are lost under another.
  std::int64_t pickups_covered = 0;
  /// What the rule file gives a meaning to, and the map does not have.
  std::vector<std::string> unused_mappings;
  /// The tilesets and templates that were read.
  std::vector<std::filesystem::path> linked_files;
};

Painting paint(const Element& map, const Rules& rules, const TiledTable& table, Project& project);

}  // namespace tilesolve::tiled
