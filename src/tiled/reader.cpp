// From a map to a level, and what to tell the designer about it.
#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.hpp"
#include "tiled/empty_cells.hpp"
#include "tiled/map_settings.hpp"
#include "tiled/tile_choice.hpp"
#include "tilesolve/tiled.hpp"

namespace tilesolve {
namespace tiled {
namespace {

std::string list_names(const Rules& rules) {
  std::vector<std::string> names;
  for (const Tile& tile : rules.tiles) {
    if (std::ranges::count(names, name_of(tile)) == 0) names.push_back(name_of(tile));
  }
  return printable(fmt::format("{}", fmt::join(names, ", ")));
}

/// Describes what was left out, though the designer may have meant it.
std::vector<std::string> list_omissions(const Painting& painting) {
  std::vector<std::string> omissions;
  for (const auto& [what, names] : {std::pair("classes", &painting.unknown_classes),
                                    std::pair("objects' names", &painting.unknown_names)}) {
    std::string list;
    for (const std::string& name : *names) list += (list.empty() ? "" : ", ") + quote(name);
    if (!list.empty())
      omissions.push_back(fmt::format("{} that name no tile were ignored: {}", what, list));
  }
  if (!painting.off_centre_shapes.empty()) {
    omissions.push_back(
        fmt::format("tiles whose collision shapes miss their centres are not walls: {}",
                    fmt::join(painting.off_centre_shapes, ", ")));
  }
  if (painting.objects_outside > 0)
    omissions.push_back("ignored " + count_of(painting.objects_outside, "object") + " off the map");
  if (painting.tiles_outside > 0)
    omissions.push_back("ignored " + count_of(painting.tiles_outside, "tile") + " off the map");
  if (painting.pickups_covered > 0) {
    omissions.push_back(
        fmt::format("ignored {} under another: a cell holds one of each",
                    count_of(painting.pickups_covered, "key or gem", "keys or gems")));
  }
  if (!painting.unused_mappings.empty()) {
    omissions.push_back(
        fmt::format("the rules' [tiled] table names what this map does not have: {}",
                    fmt::join(painting.unused_mappings, ", ")));
  }
  return omissions;
}

[[noreturn]] void refuse(std::string cause, const Painting& painting) {
  for (const std::string& omission : list_omissions(painting)) cause += "; " + omission;
  throw InputError(cause);
}

void require_meanings(const Painting& painting, const Rules& rules) {
  if (painting.palette.meanings().size() > 1) return;
  refuse(fmt::format("nothing in this map has a meaning. In Tiled, set the class of a tile, object "
                     "or layer to a tile's name ({}), or give it a custom property such as "
                     "\"solid\"; or give classes, names, properties, layers or tile ids a meaning "
                     "in the [tiled] table of a rule file",
                     list_names(rules)),
         painting);
}

void require_some(Thing thing, const Painting& painting, const std::vector<MeaningUse>& uses,
                  const RuleSet& set) {
  if (std::ranges::count(set.place.things, thing, &Placed::thing) > 0) return;
  const std::string_view word = name_of(thing);
  const auto is_it = [&](const Tile& tile) { return has(tile, thing); };
  bool is_hidden = false;
  for (std::size_t id = 0; id < uses.size(); ++id) {
    const Meaning& meaning = painting.palette.meanings()[id];
    if (!is_it(meaning.tile) && !meaning.placed.contains(thing)) continue;
    if (uses[id].cells > 0) return;
    is_hidden = true;
  }
  if (is_hidden)
    refuse(fmt::format("the {} is covered by another meaning, or is off the map", word), painting);
  std::string cause = fmt::format(
      R"(the map has no {0}: give a tile or an object the class or the custom property "{0}")",
      word);
  if (const auto tile = std::ranges::find_if(set.rules.tiles, is_it);
      tile != set.rules.tiles.end()) {
    const bool has_names = !painting.unknown_names.empty();
    cause += fmt::format(
        ", or, for {} of the game's own, {}", has_names ? "an object's name" : "a class",
        advise_line(has_names ? "names.NAME" : "classes.NAME", to_utf8(tile->symbol)));
    if (has_names && !painting.unknown_classes.empty()) cause += " (for a class, classes.NAME)";
  }
  refuse(cause, painting);
}

Level make_level(const Painting& painting, const std::vector<MeaningUse>& uses, RuleSet set) {
  const WinConditions win = set.rules.win;
  require_some(Thing::Start, painting, uses, set);
  if (win.goal && set.rules.edge != Edge::Exit) require_some(Thing::Goal, painting, uses, set);
  if (!win.goal && win.gems != win.targets)
    require_some(win.gems ? Thing::Gem : Thing::Target, painting, uses, set);
  const Area& area = painting.area;
  Board board(static_cast<int>(area.width()), static_cast<int>(area.height()), TileId{});
  std::optional<Cell> start;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    board[cell] = uses[painting.cells[cell]].tile;
    const Meaning& meaning = painting.palette.meanings()[painting.cells[cell]];
    for (const Thing thing : meaning.placed)
      set.place.things.push_back({thing, board.point_of(cell)});
    if (!meaning.tile.start && !meaning.placed.contains(Thing::Start)) continue;
    if (start) {
      throw InputError(fmt::format(
          "there is a start at {} and another at {}: a map has one, and it covers one cell",
          describe_place(area, *start), describe_place(area, cell)));
    }
    start = cell;
  }
  return place({std::make_shared<const Rules>(std::move(set.rules)), std::move(board),
                std::move(set.place.things)});
}

std::string count_meanings(const Level& level, const Area& area,
                           const std::vector<MeaningUse>& uses) {
  std::map<TileId, std::int64_t> counts;
  for (const MeaningUse& use : std::span(uses).subspan(1)) {
    if (use.cells > 0) counts[use.tile] += use.cells;
  }
  const auto name = [&](TileId id) {
    const std::vector<Tile>& tiles = level.rules().tiles;
    const std::string word = name_of(tiles[id]);
    const bool is_taken = std::any_of(tiles.begin(), tiles.begin() + id, [&](const Tile& earlier) {
      return name_of(earlier) == word;
    });
    return is_taken ? word + " " + quote(tiles[id].symbol) : word;
  };
  std::vector<std::string> parts;
  parts.reserve(counts.size() + 1);
  for (const auto& [tile, count] : counts) parts.push_back(fmt::format("{} {}", count, name(tile)));
  if (const MeaningUse& blank = uses[no_meaning]; blank.cells > 0)
    parts.push_back(fmt::format("{} with no meaning (read as {})", blank.cells, name(blank.tile)));
  if (const auto placed = std::ssize(layout_of(level).placed); placed > 0)
    parts.push_back(count_of(placed, "thing") + " on top");
  const bool is_moved = area.left != 0 || area.top != 0;
  return fmt::format("{} by {} cells{}: {}", area.width(), area.height(),
                     is_moved ? " from " + describe_place(area, 0) : "", fmt::join(parts, ", "));
}

NamedLevel read_level(const Element& map, MapSettings settings) {
  const Painting painting =
      paint(map, settings.rule_set.rules, settings.rule_set.tiled, *settings.project);
  Rules& rules = settings.rule_set.rules;
  require_meanings(painting, rules);
  const std::vector<MeaningUse> uses = choose_tiles(painting, rules);
  NamedLevel entry{std::move(settings.name), make_level(painting, uses, settings.rule_set),
                   std::move(settings.expect), list_omissions(painting)};
  refuse_empty_cells(painting, entry.level);
  entry.notes.insert(entry.notes.begin(), count_meanings(entry.level, painting.area, uses));
  entry.linked_files = std::move(settings.rule_set.files);
  std::ranges::copy(painting.linked_files, std::back_inserter(entry.linked_files));
  std::ranges::copy(settings.project->files(), std::back_inserter(entry.linked_files));
  return entry;
}

}  // namespace
}  // namespace tiled

NamedLevel read_tiled_map(std::string_view text, const std::filesystem::path& file,
                          const ReadOptions& options) {
  // An error counts as located once it names a file, so the map needs a name.
  const tiled::Document document(text, file.empty() ? "level" : file, "map", *options.source);
  tiled::MapSettings settings = tiled::read_settings(document.root(), options);
  return document.root().locate_errors(
      [&] { return tiled::read_level(document.root(), std::move(settings)); });
}

}  // namespace tilesolve
