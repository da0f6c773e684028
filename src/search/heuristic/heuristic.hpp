// The heuristic gives lower bounds on what a win still costs from a state, and proves some states
// lost. It is the greatest of several parts, each for the mechanics in techniques.hpp:
//
//     tours            the hero's relaxed route through the required pick-ups to a goal,
//                      exact for a few (Held-Karp) and close for many (1-tree)
//     tolls            the same tour, where moves that have `uses` cost more
//     gem pattern      the exact relaxed cost of some gems, on ice or with helpers
//     gem count        for boards that are full of gems
//     visit matching   the same, with the steps between neighbouring gems counted
//     crate distances  the pushes that the targets need
//     hole crossings   the pushes that the holes on the way need
//     pusher's walk    the steps that a walker takes besides
//     cut cells        what cracked floor has cut off
//
// Every part is admissible; docs/engines.md has the proofs. They hold for every state that can
// follow the compiled level's root, so one heuristic serves all the searches of that level.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "search/heuristic/crate_distances.hpp"
#include "search/heuristic/cut_cells.hpp"
#include "search/heuristic/gem_count.hpp"
#include "search/heuristic/gem_pattern.hpp"
#include "search/heuristic/held_karp.hpp"
#include "search/heuristic/hole_crossings.hpp"
#include "search/heuristic/one_tree.hpp"
#include "search/heuristic/pusher_walk.hpp"
#include "search/heuristic/visit_matching.hpp"

namespace tilesolve {

class Heuristic {
 public:
  Heuristic(const CompiledLevel& game, Budget& budget);
  Heuristic(const Heuristic&) = delete;

  /// Must be called before bounds on this total are asked for.
  void prepare(Objective total);
  /// Builds larger tables, if the searches so far have run long enough to pay for them.
  void strengthen();

  /// For each state that is generated. Neither this nor `inspect` is for a state that has won.
  /// `known` is a bound on the moves that the caller has.
  [[nodiscard]] Bound estimate(const Word* state, Objective total, Estimate known = 1) const;
  /// A slower and better bound, for a state that is about to be expanded. It sharpens `estimate`
  /// for the successors, and may change the state into one with the same wins that stands for many.
  /// Effort on the bound for moves ends once it reaches `enough`.
  Bound inspect(Word* state, Objective total, Estimate enough);

  /// For the state that was estimated last: about how many holes are still in the way.
  [[nodiscard]] int holes_ahead() const { return holes_ ? holes_->holes_ahead() : 0; }
  /// Among successors with the same bound, the lowest should be tried first.
  [[nodiscard]] int tie_break(const Word* state) const {
    return gem_count_ ? gem_count_->gems_beside_hero(state) : 0;
  }
  [[nodiscard]] bool breaks_ties() const { return gem_count_.has_value(); }

 private:
  struct Tour {
    Tour(const RequiredPickups& pickups, std::size_t count, Objective total, Budget& budget,
         Estimate toll = 0)
        : legs(pickups, count, total, budget, toll) {}

    PickupDistances legs;
    std::optional<HeldKarpHeuristic> table;
    std::optional<OneTreeHeuristic> tree;
  };

  void build_tour(Objective total);
  void build_tolled_tour();
  [[nodiscard]] Estimate tolled_estimate(const Word* state, RequiredPickups::Set taken) const;
  void build_table(std::unique_ptr<Tour>& tour);
  [[nodiscard]] bool has_pattern_for(Objective total) const;
  [[nodiscard]] Objective tour_for(Objective total) const;
  [[nodiscard]] Estimate tour_estimate(Objective total, Cell hero,
                                       RequiredPickups::Set taken) const;
  [[nodiscard]] bool is_beside_cracks(Cell cell) const;
  void add_visit_bounds();
  Estimate inspect_visits(Word* state);

  const CompiledLevel& game_;
  Budget& budget_;
  RequiredPickups pickups_;
  /// Some gem or target can never be reached.
  bool is_hopeless_;
  /// The hero is alone, and each move enters the next cell.
  bool only_walks_;
  /// Then all wins from a cell have the same parity, if the goals have one colour.
  bool has_parity_ = false;
  bool lives_only_fall_;
  std::size_t table_size_;
  Estimate most_legs_ = 1;
  /// By Objective. A tour that did not fit in memory is prepared, but absent.
  std::array<bool, objective_names.size()> is_prepared_{};
  std::array<std::unique_ptr<Tour>, objective_names.size()> tours_;
  Estimate toll_ = 0;
  std::unique_ptr<Tour> tolled_;
  bool wants_pattern_;
  std::optional<GemPattern> pattern_;
  std::optional<GemCount> gem_count_;
  std::optional<CrateDistances> crates_;
  std::optional<HoleCrossings> holes_;
  std::optional<PusherWalk> pusher_walk_;
  std::optional<VisitCounts> visits_;
  std::optional<VisitMatching> visit_matching_;
  std::optional<CutCells> cut_cells_;
  std::int64_t cut_credit_ = 4096;
  /// The budget's work when the tables were first ready, and when they were last strengthened.
  std::int64_t ready_at_ = 0;
  std::int64_t strengthened_at_ = 0;
};

}  // namespace tilesolve
