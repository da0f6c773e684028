#include "design/generate/tidy.hpp"

#include <algorithm>
#include <utility>

#include "design/generate/landscape.hpp"
#include "design/regions.hpp"
#include "design/removable.hpp"
#include "tilesolve/replay.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {
namespace {

/// On a larger board, a search for each wall would take longer than making the level.
constexpr Cell most_cells_to_clear = 1024;
/// No tile is tried after this much work, which is about a second's.
constexpr std::int64_t most_work_to_tidy = 200'000'000;

bool is_no_worse(const Penalty& after, const Penalty& before) {
  return after.meets_order() && after.lacks <= before.lacks;
}

class Tidier {
 public:
  /// Measuring after each removal is slow, so it is done only if `is_careful`.
  Tidier(Evaluator& evaluator, const BestCandidate& best, bool is_careful)
      : evaluator_(evaluator),
        plan_(evaluator.plan()),
        best_(best),
        is_careful_(is_careful),
        level_(best.level),
        last_work_(evaluator.work() + most_work_to_tidy) {}

  Level run() {
    // Walls give a room with crates or patches of ice its shape, whether or not the solution needs
    // them.
    const bool keeps_walls =
        !level_.crates().empty() || plan_.patches || level_.board().size() > most_cells_to_clear;
    std::vector<Cell> cells;
    for (const Cell cell : plan_.cells) {
      const Tile& tile = level_.tile_at(cell);
      const bool is_plentiful = is_obstacle(tile) || tile.is_ground();
      if (plan_.is_optional(level_.board()[cell]) && !(keeps_walls && is_plentiful))
        cells.push_back(cell);
    }
    // A slide would not stop where it does without the wall that it hits.
    if (!keeps_walls) {
      for (const Cell cell : cells_touched_by(level_, best_.solution.moves)) {
        if (level_.tile_at(cell).solid) std::erase(cells, cell);
      }
    }
    // Removing one tile can make another needless, so go round until all that are left have failed.
    for (std::size_t next = 0, failures = 0; failures < cells.size() && !must_stop();) {
      next %= cells.size();
      if (level_.board()[cells[next]] == plan_.ground || remove(cells[next])) {
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(next));
        failures = 0;
      } else {
        ++next;
        ++failures;
      }
    }
    const Tile& ground = level_.rules().tiles[plan_.ground];
    if (!wall_ || !ground.is_ground() || ground.slippery ||
        level_.board().size() > most_cells_to_clear)
      return std::move(level_);
    wall_up_pockets();
    trim_dead_space();
    wall_up_pockets();
    return std::move(level_);
  }

 private:
  [[nodiscard]] bool must_stop() const {
    return evaluator_.must_stop() || evaluator_.work() > last_work_;
  }

  bool remove(Cell cell) {
    std::optional<Level> edited = without_tile(level_, cell, plan_.ground);
    // The solution touches none of the walls that are tried, so it still wins without one.
    const auto& [moves, cost] = best_.solution;
    return edited && (level_.tile_at(cell).solid || wins_at_cost(*edited, moves, cost)) &&
           take_if_as_good(std::move(*edited));
  }

  /// Walls close in from the corners, on ground that is not beside the solution. What is beside it
  /// stays, or the walls would give the solution away.
  void trim_dead_space() {
    std::vector<bool> stays(level_.board().size());
    for (const Cell cell : cells_touched_by(level_, best_.solution.moves)) {
      const Board& board = level_.board();
      stays[cell] = true;
      for (const Direction way : all_directions) {
        const Point next = board.point_of(cell) + way;
        if (board.contains(next)) stays[board.cell_at(next)] = true;
      }
    }
    for (bool has_trimmed = true; std::exchange(has_trimmed, false);) {
      for (const Cell cell : plan_.cells) {
        if (stays[cell] || !level_.tile_at(cell).is_ground() || !is_corner(cell) || must_stop())
          continue;
        if (level_.board()[cell] != plan_.ground && level_.board()[cell] != plan_.patches) continue;
        Board board = level_.board();
        board[cell] = *wall_;
        stays[cell] = true;
        const bool adds_specks = plan_.patches && count_specks(board, *plan_.patches) >
                                                      count_specks(level_.board(), *plan_.patches);
        has_trimmed |=
            !adds_specks && take_if_as_good(Level(level_.shared_rules(), std::move(board)));
      }
    }
  }

  [[nodiscard]] bool is_corner(Cell cell) const {
    const auto is_shut = [&](Direction way) {
      const Point next = level_.board().point_of(cell) + way;
      return level_.board().contains(next) ? level_.tile_at(level_.board().cell_at(next)).solid
                                           : level_.rules().edge == Edge::Wall;
    };
    using enum Direction;
    return (is_shut(Up) || is_shut(Down)) && (is_shut(Left) || is_shut(Right));
  }

  void wall_up_pockets() {
    const std::vector<bool> is_reached = flood_from_pieces(level_);
    Board board = level_.board();
    for (const Cell cell : plan_.cells) {
      if (!is_reached[cell] && (board[cell] == plan_.ground || board[cell] == plan_.patches))
        board[cell] = *wall_;
    }
    if (board != level_.board()) take_if_as_good(Level(level_.shared_rules(), std::move(board)));
  }

  bool take_if_as_good(Level edited) {
    const bool has_too_many_walls =
        plan_.counted_wall && std::ranges::count(edited.board().cells(), *wall_) >
                                  evaluator_.order().tiles.at(*wall_).most;
    if (has_too_many_walls || !is_as_good(edited)) return false;
    level_ = std::move(edited);
    return true;
  }

  [[nodiscard]] bool is_as_good(const Level& edited) const {
    const auto& [moves, cost] = best_.solution;
    Evaluation evaluation(evaluator_, edited);
    if (!evaluation.solve(cost.moves) || !are_tied(edited, evaluation.outcome().cost, cost))
      return false;
    if (evaluator_.order().unique && evaluation.outcome().solution != moves) return false;
    Penalty penalty{.flaws = evaluation.count_flaws(1)};
    if (is_careful_ && penalty.is_sound()) evaluation.add_measures(penalty);
    return is_no_worse(penalty, best_.penalty);
  }

  Evaluator& evaluator_;
  const TilePlan& plan_;
  const BestCandidate& best_;
  bool is_careful_;
  std::optional<TileId> wall_ = plan_.wall ? plan_.wall : plan_.counted_wall;
  Level level_;
  std::int64_t last_work_;
};

std::optional<FinishedLevel> prove(Evaluator& evaluator, Level level, Penalty penalty) {
  Evaluation evaluation(evaluator, level);
  if (!evaluation.solve()) return std::nullopt;
  if (penalty.meets_order()) {
    penalty = {.flaws = evaluation.count_flaws()};
    evaluation.add_measures(penalty);
  }
  Analysis analysis = evaluation.finish();
  return FinishedLevel{{std::move(level), std::move(analysis)}, penalty};
}

}  // namespace

std::optional<FinishedLevel> tidy_and_prove(Evaluator& evaluator, const BestCandidate& best) {
  if (!best.penalty.meets_order()) return prove(evaluator, best.level, best.penalty);
  auto finished = prove(evaluator, Tidier(evaluator, best, false).run(), best.penalty);
  if (finished && is_no_worse(finished->penalty, best.penalty)) return finished;
  // Some tile that the solution can do without made a wrong move tempting.
  return prove(evaluator, Tidier(evaluator, best, true).run(), best.penalty);
}

}  // namespace tilesolve
