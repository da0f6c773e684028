#pragma once

#include <array>
#include <cstdint>

#include "search/engines/crates/floor.hpp"

namespace tilesolve::crates {

/// A bit for each side of a square, by direction.
using Sides = unsigned;

/// The biconnected components of the free floor. They tell at once how a crate on any square would
/// cut it: the player can walk round the crate between two sides if their steps are in one block.
class Blocks {
 public:
  Blocks(const Floor& floor, Budget& budget);

  /// Starts afresh, with these squares taken.
  void reset(const Arrangement& taken);
  /// Finds the blocks of the region of a free square, unless they are known.
  void survey(Square root);

  /// The rest are for squares of a region that was surveyed.
  [[nodiscard]] bool is_free(Square square) const { return nodes_[square].order != taken; }
  /// The sides that the player could walk to from this one, if the square held a crate.
  [[nodiscard]] Sides sides_with(Square square, std::size_t side) const {
    Sides sides = 0;
    const Square block = block_of(square, side);
    for (std::size_t other = 0; other < 4; ++other)
      sides |= block_of(square, other) == block ? 1U << other : 0;
    return sides;
  }
  /// How many regions that crate would have around it.
  [[nodiscard]] int regions_around(Square square) const {
    return nodes_[square].parts_below + (nodes_[square].order == root_order_ ? 0 : 1);
  }
  /// How many squares the player would have on that side. For the region that was surveyed last.
  [[nodiscard]] int room_on(Square square, std::size_t side) const {
    const Node& head = nodes_[block_of(square, side)];
    return head.parent == square ? head.size : region_size_ - 1 - nodes_[square].size_below;
  }

 private:
  /// A square in the tree of Tarjan's depth-first search.
  struct Node {
    std::uint16_t order = unseen;
    /// The least order that its subtree has a step to.
    std::uint16_t low = 0;
    Square parent = 0;
    /// The block of the step from its parent, by the block's first square.
    Square block = 0;
    std::uint16_t size = 1;
    /// The subtrees that hang on this square alone, and their squares.
    std::uint16_t size_below = 0;
    std::uint8_t parts_below = 0;
    std::uint8_t next_side = 0;
  };
  static constexpr std::uint16_t unseen = 0;
  static constexpr std::uint16_t taken = 0xFFFF;

  /// A step is in the block of its later square. A taken square is later than all, and in none.
  [[nodiscard]] Square block_of(Square square, std::size_t side) const {
    const Node& other = nodes_[floor_.next[square][side]];
    return other.order > nodes_[square].order ? other.block : nodes_[square].block;
  }

  const Floor& floor_;
  Budget& budget_;
  Array<Node> nodes_;
  Array<Square> in_order_;
  std::uint16_t root_order_ = 0;
  int region_size_ = 0;
};

}  // namespace tilesolve::crates
