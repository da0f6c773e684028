// A search for some win, after Shoham and Schaeffer's feature-space search. An edge is a whole
// journey of one crate. Positions fall into *cells* by their features, and the cells take turns, so
// progress that leads nowhere cannot hold the search up. Within a cell the lightest node goes
// first. A journey that an *advisor* picks adds no weight, and the others add more the worse they
// look. Every journey is tried in the end, so a search that runs out of nodes proves that there is
// no win.
#pragma once

#include <optional>
#include <vector>

#include "search/engines/crates/corrals.hpp"
#include "search/engines/crates/features.hpp"
#include "search/heuristic/freeze.hpp"

namespace tilesolve::crates {

class FeatureSearch {
 public:
  struct Style {
    Side side = Forward;
    PackingPlanner::Relaxation relaxation = PackingPlanner::Relaxation::AllAtOnce;
    /// Whether hotspots tell cells apart, and a node that gets to a better cell loses its weight.
    bool has_fine_cells = false;
  };

  FeatureSearch(Warehouse& warehouse, Style style, std::vector<Stage> plan);

  /// A position that a search of the other side has met is a win too.
  void advance(std::int64_t work, const FeatureSearch* other);
  [[nodiscard]] const std::optional<std::vector<PushStep>>& win() const { return win_; }
  [[nodiscard]] bool is_exhausted() const { return !win_ && open_.empty(); }

 private:
  static constexpr StateId no_parent = ~StateId{0};
  struct Node {
    StateId parent = no_parent;
    Journey journey;
    Features features;
    std::int64_t cell = 0;
    int weight = 0;
    std::uint8_t visits = 0;
    bool is_lost = false;
  };
  struct Option {
    Features features;
    Journey journey;
    bool is_lost = false;
  };

  [[nodiscard]] Arrangement crates_of(StateId id) const;
  void expand(StateId id);
  void list_options(const Node& node);
  void follow_advisors(StateId id);
  template <typename Likes, typename Rank>
  void add_favourite(StateId id, Likes likes, Rank rank);
  bool add_next_best(StateId id);
  /// False if the option is known to lose.
  bool add(StateId parent, const Option& option);
  bool add_position_at_hand(Node node);
  void place_in_cell(Node& node) const;
  void look_for_win(StateId id);
  bool is_lost(Journey journey);
  void queue(StateId id);
  std::vector<PushStep> pushes_back_from(StateId id, const FeatureSearch& owner);

  Warehouse& warehouse_;
  const Floor& floor_;
  Budget& budget_;
  Style style_;
  const LoneCrateMoves& moves_;
  bool prunes_corrals_;
  bool learns_deadlocks_;
  bool matches_homes_;
  FeatureMeter meter_;
  FreezeTest freeze_;
  Corrals corrals_;

  /// A state is the crates, and the first square that the player can reach.
  StateRegistry states_;
  Array<Node> nodes_;
  OpenList open_;
  unsigned expansions_ = 0;
  /// The position at hand.
  Arrangement crates_;
  Reach reach_;
  Arrangement key_;
  std::vector<Option> options_;
  const FeatureSearch* other_ = nullptr;
  std::optional<std::vector<PushStep>> win_;
};

}  // namespace tilesolve::crates
