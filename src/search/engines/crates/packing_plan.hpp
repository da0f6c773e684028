#pragma once

#include <limits>
#include <vector>

#include "search/engines/crates/warehouse.hpp"
#include "search/open_list.hpp"
#include "search/state_registry.hpp"

namespace tilesolve::crates {

/// One stage of a packing plan. It starts once the `held` squares have crates, and brings crates to
/// the `wanted` ones, in any order.
struct Stage {
  Arrangement held;
  Arrangement wanted;
  /// Homes that later stages want, and on which a crate would be in nobody's way until then.
  Arrangement early;

  /// The crates that are in this stage's way. One that it parks anew is not in its own.
  [[nodiscard]] Arrangement staying_until(const Stage& next) const {
    return common(held, next.held);
  }
};

/// Finds an order in which to pack the homes, by unpacking them. It plays the other side's game,
/// made easier: a crate that gets to a *source*, a square where one starts, is taken away, and the
/// source with it. Where none can get to one, some crates are *parked* out of the way first.
class PackingPlanner {
 public:
  /// How the game is made easier. Each gives the plan that wins some levels.
  enum class Relaxation : std::uint8_t {
    /// All the crates that can leave do so at once, so one stage wants them in any order.
    AllAtOnce,
    /// Each crate that leaves is a stage.
    OneByOne
  };

  /// Plans for this side, and so plays the other.
  PackingPlanner(Warehouse& warehouse, Side side, Relaxation relaxation);

  /// Searches for about this much work. True if that gave a better plan.
  bool advance(std::int64_t work);
  [[nodiscard]] bool is_over() const { return open_.empty() || best_left_ == 0; }
  /// The best so far. Its first stage wants all the crates that could not be unpacked.
  std::vector<Stage> plan();

 private:
  static constexpr StateId no_state = ~StateId{0};
  /// A parking journey from a state, which is made when its turn comes.
  struct Option {
    StateId parent;
    Journey journey;
    int parked;
  };

  void load(StateId id);
  void arrive(StateId parent, Square player, int parked);
  bool take_away_crates();
  void take_away(Square crate, const Arrangement& crates);
  void add_options(StateId id, int parked);
  void find_early_homes(Stage& stage, const Stage& next);

  const Floor& floor_;
  Budget& budget_;
  Relaxation relaxation_;
  Journeys& journeys_;
  Reach reach_;
  Arrangement packed_;
  /// By square, the shifts that a lone crate takes to it from the nearest packed one.
  std::vector<int> depths_;
  /// The state at hand.
  Arrangement crates_;
  Arrangement sources_;
  /// Those two and the player, and by state the one before it.
  StateRegistry states_;
  Array<StateId> parents_;
  Array<Option> options_;
  OpenList open_;
  StateId best_ = no_state;
  int best_left_ = std::numeric_limits<int>::max();
};

}  // namespace tilesolve::crates
