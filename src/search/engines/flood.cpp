// Whether a walk can reach a goal alive, 64 cells at a time.
//
// Flood all the ground that can be reached, step onto every hazard beside it for one life, and
// flood again. Only words that gained a cell are looked at, so a spiral costs no more than an open
// field. Under 1 byte a cell.
#include <algorithm>
#include <array>
#include <memory_resource>
#include <utility>
#include <vector>

#include "search/engines/bit_grid.hpp"
#include "search/engines/engine.hpp"

namespace tilesolve {
namespace {

/// Spreads the seeds both ways along their runs of open bits.
///
///     open   0 1 1 1 1 0 1 1     Towards the high end, adding carries a seed along its run.
///     seeds  0 0 1 0 0 0 0 0     Towards the low end nothing carries, so the reach is doubled:
///     result 0 1 1 1 1 0 0 0     1 cell, then 2, 4 and so on.
Word fill_runs(Word seeds, Word open) {
  open |= seeds;
  const Word upwards = ((open + seeds) ^ open) & open;
  for (int reach = 1; reach < 64; reach *= 2) {
    if (reach == 8 && (open & seeds >> reach) == 0) break;  // Most runs are short.
    seeds |= open & seeds >> reach;
    open &= open >> reach;
  }
  return seeds | upwards;
}

/// Bits to come back to, and the words that hold some.
class WorkList {
 public:
  WorkList(Word* bits, std::uint32_t* words) : bits_(bits), words_(words), end_(words) {}

  /// Has no branch: on a random board it could not be predicted.
  void add(std::size_t word, Word bits) {
    *end_ = static_cast<std::uint32_t>(word);
    end_ += static_cast<std::size_t>(bits != 0) & static_cast<std::size_t>(bits_[word] == 0);
    bits_[word] |= bits;
  }
  /// Moves those of the bits that are in the plane from there to here.
  void claim(Word* plane, std::size_t word, Word bits) {
    bits &= plane[word];
    plane[word] ^= bits;
    add(word, bits);
  }
  std::pair<std::size_t, Word> take() {
    const std::size_t word = *--end_;
    return {word, std::exchange(bits_[word], 0)};
  }
  [[nodiscard]] bool empty() const { return end_ == words_; }

 private:
  Word* bits_;
  std::uint32_t* words_;
  std::uint32_t* end_;
};

class Flood {
 public:
  /// `planes` are the ground, the hazards and the goals, then two that are empty.
  Flood(const BitGrid& grid, Word* planes, std::uint32_t* lists)
      : grid_(grid),
        ground_(planes),
        hazards_(planes + grid.words),
        goals_(planes + 2 * grid.words),
        to_flood_(planes + 3 * grid.words, lists),
        flooded_(planes + 4 * grid.words, lists + grid.words) {}

  bool run(Point start, std::int64_t lives, int goal_row, Budget& budget) {
    to_flood_.add(grid_.word_of(start), BitGrid::bit_of(start));
    for (; !to_flood_.empty(); --lives) {
      while (!to_flood_.empty()) {
        budget.count_node();
        const auto [word, seeds] = to_flood_.take();
        const bool is_above =
            (grid_.strips == 1 ? word : word % grid_.stride) <= static_cast<std::size_t>(goal_row);
        if (sweep(word, seeds, is_above ? 1 : ~std::size_t{0}, budget)) return true;
      }
      while (lives > 1 && !flooded_.empty()) step_onto_hazards();
    }
    return false;
  }

 private:
  /// Floods row after row for as long as that gains cells, and leaves the way back for later.
  /// True if it meets a goal.
  bool sweep(std::size_t word, Word seeds, std::size_t step, Budget& budget) {
    const std::size_t first = word;
    for (; seeds != 0; word += step) {
      const Word cells = fill_runs(seeds, ground_[word]);
      if ((cells & goals_[word]) != 0) return true;
      ground_[word] &= ~cells;
      flooded_.add(word, cells);
      to_flood_.claim(ground_, word - step, cells);
      claim_in_other_strips(ground_, word, cells);
      seeds = cells & ground_[word + step];
    }
    budget.spend(static_cast<std::int64_t>((word - first) * step));
    return false;
  }

  void step_onto_hazards() {
    const auto [word, cells] = flooded_.take();
    to_flood_.claim(hazards_, word, cells << 1 | cells >> 1);
    to_flood_.claim(hazards_, word - 1, cells);
    to_flood_.claim(hazards_, word + 1, cells);
    claim_in_other_strips(hazards_, word, cells);
  }

  void claim_in_other_strips(Word* plane, std::size_t word, Word cells) {
    if (grid_.strips == 1) return;
    if (word >= grid_.stride) to_flood_.claim(plane, word - grid_.stride, cells << 63);
    if (word + grid_.stride < grid_.words) to_flood_.claim(plane, word + grid_.stride, cells >> 63);
  }

  BitGrid grid_;
  /// Both lose their cells as these are reached.
  Word* ground_;
  Word* hazards_;
  const Word* goals_;
  WorkList to_flood_;
  WorkList flooded_;
};

Answer search_by_flood(const Task& task) {
  const auto& [level, query, want, mechanics, context, budget] = task;
  const Board& board = level.board();
  const BitGrid grid(board);
  std::pmr::vector<Word> planes(5 * grid.words, &budget);
  std::pmr::vector<std::uint32_t> lists(2 * grid.words, &budget);
  const auto planes_of = [&](const Tile& tile) {
    const bool is_open = !tile.solid && !tile.deadly;
    const bool hurts = task.level.rules().lives && tile.damage > 0;
    return std::array{is_open && !hurts, is_open && hurts, tile.goal};
  };
  mark_cells(board, {level.rules(), planes_of}, grid, planes.data());
  const bool reaches_goal = Flood(grid, planes.data(), lists.data())
                                .run(board.point_of(query.from.cell), query.from.lives,
                                     board.point_of(level.first_goal()).y, budget);
  return {reaches_goal ? Status::Solved : Status::Unsolvable};
}

bool flood_accepts(const Task& task) {
  return task.want == Want::AnyWin &&
         !task.level.has([](const Tile& tile) { return tile.damage > 1; });
}

}  // namespace

const Engine flood_engine{technique::flood, flood_accepts, search_by_flood};

}  // namespace tilesolve
