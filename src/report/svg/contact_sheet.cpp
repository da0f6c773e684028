// A pack of levels as one picture, to choose from by eye.
#include <algorithm>
#include <string>

#include <fmt/format.h>
#include <utf8.h>

#include "report/svg/board_art.hpp"
#include "report/svg/page.hpp"
#include "report/totals.hpp"
#include "support/text.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/svg.hpp"

namespace tilesolve {
namespace svg {
namespace {

/// Each board is shrunk to fit a square of this side, and has two lines of text above it.
constexpr int frame_side = 240;
constexpr int frame_gap = 24;
constexpr int frame_heading = 42;
constexpr int frames_in_a_row = 5;

std::string shortened(std::string_view name) {
  std::string text = printable(name);
  if (width_of(text, 11) <= frame_side) return text;
  constexpr std::size_t most_characters = 32;
  std::u32string characters = utf8::utf8to32(utf8::replace_invalid(text));
  characters.resize(std::min(characters.size(), most_characters));
  for (; width_of(utf8::utf32to8(characters), 12) > frame_side; characters.pop_back()) {
  }
  return utf8::utf32to8(characters) + "…";
}

std::string describe_par(const Level& level, const Analysis& analysis) {
  const Outcome& outcome = analysis.outcome;
  if (outcome.status != Status::Solved)
    return outcome.best_found ? "solvable, par unknown" : std::string(name_of(outcome.status));
  const Objective objective = level.rules().minimize;
  return fmt::format("par {}{} · difficulty {}", outcome.cost.moves,
                     objective == Objective::Moves
                         ? ""
                         : fmt::format(" ({} {})", name_of(objective), outcome.cost[objective]),
                     analysis.challenge ? std::to_string(analysis.challenge->difficulty()) : "?");
}

double scale_of(const Board& board) {
  constexpr int least_cells = 6;  // So that a tiny board's tiles do not dwarf the others'.
  return 1.0 * frame_side / cell_size / std::max({board.width(), board.height(), least_cells});
}

std::string draw_frame(const SheetEntry& entry, const BoardArt& art) {
  return fmt::format(R"(<text y="14" font-size="13" font-weight="bold" fill="#1d2027">{}</text>)"
                     R"(<text y="32" font-size="13" fill="#465063">{}</text>{})",
                     escape(shortened(entry.name)), describe_par(entry.level, entry.analysis),
                     placed({0, frame_heading},
                            scaled(scale_of(entry.level.board()), art.draw() + art.draw_border())));
}

template <typename Entry>
void check_total_size(std::span<const Entry> entries) {
  std::int64_t cells = 0;
  for (const Entry& entry : entries) cells += entry.level.board().size();
  if (cells <= maximum::picture_cells) return;
  throw InputError(fmt::format(
      "the levels are too large for one picture, whose limit is {} cells: choose one with --level",
      maximum::picture_cells));
}

}  // namespace
}  // namespace svg

void check_sheet_size(std::span<const NamedLevel> entries) { svg::check_total_size(entries); }

std::string render_sheet_svg(std::string_view title, std::span<const SheetEntry> entries) {
  svg::check_total_size(entries);

  std::string drawing;
  svg::Legend legend;
  int top = 0;
  for (auto rest = entries; !rest.empty();) {
    const auto row = rest.first(std::min<std::size_t>(rest.size(), svg::frames_in_a_row));
    rest = rest.subspan(row.size());
    svg::Spot corner{0, 1.0 * top};
    double tallest = 0;
    for (const SheetEntry& entry : row) {
      const svg::BoardArt art(entry.level);
      const Board& board = entry.level.board();
      drawing += svg::placed(corner, svg::draw_frame(entry, art));
      std::ranges::move(art.legend(), std::back_inserter(legend));
      tallest = std::max(tallest, svg::scale_of(board) * board.height() * svg::cell_size);
      corner.x += svg::frame_side + svg::frame_gap;
    }
    top += svg::frame_heading + static_cast<int>(tallest) + svg::frame_gap;
  }
  const auto columns =
      static_cast<int>(std::min<std::size_t>(entries.size(), svg::frames_in_a_row));
  svg::Page page(columns * (svg::frame_side + svg::frame_gap) - svg::frame_gap, top);
  page.add(drawing, legend);
  return page.finish(title, count_of(std::ssize(entries), "level"));
}

}  // namespace tilesolve
