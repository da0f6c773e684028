#include "tilesolve/analysis.hpp"

#include <array>
#include <utility>

#include "design/cell_facts.hpp"
#include "design/challenge.hpp"
#include "design/dead_ends.hpp"
#include "design/needed_mechanics.hpp"
#include "design/removable.hpp"
#include "design/solutions.hpp"
#include "search/engines/engine.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {
namespace {

/// Works out the parts from the most wanted to the least, over one state space. Each may take most
/// of the time that is left, and leaves some to those after it. What they do not use goes back to
/// the parts that ran out of time.
class Analyst {
 public:
  Analyst(const Level& level, const Limits& limits, Parts parts)
      : level_(level),
        time_(limits),
        share_(limits),
        budget_(share_),
        context_(level, budget_),
        parts_(parts) {
    if (parts_.removable) parts_.solutions = parts_.dead_ends = true;
  }

  Analysis run() {
    take_share(parts_ == Parts{});
    analysis_.outcome = solve(context_, query_of(level_));

    std::array steps{
        Step{&Parts::solutions, &PartStops::solutions, &Analyst::add_solutions},
        Step{&Parts::dead_ends, &PartStops::dead_ends, &Analyst::add_dead_ends},
        Step{&Parts::trade_offs, &PartStops::trade_offs, &Analyst::add_trade_offs},
        Step{&Parts::needed_mechanics, &PartStops::needed_mechanics, &Analyst::add_needs},
        Step{&Parts::challenge, &PartStops::challenge, &Analyst::add_challenge},
        Step{&Parts::removable, &PartStops::removable, &Analyst::add_removable},
        Step{&Parts::census, &PartStops::census, &Analyst::add_census},
        Step{&Parts::cells, &PartStops::cells, &Analyst::add_cells}};
    for (Step& step : steps) {
      if (std::exchange(parts_.*step.is_wanted, false)) attempt(step, parts_ == Parts{});
    }
    for (Step& step : steps) {
      // Most parts start afresh, which is futile with less time than they had.
      const bool may_finish =
          step.add == &Analyst::add_removable || time_.take().time > step.time_taken;
      if (analysis_.stops.*step.stop == Stop::Time && !time_.stop() && may_finish)
        attempt(step, true);
    }

    if (analysis_.outcome.status == Status::Unknown) analysis_.stop = analysis_.outcome.stop;
    for (const Step& step : steps) {
      if (!analysis_.stop) analysis_.stop = analysis_.stops.*step.stop;
    }
    return std::move(analysis_);
  }

 private:
  struct Step {
    bool Parts::* is_wanted;
    std::optional<Stop> PartStops::* stop;
    void (Analyst::*add)();
    Seconds time_taken{};
  };

  void take_share(bool is_last) {
    share_ = time_.take(is_last ? 1 : 0.6);
    budget_.renew(share_);
  }

  void attempt(Step& step, bool is_last) {
    const Seconds before = time_.elapsed();
    take_share(is_last);
    analysis_.stops.*step.stop = until_limit([&] { (this->*step.add)(); });
    step.time_taken = time_.elapsed() - before;
  }

  /// A part that builds on an open one is open for the same reason.
  static void need(std::optional<Stop> earlier) {
    if (earlier) throw LimitReached{*earlier};
  }
  [[nodiscard]] bool is_solved() const {
    if (analysis_.outcome.status == Status::Unknown) need(analysis_.outcome.stop);
    return analysis_.outcome.status == Status::Solved;
  }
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
        is_solved() ? find_needed_mechanics(level_, analysis_.outcome.cost, budget_)
                    : std::vector<TileId>{};
  }
  void add_challenge() {
    analysis_.challenge = is_solved() ? measure_challenge(context_, best()) : Challenge{};
  }
  void add_removable() {
    need(analysis_.stops.solutions);
    need(analysis_.stops.dead_ends);
    analysis_.removable = removable_.resume(level_, analysis_, budget_);
  }
  void add_census() {
    analysis_.census =
        take_census(context_, analysis_.stops.dead_ends ? &analysis_.dead_ends : nullptr);
    if (analysis_.dead_ends) analysis_.stops.dead_ends.reset();
  }
  void add_cells() {
    take_share(false);
    if (!until_limit([&] { analysis_.cells = list_cell_facts(context_); })) return;
    analysis_.census.reset();  // With it, the cells would pass for complete.
    take_share(true);
    probe_cell_facts(context_, analysis_.cells);
  }

  const Level& level_;
  TimeShare time_;
  Limits share_;
  Budget budget_;
  LevelContext context_;
  /// Those that are not yet begun.
  Parts parts_;
  RemovableTiles removable_;
  Analysis analysis_;
};

}  // namespace

Analysis analyze(const Level& level, const Limits& limits, Parts parts) {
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
