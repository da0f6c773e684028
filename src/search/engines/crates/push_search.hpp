// Best-first search by pushes, from both ends at once. An edge is a shortest walk and one push, or
// one pull on the backward side. A node is an arrangement of crates and the player's square, and
// the nodes of one arrangement are in one list: there they are compared, and there the two sides
// meet. docs/engines.md proves when the exact search may stop.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "search/engines/crates/arrangements.hpp"
#include "search/engines/crates/corrals.hpp"
#include "search/engines/crates/novelty.hpp"
#include "search/engines/crates/solution.hpp"
#include "search/engines/crates/vicinity.hpp"
#include "search/engines/engine.hpp"
#include "search/open_list.hpp"

namespace tilesolve::crates {

class PushSearch {
 public:
  /// What a solution is to have the fewest of. `Nothing` is a greedy search for any win.
  enum class Fewest : std::uint8_t { Moves, Pushes, Nothing };

  /// Only the exact search of the whole floor heeds the move limit, and proves bounds.
  PushSearch(const Task& task, const Floor& floor, Fewest fewest,
             std::optional<Vicinity> vicinity = std::nullopt);

  /// From now on, only a win that is better than this counts.
  void lower_ceiling(const Cost& cost);
  void advance(std::int64_t work);
  [[nodiscard]] bool is_over() const { return is_over_; }
  std::optional<Moves> take_win();
  /// The bound at the start, which is -1 for a deadlock.
  int least_pushes() { return arrangements_.entry(0).bounds[Forward]; }

 private:
  /// What a path has cost.
  struct Effort {
    int pushes = 0;
    int moves = 0;

    Effort operator+(Effort more) const { return {pushes + more.pushes, moves + more.moves}; }
  };
  struct Node {
    StateId arrangement = 0;
    NodeId parent = no_node;
    NodeId next_of_arrangement = no_node;
    Effort effort;
    Square player = 0;
    Side side = Forward;
    bool is_open = true;
  };
  struct Frontier {
    OpenList open;
    std::size_t size = 0;
  };
  /// The last node of each side. A forward node may win on its own.
  using Meeting = std::array<NodeId, 2>;

  void add_root(Side side, const std::vector<Square>& crates, Square player);
  [[nodiscard]] bool is_settled();
  void expand(NodeId id);
  [[nodiscard]] bool compare_with_arrangement(NodeId id);
  void add_successors(NodeId id, const Arrangement& movable);
  void add(Node node, Square moved);
  [[nodiscard]] Score greedy_priority_of(const Node& node, int bound, Square moved);
  [[nodiscard]] PushStep push_into(const Node& node) const;
  void note_win(Meeting meeting, Effort effort);

  [[nodiscard]] Score score_of(Effort effort) const;
  [[nodiscard]] Score priority_of(const Node& node, Arrangements::Bounds bounds) const;
  [[nodiscard]] bool dominates(Effort one, Effort other) const;
  [[nodiscard]] bool is_too_costly(Effort effort) const;

  const Task& task_;
  const Floor& floor_;
  Budget& budget_;
  Fewest fewest_;
  std::optional<Vicinity> vicinity_;
  std::optional<std::int64_t> max_moves_;

  Arrangements arrangements_;
  Reach reach_;
  Corrals corrals_;
  std::optional<Novelty> novelty_;
  Array<Node> nodes_;
  std::array<Frontier, 2> frontiers_;
  /// The arrangement that is being expanded, and what follows from it.
  Arrangement arrangement_;
  std::vector<CrateStep> steps_;
  std::vector<Node> successors_;

  Score ceiling_ = no_win;
  std::optional<Meeting> win_;
  bool is_over_ = false;
};

}  // namespace tilesolve::crates
