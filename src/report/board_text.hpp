// Boards as text for a terminal.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "tilesolve/replay.hpp"

namespace tilesolve {

enum class Tone : std::uint8_t { Plain, Faint, Strong, Good, Bad, Warning, Route };

/// A contest problem's own words for damage. Where they are empty, explanations speak of lives.
struct DamageWords {
  /// What a life is, such as "minute" and "minutes".
  std::string_view life;
  std::string_view lives;
  /// Where lives only count obstacles: what the piece does to one, such as "breaks".
  std::string_view crossing;
};

struct Style {
  bool colour = false;
  DamageWords damage;

  [[nodiscard]] std::string paint(Tone tone, std::string_view text) const;
};

/// What to show on a cell. With no text the cell keeps its own character.
struct Mark {
  Tone tone;
  std::string text;
  /// If not empty, the key under the board explains the text so.
  std::string meaning;
};
using Marks = std::map<Cell, Mark>;

/// Whether the board is small enough to be read on a terminal.
bool is_drawable(const Board& board);

/// Whether the hero is all that moves: there are no helpers and no crates.
inline bool has_one_mover(const Level& level) {
  return level.helpers().empty() && level.crates().empty();
}

/// Whether the board at the start is too little to show a game on.
inline bool needs_two_boards(const Level& level) {
  return !has_one_mover(level) ||
         level.has([](const Tile& tile) { return tile.fire || tile.becomes_another(); });
}

/// The board in this state, with its rows and columns numbered, and a key. Each line is indented.
std::string draw_board(const Level& level, const State& state, const Marks& marks, Style style);
/// The same at the start.
std::string draw_board(const Level& level, const Marks& marks, Style style);

/// The board with a route on it, which follows the moves that were `played`. Only its last move may
/// lose or be blocked. One board cannot show where several things start and end, so with helpers,
/// crates, fire or changing tiles there are two: before the route, and after it.
std::string draw_route(const Level& level, std::span<const Move> route, Style style,
                       std::span<const Move> played = {});

/// Names a cell, such as "row 2, column 5".
std::string describe_cell(const Board& board, Cell cell);

}  // namespace tilesolve
