#include "tilesolve/board.hpp"

#include <cstring>
#include <string>
#include <utility>

#include "tilesolve/error.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {

void check_board_size(std::int64_t width, std::int64_t height) {
  const auto refuse = [&](const std::string& why) {
    throw InputError("a board " + std::to_string(width) + " wide and " + std::to_string(height) +
                     " high " + why);
  };
  if (width < 1 || height < 1) refuse("has no cells");
  if (width > maximum::cells || height > maximum::cells || width * height > maximum::cells) {
    refuse("is too large: the limit is " + std::to_string(maximum::cells) + " cells");
  }
}

Board::Board(int width, int height, TileId fill) : width_(width), height_(height) {
  check_board_size(width, height);
  cells_.resize(size() + padding);
  std::memset(cells_.data(), fill, size());
}

Board::Board(int width, int height, std::vector<TileId> cells)
    : width_(width), height_(height), cells_(std::move(cells)) {
  check_board_size(width, height);
  if (cells_.size() != size()) throw InputError("the cells do not fill the board");
  cells_.reserve(size() + padding);  // Or resize() would double it.
  cells_.resize(size() + padding);
}

std::optional<Cell> Board::find(TileId tile, Cell from) const {
  const void* found = std::memchr(cells_.data() + from, tile, size() - from);
  if (found == nullptr) return std::nullopt;
  return static_cast<Cell>(static_cast<const TileId*>(found) - cells_.data());
}

}  // namespace tilesolve
