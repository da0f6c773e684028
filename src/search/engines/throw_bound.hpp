// A lower bound on throws, from a game in which the board never changes.
//
// Look at a real throw from the last broken block that it crosses, if it crosses one. From there on
// it runs over cells that were always open, to a block that is still whole. So each throw follows
// from one earlier event, in one of three ways:
//
//       o . . #      from where the stone rests: 1 throw
//
//       o x . #      on through the block x that it has just broken: at least 1 throw
//
//       . .
//       o x          across x: at least 3, since it takes two to get into x's column
//         #
//
// A throw may also end without breaking anything: at a rock, at a walled edge or on floor.
// Coming back through x is covered by the first way. Layer k holds, as masks, the places from which
// such a chain reaches a goal in k throws. Layers grow backwards from the goals, one at a time and
// only when asked for. 5 bits a cell for each.
#pragma once

#include <algorithm>
#include <memory_resource>
#include <vector>

#include "search/budget.hpp"
#include "search/engines/bit_grid.hpp"

namespace tilesolve {

class ThrowBound {
 public:
  /// A layer is five planes. The first four, by direction, are where a stone that is moving that
  /// way wins with this throw and k - 1 more. The last is where a stone at rest wins in k.
  static constexpr std::size_t resting_plane = 4;
  static constexpr std::size_t planes_per_layer = 5;

  /// `board` is the blocks, the open cells and the goals, as three planes in a row. `stop_cells` is
  /// null, or a plane for each direction: the cells on which a stone stops without breaking
  /// anything.
  ThrowBound(const BitGrid& grid, const Word* board, const Word* stop_cells, Budget& budget);

  /// Sharpens the bound for a board where a stone that slides into an outermost line falls.
  void keep_off_outer_lines(Point start);

  /// Makes the answers below hold for up to this many throws.
  void grow_to(std::int64_t throws);
  /// Whether more throws than these would change no answer.
  [[nodiscard]] bool is_settled_at(std::int64_t throws) const { return settled_ && throws >= top_; }

  [[nodiscard]] bool wins_from_rest(Point stone, std::int64_t throws) const {
    return has(throws, resting_plane, stone);
  }
  /// For a stone that has just broken the block, and uses no block that was broken before.
  [[nodiscard]] bool wins_after_breaking(Point block, Direction direction,
                                         std::int64_t throws) const {
    const std::size_t across = index_of(direction) ^ 2U;
    const Word* now = layer(throws) + grid_.word_of(block);
    const Word* sooner = layer(throws - 2) + grid_.word_of(block);
    const Word through = now[index_of(direction) * grid_.words] | sooner[across * grid_.words] |
                         sooner[(across ^ 1U) * grid_.words];
    const Word from_rest = wins_from_rest(block + opposite(direction), throws) ? ~Word{0} : 0;
    return ((through | from_rest) & BitGrid::bit_of(block)) != 0;
  }
  /// For a stone that first has to get into line with the broken block, and then crosses it.
  [[nodiscard]] bool wins_by_crossing(Point stone, Point block, std::int64_t throws) const {
    const int across = block.x - stone.x;
    const int down = block.y - stone.y;
    const auto wins = [&](Direction direction, bool is_ahead, bool is_in_line) {
      return has(throws - (is_ahead ? 0 : 1) - (is_in_line ? 0 : 1), index_of(direction), block);
    };
    return wins(Direction::Up, down < 0, across == 0) ||
           wins(Direction::Down, down > 0, across == 0) ||
           wins(Direction::Left, across < 0, down == 0) ||
           wins(Direction::Right, across > 0, down == 0);
  }
  /// For a stone that is moving through the broken block, this throw included.
  [[nodiscard]] bool wins_through(Point block, std::int64_t throws) const {
    const Word* word = layer(throws) + grid_.word_of(block);
    const std::size_t next = grid_.words;
    return ((word[0] | word[next] | word[2 * next] | word[3 * next]) & BitGrid::bit_of(block)) != 0;
  }

 private:
  [[nodiscard]] const Word* layer(std::int64_t throws) const {
    return &layers_[static_cast<std::size_t>(std::clamp<std::int64_t>(throws, 0, top_) + 1) *
                    layer_words_];
  }
  [[nodiscard]] bool has(std::int64_t throws, std::size_t plane, Point point) const {
    return (layer(throws)[plane * grid_.words + grid_.word_of(point)] & BitGrid::bit_of(point)) !=
           0;
  }

  const BitGrid& grid_;
  const Word* board_;
  const Word* stop_cells_;
  Budget& budget_;
  std::size_t layer_words_;
  /// First the cells where a stone can be moving each way at all, then the layers from 0 on.
  std::pmr::vector<Word> layers_;
  std::int64_t top_ = 0;
  bool settled_ = false;
};

}  // namespace tilesolve
