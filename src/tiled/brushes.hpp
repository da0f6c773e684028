// Works out what each tile or object of a layer paints.
#pragma once

#include <optional>
#include <utility>

#include "tiled/layers.hpp"
#include "tiled/links.hpp"
#include "tiled/painting.hpp"

namespace tilesolve::tiled {

/// What a tile or an object paints: first its layer's meaning, then its own.
struct Brush {
  MeaningId of_layer = no_meaning;
  MeaningId own = no_meaning;
  /// The wall to paint under its tile's collision shapes, if they count.
  MeaningId under_shapes = no_meaning;
  /// Whether it is a wall only because its class or its layer is named "collision".
  bool is_wall_by_name = false;
  /// What it leaves on a cell, besides its meaning.
  Cover cover = Cover::Empty;

  [[nodiscard]] bool has_meaning() const { return of_layer != no_meaning || own != no_meaning; }
};

/// Whether the tile's picture reaches beyond one cell of a map that is not isometric.
bool is_larger_than_a_cell(const TilesetTile& tile, const Grid& grid);

/// Makes the brushes of one layer. It adds their meanings to the painting's palette, and what it
/// leaves out to the painting's notes.
class BrushMaker {
 public:
  BrushMaker(const Layer& layer, const Grid& grid, const Links& links, Painting& painting,
             WorkBudget& budget);

  /// A tile of a tile layer is given as an object with no shape. Throws InputError.
  Brush make(const Object& object);

 private:
  bool use_collision_shapes(const Object& object, Brush& brush);
  MeaningId add(std::optional<Meaning> meaning, const Object& object);

  const Layer& layer_;
  Grid grid_;
  const Links& links_;
  Painting& painting_;
  WorkBudget& budget_;
  std::optional<Meaning> layer_meaning_;
};

}  // namespace tilesolve::tiled
