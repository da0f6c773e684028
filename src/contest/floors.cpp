#include "contest/floors.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "tilesolve/error.hpp"

namespace tilesolve::contest {
namespace {

/// No cell of a contest's input has this symbol, since those are ASCII.
constexpr char32_t gap_symbol = U'═';

/// So many rows that no step within a floor reaches the next.
int gap_for(const Rules& rules) {
  int gap = 1;
  for (const MoveKind& kind : rules.movement) {
    for (const Offset step : kind.steps) gap = std::max(gap, std::abs(step.down()));
  }
  return gap;
}

/// Puts "floor 2, row 1," for each "row 5,".
std::string rename_rows(std::string_view text, int pitch) {
  constexpr std::string_view word = "row ";
  std::string renamed;
  for (std::size_t at = 0; (at = text.find(word)) != std::string_view::npos;) {
    renamed += text.substr(0, at);
    text.remove_prefix(at + word.size());
    int row = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), row).ptr;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    renamed += row < 1
                   ? std::string(word)
                   : fmt::format("floor {}, row {}", (row - 1) / pitch + 1, (row - 1) % pitch + 1);
  }
  return renamed + std::string(text);
}

}  // namespace

Level stack_floors(Layout map, int height) {
  const int floors = map.board.height() / height;
  if (floors == 1) return place(std::move(map));
  auto rules = std::make_shared<Rules>(*map.rules);
  const int gap = gap_for(*rules);
  const int pitch = height + gap;
  if (pitch > maximum::offset)
    throw InputError(fmt::format("a floor has at most {} rows", maximum::offset - gap));
  std::vector<Offset>& steps = rules->movement.edit().front().steps;
  steps.insert(steps.end(), {Offset(-pitch, 0), Offset(pitch, 0)});

  const int width = map.board.width();
  check_board_size(width, std::int64_t{floors} * pitch - gap);
  Board board(width, floors * pitch - gap,
              rules->define({.symbol = gap_symbol, .solid = true, .name = "gap between floors"}));
  const auto stacked = [&](Point point) {
    return Point{point.x, point.y + point.y / height * gap};
  };
  for (Cell cell = 0; cell < map.board.size(); ++cell)
    board[board.cell_at(stacked(map.board.point_of(cell)))] = map.board[cell];
  for (Placed& placed : map.placed) placed.point = stacked(placed.point);
  try {
    return place({std::move(rules), std::move(board), std::move(map.placed)});
  } catch (const InputError& error) {
    Location cell = error.where();
    if (cell.line > 0)
      cell.line -=
          (cell.line - 1) / static_cast<std::size_t>(pitch) * static_cast<std::size_t>(gap);
    throw InputError(cell, rename_rows(error.cause(), pitch));
  }
}

std::string name_floors(const Level& level, std::string_view explanation) {
  if (!level.rules().find_tile(gap_symbol)) return std::string(explanation);
  const Offset next = level.rules().movement.front().steps.back();
  return fmt::format(
      "{}  Floor 1 is at the top, and each takes {} rows with its gap; {} goes to the "
      "next floor.\n",
      rename_rows(explanation, next.down()), next.down(), to_string(Moves{next}));
}

}  // namespace tilesolve::contest
