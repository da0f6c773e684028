// Fewest throws among breakable blocks: iterative deepening on a bit mask of the blocks, pruned by
// ThrowBound. Between two breaks a route never rests on a cell twice, so the tree is finite and a
// round that the bound did not cut short is a proof.
#include <array>
#include <bit>
#include <memory_resource>
#include <ranges>
#include <vector>

#include "search/engines/general.hpp"
#include "search/engines/throw_board.hpp"
#include "search/engines/throw_bound.hpp"

namespace tilesolve {
namespace {

class ThrowSearch {
 public:
  explicit ThrowSearch(const Task& task)
      : budget_(task.budget),
        max_moves_(task.query.max_moves),
        start_(task.level.board().point_of(task.query.from.cell)),
        board_(task),
        bound_(board_.grid(), board_.planes(), board_.stop_cells(), budget_),
        path_(&budget_) {
    const bool can_stop_on_outer_line =
        board_.stop_cells() != nullptr &&
        (task.level.rules().edge == Edge::Wall || task.level.has([](const Tile& tile) {
          return !tile.slippery && !tile.solid && !tile.deadly && !tile.goal;
        }));
    if (!can_stop_on_outer_line && task.allows(technique::outer_lines))
      bound_.keep_off_outer_lines(start_);
    path_.reserve(16);
  }

  /// No win takes fewer than `depth` throws, and the search raises that as it goes.
  Answer run(std::int64_t& depth) {
    for (; depth <= max_moves_.value_or(depth); ++depth) {
      budget_.prove_at_least(depth);
      bound_.grow_to(depth);
      was_cut_ = false;
      if (!bound_.wins_from_rest(start_, depth)) {
        was_cut_ = !bound_.is_settled_at(depth);
      } else if (wins_within(depth)) {
        return Answer::solved(moves());
      }
      if (!was_cut_) break;
    }
    return Answer::unsolvable();
  }

 private:
  using Obstacle = ThrowBoard::Obstacle;

  /// Where the stone rests, at one depth of the search.
  struct Frame {
    Point stone;
    /// The throw that led here, and whether it broke the block beyond the stone.
    Direction arrival = Direction::Up;
    bool broke = false;
    /// By direction: a bit for each throw that is still to be tried, and for each that breaks a
    /// block.
    std::uint8_t untried = 0;
    std::uint8_t breaking = 0;
    /// No win by way of a block that is broken by now takes fewer throws.
    std::int64_t by_broken_block = 0;
    /// By direction, where each throw leaves the stone.
    std::array<Point, 4> rests{};

    [[nodiscard]] Point broken() const { return stone + arrival; }
  };

  [[gnu::flatten]] bool wins_within(std::int64_t depth) {
    path_.push_back({.stone = start_, .by_broken_block = depth + 1});
    while (true) {
      const std::int64_t throws_left = depth - std::ssize(path_);
      if (look<Direction::Up>(throws_left) || look<Direction::Down>(throws_left) ||
          look<Direction::Left>(throws_left) || look<Direction::Right>(throws_left)) {
        return true;
      }
      while (path_.back().untried == 0) {
        if (path_.back().broke) board_.toggle(path_.back().broken());
        path_.pop_back();
        if (path_.empty()) return false;
      }
      make_next_throw(depth - std::ssize(path_));
    }
  }

  /// Notes the throw if the bound allows it. True if it wins.
  template <Direction direction>
  bool look(std::int64_t throws_left) {
    Frame& frame = path_.back();
    const Point hit = board_.find_stop<direction>(frame.stone + direction);
    const Obstacle obstacle = board_.obstacle_at(hit);
    if (obstacle == Obstacle::Fall) return false;
    if (obstacle == Obstacle::Goal) {
      winning_throw_ = direction;
      return true;
    }
    const bool breaks = obstacle == Obstacle::Block;
    const Point rest = obstacle == Obstacle::Floor ? hit : hit + opposite(direction);
    const bool is_new = rest != frame.stone && (breaks || !has_rested_since_last_break(rest));
    bool may_win = breaks ? bound_.wins_after_breaking(hit, direction, throws_left)
                          : bound_.wins_from_rest(rest, throws_left);
    if (frame.by_broken_block <= throws_left && is_new && !may_win) {
      may_win = wins_by_earlier_block(rest, throws_left);
    }
    frame.rests[index_of(direction)] = rest;
    frame.untried |= static_cast<std::uint8_t>((is_new && may_win ? 1 : 0) << index_of(direction));
    frame.breaking |= static_cast<std::uint8_t>((breaks ? 1 : 0) << index_of(direction));
    if (!bound_.is_settled_at(throws_left - 2)) was_cut_ |= is_new && !may_win;
    return false;
  }

  [[nodiscard]] bool has_rested_since_last_break(Point stone) const {
    for (const Frame& frame : std::views::reverse(path_)) {
      budget_.spend(1);
      if (frame.stone == stone) return true;
      if (frame.broke) break;
    }
    return false;
  }

  [[nodiscard]] bool wins_by_earlier_block(Point stone, std::int64_t throws) const {
    for (std::size_t depth = path_.size() - 1; depth > 0 && path_[depth].by_broken_block <= throws;
         --depth) {
      if (path_[depth].broke && bound_.wins_by_crossing(stone, path_[depth].broken(), throws)) {
        return true;
      }
    }
    return false;
  }

  void make_next_throw(std::int64_t throws_left) {
    budget_.count_node();
    budget_.spend(8);
    Frame& frame = path_.back();
    const int way = std::countr_zero(frame.untried);
    frame.untried &= static_cast<std::uint8_t>(frame.untried - 1);
    const Point stone = frame.rests[static_cast<std::size_t>(way)];
    const auto arrival = static_cast<Direction>(way);
    const bool broke = (frame.breaking >> way & 1) != 0;
    std::int64_t by_broken_block = std::min(frame.by_broken_block, throws_left);
    if (broke) {
      board_.toggle(stone + arrival);
      while (bound_.wins_through(stone + arrival, by_broken_block - 1)) --by_broken_block;
    }
    // Field by field: copying a whole frame that was just written would stall the processor.
    Frame& next = path_.emplace_back();
    next.stone = stone;
    next.arrival = arrival;
    next.broke = broke;
    next.by_broken_block = by_broken_block;
  }

  [[nodiscard]] Moves moves() const {
    Moves moves(path_.size(), winning_throw_);
    std::ranges::transform(path_.begin() + 1, path_.end(), moves.begin(), &Frame::arrival);
    return moves;
  }

  Budget& budget_;
  std::optional<std::int64_t> max_moves_;
  Point start_;
  ThrowBoard board_;
  ThrowBound bound_;
  std::pmr::vector<Frame> path_;
  Direction winning_throw_ = Direction::Up;
  /// Whether a deeper round could go where this one did not.
  bool was_cut_ = false;
};

/// Deepening remembers no states, so it can be lost in a level that has no solution. If the general
/// engine runs out of memory, the search is over: deepening alone might never end.
Answer search_by_throws(const Task& task) {
  const std::int64_t first = 8 * task.budget.tuning().first_turn + task.level.board().size();
  Restarts restarts(task.budget, first, 2);
  Answer answer;
  // Each attempt starts at the depth that the last one had reached.
  std::int64_t depth = 1;
  const auto deepen = [&](std::int64_t work) {
    return restarts.take_turn(work, [&] { answer = ThrowSearch(task).run(depth); });
  };
  if (deepen(first) == Turn::Settles) return answer;
  const Answer general =
      search_generally(task, [&](std::int64_t work) { return deepen(work * 5 / 2); });
  return general.status == Status::Unknown ? answer : general;
}

bool throws_accept(const Task& task) {
  const Level& level = task.level;
  // A narrow board still takes a whole word a row, in every layer of the bound.
  const bool is_tall_sliver = level.board().width() < 32 && level.board().height() > 4096;
  const auto is_odd = [](const Tile& tile) {
    const bool is_plain_block =
        tile.slippery && !tile.start && !tile.goal && !tile.deadly && !tile.solid;
    if (tile.has(Feature::Breakable)) return !is_plain_block;
    if (tile.solid || tile.deadly) return tile.start || tile.goal;
    return tile.goal && tile.slippery;
  };
  return !is_tall_sliver && task.mechanics.has_any(mechanic::breakable) && !level.has(is_odd);
}

}  // namespace

const Engine throws_engine{technique::throws, throws_accept, search_by_throws};

}  // namespace tilesolve
