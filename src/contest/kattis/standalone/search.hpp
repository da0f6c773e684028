// Dijkstra's search over the states of a game, with no bound to guide it.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "game.hpp"

struct Solution {
  std::vector<Move> moves;
  Totals totals{};
};

/// Every move with its most legs.
inline std::vector<Move> longest_moves(const Rules& rules, int pieces) {
  std::vector<Move> moves;
  for (int piece = 0; piece < pieces; ++piece) {
    for (int kind = 0; kind < rules.movement.count(); ++kind) {
      for (const Step step : rules.movement[kind].steps)
        moves.push_back({piece, kind, step, rules.movement[kind].most_legs});
    }
  }
  return moves;
}

class Search {
 public:
  /// Without `keeps_route` a solution has only its totals.
  Search(const Level& level, bool keeps_route)
      : level_(level),
        game_(level),
        moves_(longest_moves(level.rules, game_.pieces())),
        keeps_route_(keeps_route) {
    const Rules& rules = level.rules;
    for (const int tick : level.burns_at) last_time_ = std::max<Number>(last_time_, tick);
    last_time_ = rules.minimize == Moves ? 0 : std::max(last_time_, rules.max_moves);
    runs_may_stop_ = rules.turns.empty() && level.phases.count() == 1 && level.burns_at.empty();
  }

  std::optional<Solution> run() {
    if (!level_.is_lost) open_[{0, 0}].push_back({game_.start(), none, 0, 0});
    while (!open_.empty()) {
      std::vector<Node> layer = std::move(open_.extract(open_.begin()).mapped());
      const auto is_old = [&](const Node& node) {
        Number& lives = most_lives(node.state);
        return !node.state.has_left &&
               std::exchange(lives, std::max(lives, node.state.lives)) >= node.state.lives;
      };
      layer.erase(std::remove_if(layer.begin(), layer.end(), is_old), layer.end());
      for (const Node& node : layer) {
        if (keeps_route_) trail_.push_back({node.parent, node.move, node.legs});
        if (game_.is_won(node.state)) return solution(node.state);
        expand(node.state);
      }
    }
    return std::nullopt;
  }

 private:
  struct Node {
    State state;
    int parent, move, legs;
  };
  struct Link {
    int parent, move, legs;
  };
  static constexpr int page_cells = 16;

  /// The most lives with which the state was taken from the queue, or 0. With no more than that, it
  /// is not worth taking again.
  Number& most_lives(const State& state) {
    const auto time =
        std::min(state.totals[Moves], last_time_) * level_.phases.count() + state.phase;
    const std::pair<Number, Number> key{time * 5 + state.facing,
                                        Number{state.world} << 32 | state.hero / page_cells};
    return pages_[key][static_cast<std::size_t>(state.hero % page_cells)];
  }

  void expand(const State& from) {
    for (int index = 0; index < static_cast<int>(moves_.size()); ++index) {
      const Move& move = moves_[static_cast<std::size_t>(index)];
      const bool may_stop = runs_may_stop_ && level_.rules.movement[move.kind].least_legs == 1 &&
                            level_.rules.movement[move.kind].uses == none;
      game_.play(from, move, [&](const State& to, Number legs) {
        // The rest of a run is no dearer from a state that has been taken.
        if (!to.has_left && most_lives(to) >= to.lives) return !may_stop;
        open_[{to.totals[level_.rules.minimize], to.totals[Moves]}].push_back(
            {to, trail_.count() - 1, index, static_cast<int>(legs)});
        return true;
      });
    }
  }

  [[nodiscard]] Solution solution(const State& end) const {
    Solution found{{}, end.totals};
    for (int at = trail_.count() - 1; at > 0; at = trail_[at].parent) {
      found.moves.push_back(moves_[static_cast<std::size_t>(trail_[at].move)]);
      found.moves.back().legs = trail_[at].legs;
    }
    std::reverse(found.moves.begin(), found.moves.end());
    return found;
  }

  struct Hash {
    std::size_t operator()(const std::pair<Number, Number>& key) const {
      return static_cast<std::size_t>(key.first) * 1000003 + static_cast<std::size_t>(key.second);
    }
  };

  const Level& level_;
  Game game_;
  std::vector<Move> moves_;
  bool keeps_route_;
  /// Where a cheaper way may be slower, states differ by their moves until that no longer matters.
  Number last_time_ = 0;
  bool runs_may_stop_;
  std::map<std::pair<Number, Number>, std::vector<Node>> open_;
  std::unordered_map<std::pair<Number, Number>, std::array<Number, page_cells>, Hash> pages_;
  Table<Link> trail_;
};
