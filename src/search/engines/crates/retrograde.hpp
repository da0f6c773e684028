// The fewest moves from many positions of one small Sokoban level at once: a breadth-first search
// back from every won position. A node is the crates, with a bit for each cell of the player, so
// one step of the search moves the player from all of them.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "search/engines/engine.hpp"
#include "search/state_registry.hpp"

namespace tilesolve::crates {

class Retrograde {
 public:
  static bool applies_to(const Task& task);
  explicit Retrograde(const Task& task);

  /// For a state that can follow the task's.
  void ask(const State& state);
  /// An answer to each question, in order. One is empty if its state cannot win.
  std::vector<std::optional<std::int64_t>> search();

 private:
  /// A bit for each cell of the board.
  __extension__ using Cells = unsigned __int128;
  struct Node {
    Cells crates = 0;
    /// Where the player has been, and is in the next layer.
    Cells seen = 0;
    Cells next = 0;
  };
  struct Question {
    Cells player;
    std::size_t index;
  };

  [[nodiscard]] Cells step(Cells cells, Direction direction) const;
  StateId node_of(Cells crates);
  void arrive(StateId id, Cells players);
  void expand(StateId id, Cells players);

  const Task& task_;
  std::array<int, 4> strides_{};
  /// By direction, the cells with a way to a safe one.
  std::array<Cells, 4> open_{};
  Cells targets_ = 0;
  Cells finishes_ = 0;
  /// Where a lone crate can be pushed from the start.
  Cells pushable_ = 0;
  StateRegistry arrangements_;
  Array<Node> nodes_;
  std::vector<StateId> next_layer_;
  /// By node. Those with questions come first.
  std::vector<std::vector<Question>> questions_;
  std::size_t asked_ = 0;
};

}  // namespace tilesolve::crates
