// The shortest walk with lives: A* over cells, where a cell is worth another visit only with more
// lives than before.
//
// The bound is the Manhattan distance to the nearest goal. A step then leaves a walk's least length
// as it was, or raises it by 1 or 2, so a few lists do for a heap: this round's walkers, and those
// of the next two rounds. 2 bytes a cell and 4 a visit.
#include <array>
#include <limits>

#include "game/level_world.hpp"
#include "search/engines/engine.hpp"
#include "search/engines/goal_distance.hpp"
#include "search/engines/parent_links.hpp"

namespace tilesolve {
namespace {

class WalkSearch {
 public:
  using Lives = std::uint16_t;
  static constexpr int most_lives = std::numeric_limits<Lives>::max();

  /// Without `minds_lives` nothing hurts, so no cell is visited twice.
  WalkSearch(const Task& task, bool minds_lives)
      : board_(task.level.board()),
        budget_(task.budget),
        most_moves_(task.query.max_moves.value_or(maximum::amount)),
        full_lives_(minds_lives ? static_cast<int>(task.level.rules().lives.value_or(1)) : 1),
        goal_distance_(task.level),
        best_lives_(board_.size(), 0, budget_),
        links_(budget_),
        wave_(budget_),
        next_wave_(budget_),
        waiting_{Queue(budget_), Queue(budget_)},
        next_round_{Queue(budget_), Queue(budget_)},
        round_after_(budget_) {
    const auto clamp = [&](std::int64_t amount) {
      return minds_lives ? static_cast<int>(std::min<std::int64_t>(amount, most_lives)) : 0;
    };
    for (const TileId id : task.level.tiles_used()) {
      const Tile& tile = task.level.rules().tiles[id];
      effects_[id] = {tile.solid || tile.deadly ? most_lives : clamp(tile.damage), clamp(tile.heal),
                      tile.goal};
    }
    const Point start = board_.point_of(task.query.from.cell);
    const auto lives = static_cast<Lives>(minds_lives ? task.query.from.lives : 1);
    best_lives_[task.query.from.cell] = lives;
    wave_.push_back({start, 0, ParentLinks::root, lives, {}});
    length_ = goal_distance_.from(start);
  }

  /// Unknown if it pauses, which it does between rounds once it has made this many visits.
  Answer run(std::uint64_t visits = std::numeric_limits<std::uint64_t>::max()) {
    for (const std::uint64_t before = budget_.nodes(); length_ <= most_moves_; ++length_) {
      if (budget_.nodes() - before > visits) return {};
      budget_.prove_at_least(length_);
      if (const auto winner = run_round()) return Answer::solved(links_.moves_to(*winner, length_));
      waiting_.swap(next_round_);
      std::swap(next_round_[1], round_after_);
      if (waiting_[0].empty() && waiting_[1].empty() && next_round_[1].empty()) break;
    }
    return Answer::unsolvable();
  }

 private:
  /// What entering a tile does. Tiles that cannot be crossed take all the lives there are.
  struct Effect {
    int damage;
    int heal;
    bool goal;
  };
  struct Walker {
    Point point;
    /// Below 2^30, like the number of nodes.
    std::int32_t steps;
    /// Its own node once admitted, and its parent's until then.
    ParentLinks::Node node;
    Lives lives;
    Direction direction;
  };
  /// Walkers in order of steps taken.
  class Queue {
   public:
    explicit Queue(Budget& budget) : walkers_(budget) {}

    [[nodiscard]] bool empty() const { return walkers_.empty(); }
    [[nodiscard]] std::int32_t next_steps() const {
      return empty() ? std::numeric_limits<std::int32_t>::max() : walkers_[first_].steps;
    }
    [[gnu::always_inline]] void push(Walker walker) { *walkers_.extend(1) = walker; }
    Walker pop() {
      const Walker walker = walkers_[first_++];
      if (first_ == walkers_.size()) walkers_.truncate(first_ = 0);
      return walker;
    }

   private:
    Array<Walker> walkers_;
    std::size_t first_ = 0;
  };

  /// Moves all walkers in order of steps taken, so that each cell is left at most once a round.
  std::optional<ParentLinks::Node> run_round() {
    while (!wave_.empty() || !waiting_[0].empty() || !waiting_[1].empty()) {
      const std::int32_t steps = wave_.empty()
                                     ? std::min(waiting_[0].next_steps(), waiting_[1].next_steps())
                                     : wave_[0].steps;
      for (Queue& queue : waiting_) {
        while (queue.next_steps() == steps) admit(queue.pop(), wave_);
      }
      for (const Walker& walker : wave_) {
        const Cell cell = board_.cell_at(walker.point);
        if (walker.lives < best_lives_[cell]) continue;
        if (walker.steps == length_ && effects_[board_[cell]].goal) return walker.node;
        budget_.count_node();
        step<Direction::Up>(walker);
        step<Direction::Down>(walker);
        step<Direction::Left>(walker);
        step<Direction::Right>(walker);
      }
      wave_.swap(next_wave_);
      next_wave_.clear();
    }
    return std::nullopt;
  }

  template <Direction direction>
  [[gnu::always_inline]] void step(const Walker& walker) {
    const Point point = walker.point + direction;
    if (!board_.contains(point)) return;
    const Cell cell = board_.cell_at(point);
    const Effect effect = effects_[board_[cell]];
    const int left = walker.lives - effect.damage;
    const int lives = left > 0 ? std::min(left + effect.heal, full_lives_) : 0;
    if (lives <= best_lives_[cell]) return;

    const Walker next{point, walker.steps + 1, walker.node, static_cast<Lives>(lives), direction};
    const std::int64_t detour = next.steps + goal_distance_.from(point) - length_;
    if (detour == 0) return admit(next, next_wave_);
    (detour == 1 ? next_round_[0] : round_after_).push(next);
  }

  [[gnu::always_inline]] void admit(Walker walker, Array<Walker>& wave) {
    Lives& best = best_lives_[board_.cell_at(walker.point)];
    if (walker.lives <= best) return;
    best = walker.lives;
    const ParentLinks::Node node = links_.add(walker.node, walker.direction);
    *wave.extend(1) = {walker.point, walker.steps, node, walker.lives, walker.direction};
  }

  const Board& board_;
  Budget& budget_;
  std::int64_t most_moves_;
  int full_lives_;
  GoalDistance goal_distance_;
  /// The least length of a walk through any walker of this round.
  std::int64_t length_;
  /// By tile.
  std::array<Effect, maximum::tiles> effects_;
  Array<Lives> best_lives_;
  ParentLinks links_;
  Array<Walker> wave_;
  Array<Walker> next_wave_;
  /// Those who took a detour of 1, and those who took one of 2.
  std::array<Queue, 2> waiting_;
  std::array<Queue, 2> next_round_;
  Queue round_after_;
};

/// With many lives, a cell can be visited once for each. So a search that has made as many visits
/// as there are cells asks whether the lives matter at all: if the goal is out of reach without
/// them, or the shortest walk survives, they do not.
Answer search_by_walking(const Task& task) {
  if (!task.mechanics.has_any(mechanic::damage)) return WalkSearch(task, false).run();
  std::optional<WalkSearch> search;
  if (task.level.rules().lives <= WalkSearch::most_lives) {
    constexpr std::int64_t few_lives = 32;
    search.emplace(task, true);
    if (task.level.rules().lives <= few_lives) return search->run();
    if (Answer answer = search->run(task.level.board().size() / 2);
        answer.status != Status::Unknown) {
      return answer;
    }
  }
  Answer ignoring_lives = WalkSearch(task, false).run();
  if (!ignoring_lives.moves || cost_of_win(task.level, task.query.from, *ignoring_lives.moves))
    return ignoring_lives;
  return search ? search->run() : Answer{};
}

}  // namespace

const Engine walk_engine{technique::walk, [](const Task&) { return true; }, search_by_walking};

}  // namespace tilesolve
