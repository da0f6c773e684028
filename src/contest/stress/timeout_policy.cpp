#include "contest/stress/timeout_policy.hpp"

#include <algorithm>
#include <cmath>

namespace tilesolve::contest {
namespace {

constexpr Seconds first_run{5};
/// The longest wait for each state of a search: several times what Python takes.
constexpr Seconds most_for_a_state{50e-6};
/// How much slower than ever before a program may be, on an input up to 2^6 times as large.
constexpr double margin = 50;
constexpr int doublings_compared = 6;

/// What is assumed for each cell of a problem with no rules.
constexpr double unknown_states = 64;
/// The estimate stops here, at a wait of 14 hours, so that it stays finite.
constexpr double most_states = 1e9;

/// About how many states a plain solution visits at worst.
double states_of_level(const Level& level) {
  const Rules& rules = level.rules();
  const auto cells = static_cast<double>(level.board().size());
  double states = cells * std::pow(cells, level.helpers().size() + level.crates().size());
  if (level.has([](const Tile& tile) { return tile.has(Feature::Breakable); })) states *= cells;
  if (level.has([](const Tile& tile) { return tile.damage > 0; })) {
    const std::int64_t across = level.board().width() + level.board().height();
    states *= std::min(cells, static_cast<double>(rules.lives.value_or(across)));
  }
  if (!level.is_classic()) {
    // Each state has more moves to try, and perhaps a facing, a time, or uses that are left.
    states *= 4 * std::max(1.0, static_cast<double>(moves_of(rules).size()) / 16);
    for (const MoveKind& kind : rules.movement)
      states *= std::min(cells, static_cast<double>(kind.uses.value_or(0) + 1));
  }
  // Each gem and each kind of key doubles the states, though few boards let them all be reached.
  const auto keys = std::ranges::count_if(
      level.tiles_used(), [&](TileId id) { return rules.tiles[id].has(Feature::Gives); });
  const auto bits = level.gem_count() + static_cast<std::size_t>(keys) + level.signals().size();
  return std::min(states * std::exp2(std::min<std::size_t>(bits, 12)), most_states);
}

}  // namespace

Seconds TimeoutPolicy::full(const Input& input) const {
  if (fixed_) return *fixed_;
  return start_up_ ? Seconds(2) + 5 * *start_up_ + for_search(input) : first_run;
}

Seconds TimeoutPolicy::brief(const Input& input) const {
  if (!start_up_) return full(input);
  return std::min(full(input), Seconds(0.2) + 3 * *start_up_ + for_search(input) / 10);
}

void TimeoutPolicy::record(const Input& input, Seconds time) {
  start_up_ = std::min(start_up_.value_or(time), time);
  const double states = states_of(input);
  Seconds& pace = slowest_pace_.at(static_cast<std::size_t>(std::ilogb(states)));
  pace = std::max(pace, time / states);
}

double TimeoutPolicy::states_of(const Input& input) const {
  double states = 0;
  const List* queries = problem_.input.queries();
  for (const DataSet& set : input) {
    const double searches =
        queries != nullptr ? static_cast<double>(queries->length(set.numbers)) : 1;
    states += problem_.has_rules ? searches * states_of_level(level_of(problem_, set))
                                 : unknown_states * static_cast<double>(set.weight());
  }
  return std::clamp(states, 1.0, 1000 * most_states);
}

Seconds TimeoutPolicy::for_search(const Input& input) const {
  const double states = states_of(input);
  const int smallest_compared = std::max(std::ilogb(states) - doublings_compared, 0);
  const Seconds pace =
      *std::max_element(slowest_pace_.begin() + smallest_compared, slowest_pace_.end());
  return states *
         (pace > Seconds(0) ? std::min(most_for_a_state, margin * pace) : most_for_a_state);
}

}  // namespace tilesolve::contest
