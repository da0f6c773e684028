#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tilesolve/solve.hpp"

namespace tilesolve {

struct BestSolutions {
  /// How many distinct move strings are best, in decimal: there is no limit to it.
  std::string count = "0";
  /// The first few, in the order U, D, L, R.
  std::vector<Moves> first;
  /// Tiles on the board that do something, and that no best solution enters or hits.
  std::vector<TileId> unused_mechanics;

  [[nodiscard]] bool is_unique() const { return count == "1"; }
  [[nodiscard]] bool are_the_same_as(const BestSolutions& other) const {
    return count == other.count && first == other.first;
  }
};

/// A piece is stuck when it is alive, has not won and cannot win. `max_moves` plays no part.
struct DeadEnds {
  bool can_get_stuck = false;
  /// If so, a shortest way.
  Moves stuck_after;
};

/// What a search of every reachable state found, without regard to `max_moves`.
struct StateCensus {
  std::uint64_t reachable = 0;
  std::uint64_t stuck = 0;
  /// Cells that no move from any of those states enters or hits.
  std::vector<Cell> untouched;
};

/// No solution takes this much damage or less in fewer moves.
struct TradeOff {
  std::int64_t damage;
  std::int64_t moves;

  bool operator==(const TradeOff&) const = default;
};

/// What it is like to rest on one cell. All of it is proved.
struct CellFacts {
  /// The moves still needed, for the first arrival here that can win.
  std::optional<std::int64_t> moves_to_win;
  bool can_be_stuck = false;
  /// There is no win while a crate is here.
  bool loses_crate = false;
};

/// A push that leaves no way to win, and the cell that the hero makes it from.
struct LosingPush {
  Cell from;
  Direction direction;

  bool operator==(const LosingPush&) const = default;
};

/// What the level is like with all the cells of one mechanic as walls.
struct MechanicUse {
  /// Those with which it is then unsolvable, so that every win uses them.
  std::vector<TileId> by_every_win;
  /// Those with which it then has no win as good as the best. They include the first.
  std::vector<TileId> by_every_best_win;
};

/// A wrong choice that looks as good as the right one, or better.
struct TemptingMove {
  /// How many moves of `Challenge::route` come before it.
  std::size_t after = 0;
  /// Any walk that leads up to it, and then the move itself.
  Moves moves;
  /// It leaves no way to win. Otherwise it is a detour.
  bool is_trap = false;

  bool operator==(const TemptingMove&) const = default;
};

/// What a player has to think about along a best solution. docs/designing.md defines the terms.
struct Challenge {
  /// The best solution that always takes the best-looking of the right choices.
  Moves route;
  /// In the order of the route.
  std::vector<TemptingMove> tempting;

  /// The places on the route that have a tempting move.
  [[nodiscard]] std::int64_t decisions() const;
  [[nodiscard]] std::int64_t traps() const;
  [[nodiscard]] std::int64_t detours() const { return std::ssize(tempting) - traps(); }
  [[nodiscard]] std::int64_t difficulty() const;
};

/// The parts of an analysis to work out. The best solution is always one.
struct Parts {
  bool solutions = false;
  bool dead_ends = false;
  bool census = false;
  bool trade_offs = false;
  bool removable = false;
  bool cells = false;
  bool challenge = false;
  bool needed_mechanics = false;
  bool used_mechanics = false;

  bool operator==(const Parts&) const = default;

  /// Everything in the designer's report, which leaves out only `cells`.
  static constexpr Parts report() {
    return {true, true, true, true, true, false, true, true, true};
  }
};

/// For each part that a limit left open, which limit that was.
struct PartStops {
  std::optional<Stop> solutions;
  std::optional<Stop> dead_ends;
  std::optional<Stop> census;
  std::optional<Stop> trade_offs;
  std::optional<Stop> removable;
  std::optional<Stop> cells;
  std::optional<Stop> challenge;
  std::optional<Stop> needed_mechanics;
  std::optional<Stop> used_mechanics;
};

/// A part is empty if it was not asked for, or if a limit cut it short.
struct Analysis {
  Outcome outcome;
  std::optional<BestSolutions> solutions;
  std::optional<DeadEnds> dead_ends;
  std::optional<StateCensus> census;
  /// From the least damage to the fewest moves.
  std::optional<std::vector<TradeOff>> trade_offs;
  /// Cells that, each on its own, can become plain ground and leave the best solutions and
  /// `can_get_stuck` as they are.
  std::optional<std::vector<Cell>> removable;
  /// By cell. Without a `census` it holds what was proved in time, nearest the start first.
  std::vector<CellFacts> cells;
  /// The limit that cut the first open part short, and the limit for each.
  std::optional<Stop> stop;
  PartStops stops;
  std::optional<Challenge> challenge;
  /// The mechanics without which the level is unsolvable, or has a best solution of another cost.
  std::optional<std::vector<TileId>> needed_mechanics;
  std::optional<MechanicUse> used_mechanics;
  /// With `cells`: the pushes that can be the game's first, and lose it.
  std::vector<LosingPush> losing_pushes;

  /// Whether the outcome, the solutions and the dead ends are known. The other parts are extras,
  /// for which many levels are too large.
  [[nodiscard]] bool is_settled() const {
    return outcome.status != Status::Unknown && solutions && dead_ends;
  }
};

/// A time limit that suits an analysis, since many levels have too many states to list.
inline constexpr Seconds time_to_analyze{5};

/// The parts share the time limit. Each has the memory and node limits to itself.
Analysis analyze(const Level& level, const Limits& limits = {}, Parts parts = Parts::report());

/// Whether these moves can be played, `max_moves` aside, and leave no way to win. Returns nothing
/// if a limit was reached first.
std::optional<bool> leads_to_dead_end(const Level& level, const Moves& moves,
                                      const Limits& limits = {});

/// The floor or ice that the board has most of, which is what removing a tile leaves behind.
std::optional<TileId> ground_of(const Level& level);

/// Why a level has no solution. The searches behind it are short, so any part may be missing.
struct Diagnosis {
  /// By cell: whether the piece can enter it alive.
  std::vector<bool> reached;
  bool reached_is_complete = false;
  /// The fewest moves, if only `max_moves` is in the way.
  std::optional<std::int64_t> moves_needed;
  /// The least damage, if only the lives are in the way.
  std::optional<std::int64_t> damage_needed;
};

Diagnosis diagnose(const Level& level, const Query& query);

}  // namespace tilesolve
