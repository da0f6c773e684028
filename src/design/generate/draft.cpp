#include "design/generate/draft.hpp"

#include <utility>

namespace tilesolve {

Draft::Draft(const Order& order, const Recipe& recipe, Random& random)
    : recipe_(recipe),
      board_(order.width, order.height, recipe.ground),
      is_open_(board_.size()),
      allowed_(order.rules->tiles.size()),
      counts_(order.rules->tiles.size()) {
  for (Cell cell = 0; cell < order.fixed.size(); ++cell)
    board_[cell] = order.fixed[cell].value_or(recipe.ground);
  for (const Cell cell : recipe.cells) is_open_[cell] = true;
  allowed_[recipe.ground] = {0, board_.size()};
  counts_[recipe.ground] = std::ssize(recipe.cells);

  std::vector<Cell> cells = recipe.cells;
  random.shuffle(cells);
  for (const auto& [tile, allowed, at_first, is_optional] : recipe.ingredients) {
    allowed_[tile] = allowed;
    if (allowed.least < allowed.most) variable_tiles_.push_back(tile);
    for (std::int64_t placed = 0; placed < at_first; ++placed, cells.pop_back())
      put(cells.back(), tile);
  }
}

bool Draft::change(Random& random, std::span<const Cell> focus) {
  last_change_.clear();
  const Cell cell =
      !focus.empty() && random.percent(40) ? random.pick(focus) : random.pick(recipe_.cells);
  if (!variable_tiles_.empty() && random.percent(50)) {
    return random.percent(50) ? replace(cell, random.pick(variable_tiles_))
                              : replace(pick_piece(random), recipe_.ground);
  }
  const Cell piece = pick_piece(random);
  return swap(piece, random.percent(50) ? cell : pick_in_line(random, piece));
}

void Draft::undo() {
  for (const auto& [cell, was] : last_change_) put(cell, was);
}

/// Most likely a cell that is not ground.
Cell Draft::pick_piece(Random& random) const {
  Cell cell = random.pick(recipe_.cells);
  for (int tries = 0; tries < 50 && board_[cell] == recipe_.ground; ++tries)
    cell = random.pick(recipe_.cells);
  return cell;
}

/// A piece that stays in its row or column keeps half of what it does to slides.
Cell Draft::pick_in_line(Random& random, Cell from) const {
  Point point = board_.point_of(from);
  if (random.percent(50)) {
    point.x = random.between(0, board_.width() - 1);
  } else {
    point.y = random.between(0, board_.height() - 1);
  }
  return board_.cell_at(point);
}

bool Draft::swap(Cell one, Cell other) {
  if (!is_open_[one] || !is_open_[other] || board_[one] == board_[other]) return false;
  last_change_ = {{one, board_[one]}, {other, board_[other]}};
  std::swap(board_[one], board_[other]);
  return true;
}

bool Draft::replace(Cell cell, TileId tile) {
  const TileId was = board_[cell];
  if (!is_open_[cell] || was == tile || counts_[was] == allowed_[was].least ||
      counts_[tile] == allowed_[tile].most)
    return false;
  last_change_ = {{cell, was}};
  put(cell, tile);
  return true;
}

void Draft::put(Cell cell, TileId tile) {
  --counts_[std::exchange(board_[cell], tile)];
  ++counts_[tile];
}

}  // namespace tilesolve
