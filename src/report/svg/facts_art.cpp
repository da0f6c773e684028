#include "report/svg/facts_art.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/svg/stamps.hpp"

namespace tilesolve::svg {
namespace {

/// On a larger board, an element for each number would be most of the file.
constexpr Cell most_cells_with_own_labels = 2500;

constexpr std::string_view stuck_mark =
    R"(<path d="M3 3h42v42H3z" fill="#c92a2a" fill-opacity=".12" stroke="#c92a2a" stroke-width="2.5"/>)"
    R"(<path d="M3 17L17 3M3 31L31 3M3 45L45 3M17 45l28-28M31 45l14-14" stroke="#c92a2a" stroke-width="1.5" opacity=".6"/>)";
constexpr std::string_view blank_label =
    R"(<rect x="2" y="31" width="44" height="16" rx="4" fill="#fff" opacity=".85"/>)";

/// For a push to the right, from the middle of the cell to its side.
constexpr std::string_view losing_push_mark =
    R"(<path d="M27 20h10v-6l11 10l-11 10v-6h-10z" fill="#c92a2a" stroke="#fff" stroke-width="1.5"/>)";

bool is_hatched(const Level& level, const CellFacts& cell) {
  return level.crates().empty() ? cell.can_be_stuck : cell.loses_crate;
}

std::string distance_mark(std::int64_t moves) {
  return R"(<rect x="23" y="29" width="24" height="18" rx="9" fill="#fff" stroke="#1f56c4" opacity=".92"/>)" +
         label({35, 38}, std::to_string(moves), moves < 100 ? 12 : 9, "#1f56c4");
}

/// Writes the numbers as lines of monospaced text, with as many characters for every cell. Lines
/// are short, so that they stay on their cells in a viewer that ignores `textLength`.
std::string write_distances(const Board& board, const std::vector<CellFacts>& cells) {
  constexpr int cells_a_line = 20;
  constexpr double character_width = 0.6;
  const auto most = std::ranges::max(cells, {}, &CellFacts::moves_to_win).moves_to_win.value_or(0);
  const std::size_t digits = std::max<std::size_t>(std::to_string(most).size(), 4);

  std::string lines;
  for (int y = 0; y < board.height(); ++y) {
    for (int first = 0; first < board.width(); first += cells_a_line) {
      const int count = std::min(cells_a_line, board.width() - first);
      std::string line;
      for (int x = first; x < first + count; ++x) {
        const auto moves = cells[board.cell_at({x, y})].moves_to_win.value_or(0);
        line += fmt::format("{:>{}} ", moves > 0 ? std::to_string(moves) : "", digits);
      }
      if (line.find_first_not_of(' ') == std::string::npos) continue;
      lines += fmt::format(R"(<text x="{}" y="{}" textLength="{}" xml:space="preserve">{}</text>)"
                           "\n",
                           first * cell_size + 4, y * cell_size + 44, count * cell_size, line);
    }
  }
  return fmt::format(R"(<g font-family="monospace" font-size="{:.2f}" fill="#1f56c4">{}</g>)",
                     cell_size / character_width / static_cast<double>(digits + 1), lines);
}

}  // namespace

std::string draw_facts(const Level& level, const Analysis& analysis) {
  const Board& board = level.board();
  const std::vector<CellFacts>& cells = analysis.cells;
  const bool is_large = board.size() > most_cells_with_own_labels;
  Stamps stuck(board);
  Stamps labels(board);
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    if (is_hatched(level, cells[cell])) stuck.add(stuck_mark, cell);
    const std::int64_t moves = cells[cell].moves_to_win.value_or(0);
    if (moves > 0 && is_large) labels.add(blank_label, cell);
    if (moves > 0 && !is_large) labels.add(distance_mark(moves), cell);
  }
  Stamps pushes(board);
  for (const auto [from, direction] : analysis.losing_pushes) {
    pushes.add(fmt::format(R"svg(<g transform="rotate({} 24 24)">{}</g>)svg", degrees_of(direction),
                           losing_push_mark),
               from);
  }
  return stuck.draw() + labels.draw() + (is_large ? write_distances(board, cells) : "") +
         pushes.draw();
}

Legend legend_of_facts(const Level& level, const Analysis& analysis) {
  Legend legend{{enlarged(distance_mark(3), {35, 38}), "moves to win from here"}};
  if (std::ranges::any_of(analysis.cells,
                          [&](const CellFacts& cell) { return is_hatched(level, cell); }))
    legend.push_back({std::string(stuck_mark),
                      level.crates().empty() ? "can be stuck here" : "a crate here is lost"});
  if (!analysis.losing_pushes.empty())
    legend.push_back({enlarged(losing_push_mark, {37, 24}), "a first push that loses"});
  return legend;
}

}  // namespace tilesolve::svg
