#pragma once

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "search/best_first.hpp"
#include "search/level/level_context.hpp"
#include "search/level/projection.hpp"
#include "search/level/refills.hpp"

namespace tilesolve {

/// A reduced level with its heuristic for one total, and with walks as single edges.
class GuidedLevelSpace : public LevelSpace {
 public:
  GuidedLevelSpace(LevelContext& context, const State& from, Objective objective);

  /// Makes it the space of an easier game.
  void project_by(const Projection& projection) {
    projection_ = &projection;
    refills_.reset();
  }

  [[nodiscard]] PackedState start() const;
  [[nodiscard]] std::int64_t total_of(const Successor& move) const { return move.cost[objective_]; }
  [[nodiscard]] Bound estimate(const Word* state) const {
    return heuristic_.estimate(state, objective_);
  }
  Bound inspect(Word* state, Estimate enough);
  void strengthen() { heuristic_.strengthen(); }
  [[nodiscard]] Score guess(const Word* state, Strategy strategy, Score so_far, Bound bound,
                            Score least) const;

  std::int64_t take_reserves(Word* state) const {
    if (guards_ == 0) return 1;
    auto all = static_cast<Word>(packer_.lives(state));
    packer_.set_lives(state, 0);
    for (const auto& [field, shift] : reserves_) {
      all |= field.read(state) << shift;
      field.write(state, 0);
    }
    return static_cast<std::int64_t>(all);
  }
  void set_reserves(Word* state, std::int64_t all) const {
    if (guards_ == 0) return;
    packer_.set_lives(state, all);
    for (const auto& [field, shift] : reserves_)
      field.write(state, static_cast<Word>(all) >> shift);
  }
  [[nodiscard]] std::optional<Score> cost_to_cover(std::int64_t one, std::int64_t other) const {
    if (refills_) return cost_of_refills(one, other);
    // A reserve that falls short borrows from the guard bit above it.
    const bool covers = (((one | guards_) - other) & guards_) == guards_;
    return covers ? std::optional(Score{}) : std::nullopt;
  }

  /// Among equals a search takes the newest first, so the most promising edge comes last.
  template <typename Visit>
  void for_each_edge(const Word* state, Visit visit) {
    const auto offer = [&](const Successor& move, std::int64_t steps) {
      if (projection_ != nullptr) projection_->project(move.state);
      visit(move, Score{total_of(move) + total_of_steps(steps), steps + 1});
    };
    const Cell hero = packer_.hero(state);
    if (walks().start_at(hero)) {
      budget().count_node();
      for (const Walks::Edge edge : std::views::reverse(walks().from(state)))
        play_each_way(state, edge, offer);
    } else if (refills_ || (projection_ != nullptr && projection_->has_choices())) {
      budget().count_node();
      for (MoveIndex move = 0; move < game().moves().size(); ++move)
        play_each_way(state, {{hero, move}, 0}, offer);
    } else if (heuristic_.breaks_ties()) {
      for (const auto& [rank, move] : rank_moves(state)) offer(*move, 0);
    } else {
      for (const Successor& move : expand(state)) offer(move, 0);
    }
  }
  void add_edge_backwards(const Word* parent, Action last, Route<LevelSpace>& route);
  [[nodiscard]] Moves moves_of(std::span<const Action> route);
  void report_win(std::span<const Action> route) { budget().report_win(moves_of(route)); }

 private:
  using RankedMoves = std::vector<std::pair<int, const Successor*>>;

  /// In a projection, one move can have several outcomes.
  template <typename Offer>
  void play_each_way(const Word* state, Walks::Edge edge, Offer offer) {
    copy_words(state, before_.size(), before_.data());
    packer_.set_hero(before_.data(), edge.action.from);
    if (refills_) {
      const auto [move, loops] = refills_->play(*this, before_.data(), edge.action);
      if (is_playable(move.ending)) offer(move, edge.steps + 2 * loops);
      return;
    }
    for (bool has_another = true; has_another;) {
      const Successor& move = play(before_.data(), edge.action);
      has_another = projection_ != nullptr && projection_->choose_again(before_.data(), move);
      if (is_playable(move.ending)) offer(move, edge.steps);
    }
  }
  [[nodiscard]] std::int64_t total_of_steps(std::int64_t steps) const {
    return Cost{steps, steps, 0, 0, steps}[objective_];
  }
  [[nodiscard]] std::optional<Score> cost_of_refills(std::int64_t one, std::int64_t other) const;
  const RankedMoves& rank_moves(const Word* state);
  [[nodiscard]] Walks& walks() const { return context_.walks(); }

  LevelContext& context_;
  const StatePacker& packer_;
  Heuristic& heuristic_;
  Objective objective_;
  /// Those besides the lives, and where each lies in the number that holds them all.
  std::vector<std::pair<BitField, int>> reserves_;
  /// 0 if reserves are not compared.
  std::int64_t guards_ = 0;
  const Projection* projection_ = nullptr;
  std::optional<Refills> refills_;
  PackedState before_;
  RankedMoves ranked_;
};

extern template class BestFirstSearch<GuidedLevelSpace>;

}  // namespace tilesolve
