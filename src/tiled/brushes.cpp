#include "tiled/brushes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/text.hpp"
#include "tiled/interpretation.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve::tiled {
namespace {

/// The most names that a note lists.
constexpr std::size_t most_listed = 8;

std::string describe_tile(const Object& object) {
  const auto [tileset, tile] = find_tile(*object.tilesets, object.gid);
  return fmt::format("{} of {}", tile.id, quote(tileset.name));
}

}  // namespace

bool is_larger_than_a_cell(const TilesetTile& tile, const Grid& grid) {
  return !grid.is_isometric && (tile.size.x > grid.tile_width || tile.size.y > grid.tile_height);
}

BrushMaker::BrushMaker(const Layer& layer, const Grid& grid, const Links& links, Painting& painting,
                       WorkBudget& budget)
    : layer_(layer),
      grid_(grid),
      links_(links),
      painting_(painting),
      budget_(budget),
      layer_meaning_(meaning_of(layer.annotations)) {}

Brush BrushMaker::make(const Object& object) {
  budget_.spend(cost_of_a_meaning);
  const Annotations own = all_annotations(object);
  const Annotations& layer = layer_.annotations;
  if (own.is_skipped) return {};
  auto meaning = meaning_of(own);
  const bool has_own_meaning = meaning.has_value();
  const bool is_own_ice = meaning && meaning->tile.slippery;
  if (layer_meaning_ && (!meaning || is_plain_floor(meaning->tile)))
    meaning = meaning_from_layer(own, layer);
  const bool is_ground = !meaning || meaning->tile.is_ground();
  const bool is_plain = !meaning || (meaning->tile.is_ground() && !is_own_ice);

  Brush brush{add(layer_meaning_, object), add(std::move(meaning), object)};
  brush.is_wall_by_name =
      own.tile == &collision_wall() || (!has_own_meaning && layer.tile == &collision_wall());
  for (const std::string_view name : {own.unknown_class, layer.unknown_class}) {
    const bool is_name = name == object.name;
    auto& list = is_name ? painting_.unknown_names : painting_.unknown_classes;
    if (!name.empty() && list.size() < most_listed && !(is_name && brush.has_meaning()))
      list.emplace(name);
  }
  brush.cover = is_ground ? Cover::Ground : Cover::Other;
  if (!is_plain) return brush;
  const bool may_collide =
      object.gid != 0 && !has_own_meaning && !denies_collision(own) && !denies_collision(layer);
  if (!may_collide || !use_collision_shapes(object, brush)) {
    refuse_suspects(own);
    refuse_suspects(layer);
  }
  return brush;
}

/// Changes the brush if the tile's collision shapes make it a wall, and returns whether they do.
bool BrushMaker::use_collision_shapes(const Object& object, Brush& brush) {
  const auto [tileset, tile] = find_tile(*object.tilesets, object.gid);
  if (tile.collision_shapes.empty()) return false;
  const bool is_in_tile_layer = layer_.element.tag() == "layer";
  const bool is_large =
      is_larger_than_a_cell(tile, grid_) && !(is_in_tile_layer && tileset.is_drawn_at_grid_size);
  if (!is_large && std::ranges::none_of(tile.collision_shapes, &CollisionShape::covers_centre)) {
    if (painting_.off_centre_shapes.size() < most_listed)
      painting_.off_centre_shapes.insert(describe_tile(object));
    return false;
  }
  const bool follows_shapes = is_large || (!is_in_tile_layer && !grid_.is_isometric);
  (follows_shapes ? brush.under_shapes : brush.own) = painting_.palette.add({collision_wall()});
  return true;
}

MeaningId BrushMaker::add(std::optional<Meaning> meaning, const Object& object) {
  if (!meaning) return no_meaning;
  budget_.spend(std::ssize(meaning->tile.name) + std::ssize(meaning->tile.item));
  turn(meaning->tile, object.gid, object.shape.rotation);
  if (meaning->tile.feature == Feature::Portal) {
    meaning->drawn_with = object.name.empty() && object.gid != 0
                              ? describe_tile(object)
                              : object.name.substr(0, maximum::tiled_value_bytes);
  }
  links_.apply(object, *meaning);
  return painting_.palette.add(*meaning);
}

}  // namespace tilesolve::tiled
