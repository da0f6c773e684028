#include <tuple>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "contest/data/faulty_search.hpp"

namespace tilesolve::contest {
namespace {

class MemoSearch {
 public:
  MemoSearch(Memo memo, std::array<Direction, 4> directions, const Level& level,
             std::uint64_t most_states)
      : memo_(memo),
        moves_(moves_in_order(level.rules(), directions)),
        level_(level),
        most_states_(most_states),
        is_on_path_(level.board().size()) {}

  Outcome run() {
    const std::optional<Cost> best = search(initial_state(level_), {});
    if (states_ >= most_states_) return {.stop = Stop::Nodes, .nodes = states_};
    if (!best || best->moves > level_.rules().max_moves.value_or(best->moves))
      return {.status = Status::Unsolvable};
    return {.status = Status::Solved, .cost = *best};
  }

 private:
  /// The stack of a thread may be small.
  static constexpr std::int64_t deepest = 200;

  /// Returns what the search takes to be the least cost from the state to a win.
  std::optional<Cost> search(const State& state, const Cost& so_far) {
    if (so_far.moves > deepest) states_ = most_states_;
    if (++states_ >= most_states_) return std::nullopt;
    if (has_won(level_, state)) return Cost{};
    if (memo_ != Memo::RestByState && is_on_path_[state.cell]) return std::nullopt;

    const Key key = memo_ <= Memo::RestByStateOffPath
                        ? Key{state.cell, state.lives, remembered_cells(level_, state)}
                        : Key{state.cell, 0, {}};
    const auto [entry, is_new] = kept_.try_emplace(key);
    if (memo_ == Memo::ArrivalByCell) {
      if (!improves(so_far, entry->second)) return std::nullopt;
      entry->second = so_far;
      return try_moves(state, so_far);
    }
    if (!is_new) return entry->second;
    const std::optional<Cost> rest = try_moves(state, so_far);
    return kept_[key] = rest;
  }

  std::optional<Cost> try_moves(const State& state, const Cost& so_far) {
    std::optional<Cost> best;
    is_on_path_[state.cell] = true;
    for (const Move choice : moves_) {
      State next = state;
      const MoveResult move = play(level_, next, choice);
      if (!is_playable(move.ending)) continue;
      std::optional<Cost> rest = search(next, Cost(so_far) += move.cost);
      if (!rest) continue;
      *rest += move.cost;
      if (improves(*rest, best)) best = rest;
    }
    is_on_path_[state.cell] = false;
    return best;
  }

  [[nodiscard]] bool improves(const Cost& cost, const std::optional<Cost>& known) const {
    return !known || cost[level_.rules().minimize] < (*known)[level_.rules().minimize];
  }

  using Key = std::tuple<Cell, std::int64_t, std::vector<Cell>>;

  Memo memo_;
  Moves moves_;
  const Level& level_;
  std::uint64_t most_states_;
  std::uint64_t states_ = 0;
  std::vector<bool> is_on_path_;
  boost::unordered_flat_map<Key, std::optional<Cost>> kept_;
};

}  // namespace

Outcome search_with_memo(Memo memo, std::array<Direction, 4> directions, const Level& level,
                         std::uint64_t most_states) {
  return MemoSearch(memo, directions, level, most_states).run();
}

}  // namespace tilesolve::contest
