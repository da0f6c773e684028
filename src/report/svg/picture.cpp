// The whole picture: a title, the board, what is drawn over it, and a legend.
#include <optional>

#include <fmt/format.h>

#include "report/names.hpp"
#include "report/narration.hpp"
#include "report/svg/animation.hpp"
#include "report/svg/board_art.hpp"
#include "report/svg/facts_art.hpp"
#include "report/svg/page.hpp"
#include "report/svg/route_art.hpp"
#include "report/svg/shapes.hpp"
#include "report/svg/stamps.hpp"
#include "report/svg/tile_art.hpp"
#include "report/totals.hpp"
#include "support/text.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/svg.hpp"

namespace tilesolve {
namespace svg {
namespace {

std::string describe_rules(const Level& level) {
  const Rules& rules = level.rules();
  std::string text;
  if (rules.lives && level.has([](const Tile& tile) { return tile.damage > 0; }))
    text += " · " + count_of(*rules.lives, "life", "lives");
  if (rules.max_moves) text += " · at most " + count_of(*rules.max_moves, "move");
  for (const MoveKind& kind : rules.movement) {
    if (kind.uses) text += " · at most " + count_of(*kind.uses, name_of(kind));
  }
  if (rules.turns && rules.facing)
    text += fmt::format(" · starts facing {}", name_of(*rules.facing));
  return text;
}

/// Marks the cells that the fire has reached at the end of the route.
void add_spread(Page& picture, const Level& level, const State& end) {
  if (end.spread == 0) return;
  const std::string mark = fmt::format(R"(<g opacity=".3">{}</g>)", draw_fire());
  Stamps stamps(level.board());
  for (Cell cell = 0; cell < level.board().size(); ++cell) {
    if (is_burning(level, end, cell) && !level.tile_at(cell).fire) stamps.add(mark, cell);
  }
  picture.add(stamps.draw(), {{mark, "burning at the end"}});
}

std::string caption_of(const Level& level, const Analysis& analysis, bool shows_route,
                       bool is_too_long) {
  std::string caption = summarize_outcome(level, analysis.outcome, {}) + describe_rules(level);
  if (is_too_long) caption += " · the route is too long to draw";
  if (shows_route && analysis.outcome.best_found) caption += " · this route is not proved best";
  if (!analysis.cells.empty() && !analysis.census)
    caption += " · only what was proved within the limits is marked";
  return caption;
}

}  // namespace
}  // namespace svg

void check_picture_size(const Board& board) {
  if (board.size() <= maximum::picture_cells) return;
  throw InputError(
      fmt::format("the board is too large to draw: the limit is {} cells", maximum::picture_cells));
}

std::string render_svg(std::string_view title, const Level& level, const Analysis& analysis,
                       const PictureOptions& options) {
  check_picture_size(level.board());
  const Moves& win = analysis.outcome.known_win();
  const bool wants_route = !win.empty() && (analysis.cells.empty() || options.animate);
  const bool shows_route =
      wants_route && std::ssize(win) <= maximum::picture_cells &&
      replay(level, win, Keep::LastMove).cost.distance <= maximum::picture_cells;
  const Replay route = replay(level, shows_route ? win : Moves{});
  const auto timeline =
      shows_route && options.animate ? svg::timeline_of(level, route) : std::nullopt;
  const bool is_animated = timeline.has_value();
  const svg::BoardArt board(level);

  svg::Page picture(level.board().width() * svg::cell_size,
                    level.board().height() * svg::cell_size);
  picture.add(is_animated ? board.draw_stage() : board.draw(), board.legend());
  if (is_animated) picture.add(svg::animate_ground(board, *timeline));
  if (!is_animated) svg::add_spread(picture, level, route.state);
  picture.add(board.draw_border());
  if (!analysis.cells.empty())
    picture.add(svg::draw_facts(level, analysis), svg::legend_of_facts(level, analysis));
  if (shows_route) {
    picture.add(fmt::format(R"(<g opacity="{}">{}</g>)", is_animated ? 0.35 : 1,
                            svg::draw_route(level, route)),
                svg::legend_of_route(level, route));
  }
  if (is_animated) picture.add(svg::animate_occupants(level, *timeline));
  std::string caption = svg::caption_of(level, analysis, shows_route, wants_route && !shows_route);
  if (shows_route && options.animate && !is_animated) caption += " · too much changes to animate";
  return picture.finish(title, caption);
}

std::string render_svg(std::string_view title, const Level& level) {
  const Board& board = level.board();
  check_picture_size(board);
  const svg::BoardArt art(level);
  svg::Page picture(board.width() * svg::cell_size, board.height() * svg::cell_size);
  picture.add(art.draw() + art.draw_border(), art.legend());
  return picture.finish(title, fmt::format("{} by {} cells{}", board.width(), board.height(),
                                           svg::describe_rules(level)));
}

std::string render_tile_svg(const Tile& tile) {
  return svg::document(svg::cell_size, svg::cell_size, svg::draw_tile(tile));
}

}  // namespace tilesolve
