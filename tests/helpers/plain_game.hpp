// The game once more, written from docs/rules.md as plainly as can be. It shares no code with the
// step function, which is checked against it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tilesolve/move.hpp"

namespace tilesolve::test {

struct PlainState {
  /// What has become of a cell, as bits.
  enum Mark : char { Broken = 1, Opened = 2, Taken = 4, Crumbled = 8, Filled = 16, Crate = 32 };

  /// The hero first.
  std::vector<Cell> pieces;
  std::int64_t lives;
  /// By cell.
  std::string marks;
  std::map<std::string, std::int64_t> items;
  std::map<std::string, bool> switched;
  /// Both by cell. A tile that can change is without what `place` put on it.
  std::vector<TileId> tiles;
  std::vector<bool> burning;
  std::optional<Direction> facing;
  /// By kind of move that has `uses`.
  std::map<std::size_t, std::int64_t> used;
  bool has_left = false;

  [[nodiscard]] bool is(Cell cell, Mark mark) const { return (marks[cell] & mark) != 0; }
  void toggle(Cell cell, Mark mark) { marks[cell] = static_cast<char>(marks[cell] ^ mark); }
  /// The same for states that differ only in which helper is which.
  [[nodiscard]] std::string key() const;
};

class PlainGame {
 public:
  explicit PlainGame(const Level& level) : level_(level), board_(level.board()) {}

  [[nodiscard]] PlainState first_state() const;
  [[nodiscard]] bool has_won(const PlainState& state) const;
  /// Every move of every piece, whether or not it can be made.
  [[nodiscard]] Moves all_moves() const;
  /// Nothing if that is no move, or loses.
  std::optional<Cost> play(PlainState& state, Move move) const;
  [[nodiscard]] bool has_gem(const PlainState& state, Cell cell) const;

 private:
  enum class Way : std::uint8_t { Open, Blocked, Border };

  /// The level's own, which has what `place` put there, and the one of the moment.
  [[nodiscard]] const Tile& tile(Cell cell) const { return level_.tile_at(cell); }
  [[nodiscard]] const Tile& tile(const PlainState& state, Cell cell) const {
    return level_.rules().tiles[state.tiles[cell]];
  }
  [[nodiscard]] Cell ahead(Cell cell, Offset heading) const {
    return board_.cell_at(board_.point_of(cell) + heading);
  }
  [[nodiscard]] bool has_placed_gem(Cell cell) const;
  [[nodiscard]] bool lacks_only_goal(const PlainState& state) const;
  [[nodiscard]] bool is_on(const PlainState& state, const std::string& signal) const;
  [[nodiscard]] bool is_shut(const PlainState& state, Cell cell) const;
  [[nodiscard]] bool is_fenced(Cell from, Direction heading) const;
  [[nodiscard]] Way look(const PlainState& state, Cell from, Offset heading, bool is_crate) const;
  bool push(PlainState& state, Cell crate, Direction heading) const;
  bool passes(PlainState& state, Cell next, Offset heading, Cost& cost) const;
  void take(PlainState& state, Cell cell) const;
  void become(PlainState& state, Cell cell, std::optional<char32_t> symbol) const;
  bool enter(PlainState& state, Cell& piece, Cell next, Cost& cost) const;
  std::optional<Cost> play_leg(PlainState& state, std::size_t piece, Offset heading) const;
  bool tick(PlainState& state) const;

  const Level& level_;
  const Board& board_;
};

}  // namespace tilesolve::test
