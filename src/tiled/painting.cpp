#include "tiled/painting.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>
#include <utility>

#include "tiled/brushes.hpp"

namespace tilesolve::tiled {
namespace {

/// Whether each part of the line runs between cells, and so through none.
bool runs_between_cells(std::span<const Vec2> corners) {
  const auto leaves_borders = [](Vec2 from, Vec2 to) {
    return !(from.x == to.x && from.x == std::floor(from.x)) &&
           !(from.y == to.y && from.y == std::floor(from.y));
  };
  return std::ranges::adjacent_find(corners, leaves_borders) == corners.end();
}

[[noreturn]] void refuse_line_between_cells(const Layer& layer, const Object& object) {
  const std::string_view name = object.annotations.class_name;
  const bool is_by_class = object.annotations.tile == &collision_wall();
  const std::string as_walls = "make walls of the cells below it and to its right, ";
  std::string advice = "leave such lines out, " + advise_line("classes", name, "skip");
  if (is_by_class) advice = as_walls + advise_line("classes", name, "#");
  if (name.empty()) advice = as_walls + advise_line("layers", layer.element.text("name"), "#");
  throw InputError(
      "this collision line runs between cells, so no cell is its wall; to make it a thin wall, "
      "give it the class \"fence\"; to " +
      advice);
}

class Painter {
 public:
  Painter(const Element& map, const Rules& rules, const TiledTable& table, Project& project)
      : layout_(read_layout(map)),
        mapping_(table),
        reader_(rules, mapping_, project),
        files_(reader_, mapping_, layout_.grid),
        tilesets_(files_.tilesets_of(map)),
        object_reader_(reader_, files_),
        layers_(read_layers(map, reader_)) {
    if (const auto ground = std::ranges::find_if(rules.tiles, &Tile::is_ground);
        ground != rules.tiles.end())
      painting_.palette = Palette(*ground);
    if (table.empty) empty_tile_ = &rules.tiles[rules.find_tile(*table.empty).value()];
    read_objects();
  }

  Painting finish() && {
    if (layout_.area) {
      painting_.area = *layout_.area;
    } else {
      paint_layers();  // With no cells yet, this only finds the area.
    }
    painting_.cells.resize(
        static_cast<std::size_t>(painting_.area.width() * painting_.area.height()));
    painting_.covers.resize(painting_.cells.size());
    if (!painting_.cells.empty()) paint_layers();
    if (empty_tile_ != nullptr) fill_empty_cells();
    painting_.unused_mappings = mapping_.list_unused();
    painting_.linked_files = files_.files();
    return std::move(painting_);
  }

 private:
  [[nodiscard]] bool is_measuring() const { return painting_.cells.empty(); }

  /// A fence along an empty cell stays.
  void fill_empty_cells() {
    const MeaningId empty = painting_.palette.add({*empty_tile_});
    for (std::size_t cell = 0; cell < painting_.cells.size(); ++cell) {
      if (painting_.covers[cell] != Cover::Empty) continue;
      painting_.cells[cell] = painting_.palette.stack(empty, painting_.cells[cell]);
      painting_.covers[cell] = Cover::Other;
    }
  }

  /// Reads all objects before any is painted, since they may refer to each other.
  void read_objects() {
    std::vector<const Object*> all;
    for (const Layer& layer : layers_) {
      for (const Element& element : objects_in_drawing_order(layer)) {
        element.locate_errors([&] {
          budget_.spend(cost_of_a_meaning);
          auto& entry =
              objects_[&layer].emplace_back(element, object_reader_.read(element, tilesets_));
          if (!entry.second.annotations.is_skipped) all.push_back(&entry.second);
        });
      }
    }
    links_ = Links(all);
  }

  void paint_layers() {
    constexpr std::int64_t far = std::numeric_limits<std::int64_t>::max();
    window_ = is_measuring() ? Area{-far, -far, far, far} : painting_.area;
    budget_ = {};
    for (const Layer& layer : layers_) {
      BrushMaker brushes(layer, layout_.grid, links_, painting_, budget_);
      if (layer.element.tag() == "objectgroup") {
        for (const auto& entry : objects_[&layer])
          entry.first.locate_errors([&] {
            if (!paint_fence_line(layer, entry.second))
              paint_object(layer, entry.second, brushes.make(entry.second));
          });
        continue;
      }
      boost::unordered_flat_map<GlobalId, Brush> known;
      for (const Chunk& chunk : chunks_of(layer, layout_))
        chunk.cells.locate_errors([&] { paint_chunk(chunk, brushes, known); });
    }
  }

  void paint_chunk(const Chunk& chunk, BrushMaker& brushes,
                   boost::unordered_flat_map<GlobalId, Brush>& known) {
    const Area& area = chunk.area;
    budget_.spend(area.width() * area.height());
    const auto ids = read_cells(chunk.encoding, chunk.cells,
                                static_cast<std::size_t>(area.width() * area.height()));
    auto id = ids.begin();
    for (std::int64_t y = area.top; y < area.bottom; ++y) {
      for (std::int64_t x = area.left; x < area.right; ++x, ++id) {
        if ((*id & id_bits) == 0) continue;
        const auto [entry, is_new] = known.try_emplace(*id);
        if (is_new) entry->second = brushes.make({.gid = *id, .tilesets = &tilesets_});
        const Brush& brush = entry->second;
        if (x >= window_.left && x < window_.right && y >= window_.top && y < window_.bottom) {
          paint_row(y, x, x + 1, brush);
        } else if (brush.has_meaning()) {
          ++painting_.tiles_outside;
        }
        if (brush.under_shapes != no_meaning) paint_large_tile(*id, x, y, brush.under_shapes);
      }
    }
  }

  /// Paints the collision shapes of a tile layer's tile that is larger than its cell.
  void paint_large_tile(GlobalId id, std::int64_t x, std::int64_t y, MeaningId wall) {
    const Grid& grid = layout_.grid;
    const auto [tileset, tile] = find_tile(tilesets_, id);
    // A tile layer draws it as an object that has its bottom left corner on that of the cell.
    const Vec2 position{
        static_cast<double>(x) * grid.tile_width + tileset.anchor.x * tile.size.x,
        static_cast<double>(y + 1) * grid.tile_height + (tileset.anchor.y - 1) * tile.size.y};
    const Object object{.shape = {.position = position}, .gid = id, .tilesets = &tilesets_};
    paint_collision_shapes(object, Placement(object, grid, {}), wall);
  }

  void paint_collision_shapes(const Object& object, const Placement& placement, MeaningId wall) {
    const Rasterizer rasterizer = rasterizer_for({.own = wall, .cover = Cover::Other});
    const TilesetTile& tile = find_tile(*object.tilesets, object.gid).tile;
    for (const CollisionShape& shape : tile.collision_shapes) {
      budget_.spend(std::ssize(shape.outline) * cost_of_a_corner);
      if (shape.covers_centre) {
        rasterizer.polygon(placement.from_picture(shape.outline));
      } else if (is_larger_than_a_cell(tile, layout_.grid)) {
        rasterizer.interior(placement.from_picture(shape.outline));
      }
    }
  }

  /// Paints a polyline of the class "fence" that runs between cells. Returns false for any other
  /// object.
  bool paint_fence_line(const Layer& layer, const Object& object) {
    const Annotations& own = object.annotations;
    if (object.gid != 0 || object.shape.kind != Shape::Kind::Polyline ||
        plain_spelling(own.unknown_class) != "fence")
      return false;
    const auto corners = Placement(object, layout_.grid, layer.offset).outline();
    budget_.spend(std::ssize(corners) * cost_of_a_corner);
    if (!runs_between_cells(corners)) {
      throw InputError(
          "this fence does not follow the borders of cells: snap its corners to the "
          "grid or, if the class is the game's own, " +
          advise_line("classes", own.unknown_class, "ignore"));
    }
    for (std::size_t end = 1; end < corners.size() && !is_measuring(); ++end)
      paint_fence(corners[end - 1], corners[end]);
    return true;
  }

  /// Paints a straight fence on the cells below it or to its right, or else on the map's last.
  void paint_fence(Vec2 from, Vec2 to) {
    if (from.x == to.x && from.y == to.y) return;
    const bool is_upright = from.x == to.x;
    const bool is_at_end = is_upright ? from.x == static_cast<double>(window_.right)
                                      : from.y == static_cast<double>(window_.bottom);
    const Direction side = is_upright ? Direction::Left : Direction::Up;
    Tile fence{.symbol = no_symbol};
    fence.fence.insert(is_at_end ? opposite(side) : side);
    const double depth = is_at_end ? -1 : 1;
    const Vec2 across = is_upright ? Vec2{depth, 0} : Vec2{0, depth};
    const std::vector<Vec2> strip{
        from, to, {to.x + across.x, to.y + across.y}, {from.x + across.x, from.y + across.y}};
    rasterizer_for({.own = painting_.palette.add({fence})}).interior(strip);
  }

  void paint_object(const Layer& layer, const Object& object, const Brush& brush) {
    const Placement placement(object, layout_.grid, layer.offset);
    const std::int64_t rows_before = rows_painted_;
    if (brush.has_meaning()) {
      auto outline = placement.outline();
      budget_.spend(std::ssize(outline) * cost_of_a_corner);
      if (object.gid != 0 && stands_on_one_cell(brush, placement.extent()))
        outline = {placement.foot()};
      if (object.gid != 0 || object.shape.kind != Shape::Kind::Polyline) {
        rasterizer_for(brush).polygon(outline);
      } else if (brush.is_wall_by_name && runs_between_cells(outline)) {
        refuse_line_between_cells(layer, object);
      } else {
        rasterizer_for(brush).polyline(outline);
      }
    }
    if (brush.under_shapes != no_meaning)
      paint_collision_shapes(object, placement, brush.under_shapes);
    if (brush.has_meaning() && rows_painted_ == rows_before && !is_measuring())
      ++painting_.objects_outside;
  }

  /// Whether a sprite of this size in cells takes only the cell at its foot.
  [[nodiscard]] bool stands_on_one_cell(const Brush& brush, Vec2 extent) const {
    const Tile& tile = tile_of(brush.own);
    // A goal may be stretched sideways into a finishing line.
    if (tile.goal) return extent.y > 1;
    return is_placed_thing(tile) || tile.has(Feature::Portal);
  }

  Rasterizer rasterizer_for(Brush brush) {
    return {window_, budget_, [this, brush](std::int64_t y, std::int64_t left, std::int64_t right) {
              ++rows_painted_;
              paint_row(y, left, right, brush);
            }};
  }

  void paint_row(std::int64_t y, std::int64_t left, std::int64_t right, const Brush& brush) {
    Area& area = painting_.area;
    if (is_measuring()) {
      if (area.width() == 0) area = {left, y, right, y + 1};
      area = {std::min(area.left, left), std::min(area.top, y), std::max(area.right, right),
              std::max(area.bottom, y + 1)};
      check_map_size(area.width(), area.height());
      return;
    }
    const auto first = static_cast<std::size_t>((y - area.top) * area.width() + left - area.left);
    const Feature pickups = pickups_of(brush.of_layer) | pickups_of(brush.own);
    const bool is_plain = brush.cover == Cover::Ground && brush.own != no_meaning &&
                          tile_of(brush.own).slippery == tile_of(no_meaning).slippery;
    for (std::size_t at = first; at < first + static_cast<std::size_t>(right - left); ++at) {
      MeaningId& cell = painting_.cells[at];
      painting_.draws_plain_ground |= is_plain && cell == no_meaning;
      painting_.covers[at] = std::max(painting_.covers[at], brush.cover);
      if (tile_of(cell).has(pickups)) ++painting_.pickups_covered;
      cell = painting_.palette.stack(painting_.palette.stack(cell, brush.of_layer), brush.own);
    }
  }

  [[nodiscard]] const Tile& tile_of(MeaningId id) const {
    return painting_.palette.meanings()[id].tile;
  }

  [[nodiscard]] Feature pickups_of(MeaningId id) const {
    Tile tile{.feature = tile_of(id).feature};
    tile.set(Feature::Crumbles, false);
    return tile.has(Feature::Gives | Feature::Gem) ? tile.feature : Feature::None;
  }

  Layout layout_;
  Mapping mapping_;
  AnnotationReader reader_;
  LinkedFiles files_;
  Tilesets tilesets_;
  ObjectReader object_reader_;
  std::vector<Layer> layers_;
  std::map<const Layer*, std::deque<std::pair<Element, Object>>> objects_;
  Links links_;
  const Tile* empty_tile_ = nullptr;
  std::int64_t rows_painted_ = 0;
  Painting painting_;
  Area window_;
  WorkBudget budget_;
};

}  // namespace

Painting paint(const Element& map, const Rules& rules, const TiledTable& table, Project& project) {
  return Painter(map, rules, table, project).finish();
}

}  // namespace tilesolve::tiled
