// Whether a walk can reach a goal alive, 64 cells at a time.
//
// Flood all the ground that can be reached, step onto every hazard beside it for one life, and
// flood again. Only words that gained a cell are looked at, so a spiral costs no more than an open
// field. Under 1 byte a cell.
#include <memory_resource>
#include <vector>

#include "search/bit_grid.hpp"
#include "search/engines.hpp"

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
    seeds |= open & seeds >> reach;
    open &= open >> reach;
  }
  return seeds | upwards;
}

/// Bits to come back to, and the words that hold some.
class WorkList {
 public:
  WorkList(Word* bits, std::uint32_t* words) : bits_(bits), words_(words) {}

  /// Has no branch: on a random board it could not be predicted.
  void add(std::size_t word, Word bits) {
    words_[size_] = static_cast<std::uint32_t>(word);
    size_ += static_cast<std::size_t>(bits != 0) & static_cast<std::size_t>(bits_[word] == 0);
    bits_[word] |= bits;
  }
  std::pair<std::size_t, Word> take() {
    const std::size_t word = words_[--size_];
    return {word, std::exchange(bits_[word], 0)};
  }
  [[nodiscard]] bool empty() const { return size_ == 0; }

 private:
  Word* bits_;
  std::uint32_t* words_;
  std::size_t size_ = 0;
};

/// Adds to `work` the cells of `plane` that are next to `cells`, and takes them out of the plane.
void claim_neighbours(const BitGrid& grid, std::size_t word, Word cells, Word* plane,
                      WorkList& work) {
  const auto claim = [&](std::size_t where, Word bits) {
    bits &= plane[where];
    plane[where] ^= bits;
    work.add(where, bits);
  };
  claim(word - 1, cells);
  claim(word + 1, cells);
  if (word >= grid.stride) claim(word - grid.stride, cells << 63);
  if (word + grid.stride < grid.words) claim(word + grid.stride, cells >> 63);
}

}  // namespace

bool flood_fits(const Level& level, const Query& query) {
  return !query.max_moves && !level.has([](const Tile& tile) {
    return !tile.is_simple() || tile.slippery || tile.heal > 0 || tile.damage > 1;
  });
}

bool flood_reaches_goal(const Level& level, const Query& query, Budget& budget) {
  const BitGrid grid(level.board());
  std::pmr::vector<Word> planes(5 * grid.words, &budget);
  std::pmr::vector<std::uint32_t> lists(2 * grid.words, &budget);
  Word* ground = planes.data();
  Word* hazards = ground + grid.words;
  Word* goals = hazards + grid.words;
  WorkList to_flood(goals + grid.words, lists.data());
  WorkList flooded(goals + 2 * grid.words, lists.data() + grid.words);

  const bool is_mortal = level.rules().lives.has_value();
  const auto is_open = [](const Tile& tile) { return !tile.solid && !tile.deadly; };
  const auto hurts = [&](const Tile& tile) { return is_mortal && tile.damage > 0; };
  mark_cells(level, [&](const Tile& tile) { return is_open(tile) && !hurts(tile); }, grid, ground);
  mark_cells(level, [&](const Tile& tile) { return is_open(tile) && hurts(tile); }, grid, hazards);
  mark_cells(level, [](const Tile& tile) { return tile.goal; }, grid, goals);

  const Point start = level.board().point_of(query.from.cell);
  to_flood.add(grid.word_of(start), BitGrid::bit_of(start));
  for (std::int64_t lives = query.from.lives; !to_flood.empty(); --lives) {
    while (!to_flood.empty()) {
      budget.count_node();
      const auto [word, seeds] = to_flood.take();
      const Word cells = fill_runs(seeds, ground[word]);
      if ((cells & goals[word]) != 0) return true;
      ground[word] &= ~cells;
      flooded.add(word, cells);
      claim_neighbours(grid, word, cells, ground, to_flood);
    }
    while (lives > 1 && !flooded.empty()) {
      const auto [word, cells] = flooded.take();
      const Word beside = (cells << 1 | cells >> 1) & hazards[word];
      hazards[word] ^= beside;
      to_flood.add(word, beside);
      claim_neighbours(grid, word, cells, hazards, to_flood);
    }
  }
  return false;
}

}  // namespace tilesolve
