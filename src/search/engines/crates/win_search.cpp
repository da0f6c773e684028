#include "search/engines/crates/win_search.hpp"

#include <algorithm>
#include <array>

namespace tilesolve::crates {
namespace {

using enum PackingPlanner::Relaxation;

struct Share {
  FeatureSearch::Style style;
  /// Of a turn, in sixteenths.
  int length;
};

/// The first two meet the searches of the other side.
constexpr std::array shares{Share{{Forward, AllAtOnce}, 5}, Share{{Backward, AllAtOnce}, 2},
                            Share{{Forward, OneByOne, true}, 4}};

/// The table of hotspots takes time in the square of this.
constexpr Square most_squares_for_features = 4096;

}  // namespace

WinSearch::WinSearch(const Task& task, const Floor& floor)
    : task_(task),
      floor_(floor),
      greedy_(task, floor, PushSearch::Fewest::Nothing),
      greedy_share_(std::clamp(300 / (greedy_.least_pushes() + 2), 1, 8)) {}

Answer WinSearch::advance(std::int64_t work) {
  // The greedy search is alone for about as long as the tables of the others take to make.
  const std::int64_t head_start =
      task_.budget.tuning().first_turn * (4 + floor_.size() * floor_.size() / 4096);
  const bool uses_features = work_ >= head_start && floor_.spare_crates() == 0 &&
                             floor_.size() <= most_squares_for_features &&
                             task_.allows(technique::feature_search);
  work_ += work;
  greedy_.advance(uses_features ? work * greedy_share_ / 16 : work);
  if (std::optional<Moves> win = greedy_.take_win()) return Answer::solved(std::move(*win));
  if (greedy_.is_over()) return Answer::unsolvable();
  if (!uses_features) return {};

  if (!warehouse_) warehouse_.emplace(task_, floor_);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    if (i == attempts_.size()) attempts_.emplace_back().style = shares[i].style;
    Answer answer = advance(attempts_[i], 1 + work * shares[i].length / 16);
    if (answer.status != Status::Unknown) return answer;
  }
  return {};
}

Answer WinSearch::advance(Attempt& attempt, std::int64_t work) {
  plan(attempt, work);
  const std::size_t other = other_side(attempt.style.side);
  FeatureSearch& search = attempt.search.value();
  const bool can_meet = other < attempts_.size() && attempts_[other].search;
  search.advance(work, can_meet ? &*attempts_[other].search : nullptr);
  if (search.is_exhausted()) return Answer::unsolvable();
  if (!search.win()) return {};
  return Answer::solved(moves_of(task_, floor_, *search.win()));
}

/// The first plan has more time, since each new one throws a search away.
void WinSearch::plan(Attempt& attempt, std::int64_t work) {
  if (!attempt.planner)
    attempt.planner.emplace(*warehouse_, attempt.style.side, attempt.style.relaxation);
  const bool is_better = attempt.planner->advance(attempt.search ? work / 4 : 4 * work);
  if (is_better || !attempt.search)
    attempt.search.emplace(*warehouse_, attempt.style, attempt.planner->plan());
}

}  // namespace tilesolve::crates
