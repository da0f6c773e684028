#include "search/engines/crates/blocks.hpp"

#include <algorithm>

namespace tilesolve::crates {

Blocks::Blocks(const Floor& floor, Budget& budget)
    : floor_(floor), budget_(budget), nodes_(floor.size() + 1U, {}, budget), in_order_(budget) {}

void Blocks::reset(const Arrangement& taken_squares) {
  const Node no_floor{.order = taken, .block = floor_.wall()};
  std::ranges::fill(nodes_, Node{});
  nodes_[floor_.wall()] = no_floor;
  for_each_crate(taken_squares, [&](Square square) { nodes_[square] = no_floor; });
  in_order_.clear();
}

void Blocks::survey(Square root) {
  if (nodes_[root].order != unseen) return;
  const std::size_t first = in_order_.size();
  const auto open = [&](Square square, Square parent) {
    in_order_.push_back(square);
    Node& node = nodes_[square];
    node.order = node.low = static_cast<std::uint16_t>(in_order_.size());
    node.parent = parent;
    return square;
  };
  for (Square square = open(root, floor_.wall()); square != floor_.wall();) {
    Node& node = nodes_[square];
    const std::array<Square, 4>& next = floor_.next[square];
    std::uint8_t side = node.next_side;
    for (; side < 4 && nodes_[next[side]].order != unseen; ++side)
      node.low = std::min(node.low, nodes_[next[side]].order);
    node.next_side = side + 1;
    square = side < 4 ? open(next[side], square) : node.parent;
    if (side < 4 || square == floor_.wall()) continue;
    Node& parent = nodes_[square];
    parent.low = std::min(parent.low, node.low);
    parent.size += node.size;
  }

  for (std::size_t i = first + 1; i < in_order_.size(); ++i) {
    Node& node = nodes_[in_order_[i]];
    Node& parent = nodes_[node.parent];
    const bool starts_block = node.low >= parent.order;
    node.block = starts_block ? in_order_[i] : parent.block;
    if (!starts_block) continue;
    parent.size_below += node.size;
    ++parent.parts_below;
  }
  root_order_ = nodes_[root].order;
  region_size_ = nodes_[root].size;
  budget_.spend(floor_.size() / 8 + 4 * region_size_);
}

}  // namespace tilesolve::crates
