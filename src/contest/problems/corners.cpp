#include "contest/problems/corners.hpp"

#include <memory>
#include <utility>

namespace tilesolve::contest {

std::vector<Tile> floor_and_wall() {
  return {{.symbol = '0', .name = "floor"}, {.symbol = '1', .damage = 1, .name = "wall"}};
}

Level read_corner_to_corner(BoardReader& input, std::int64_t width, std::int64_t height,
                            Notation::Rows rows, Rules rules) {
  Scanner& scanner = input.scanner();
  const Notation notation(rules, "01", rows);
  scanner.find_token();
  const Location first_cell = scanner.place(scanner.line(), scanner.column());
  Board board = input.read_board(width, height, notation);

  const Cell last = board.size() - 1;
  const TileId floor = notation.tile_of('0').value();
  if (board[0] != floor)
    throw InputError(first_cell, "the top left cell is the start, and must be 0");
  if (board[last] != floor) scanner.refuse("the bottom right cell is the goal, and must be 0");

  const std::int64_t heal = rules.tiles[floor].heal;
  board[last] = rules.define({.symbol = 'G', .goal = true, .name = "goal"});
  board[0] = rules.define(
      {.symbol = 'S', .start = true, .goal = last == 0, .heal = heal, .name = "start"});
  return input.make_level(std::make_shared<const Rules>(std::move(rules)), std::move(board));
}

std::string cells_on_route(const Outcome& outcome) {
  return outcome.status == Status::Solved ? std::to_string(outcome.cost.moves + 1) : "-1";
}

}  // namespace tilesolve::contest
