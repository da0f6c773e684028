#include "contest/data/faulty_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

namespace tilesolve::contest {
namespace {

struct Visit {
  State state;
  Cost cost;
  bool is_alive = true;
};

class FaultySearch {
 public:
  FaultySearch(const SearchBugs& bugs, const Level& level)
      : bugs_(bugs), level_(level), moves_(moves_in_order(level.rules(), bugs.directions)) {}

  Outcome run(std::uint64_t most_states) {
    offer({initial_state(level_)});
    crates_seen_.insert(level_.crates());
    Outcome best{.status = Status::Unsolvable};
    for (std::uint64_t taken = 0; !open_.empty() || !by_cost_.empty(); ++taken) {
      if (std::max<std::uint64_t>(seen_.size(), taken / 4) > most_states)
        return {.stop = Stop::Nodes, .nodes = most_states};
      const Visit visit = take();
      if ((marks_late() && !mark(visit)) || !visit.is_alive) continue;
      if (has_won(level_, visit.state)) {
        if (best.status != Status::Solved || total_of(visit) < best.cost[level_.rules().minimize])
          best = {.status = Status::Solved, .cost = visit.cost};
        if (bugs_.order != SearchBugs::Order::Relaxing) break;
        continue;
      }
      if (visit.cost.moves == level_.rules().max_moves) continue;
      if (const auto rest = straight_way_from(visit.state))
        return {.status = Status::Solved, .cost = {.moves = visit.cost.moves + *rest}};
      for (std::size_t piece = 0; piece <= level_.helpers().size(); ++piece) expand(visit, piece);
    }
    return best;
  }

 private:
  /// A stack that marks cells as they come off it goes the same way as recursion.
  [[nodiscard]] bool marks_late() const { return bugs_.order == SearchBugs::Order::Recursion; }

  /// Returns the Manhattan distance to the goal, if the search takes that way unseen.
  [[nodiscard]] std::optional<int> straight_way_from(const State& state) const {
    if (!bugs_.goes_straight_with_lives_over) return std::nullopt;
    const Point from = level_.board().point_of(state.cell);
    const Point to = level_.board().point_of(level_.first_goal());
    const int distance = std::abs(to.x - from.x) + std::abs(to.y - from.y);
    if (state.lives - *bugs_.goes_straight_with_lives_over < distance) return std::nullopt;
    return distance;
  }

  void expand(const Visit& visit, std::size_t piece) {
    // The lengths of a step come in ascending order, so once one fails the rest are skipped.
    std::optional<Offset> ended;
    for (Move move : moves_) {
      if (ended == move.direction || (piece > 0 && move.direction.is_wait())) continue;
      move.piece = static_cast<std::uint8_t>(piece);
      if (!step(visit, move)) ended = move.direction;
    }
  }

  /// Returns whether a longer move with the same step is worth trying.
  bool step(Visit visit, Move choice) {
    const MoveResult move = play(level_, visit.state, choice);
    if (is_playable(move.ending) && is_caught_by_lagging_fire(visit)) return true;
    visit.cost += move.cost;
    if (move.ending == Ending::OutOfLives && bugs_.marks_fatal_cells) {
      visit.is_alive = false;
    } else if (move.ending == Ending::NoMove && break_neighbour(visit.state, choice)) {
      ++visit.cost.moves;
    } else if (!is_playable(move.ending)) {
      return move.ending != Ending::NoMove;
    }
    if (bugs_.visits_crates_once && move.cost.pushes > 0 &&
        !crates_seen_.insert(visit.state.crates).second)
      return true;
    return offer(std::move(visit)) || !bugs_.stops_runs_at_visited;
  }

  /// The visit has the state after a move, and the cost before it.
  [[nodiscard]] bool is_caught_by_lagging_fire(const Visit& visit) const {
    if (bugs_.lagging_fire == nullptr || visit.state.has_left) return false;
    const State before{.spread = static_cast<std::uint32_t>(visit.cost.moves)};
    return is_burning(*bugs_.lagging_fire, before, visit.state.cell);
  }

  bool break_neighbour(State& state, Move move) const {
    const Board& board = level_.board();
    const Point ahead = board.point_of(state.cell_of(move.piece)) + move.direction;
    if (bugs_.breaks_from_rest == nullptr || !board.contains(ahead) || move.legs > 1) return false;
    const Cell cell = board.cell_at(ahead);
    if (!bugs_.breaks_from_rest(level_.tile_at(cell))) return false;
    state.changed.insert(std::ranges::lower_bound(state.changed, cell), cell);
    return true;
  }

  bool offer(Visit visit) {
    if (!marks_late() && !mark(visit)) return false;
    using enum SearchBugs::Order;
    if (bugs_.order < Cheapest || bugs_.order == Relaxing) {
      open_.push_back(std::move(visit));
      return true;
    }
    std::pair<std::int64_t, std::int64_t> rank{total_of(visit), ++offered_};
    if (bugs_.order == CheapestByCell) rank.second = visit.state.cell;
    if (bugs_.order == FreeFirst && rank.first == total_taken_) rank.second = -offered_;
    by_cost_.emplace(rank, std::move(visit));
    return true;
  }

  Visit take() {
    if (!by_cost_.empty()) {
      total_taken_ = by_cost_.begin()->first.first;
      return std::move(by_cost_.extract(by_cost_.begin()).mapped());
    }
    const bool is_queue =
        bugs_.order == SearchBugs::Order::Queue || bugs_.order == SearchBugs::Order::Relaxing;
    Visit visit = std::move(is_queue ? open_.front() : open_.back());
    is_queue ? open_.pop_front() : open_.pop_back();
    return visit;
  }

  [[nodiscard]] std::int64_t total_of(const Visit& visit) const {
    return visit.cost[level_.rules().minimize];
  }

  /// Marks a state as visited. Returns false if it already was, by a way that was as good.
  bool mark(const Visit& visit) {
    if (visit.state.has_left) return true;
    const auto [entry, is_new] =
        seen_.try_emplace(key_of(visit.state, bugs_.forgets), total_of(visit));
    if (bugs_.order < SearchBugs::Order::Cheapest || total_of(visit) > entry->second) return is_new;
    const bool is_better = std::exchange(entry->second, total_of(visit)) > total_of(visit);
    if (!bugs_.follows_ties) return is_new || is_better;
    return tied_.insert({key_of(visit.state, Forgets::Nothing), total_of(visit)}).second;
  }

  using Forgets = SearchBugs::Forgets;
  using Key = std::pair<Cell, std::vector<std::int64_t>>;

  /// The age of a fire is left out, as no right program needs it: earlier is always better.
  [[nodiscard]] Key key_of(const State& state, Forgets forgets) const {
    Key key{state.cell, {}};
    if (forgets == Forgets::AllButCell) return key;
    std::vector<std::int64_t>& parts = key.second;
    const auto append = [&](const auto& list) {
      parts.insert(parts.end(), list.begin(), list.end());
      parts.push_back(-1);
    };
    parts = {forgets == Forgets::Lives ? 0 : state.lives, static_cast<std::int64_t>(state.switched),
             forgets == Forgets::Time ? 0 : state.phase,
             forgets == Forgets::Facing || !state.facing ? -1 : static_cast<int>(*state.facing)};
    if (forgets != Forgets::Uses) append(state.used);
    append(remembered_cells(level_, state));
    append(state.helpers);
    append(state.crates);
    for (const auto [cell, tile] : state.replaced) parts.push_back(std::int64_t{cell} << 8 | tile);
    return key;
  }

  const SearchBugs& bugs_;
  const Level& level_;
  Moves moves_;
  std::deque<Visit> open_;
  std::multimap<std::pair<std::int64_t, std::int64_t>, Visit> by_cost_;
  std::int64_t offered_ = 0;
  std::int64_t total_taken_ = 0;
  /// The least total with which each state was reached.
  boost::unordered_flat_map<Key, std::int64_t> seen_;
  std::set<std::pair<Key, std::int64_t>> tied_;
  std::set<std::vector<Cell>> crates_seen_;
};

}  // namespace

Moves moves_in_order(const Rules& rules, std::array<Direction, 4> directions) {
  Moves moves = moves_of(rules);
  std::ranges::stable_sort(moves, {}, [&](Move move) {
    return std::ranges::find_if(directions, [&](Direction way) { return move.direction == way; }) -
           directions.begin();
  });
  return moves;
}

std::vector<Cell> remembered_cells(const Level& level, const State& state) {
  std::vector<Cell> cells = state.changed;
  std::erase_if(cells, [&](Cell cell) { return !level.tile_at(cell).spends; });
  return cells;
}

Outcome search_with_bugs(const SearchBugs& bugs, const Level& level, std::uint64_t most_states) {
  return FaultySearch(bugs, level).run(most_states);
}

}  // namespace tilesolve::contest
