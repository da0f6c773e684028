// The shortest walk with lives: A* over cells, where a cell is worth another visit only with more
// lives than before.
//
// The bound is the Manhattan distance to the goal, or 0 if there are several. A step then leaves a
// walk's least length as it was, or raises it by one fixed amount, so two lists do for a heap: this
// round's walkers and the next round's. 2 bytes a cell and 4 a visit.
#include <array>
#include <limits>
#include <memory_resource>
#include <vector>

#include "search/distance.hpp"
#include "search/engines.hpp"
#include "search/trail.hpp"

namespace tilesolve {
namespace {

using Lives = std::uint16_t;
constexpr int most_lives = std::numeric_limits<Lives>::max();

/// What entering a tile does. Tiles that cannot be crossed take all the lives there are.
struct Effect {
  int damage;
  int heal;
  bool goal;
};

struct Walker {
  Point point;
  std::int64_t steps;
  /// Its own node once admitted, and its parent's until then.
  Trail::Node node;
  Lives lives;
  Direction direction;
};

class WalkSearch {
 public:
  WalkSearch(const Level& level, const Query& query, Budget& budget)
      : board_(level.board()),
        query_(query),
        budget_(budget),
        full_lives_(static_cast<int>(level.rules().lives.value_or(1))),
        effects_(&budget),
        best_lives_(board_.size(), &budget),
        trail_(budget),
        wave_(&budget),
        next_wave_(&budget),
        waiting_(&budget),
        next_round_(&budget) {
    const auto clamp = [](std::int64_t amount) {
      return static_cast<int>(std::min<std::int64_t>(amount, most_lives));
    };
    effects_.reserve(level.rules().tiles.size());
    for (const Tile& tile : level.rules().tiles) {
      const int damage = level.rules().lives ? clamp(tile.damage) : 0;
      effects_.push_back(
          {tile.solid || tile.deadly ? most_lives : damage, clamp(tile.heal), tile.goal});
    }
    std::size_t goals = 0;
    level.for_each_cell([](const Tile& tile) { return tile.goal; },
                        [&](Cell cell) {
                          only_goal_ =
                              ++goals == 1 ? std::optional(board_.point_of(cell)) : std::nullopt;
                        });
  }

  std::optional<Moves> run() {
    const Point start = board_.point_of(query_.from.cell);
    best_lives_[query_.from.cell] = static_cast<Lives>(query_.from.lives);
    wave_.push_back({start, 0, Trail::root, best_lives_[query_.from.cell], {}});

    std::int64_t length = 0;
    if (only_goal_) length = manhattan_distance(start, *only_goal_);
    for (; length <= query_.max_moves.value_or(length); length += only_goal_ ? 2 : 1) {
      budget_.prove_at_least(length);
      if (const auto winner = run_round()) return trail_.moves_to(*winner);
      if (next_round_.empty()) break;
      waiting_.swap(next_round_);
    }
    return std::nullopt;
  }

 private:
  /// Moves all walkers in order of steps taken, so that each cell is left at most once a round.
  std::optional<Trail::Node> run_round() {
    while (!wave_.empty() || !waiting_.empty()) {
      const std::int64_t steps = wave_.empty() ? waiting_.front().steps : wave_.front().steps;
      for (; !waiting_.empty() && waiting_.front().steps == steps; waiting_.pop_front()) {
        admit(waiting_.front(), wave_);
      }
      for (const Walker& walker : wave_) {
        const Cell cell = board_.cell_at(walker.point);
        if (walker.lives < best_lives_[cell]) continue;
        if (effects_[board_[cell]].goal) return walker.node;
        step_from(walker);
      }
      wave_.swap(next_wave_);
      next_wave_.clear();
    }
    return std::nullopt;
  }

  void step_from(const Walker& walker) {
    budget_.count_node();
    step<Direction::Up>(walker);
    step<Direction::Down>(walker);
    step<Direction::Left>(walker);
    step<Direction::Right>(walker);
  }

  template <Direction direction>
  void step(const Walker& walker) {
    const Point point = walker.point + direction;
    if (!board_.contains(point)) return;
    const Cell cell = board_.cell_at(point);
    const Effect effect = effects_[board_[cell]];
    const int left = walker.lives - effect.damage;
    const int lives = left > 0 ? std::min(left + effect.heal, full_lives_) : 0;
    if (lives <= best_lives_[cell]) return;

    const Walker next{point, walker.steps + 1, walker.node, static_cast<Lives>(lives), direction};
    nears_goal(walker.point, direction) ? admit(next, next_wave_) : next_round_.push_back(next);
  }

  [[nodiscard]] bool nears_goal(Point from, Direction direction) const {
    const Point offset = Point{} + direction;
    return only_goal_ &&
           (only_goal_->x - from.x) * offset.x + (only_goal_->y - from.y) * offset.y > 0;
  }

  void admit(Walker walker, std::pmr::vector<Walker>& wave) {
    Lives& best = best_lives_[board_.cell_at(walker.point)];
    if (walker.lives <= best) return;
    best = walker.lives;
    walker.node = trail_.add(walker.node, walker.direction);
    wave.push_back(walker);
  }

  const Board& board_;
  const Query& query_;
  Budget& budget_;
  int full_lives_;
  std::optional<Point> only_goal_;
  std::pmr::vector<Effect> effects_;
  std::pmr::vector<Lives> best_lives_;
  Trail trail_;
  std::pmr::vector<Walker> wave_;
  std::pmr::vector<Walker> next_wave_;
  /// In order of steps taken.
  Paged<Walker> waiting_;
  Paged<Walker> next_round_;
};

}  // namespace

bool walk_fits(const Level& level, const Query& query) {
  return query.minimize != Objective::Damage && level.rules().lives <= most_lives &&
         !level.has([](const Tile& tile) { return !tile.is_simple() || tile.slippery; });
}

std::optional<Moves> search_walk(const Level& level, const Query& query, Budget& budget) {
  return WalkSearch(level, query, budget).run();
}

}  // namespace tilesolve
