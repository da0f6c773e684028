#include "search/heuristic/heuristic.hpp"

#include <algorithm>
#include <bit>

#include "search/distance.hpp"

namespace tilesolve {
namespace {

/// A table for this many pick-ups costs about as much as the relaxed searches that feed it.
std::size_t first_table_size(const CompiledLevel& game) {
  return std::clamp<std::size_t>(std::bit_width(game.size()) + 1, 8,
                                 HeldKarpHeuristic::most_pickups);
}

bool can_reach_all_that_wins(const CompiledLevel& game) {
  std::size_t gems = 0;
  for (const FactRange range : game.gems()) gems += range.size();
  const bool lacks_target =
      game.rules().win.targets && game.crates_on_targets().size() < game.level().target_count();
  return gems >= game.gems_needed() && !lacks_target;
}

/// A search of the whole board for each state pays only on small boards.
constexpr Cell most_cells_to_search = 1024;

/// Each state earns 1, so where cut cells seldom prove a state lost, few states are searched.
constexpr std::int64_t price_of_a_search = 16;
constexpr std::int64_t credit_for_a_cut = 16 * price_of_a_search;

std::size_t slot_of(Objective total) { return static_cast<std::size_t>(total); }

}  // namespace

Heuristic::Heuristic(const CompiledLevel& game, Budget& budget)
    : game_(game),
      budget_(budget),
      pickups_(game, budget),
      is_hopeless_(pickups_.is_hopeless ||
                   (game.allows(technique::reduction) && !can_reach_all_that_wins(game))),
      only_walks_(game.mechanics().has_only(mechanic::walking)),
      lives_only_fall_(game.rules().lives && game.mechanics().has_any(mechanic::damage) &&
                       !game.mechanics().has_any(mechanic::heal)),
      table_size_(first_table_size(game)),
      wants_pattern_(GemPattern::applies_to(game)) {
  for (const MoveKind& kind : game.rules().movement)
    most_legs_ = std::max(most_legs_, static_cast<Estimate>(kind.most_legs));
  if (is_hopeless_) return;
  if (game.allows(technique::parity)) {
    const Board& board = game.level().board();
    const std::vector<Cell> goals = game.cells_with(mechanic::goal);
    has_parity_ = std::ranges::all_of(goals, [&](Cell goal) {
      return colour_of(board, goal) == colour_of(board, goals.front());
    });
  }
  if (game.allows(technique::gem_count) &&
      game.gems_needed() > std::min<std::size_t>(game.size() / 4, 64)) {
    gem_count_.emplace(game);
  }
  if (game.allows(technique::crate_distances) && game.rules().win.targets &&
      game.crates_on_targets().size() > 0)
    crates_.emplace(game, budget);
  if (crates_ && game.allows(technique::pusher_walk)) pusher_walk_.emplace(game);
  if (HoleCrossings::applies_to(game)) holes_.emplace(game, budget);
  add_visit_bounds();
  prepare(Objective::Moves);
  if (lives_only_fall_) prepare(Objective::Damage);
  if (game.mechanics().has_any(mechanic::limited_uses) && game.allows(technique::tolls) &&
      tours_[slot_of(Objective::Moves)])
    fits_in_memory([&] { build_tolled_tour(); });
  ready_at_ = strengthened_at_ = budget.work();
}

void Heuristic::add_visit_bounds() {
  using namespace mechanic;
  const bool wears =
      game_.allows(technique::cut_cells) && game_.mechanics().has_any(crumbles | on_leave);
  if (gem_count_ && game_.allows(technique::visit_matching) && game_.size() <= most_cells_to_search)
    visit_matching_.emplace(game_, budget_);
  if (wears || visit_matching_) visits_.emplace(game_, budget_);
  if (!wears) return;
  cut_cells_.emplace(pickups_, *visits_, budget_);
  const PackedState root = game_.pack(game_.root());
  visits_->count(root.data());
  is_hopeless_ = !cut_cells_->may_win(root.data()) ||
                 (gem_count_ && gem_count_->estimate(root.data()) > cut_cells_->most_moves());
}

Objective Heuristic::tour_for(Objective total) const {
  return only_walks_ && total == Objective::Distance ? Objective::Moves : total;
}

void Heuristic::prepare(Objective total) {
  total = tour_for(total);
  if (is_hopeless_ || !game_.allows(technique::tours) || !RelaxedGame::fits(game_) ||
      is_prepared_[slot_of(total)])
    return;
  const bool is_free = total == Objective::Damage && !game_.mechanics().has_any(mechanic::damage);
  // On a huge board a short search may still fit, unguided.
  if (total != Objective::Pushes && !is_free) fits_in_memory([&] { build_tour(total); });
  is_prepared_[slot_of(total)] = true;
}

void Heuristic::build_tour(Objective total) {
  // Damage is 0 on most legs, so a tree says little about it.
  const auto mandatory = static_cast<std::size_t>(std::popcount(pickups_.mandatory));
  const bool wants_tree =
      game_.allows(technique::one_trees) && total != Objective::Damage && mandatory > table_size_ &&
      !has_pattern_for(total) &&
      (game_.gems_needed() <= std::max<std::size_t>(mandatory, game_.size() / 4) || !gem_count_);
  const std::size_t count = std::max(
      std::min(pickups_.cells.size(), HeldKarpHeuristic::most_pickups), wants_tree ? mandatory : 0);
  auto tour = std::make_unique<Tour>(pickups_, count, total, budget_);
  if (wants_tree) tour->tree.emplace(pickups_, tour->legs, budget_);
  build_table(tour);
  tours_[slot_of(total)] = std::move(tour);
}

/// Any toll gives a bound. The best is about what one limited move saves.
void Heuristic::build_tolled_tour() {
  int longest_free = 1;
  int longest = 1;
  for (const MoveKind& kind : game_.rules().movement) {
    for (const Offset step : kind.steps) {
      const int length = manhattan_distance({}, Point{} + step);
      longest = std::max(longest, length);
      if (!kind.uses) longest_free = std::max(longest_free, length);
    }
  }
  toll_ = static_cast<Estimate>((longest - 1) / longest_free);
  if (toll_ == 0) return;
  const std::size_t count = std::min(pickups_.cells.size(), table_size_);
  auto tour = std::make_unique<Tour>(pickups_, count, Objective::Moves, budget_, toll_);
  build_table(tour);
  tolled_ = std::move(tour);
}

/// A win pays the toll at most once for each use that is left.
Estimate Heuristic::tolled_estimate(const Word* state, RequiredPickups::Set taken) const {
  const Estimate tolled = tolled_->table->estimate(game_.packer().hero(state), taken);
  Word refund = 0;
  for (const BitField left : game_.extras().uses_left) refund += toll_ * left.read(state);
  return tolled == impossible || tolled <= refund ? 0 : static_cast<Estimate>(tolled - refund);
}

void Heuristic::build_table(std::unique_ptr<Tour>& tour) {
  const std::size_t count = std::min(tour->legs.count(), table_size_);
  if (tour->table && tour->table->count() == count) return;
  tour->table.emplace(HeldKarpHeuristic(pickups_, tour->legs, count, budget_));
  if (count == tour->legs.count()) tour->tree.reset();
}

void Heuristic::strengthen() {
  const std::int64_t searched = budget_.work() - strengthened_at_;
  if (is_hopeless_ || searched < budget_.tuning().first_turn / 2) return;
  if (wants_pattern_) {
    fits_in_memory([&] {
      if (!pattern_) pattern_.emplace(game_, budget_);
      pattern_->grow(2 * searched);
    });
  }
  // By then the searches have cost as much as the largest Held-Karp tables.
  if (budget_.work() - ready_at_ > 4 * budget_.tuning().first_turn) {
    table_size_ = HeldKarpHeuristic::most_pickups;
    for (std::size_t total = 0; total < tours_.size(); ++total) {
      if (tours_[total] && !has_pattern_for(static_cast<Objective>(total)))
        fits_in_memory([&] { build_table(tours_[total]); });
    }
  }
  strengthened_at_ = budget_.work();
}

/// The pattern then does better than a large tour, unless keys must be fetched too.
bool Heuristic::has_pattern_for(Objective total) const {
  return wants_pattern_ && total == Objective::Moves && !game_.mechanics().has_any(mechanic::door);
}

Estimate Heuristic::tour_estimate(Objective total, Cell hero, RequiredPickups::Set taken) const {
  const Tour* tour = tours_[slot_of(total)].get();
  if (tour == nullptr) return 0;
  const Estimate by_table = tour->table->estimate(hero, taken);
  const Estimate least =
      tour->tree ? std::max(by_table, tour->tree->estimate(hero, taken)) : by_table;
  const bool counts_legs = most_legs_ > 1 && total == Objective::Moves && least != impossible;
  return counts_legs && least > 0 ? (least - 1) / most_legs_ + 1 : least;
}

Bound Heuristic::estimate(const Word* state, Objective total, Estimate known) const {
  constexpr Bound lost{impossible, impossible};
  if (is_hopeless_) return lost;
  const Cell hero = game_.packer().hero(state);
  const RequiredPickups::Set taken = pickups_.taken_in(state);
  const Estimate covering = crates_ ? crates_->estimate(state) : 0;
  const Estimate pushes = std::max(covering, holes_ ? holes_->estimate(state) : 0);
  if (pushes == impossible) return lost;

  Estimate moves = std::max({tour_estimate(Objective::Moves, hero, taken), pushes, known});
  if (pusher_walk_ && covering > 0)
    moves = std::max(moves, pusher_walk_->estimate(state, crates_->crates(), covering));
  if (tolled_) moves = std::max(moves, tolled_estimate(state, taken));
  if (pattern_) moves = std::max(moves, pattern_->estimate(state));
  if (gem_count_) moves = std::max(moves, gem_count_->estimate(state));
  if (moves == impossible) return lost;
  if (const Tour* tour = tours_[slot_of(Objective::Moves)].get(); has_parity_ && tour != nullptr) {
    moves += (moves ^ tour->legs.from_cell(hero)[tour->legs.count()]) & 1;
  }
  if (lives_only_fall_ &&
      tour_estimate(Objective::Damage, hero, taken) >= game_.packer().lives(state)) {
    return lost;
  }

  if (tour_for(total) == Objective::Moves) return {moves, moves};
  if (total == Objective::Pushes) return {moves, pushes};
  const Estimate least = tour_estimate(total, hero, taken);
  const bool pushes_count = total == Objective::Distance && game_.rules().push == Push::Follow;
  return least == impossible ? lost : Bound{moves, std::max(least, pushes_count ? pushes : 0)};
}

bool Heuristic::is_beside_cracks(Cell cell) const {
  constexpr Mechanics wears = mechanic::crumbles | mechanic::on_leave;
  return game_.has(cell, wears) || std::ranges::any_of(all_directions, [&](Direction direction) {
           return game_.is_open(cell, direction) && game_.has(game_.ahead(cell, direction), wears);
         });
}

/// The bounds on moves that search the whole board.
Estimate Heuristic::inspect_visits(Word* state) {
  const bool cuts = cut_cells_ && is_beside_cracks(game_.packer().hero(state)) &&
                    (visit_matching_ || ++cut_credit_ >= price_of_a_search);
  if (game_.size() > most_cells_to_search || (!cuts && !visit_matching_)) return 0;
  if (cuts && !visit_matching_) cut_credit_ -= price_of_a_search;
  visits_->count(state);
  if (cuts && !cut_cells_->may_win(state)) {
    cut_credit_ += credit_for_a_cut;
    return impossible;
  }
  if (cuts && game_.packer().is_dense()) cut_cells_->forget_unusable(state);
  if (!gem_count_) return 0;
  Estimate moves = gem_count_->estimate(state);
  if (visit_matching_) moves = std::max(moves, visit_matching_->estimate(*visits_));
  return cuts && moves > cut_cells_->most_moves() ? impossible : moves;
}

Bound Heuristic::inspect(Word* state, Objective total, Estimate enough) {
  const Estimate by_visits = is_hopeless_ ? impossible : inspect_visits(state);
  if (by_visits == impossible) return {impossible, impossible};
  if (pattern_) pattern_->forget_implied(state);
  bool is_sharper = pattern_ || by_visits > 0;
  for (const Objective kind : {Objective::Moves, tour_for(total)}) {
    Tour* tour = tours_[slot_of(kind)].get();
    if (tour == nullptr || !tour->tree) continue;
    tour->tree->focus(game_.packer().hero(state), pickups_.taken_in(state),
                      kind == Objective::Moves ? enough : impossible);
    is_sharper = true;
  }
  return is_sharper ? estimate(state, total, std::max<Estimate>(by_visits, 1)) : Bound{};
}

}  // namespace tilesolve
