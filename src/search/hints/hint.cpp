// A hint follows the best of the plans that pass through the position, and searches only if there
// is none, or if it may now search for longer. So with each hinted move the best known rest of the
// game gets shorter, and hints cannot lead in a circle.
#include <algorithm>
#include <list>
#include <mutex>

#include "search/hints/moment.hpp"

namespace tilesolve {

/// How hard a search was allowed to try.
struct Allowance {
  Seconds time{};
  std::uint64_t nodes = 0;
  std::uint64_t memory_bytes = 0;

  [[nodiscard]] bool covers(const Allowance& other) const {
    return time >= other.time && nodes >= other.nodes && memory_bytes >= other.memory_bytes;
  }
};

/// The latest plans, the newest first. `Origin` tells where one starts.
template <typename Moment, typename Origin>
class PlanList {
 public:
  using Found = Moment::Found;

  Found hint(const Moment& now, Origin origin, std::size_t weight, Limits limits) {
    limits.patience = limits.patience.value_or(patience_of_a_hint);
    const Allowance allowance{std::min(*limits.patience, limits.time.value_or(*limits.patience)),
                              limits.nodes.value_or(UINT64_MAX), limits.memory_bytes};
    std::optional<Found> known;
    bool was_tried = false;
    for (const auto& plan : copy()) {
      const std::optional<Found> rest = rest_of(*plan, now);
      if (!rest) continue;
      if (rest->is_best()) return *rest;
      was_tried = was_tried || plan->allowance.covers(allowance);
      if (!known || score_of(now, *rest) < score_of(now, *known)) known = rest;
    }
    if (was_tried) return *known;

    Found found = now.solve(limits);
    if (known && found.status == Status::Unknown && score_of(now, *known) < score_of(now, found))
      found.best_found = known->best_found;
    const bool was_cancelled = found.status == Status::Unknown && found.stop == Stop::Cancelled;
    if (found.next_move()) {
      add({std::move(origin), found, was_cancelled ? Allowance{} : allowance,
           weight + found.known_win().size()});
    }
    return found;
  }

 private:
  struct Plan {
    Origin origin;
    Found found;
    Allowance allowance;
    std::size_t weight;
  };
  using Shared = std::shared_ptr<const Plan>;

  static Score score_of(const Moment& now, const Found& found) {
    return found.best_found ? now.score_of(found.best_found->cost) : no_win;
  }

  static std::optional<Found> rest_of(const Plan& plan, const Moment& now) {
    const Found& whole = plan.found;
    using Win = decltype(whole.best_found)::value_type;
    const Win win = whole.best_found.value_or(Win{whole.solution, whole.cost});
    auto rest = now.rest_of(plan.origin, win);
    if (!rest) return std::nullopt;
    if (whole.is_best()) return Found{Status::Solved, std::move(rest->moves), rest->cost};
    const std::int64_t spent = now.score_of(win.cost).total - now.score_of(rest->cost).total;
    return Found{.stop = whole.stop,
                 .lower_bound = std::max<std::int64_t>(whole.lower_bound - spent, 0),
                 .best_found = std::move(rest)};
  }

  /// The lock is not held while a puzzle's code runs, which may itself ask for a hint.
  std::vector<Shared> copy() {
    const std::scoped_lock lock(mutex_);
    return {plans_.begin(), plans_.end()};
  }

  void add(Plan plan) {
    constexpr std::size_t most_plans = 64;
    constexpr std::size_t most_weight = 1 << 22;
    const std::scoped_lock lock(mutex_);
    weight_ += plans_.emplace_front(std::make_shared<const Plan>(std::move(plan)))->weight;
    for (; plans_.size() > most_plans || (plans_.size() > 1 && weight_ > most_weight);
         plans_.pop_back())
      weight_ -= plans_.back()->weight;
  }

  std::mutex mutex_;
  std::list<Shared> plans_;
  std::size_t weight_ = 0;
};

class Plans {
  friend Outcome hint(Game& game, const Limits& limits);
  friend PuzzleOutcome hint(const Puzzle& puzzle, const Limits& limits);

  PlanList<LevelMoment, LevelMoment> of_levels_;
  PlanList<PuzzleMoment, MoveNames> of_puzzles_;
};

std::shared_ptr<Plans> make_plans() { return std::make_shared<Plans>(); }

Outcome hint(Game& game, const Limits& limits) {
  if (!game.plans) game.plans = make_plans();
  Game apart = game;
  apart.plans.reset();  // A plan that held its own list would never be freed.
  const LevelMoment now(std::move(apart));
  return game.plans->of_levels_.hint(now, now, now.weight(), limits);
}

PuzzleOutcome hint(const Puzzle& puzzle, const Limits& limits) {
  return puzzle.plans->of_puzzles_.hint(PuzzleMoment(puzzle), puzzle.played(),
                                        puzzle.played().size(), limits);
}

}  // namespace tilesolve
