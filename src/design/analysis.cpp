#include "tilesolve/analysis.hpp"

#include <array>
#include <utility>

#include "design/cell_facts.hpp"
#include "design/challenge.hpp"
#include "design/dead_ends.hpp"
#include "design/needed_mechanics.hpp"
#include "design/part_schedule.hpp"
#include "design/removable.hpp"
#include "design/solutions.hpp"
#include "search/engines/engine.hpp"

namespace tilesolve {
namespace {

/// Works out the parts over one context.
class Analyst {
 public:
  Analyst(const Level& level, const Limits& limits, Parts parts)
      : level_(level), schedule_(limits, parts), context_(level, schedule_.budget()) {}

  Analysis run() {
    analysis_.outcome = solve(context_, query_of(level_));
    std::array<PartSchedule::Part, 9> parts{
        {{&Parts::solutions, &PartStops::solutions, [&] { add_solutions(); }},
         {&Parts::dead_ends, &PartStops::dead_ends, [&] { add_dead_ends(); }},
         {&Parts::trade_offs, &PartStops::trade_offs, [&] { add_trade_offs(); }},
         {&Parts::needed_mechanics, &PartStops::needed_mechanics, [&] { add_needs(); }},
         {&Parts::challenge, &PartStops::challenge, [&] { add_challenge(); }},
         {&Parts::used_mechanics, &PartStops::used_mechanics, [&] { add_uses(); }},
         {&Parts::removable, &PartStops::removable, [&] { add_removable(); }, true},
         {&Parts::census, &PartStops::census, [&] { add_census(); }},
         {&Parts::cells, &PartStops::cells, [&] { add_cells(); }}}};
    schedule_.run(parts, analysis_);
    return std::move(analysis_);
  }

 private:
  [[nodiscard]] bool is_solved() const { return PartSchedule::is_solved(analysis_.outcome); }
  [[nodiscard]] Solution best() const {
    return {analysis_.outcome.solution, analysis_.outcome.cost};
  }

  void add_solutions() {
    analysis_.solutions =
        is_solved() ? count_solutions(context_, analysis_.outcome.cost) : BestSolutions{};
  }
  void add_dead_ends() { analysis_.dead_ends = find_dead_ends(context_).dead_ends; }
  void add_trade_offs() {
    analysis_.trade_offs = is_solved() ? find_trade_offs(context_) : std::vector<TradeOff>{};
  }
  void add_needs() {
    analysis_.needed_mechanics =
        is_solved() ? find_needed_mechanics(level_, analysis_.outcome.cost, schedule_.budget())
                    : std::vector<TileId>{};
  }
  void add_uses() {
    analysis_.used_mechanics =
        is_solved() ? find_used_mechanics(level_, analysis_.outcome.cost, schedule_.budget())
                    : MechanicUse{};
  }
  void add_challenge() {
    analysis_.challenge = is_solved() ? measure_challenge(context_, best()) : Challenge{};
  }
  void add_removable() {
    PartSchedule::need(analysis_.stops.solutions);
    PartSchedule::need(analysis_.stops.dead_ends);
    analysis_.removable = removable_.resume(level_, analysis_, schedule_.budget());
  }
  void add_census() {
    analysis_.census =
        take_census(context_, analysis_.stops.dead_ends ? &analysis_.dead_ends : nullptr);
    if (analysis_.dead_ends) analysis_.stops.dead_ends.reset();
  }
  void add_cells() {
    schedule_.take_share(false);
    analysis_.losing_pushes.clear();
    if (until_limit([&] { find_losing_pushes(context_, analysis_.losing_pushes); }))
      analysis_.census.reset();
    schedule_.take_share(false);
    if (!until_limit([&] { analysis_.cells = list_cell_facts(context_); })) return;
    analysis_.census.reset();  // With it, the cells would pass for complete.
    schedule_.take_share(true);
    probe_cell_facts(context_, analysis_.cells);
  }

  const Level& level_;
  PartSchedule schedule_;
  LevelContext context_;
  RemovableTiles removable_;
  Analysis analysis_;
};

}  // namespace

Analysis analyze(const Level& level, const Limits& limits, Parts parts) {
  if (parts.removable) parts.solutions = parts.dead_ends = true;
  if (parts.cells) parts.census = true;  // It tells whether the cells are complete.
  return Analyst(level, limits, parts).run();
}

std::optional<bool> leads_to_dead_end(const Level& level, const Moves& moves,
                                      const Limits& limits) {
  std::optional<bool> is_stuck;
  run_within(limits, [&](Budget& budget) {
    LevelContext context(level, budget);
    is_stuck = is_stuck_after(context, moves);
  });
  return is_stuck;
}

}  // namespace tilesolve
