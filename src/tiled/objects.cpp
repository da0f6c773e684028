#include "tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/text.hpp"
#include "tiled/interpretation.hpp"

namespace tilesolve::tiled {

Annotations all_annotations(const Object& object) {
  Annotations annotations = object.annotations;
  if (object.gid == 0) return annotations;
  const TilesetTile& tile = find_tile(*object.tilesets, object.gid).tile;
  annotations.inherit(tile.annotations);
  annotations.is_skipped = annotations.is_skipped || tile.shared.is_skipped;
  if (!annotations.is_skipped) inherit_from_tileset(annotations, tile.shared);
  return annotations;
}

Placement::Placement(const Object& object, const Grid& grid, Vec2 offset)
    : object_(object), grid_(grid), offset_(offset) {
  if (object.gid == 0) return;
  const auto [tileset, tile] = find_tile(*object.tilesets, object.gid);
  const Vec2 own = object.shape.size;
  picture_size_ = tile.size;
  size_ = {own.x != 0 ? own.x : tile.size.x, own.y != 0 ? own.y : tile.size.y};
  // The tileset's offset is stretched with the picture.
  corner_ = {(tileset.offset.x / tile.size.x - tileset.anchor.x) * size_.x,
             (tileset.offset.y / tile.size.y - tileset.anchor.y) * size_.y};
}

std::vector<Vec2> Placement::outline() const {
  if (object_.gid == 0) {
    std::vector<Vec2> corners = object_.shape.outline(grid_);
    for (Vec2& corner : corners) corner = grid_.to_cells(corner + offset_);
    return corners;
  }
  if (!grid_.is_isometric) return to_cells(rectangle(corner_, size_));
  // The picture stands upright, on a diamond as wide as itself.
  const Vec2 base = corner_ + Vec2{size_.x / 2, size_.y};
  const double depth = extent().x * grid_.tile_height;
  return to_cells({base, base + Vec2{-size_.x / 2, -depth / 2}, base + Vec2{0, -depth},
                   base + Vec2{size_.x / 2, -depth / 2}});
}

Vec2 Placement::foot() const {
  const double depth = std::min(grid_.is_isometric ? extent().x : extent().y, 1.0);
  return to_cells({corner_ + Vec2{size_.x / 2, size_.y - depth * grid_.tile_height / 2}}).front();
}

Vec2 Placement::extent() const { return {size_.x / grid_.tile_width, size_.y / grid_.tile_height}; }

std::vector<Vec2> Placement::from_picture(std::vector<Vec2> points) const {
  for (Vec2& point : points) {
    Vec2 share{point.x / picture_size_.x, point.y / picture_size_.y};
    Vec2 size = size_;
    if ((object_.gid & flipped_diagonally) != 0) {
      std::swap(share.x, share.y);
      std::swap(size.x, size.y);
    }
    if ((object_.gid & flipped_horizontally) != 0) share.x = 1 - share.x;
    if ((object_.gid & flipped_vertically) != 0) share.y = 1 - share.y;
    // A picture that is turned on its side keeps its bottom left corner.
    point = corner_ + Vec2{share.x * size.x, size_.y - (1 - share.y) * size.y};
  }
  return to_cells(std::move(points));
}

std::vector<Vec2> Placement::to_cells(std::vector<Vec2> points) const {
  if (!grid_.is_isometric) {
    for (Vec2& point : points) point = grid_.to_screen(point);
  }
  object_.shape.place(points, grid_);
  for (Vec2& point : points) point = grid_.to_cells(point + offset_);
  return points;
}

Object ObjectReader::read(const Element& element, const Tilesets& tilesets) {
  Object object =
      read_over(element.has("template") ? template_of(element) : Object{}, element, tilesets);
  static const Annotations none;
  reader_.read_name(
      element, object.name,
      object.gid == 0 ? none : find_tile(*object.tilesets, object.gid).tile.annotations,
      object.annotations);
  return object;
}

const Object& ObjectReader::template_of(const Element& element) {
  const Document& document = files_.open(element, "template", "template");
  const auto [entry, is_new] = templates_.try_emplace(&document);
  Template& model = entry->second;
  if (is_new) {
    const Element object = document.root().child("object");
    if (!object) document.root().refuse("this template has no object");
    model.tilesets = files_.tilesets_of(document.root());
    model.object = read_over({}, object, model.tilesets);
  }
  return model.object;
}

Object ObjectReader::read_over(Object object, const Element& element, const Tilesets& tilesets) {
  object.id = to_number<std::uint32_t>(element.text("id")).value_or(0);
  if (element.has("name")) object.name = element.text("name");
  Annotations annotations = reader_.read(element);
  annotations.inherit(object.annotations);
  object.annotations = std::move(annotations);
  object.shape = read_shape(element, object.shape);
  if (const auto gid = static_cast<GlobalId>(element.whole("gid", 0, 0)); (gid & id_bits) != 0) {
    object.gid = gid;
    object.tilesets = &tilesets;
  }
  // Looking the tile up now gives an error the object's place.
  if (object.gid != 0) element.locate_errors([&] { find_tile(*object.tilesets, object.gid); });
  return object;
}

}  // namespace tilesolve::tiled
