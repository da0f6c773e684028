// The library's drawings of single cells and of what stands on them, from which an editor builds
// its board.
#include <algorithm>
#include <span>
#include <string>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "editor/commands.hpp"
#include "editor/pack_text.hpp"
#include "library/values.hpp"
#include "report/svg/board_art.hpp"
#include "report/svg/occupant_art.hpp"
#include "report/svg/shapes.hpp"
#include "report/svg/tile_art.hpp"
#include "support/text.hpp"

namespace tilesolve::js {
namespace {

std::string square_picture(const std::string& drawing) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" )"
      R"(viewBox="0 0 {0} {0}" font-family="Helvetica, Arial, sans-serif">{1}</svg>)",
      svg::cell_size, drawing);
}

/// A tile that would look like an earlier one shows its character in a corner, unless the two
/// share a name: then they are two spellings of one tile.
std::string draw_distinction(const Rules& rules, TileId id) {
  const Tile& tile = rules.tiles[id];
  const std::string drawing = svg::draw_tile(tile);
  const auto is_look_alike = [&](const Tile& other) {
    return (tile.name.empty() || other.name != tile.name) && svg::draw_tile(other) == drawing;
  };
  if (std::ranges::none_of(std::span(rules.tiles).first(id), is_look_alike)) return "";
  return R"(<rect x="2" y="2" width="18" height="18" rx="4" fill="#fff" stroke="#465063"/>)" +
         svg::label({11, 11}, to_utf8(tile.symbol), 13, "#1d2027");
}

std::string draw_cell(const Rules& rules, const Json& cell) {
  const TileId id = tile_of(cell.at("symbol").get<std::string>(), rules);
  Tile tile = rules.tiles[id];
  for (const Json& thing : cell.at("things"))
    set(tile, bindings::thing_of(thing.get<std::string>()), true);

  const std::string look = cell.at("look");
  if (look == "bars") return svg::draw_gate_bars(tile);
  if (look == "filled") return svg::draw_filled(tile);
  if (look == "taken" && tile.has(Feature::Crumbles))
    return svg::draw_ground(svg::after_taking(tile));
  if (look == "taken" || look == "changed") return svg::draw_ground(svg::after_change(tile));
  const bool is_closed = tile.inverted == (look == "signalled");
  const std::string drawing =
      look == "ground"
          ? svg::draw_ground(tile)
          : svg::draw_tile(tile, {.helper = cell.at("helper"), .is_gate_closed = is_closed});
  return drawing + draw_distinction(rules, id);
}

}  // namespace

std::string board_picture(const Board& board, const std::string& drawing) {
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" )"
                     R"(font-family="Helvetica, Arial, sans-serif">{}</svg>)",
                     board.width() * svg::cell_size, board.height() * svg::cell_size, drawing);
}

Reply draw_bare_board(const Call& call) {
  const Level level = call.level().level;
  check_picture_size(level.board());
  return Json(board_picture(level.board(), svg::BoardArt(level).draw()));
}

Reply draw_cells(const Call& call) {
  const Rules rules = editor_rules(call.request.at("rules"));
  Json pictures = Json::array();
  for (const Json& cell : call.request.at("cells"))
    pictures.push_back(square_picture(draw_cell(rules, cell)));
  return pictures;
}

Reply draw_occupant(const Call& call) {
  return Json(square_picture(call.request.contains("helper")
                                 ? svg::draw_helper(call.request.at("helper"))
                                 : svg::draw_crate(call.request.at("isOnTarget"))));
}

}  // namespace tilesolve::js
