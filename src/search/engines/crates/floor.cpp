#include "search/engines/crates/floor.hpp"

#include <algorithm>

#include "game/terrain.hpp"

namespace tilesolve::crates {

std::optional<Floor> Floor::around_player(const Level& level, const State& state, Budget& budget,
                                          Mechanics shunned) {
  constexpr Square none = 0xFFFF;
  const Board& board = level.board();
  Floor floor{Array<std::array<Square, 4>>(budget)};
  Array<Square> squares(board.size(), none, budget);
  Array<Cell> cells(budget);
  const auto square_of = [&](Cell cell) {
    if (squares[cell] == none) {
      squares[cell] = static_cast<Square>(cells.size());
      cells.push_back(cell);
    }
    return squares[cell];
  };
  const auto step = [&](Cell cell, Direction direction) {
    const Barrier barrier = barrier_ahead(level, board.point_of(cell), direction);
    const Cell ahead = neighbour(board, cell, direction);
    if (barrier == Barrier::None &&
        !mechanics_of(level.tile_at(ahead)).has_any(shunned | mechanic::deadly))
      return square_of(ahead);
    floor.has_drop |= barrier == Barrier::None || barrier == Barrier::Drop;
    return none;
  };

  square_of(state.cell);
  for (std::size_t square = 0; square < cells.size(); ++square) {
    if (cells.size() > most_squares) return std::nullopt;
    floor.next.push_back({});
    floor.points.push_back(board.point_of(cells[square]));
    for (const Direction direction : all_directions)
      floor.next.back()[index_of(direction)] = step(cells[square], direction);
    budget.spend(8);
  }
  floor.next.push_back({none, none, none, none});
  for (auto& neighbours : floor.next) std::ranges::replace(neighbours, none, floor.wall());

  for (const Cell crate : state.crates) {
    if (squares[crate] != none) floor.crates.push_back(squares[crate]);
  }
  level.for_each_cell([](const Tile& tile) { return tile.target; },
                      [&](Cell cell) {
                        if (squares[cell] != none)
                          floor.targets.push_back(squares[cell]);
                        else if (!state.has_crate_on(cell))
                          floor.has_empty_target_beyond = true;
                      });
  if (level.rules().win.goal) {
    floor.goals.emplace();
    for (const Cell cell : cells) {
      if (level.tile_at(cell).goal) floor.goals->push_back(squares[cell]);
    }
  }
  return floor;
}

std::vector<Square> Floor::last_squares() const {
  std::vector<Square> squares = goals.value_or(std::vector<Square>());
  // With no goal the last move is a push, so it leaves the player beside a target.
  for (const Square target : goals ? std::vector<Square>() : targets)
    squares.insert(squares.end(), next[target].begin(), next[target].end());
  const Arrangement taken =
      joined(arrangement_of(words(), targets), arrangement_of(words(), {wall()}));
  std::erase_if(squares, [&](Square square) { return has_crate(taken.data(), square); });
  return squares;
}

}  // namespace tilesolve::crates
