// Two searches of one space, ready to take turns, which share the best win so far. A* proves the
// best win. Weighted A* finds some win and then better ones, which bound it. Other searches may
// join in, with wins and proofs of their own.
#pragma once

#include <array>
#include <optional>

#include "search/best_first.hpp"
#include "search/scheduler.hpp"

namespace tilesolve {

enum class Want : std::uint8_t { Best, AnyWin };

template <GuidedSpace Space>
class AnytimeSearch {
 public:
  /// The space must not start won.
  AnytimeSearch(Space& space, Want want, std::optional<std::int64_t> max_moves)
      : space_(space), want_(want), max_moves_(max_moves) {}

  Turn advance_exact(std::int64_t work) {
    if (!exact_) exact_.emplace(space_, max_moves_);
    exact_->lower_ceiling(ceiling_);
    const std::int64_t end = space_.budget().work() + work;
    do {
      exact_->advance(end - space_.budget().work());
      if (exact_->has_win()) keep_win(exact_->take_win(), exact_->ceiling());
      prove_at_least(exact_->lower_bound());
    } while (!is_settled() && space_.budget().work() < end);
    return standing();
  }

  Turn advance_weighted(std::int64_t work) {
    // From the quickest to the most careful.
    static constexpr std::array strategies{Strategy{.weight = 24, .is_greedy = true},
                                           Strategy{.weight = 16}, Strategy{.weight = 12},
                                           Strategy{.weight = 10}, Strategy{.weight = 9}};
    if (weighted_rounds_ == strategies.size()) return Turn::DropsOut;
    if (!weighted_) weighted_.emplace(space_, max_moves_, strategies[weighted_rounds_]);
    weighted_->lower_ceiling(ceiling_);
    weighted_->advance(work);
    if (weighted_->has_win()) {
      keep_win(weighted_->take_win(), weighted_->ceiling());
    } else if (!weighted_->is_exhausted()) {
      return Turn::GoesOn;
    }
    if (!best_) prove_at_least(no_win);
    weighted_.reset();
    ++weighted_rounds_;
    return standing();
  }

  void keep_win(Route<Space> route, Score score) {
    if (score >= ceiling_) return;
    ceiling_ = score;
    best_ = std::move(route);
    space_.report_win(*best_);
  }
  void prove_at_least(Score score) {
    floor_ = std::max(floor_, score);
    if (floor_ < ceiling_) space_.budget().prove_at_least(floor_.total);
  }

  /// No win is better than the floor, and the best so far is the ceiling.
  [[nodiscard]] Score floor() const { return floor_; }
  [[nodiscard]] Score ceiling() const { return ceiling_; }
  [[nodiscard]] const std::optional<Route<Space>>& best() const { return best_; }
  [[nodiscard]] bool is_settled() const {
    return floor_ >= ceiling_ || (best_ && want_ == Want::AnyWin);
  }
  [[nodiscard]] Turn standing() const { return is_settled() ? Turn::Settles : Turn::GoesOn; }

 private:
  Space& space_;
  Want want_;
  std::optional<std::int64_t> max_moves_;
  Score floor_;
  Score ceiling_ = no_win;
  std::optional<Route<Space>> best_;
  std::optional<BestFirstSearch<Space>> exact_;
  std::optional<BestFirstSearch<Space>> weighted_;
  /// How many weighted searches have ended.
  std::size_t weighted_rounds_ = 0;
};

}  // namespace tilesolve
