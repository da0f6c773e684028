#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// The relaxed game as a graph. A node is a cell on which a piece may come to rest, and an edge is
/// one leg, with the gems that it passes. It has a node for each piece of any state that can follow
/// the root.
class LegGraph {
 public:
  using Node = std::uint32_t;
  /// A place in `gems()`.
  using Gem = std::uint32_t;
  struct Leg {
    Node from;
    Node to;
    /// Its part of `passed_`.
    std::uint32_t first;
    std::uint32_t end;
  };

  LegGraph(const CompiledLevel& game, Budget& budget);

  [[nodiscard]] Node size() const { return static_cast<Node>(cells_.size()); }
  [[nodiscard]] Node node_of(Cell cell) const { return nodes_[cell]; }
  [[nodiscard]] Cell cell_of(Node node) const { return cells_[node]; }
  /// Those that a win needs.
  [[nodiscard]] const std::vector<Cell>& gems() const { return gems_; }

  [[nodiscard]] std::span<const Leg> legs() const { return legs_; }
  [[nodiscard]] std::span<const Leg> legs_from(Node node) const {
    return legs().subspan(first_leg_[node], first_leg_[node + 1] - first_leg_[node]);
  }
  [[nodiscard]] std::span<const Gem> gems_on(const Leg& leg) const {
    return std::span(passed_).subspan(leg.first, leg.end - leg.first);
  }

  /// By gem: whether some other gem cannot be taken without it. Of gems that are only ever taken
  /// together, all but one are.
  [[nodiscard]] std::vector<bool> implied_gems() const;

 private:
  Node add_node(Cell cell);
  void add_legs(Node from, Offset heading);

  const CompiledLevel& game_;
  Budget& budget_;
  std::vector<Cell> gems_;
  Array<Node> nodes_;
  Array<Cell> cells_;
  Array<std::uint32_t> first_leg_;
  Array<Leg> legs_;
  Array<Gem> passed_;
};

}  // namespace tilesolve
