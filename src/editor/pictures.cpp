// The library's drawings of single cells and of what stands on them, from which an editor builds
// its board.
#include "editor/pictures.hpp"

#include <algorithm>
#include <span>
#include <string>

#include <fmt/format.h>

#include "report/svg/board_art.hpp"
#include "report/svg/occupant_art.hpp"
#include "report/svg/route_art.hpp"
#include "report/svg/shapes.hpp"
#include "report/svg/tile_art.hpp"
#include "support/text.hpp"
#include "tilesolve/editor.hpp"
#include "tilesolve/svg.hpp"

namespace tilesolve::editor {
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

std::string draw_look(const Rules& rules, TileId id, std::span<const Thing> things,
                      std::string_view look, std::size_t helper) {
  Tile tile = rules.tiles[id];
  for (const Thing thing : things) set(tile, thing, true);
  if (look == "bars") return svg::draw_gate_bars(tile);
  if (look == "filled") return svg::draw_filled(tile);
  if (look == "taken" && tile.has(Feature::Crumbles))
    return svg::draw_ground(svg::after_taking(tile));
  if (look == "taken" || look == "changed") return svg::draw_ground(svg::after_change(tile));
  const bool is_closed = tile.inverted == (look == "signalled");
  const std::string drawing =
      look == "ground" ? svg::draw_ground(tile)
                       : svg::draw_tile(tile, {.helper = helper, .is_gate_closed = is_closed});
  // In a game, the crate or piece that made the tile another's look-alike has moved on.
  const Tile& own = rules.tiles[id];
  const bool is_vacated = look == "ground" && own != svg::without_occupant(own);
  return is_vacated ? drawing : drawing + draw_distinction(rules, id);
}

std::string board_picture(const Board& board, const std::string& drawing) {
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" )"
                     R"(font-family="Helvetica, Arial, sans-serif">{}</svg>)",
                     board.width() * svg::cell_size, board.height() * svg::cell_size, drawing);
}

}  // namespace

std::string draw_board(const Level& level) {
  check_picture_size(level.board());
  return board_picture(level.board(), svg::BoardArt(level).draw());
}

std::string draw_route(const Level& level, const Moves& moves) {
  return board_picture(level.board(), svg::draw_route(level, replay(level, moves)));
}

std::string draw_cell(const Rules& rules, TileId id, std::span<const Thing> things,
                      std::string_view look, std::size_t helper, bool is_burning) {
  std::string drawing = draw_look(rules, id, things, look, helper);
  if (is_burning && !rules.tiles[id].fire) drawing += svg::draw_fire();
  return square_picture(drawing);
}

std::string draw_helper(std::size_t number) { return square_picture(svg::draw_helper(number)); }

std::string draw_crate(bool is_on_target) { return square_picture(svg::draw_crate(is_on_target)); }

}  // namespace tilesolve::editor
