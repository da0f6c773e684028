#pragma once

#include <algorithm>
#include <cstdint>

#include "search/array.hpp"

namespace tilesolve {

/// How each node of a search for one piece was reached, in 4 bytes a node: its parent, and the
/// direction from there.
class ParentLinks {
 public:
  using Node = std::uint32_t;
  static constexpr Node root = 0;

  explicit ParentLinks(Budget& budget) : links_(1, 0, budget) {}

  /// Nodes are numbered in the order in which they are added.
  [[gnu::always_inline]] Node add(Node parent, Direction direction) {
    if (links_.size() == std::size_t{1} << 30) throw LimitReached{Stop::Memory};
    links_.push_back(parent << 2 | static_cast<Node>(direction));
    return static_cast<Node>(links_.size() - 1);
  }

  /// `length` is the number of moves from the root to the node.
  [[nodiscard]] Moves moves_to(Node node, std::int64_t length) const {
    Moves moves(static_cast<std::size_t>(length), Direction::Up);
    for (auto move = moves.rbegin(); move != moves.rend(); ++move, node = links_[node] >> 2) {
      move->direction = static_cast<Direction>(links_[node] & 3);
    }
    assert(node == root);
    return moves;
  }

 private:
  Array<Node> links_;
};

}  // namespace tilesolve
