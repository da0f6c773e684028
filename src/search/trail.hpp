#pragma once

#include <algorithm>
#include <cstdint>

#include "search/budget.hpp"
#include "search/paged.hpp"

namespace tilesolve {

/// How each node of a search was reached, in 4 bytes a node: its parent and the move from there.
class Trail {
 public:
  using Node = std::uint32_t;
  static constexpr Node root = 0;

  explicit Trail(Budget& budget) : links_(1, &budget) {}

  /// Nodes are numbered in the order in which they are added.
  Node add(Node parent, Direction direction) {
    if (size_ == Node{1} << 30) throw LimitReached{Stop::Memory};
    links_.push_back(parent << 2 | static_cast<Node>(direction));
    return size_++;
  }

  [[nodiscard]] Moves moves_to(Node node) const {
    Moves moves;
    for (; node != root; node = links_[node] >> 2) {
      moves.push_back(static_cast<Direction>(links_[node] & 3));
    }
    std::ranges::reverse(moves);
    return moves;
  }

 private:
  Paged<Node> links_;
  Node size_ = 1;
};

}  // namespace tilesolve
