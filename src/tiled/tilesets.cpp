#include "tiled/tilesets.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "support/files.hpp"
#include "support/text.hpp"
#include "tiled/shapes.hpp"
#include "tiled/writer.hpp"

namespace tilesolve::tiled {
namespace {

namespace fs = std::filesystem;

Vec2 read_anchor(std::string_view alignment, const Grid& grid) {
  if (alignment.empty() || alignment == "unspecified") return {grid.is_isometric ? 0.5 : 0, 1};
  const auto place = [](bool is_first, bool is_last) { return is_first ? 0 : (is_last ? 1 : 0.5); };
  return Vec2{place(alignment.ends_with("left"), alignment.ends_with("right")),
              place(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

Vec2 read_size(const Element& element, Vec2 fallback) {
  return {element.pixels("width").value_or(element.pixels("imagewidth").value_or(fallback.x)),
          element.pixels("height").value_or(element.pixels("imageheight").value_or(fallback.y))};
}

std::optional<double> read_count(const Element& tileset, Vec2 tile_size) {
  const auto has_image = [](const Element& element) { return bool{element.child("image")}; };
  const auto tiles = tileset.children("tile");
  if (!has_image(tileset) && std::ranges::any_of(tiles, has_image)) return 0;
  // Where Tiled could not load the image, it saves a count of only the listed tiles.
  if (const auto count = tileset.whole("tilecount", 0, 0); count > std::ssize(tiles))
    return static_cast<double>(count);
  const Vec2 sheet = read_size(tileset, read_size(tileset.child("image"), {}));
  if (std::min({sheet.x, sheet.y, tile_size.x, tile_size.y}) < 1) return std::nullopt;
  return std::floor(sheet.x / tile_size.x) * std::floor(sheet.y / tile_size.y);
}

}  // namespace

Tileset::Tileset(const Element& element, const std::map<std::uint32_t, TiledEntry>* mapped_ids,
                 AnnotationReader& reader, const Grid& grid)
    : name(element.text("name")),
      anchor(read_anchor(element.text("objectalignment"), grid)),
      offset{element.child("tileoffset").pixels("x").value_or(0),
             element.child("tileoffset").pixels("y").value_or(0)},
      is_drawn_at_grid_size(element.text("tilerendersize") == "grid"),
      element_(element),
      mapped_ids_(mapped_ids),
      reader_(reader),
      grid_(grid),
      tile_size_{element.pixels("tilewidth").value_or(0), element.pixels("tileheight").value_or(0)},
      count_(read_count(element, tile_size_)) {
  for (const Element& tile : element.children("tile"))
    listed_.emplace(static_cast<std::uint32_t>(tile.whole("id", 0)), tile);
}

const TilesetTile* Tileset::find(std::uint32_t id) {
  if (const auto known = tiles_.find(id); known != tiles_.end()) return &known->second;
  const bool is_mapped = mapped_ids_ != nullptr && mapped_ids_->contains(id);
  if (count_ && id >= *count_ && !listed_.contains(id) && !is_mapped) return nullptr;
  return &tiles_.emplace(id, read_tile(id)).first->second;
}

TilesetTile Tileset::read_tile(std::uint32_t id) {
  TilesetTile tile{.id = id, .size = tile_size_};
  const auto [first, end] = listed_.equal_range(id);
  for (auto entry = first; entry != end; ++entry)
    tile.size = read_size(entry->second, read_size(entry->second.child("image"), tile.size));
  if (tile.size.x < 1) tile.size.x = grid_.tile_width;
  if (tile.size.y < 1) tile.size.y = grid_.tile_height;

  if (mapped_ids_ != nullptr && mapped_ids_->contains(id)) {
    tile.annotations = reader_.read(mapped_ids_->at(id));
    return tile;
  }
  if (!shared_) shared_ = reader_.read(element_);
  tile.shared = *shared_;
  for (auto entry = first; entry != end; ++entry) {
    // A map that we wrote must read the same in any folder, whatever project is above it.
    tile.annotations.inherit(name == written_tileset ? reader_.read_without_project(entry->second)
                                                     : reader_.read(entry->second));
    std::ranges::move(read_collision_shapes(entry->second, tile.size),
                      std::back_inserter(tile.collision_shapes));
  }
  return tile;
}

std::vector<CollisionShape> Tileset::read_collision_shapes(const Element& tile, Vec2 size) const {
  // An isometric tileset measures its shapes along a diamond at the bottom of the picture.
  Grid grid{1, 1};
  Vec2 origin;
  if (const Element own = element_.child("grid"); own.text("orientation") == "isometric") {
    grid = {static_cast<double>(own.whole("width", 1)), static_cast<double>(own.whole("height", 1)),
            true};
    origin = {grid.tile_width / 2, size.y - grid.tile_height};
  }
  const Vec2 centre{size.x / 2, size.y / 2};
  const Vec2 foot{centre.x, size.y - std::min(size.y, grid_.tile_height) / 2};
  std::vector<CollisionShape> shapes;
  for (const Element& object : tile.child("objectgroup").children("object")) {
    const Shape shape = read_shape(object);
    std::vector<Vec2> outline = shape.outline(grid);
    for (Vec2& corner : outline) corner = corner + origin;
    const bool is_open = shape.kind == Shape::Kind::Polyline && outline.front() != outline.back();
    if (is_open) outline.resize(1);  // A line encloses nothing.
    const bool covers_centre = contains(outline, centre) || contains(outline, foot);
    shapes.push_back({std::move(outline), covers_centre});
  }
  return shapes;
}

FoundTile find_tile(const Tilesets& tilesets, GlobalId id) {
  id &= id_bits;
  const auto next = tilesets.upper_bound(id);
  if (next == tilesets.begin()) throw InputError(fmt::format("tile id {} is in no tileset", id));
  const auto [first_id, tileset] = *std::prev(next);
  const TilesetTile* tile = tileset->find(id - first_id);
  if (tile == nullptr) {
    throw InputError(fmt::format("tile id {} is in no tileset: {} has no tile {}", id,
                                 quote(tileset->name), id - first_id));
  }
  return {*tileset, *tile};
}

const Document& LinkedFiles::open(const Element& link, const char* attribute,
                                  std::string_view kind) {
  std::string name(link.text(attribute));
  std::ranges::replace(name, '\\', '/');
  const fs::path file = path_from(link.document().file().parent_path(), name);
  const FileSource& source = link.document().source();
  const auto found = name.empty() ? std::nullopt : source.find(file);
  if (!found) {
    link.refuse(fmt::format("the {} {} is missing", kind, printable(file.string())),
                name.empty() ? "" : file.string());
  }
  return documents_.try_emplace({*found, kind}, file, kind, source).first->second;
}

std::vector<fs::path> LinkedFiles::files() const {
  std::vector<fs::path> files;
  for (const auto& [key, document] : documents_) files.push_back(document.file());
  return files;
}

Tilesets LinkedFiles::tilesets_of(const Element& owner) {
  Tilesets tilesets;
  for (const Element& element : owner.children("tileset")) {
    // A source that starts with ":/" is built into Tiled. It is read as a tileset of decoration.
    const bool is_external = element.has("source") && !element.text("source").starts_with(":/");
    Tileset* tileset = nullptr;
    if (is_external) {
      const Document& document = open(element, "source", "tileset");
      if (!external_.contains(&document)) external_[&document] = add_tileset(document.root());
      tileset = external_[&document];
    } else {
      tileset = add_tileset(element);
    }
    // Tiled lets a link start at 0. An empty tileset shares its first id with the next, which wins.
    const std::int64_t first_id = element.whole("firstgid", element.has("source") ? 0 : 1, 1);
    tilesets[static_cast<GlobalId>(first_id)] = tileset;
  }
  return tilesets;
}

Tileset* LinkedFiles::add_tileset(const Element& element) {
  return &tilesets_.emplace_back(element, mapping_.find_tileset(element.text("name")), reader_,
                                 grid_);
}

}  // namespace tilesolve::tiled
