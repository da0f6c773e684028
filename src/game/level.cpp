#include "tilesolve/level.hpp"

#include <stdexcept>
#include <string>

#include "tilesolve/error.hpp"

namespace tilesolve {
namespace {

[[noreturn]] void refuse_cell(const Board& board, Cell cell, const std::string& cause) {
  const Point point = board.point_of(cell);
  throw InputError({.line = static_cast<std::size_t>(point.y + 1),
                    .column = static_cast<std::size_t>(point.x + 1)},
                   cause);
}

}  // namespace

Level::Level(std::shared_ptr<const Rules> rules, Board board)
    : rules_(std::move(rules)),
      board_(std::move(board)),
      start_(find_start()),
      first_goal_(find_goal()) {
  for_each_cell([](const Tile& tile) { return tile.feature == Feature::Gem; },
                [&](Cell) { ++gem_count_; });
  pair_portals();
}

Cell Level::find_start() const {
  std::optional<Cell> start;
  for_each_cell([](const Tile& tile) { return tile.start; },
                [&](Cell cell) {
                  if (start) refuse_cell(board_, cell, "a second start: a board has exactly one");
                  start = cell;
                });
  if (!start) throw InputError("the board has no start");
  return *start;
}

Cell Level::find_goal() const {
  TileId id = 0;
  for (const Tile& tile : rules_->tiles) {
    if (const auto goal = tile.goal ? board_.find(id) : std::nullopt) return *goal;
    ++id;
  }
  throw InputError("the board has no goal");
}

void Level::pair_portals() {
  for_each_cell([](const Tile& tile) { return tile.feature == Feature::Portal; },
                [&](Cell cell) {
                  if (portals_.empty() || board_[portals_.back().first] != board_[cell]) {
                    portals_.emplace_back(cell, cell);
                  } else if (portals_.back().first == portals_.back().second) {
                    portals_.back().second = cell;
                  } else {
                    refuse_cell(board_, cell,
                                "a third portal with this character: each pair needs its own");
                  }
                });
  for (const auto& [first, second] : portals_) {
    if (first == second) {
      refuse_cell(board_, first, "a lone portal: it needs a second cell with the same character");
    }
  }
}

Cell Level::far_end(Cell portal) const {
  for (const auto& [first, second] : portals_) {
    if (portal == first) return second;
    if (portal == second) return first;
  }
  throw std::logic_error("the cell is no portal");
}

}  // namespace tilesolve
