#include "report/svg/board_art.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/svg/stamps.hpp"
#include "report/svg/tile_art.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve::svg {
namespace {

constexpr std::string_view open_edge_sample =
    R"(<path d="M0 24h48" stroke="#4a5160" stroke-width="4" stroke-dasharray="11 8"/>)";
constexpr std::string_view exit_stroke =
    R"(stroke="#1d8a41" stroke-width="5" stroke-linecap="round" stroke-dasharray="0 8")";

/// The tile's name, and what its shape cannot say.
std::string legend_text(const Rules& rules, const Tile& tile) {
  if (is_plain_fence(tile)) return "fence";
  std::vector<std::string> notes;
  if (tile.name.empty() && tile.target && (tile.crate || tile.start || tile.helper))
    notes.emplace_back("on a target");
  if (!tile.gate.empty())
    notes.push_back((tile.inverted ? "closed by " : "opened by ") + tile.gate);
  if (!tile.flips.empty()) notes.push_back("flips " + tile.flips);
  if (!tile.plate.empty()) notes.push_back("holds " + tile.plate);
  if (tile.has(Feature::Door) && !tile.spends) notes.push_back("spends no " + tile.item);
  if (tile.fills) notes.emplace_back("a crate fills it");
  if (tile.stops_pieces) notes.emplace_back("stops only pieces");
  if (tile.stops_crates) notes.emplace_back("stops only crates");
  if (tile.cost > 0) notes.push_back(fmt::format("costs {}", tile.cost));
  for (const auto& [next, when] :
       {std::pair(tile.on_leave, "once left"), std::pair(tile.on_tick, "after a move")}) {
    if (next)
      notes.push_back(
          fmt::format("{} {}", name_of(rules.tiles[rules.find_tile(*next).value()]), when));
  }
  return notes.empty() ? name_of(tile)
                       : fmt::format("{} ({})", name_of(tile), fmt::join(notes, ", "));
}

}  // namespace

BoardArt::BoardArt(const Level& level)
    : level_(level), start_(initial_state(level)), tiles_(level.rules().tiles) {
  for (Tile& tile : tiles_) {
    if (tile.start || tile.helper) tile = after_taking(tile);
  }
  const auto fits = [](const std::string& signal) { return signal.size() <= longest_note; };
  if (std::ranges::all_of(level.signals(), fits)) return;
  for (Tile& tile : tiles_) {
    for (std::string* signal : {&tile.gate, &tile.flips, &tile.plate}) {
      if (!fits(*signal)) *signal = fmt::format("#{}", level.signal_index(*signal) + 1);
    }
  }
}

std::string BoardArt::draw_at_start(Cell cell) const {
  const auto& helpers = level_.helpers();
  const auto before = std::ranges::lower_bound(helpers, cell) - helpers.begin();
  return draw_tile(tile_at(cell), {.helper = static_cast<std::size_t>(before) + 1,
                                   .is_gate_closed = is_closed_gate(level_, start_, cell)});
}

template <typename Draw>
std::string BoardArt::draw_cells(Draw draw_cell) const {
  const Board& board = level_.board();
  Stamps stamps(board);
  std::vector<std::string> drawings(tiles_.size());
  for (Cell cell = 0; cell < board.size(); ++cell) {
    // Cells of one tile look alike, but for the numbers of helpers.
    std::string& drawing = drawings[board[cell]];
    if (drawing.empty() || tile_at(cell).helper) drawing = draw_cell(cell);
    stamps.add(drawing, cell);
  }
  return stamps.draw();
}

std::string BoardArt::draw_border() const {
  const Board& board = level_.board();
  constexpr std::array<std::string_view, edge_names.size()> strokes{
      R"(stroke="#4a5160" stroke-width="3")",
      R"(stroke="#4a5160" stroke-width="2" stroke-dasharray="6 5")", exit_stroke};
  return fmt::format(R"(<rect width="{}" height="{}" fill="none" {}/>)", board.width() * cell_size,
                     board.height() * cell_size,
                     strokes.at(static_cast<std::size_t>(level_.rules().edge)));
}

std::string BoardArt::draw() const {
  return draw_cells([&](Cell cell) { return draw_at_start(cell); });
}

std::string BoardArt::draw_stage() const {
  return draw_cells([&](Cell cell) {
    const Tile& tile = tile_at(cell);
    return tile.start ? draw_tile(tile, {.is_gate_closed = false}) : draw_ground(tile);
  });
}

Legend BoardArt::legend() const {
  Legend legend;
  for (const TileId id : level_.tiles_possible()) {
    const Tile& tile = level_.rules().tiles[id];
    const auto cell = level_.board().find(id);
    LegendEntry entry{cell ? draw_at_start(*cell) : draw_tile(tile),
                      legend_text(level_.rules(), tile)};
    // One entry stands for fences on any sides, and for a thing that was placed on any ground.
    const bool is_variant = tile.placed_on || is_plain_fence(tile);
    const auto covers = [&](const LegendEntry& known) {
      return is_variant ? known.text == entry.text : known == entry;
    };
    if (std::ranges::none_of(legend, covers)) legend.push_back(std::move(entry));
  }
  if (level_.rules().edge == Edge::Fall)
    legend.push_back({std::string(open_edge_sample), "open edge"});
  if (level_.rules().edge == Edge::Exit)
    legend.push_back({fmt::format(R"(<path d="M4 24h44" {}/>)", exit_stroke), "way out"});
  return legend;
}

}  // namespace tilesolve::svg
