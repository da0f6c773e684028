#include "search/engines/throw_bound.hpp"

#include <span>

#include "support/simd.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/engines/throw_bound.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tilesolve::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Rows = hn::CappedTag<Word, BitGrid::rows_per_vector>;
using Vector = hn::Vec<Rows>;

/// The planes that one direction of a new layer is made from.
struct Step {
  Step(const BitGrid& grid, const Word* board, const Word* all_stop_cells, const Word* motion,
       const Word* earlier, const Word* last, Word* next, Direction direction)
      : blocks(board),
        open(board + grid.words),
        goals(board + 2 * grid.words),
        stop_cells(all_stop_cells == nullptr ? nullptr
                                             : all_stop_cells + index_of(direction) * grid.words),
        possible(motion + index_of(direction) * grid.words),
        resting(last + ThrowBound::resting_plane * grid.words),
        straight(last + index_of(direction) * grid.words),
        across(earlier + (index_of(direction) ^ 2U) * grid.words),
        across_back(earlier + (index_of(direction) ^ 3U) * grid.words),
        next_moving(next + index_of(direction) * grid.words),
        next_resting(next + ThrowBound::resting_plane * grid.words) {}

  const Word* blocks;
  const Word* open;
  const Word* goals;
  const Word* stop_cells;
  const Word* possible;
  const Word* resting;
  const Word* straight;
  const Word* across;
  const Word* across_back;
  Word* next_moving;
  Word* next_resting;
};

/// Moves every cell `count` columns against the direction of the throw, or with it if negative.
template <Direction direction, int count>
HWY_INLINE Vector back(Vector cells) {
  constexpr int distance = count < 0 ? -count : count;
  if constexpr ((direction == Direction::Left) == (count > 0)) {
    return hn::ShiftLeft<distance>(cells);
  } else {
    return hn::ShiftRight<distance>(cells);
  }
}

/// Spreads the seeds against the throw along their runs of open cells: by carrying where that is
/// towards the high bits, and else by 1 cell, then 2, 4 and so on.
///
///     throw  ------------->
///     open   . 1 1 1 1 . 1
///     seeds  . . . 1 . . .
///     result . 1 1 1 . . .
template <Direction direction, int reach = 1>
HWY_INLINE Vector fill_back(Vector seeds, Vector open) {
  if constexpr (direction == Direction::Left) {
    return hn::OrAnd(seeds, hn::Xor(hn::Add(open, seeds), open), open);
  } else if constexpr (reach < 64) {
    return fill_back<direction, reach * 2>(hn::OrAnd(seeds, open, back<direction, reach>(seeds)),
                                           hn::And(open, back<direction, reach>(open)));
  } else {
    return seeds;
  }
}

/// A vector of rows at a time, from the strip where the throw ends to the one where it starts.
template <Direction direction>
HWY_INLINE void grow_sideways(const BitGrid& grid, const Step& step) {
  const Rows rows;
  for (std::size_t row = 1; row <= grid.height; row += hn::Lanes(rows)) {
    Vector carried_hits = hn::Zero(rows);
    Vector carried_runs = hn::Zero(rows);
    for (std::size_t done = 0; done < grid.strips; ++done) {
      const std::size_t strip = direction == Direction::Left ? done : grid.strips - 1 - done;
      const std::size_t at = strip * grid.stride + row;
      const Vector blocks = hn::LoadU(rows, step.blocks + at);
      const Vector open = hn::LoadU(rows, step.open + at);

      Vector useful = back<direction, -1>(hn::LoadU(rows, step.resting + at));
      if (done + 1 < grid.strips) {
        const std::size_t behind =
            direction == Direction::Left ? at + grid.stride : at - grid.stride;
        useful = hn::Or(useful, back<direction, 63>(hn::LoadU(rows, step.resting + behind)));
      }
      useful = hn::Or3(useful, hn::LoadU(rows, step.across + at),
                       hn::LoadU(rows, step.across_back + at));
      const Vector hits = hn::And(blocks, hn::Or(useful, hn::LoadU(rows, step.straight + at)));

      Vector ends =
          hn::Or3(hn::LoadU(rows, step.goals + at), back<direction, 1>(hits), carried_hits);
      if (step.stop_cells != nullptr) {
        ends = hn::OrAnd(ends, hn::LoadU(rows, step.stop_cells + at),
                         hn::LoadU(rows, step.resting + at));
      }
      const Vector runs = fill_back<direction>(hn::And(hn::Or(ends, carried_runs), open), open);
      const Vector starts =
          hn::And(hn::Or(back<direction, 1>(runs), carried_runs), hn::Or(blocks, open));
      hn::StoreU(hn::And(hn::Or(ends, starts), hn::LoadU(rows, step.possible + at)), rows,
                 step.next_moving + at);
      hn::StoreU(hn::Or(starts, hn::LoadU(rows, step.next_resting + at)), rows,
                 step.next_resting + at);
      carried_hits = back<direction, -63>(hits);
      carried_runs = back<direction, -63>(runs);
    }
  }
}

/// The same up and down. Only the runs need one row after another, and they get a pass of their
/// own.
template <Direction direction>
HWY_INLINE void grow_lengthways(const BitGrid& grid, const Step& step) {
  const Rows rows;
  constexpr std::ptrdiff_t ahead = direction == Direction::Up ? -1 : 1;
  for (std::size_t top = 1; top < grid.words; top += grid.stride) {
    const auto for_each_vector = [&](auto visit) HWY_ATTR {
      for (std::size_t at = top; at < top + grid.height; at += hn::Lanes(rows)) visit(at);
    };
    for_each_vector([&](std::size_t at) HWY_ATTR {
      const Vector resting = hn::LoadU(rows, step.resting + at);
      const Vector across = hn::Or(hn::LoadU(rows, step.across + at + ahead),
                                   hn::LoadU(rows, step.across_back + at + ahead));
      const Vector useful = hn::Or3(resting, across, hn::LoadU(rows, step.straight + at + ahead));
      Vector ends = hn::OrAnd(hn::LoadU(rows, step.goals + at), useful,
                              hn::LoadU(rows, step.blocks + at + ahead));
      if (step.stop_cells != nullptr)
        ends = hn::OrAnd(ends, resting, hn::LoadU(rows, step.stop_cells + at));
      hn::StoreU(ends, rows, step.next_moving + at);
    });
    Word runs = 0;
    for (std::size_t done = 0; done < grid.height; ++done) {
      const std::size_t at = top + (direction == Direction::Up ? done : grid.height - 1 - done);
      const Word moving = step.next_moving[at] | runs;
      step.next_moving[at] = moving & step.possible[at];
      step.next_resting[at] |= runs;
      runs = moving & step.open[at];
    }
  }
}

void grow_layer(const BitGrid& shape, const Word* board, const Word* stop_cells, const Word* motion,
                const Word* earlier, const Word* last, Word* next) {
  const BitGrid grid = shape;  // A copy, which the stores below cannot be thought to change.
  const auto step = [&](Direction direction) {
    return Step(grid, board, stop_cells, motion, earlier, last, next, direction);
  };
  grow_sideways<Direction::Left>(grid, step(Direction::Left));
  grow_sideways<Direction::Right>(grid, step(Direction::Right));
  grow_lengthways<Direction::Up>(grid, step(Direction::Up));
  grow_lengthways<Direction::Down>(grid, step(Direction::Down));
}

}  // namespace tilesolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tilesolve {

ThrowBound::ThrowBound(const BitGrid& grid, const Word* board, const Word* stop_cells,
                       Budget& budget)
    : grid_(grid),
      board_(board),
      stop_cells_(stop_cells),
      budget_(budget),
      layer_words_(planes_per_layer * grid.words),
      layers_(&budget) {
  constexpr std::size_t usual_words = 4096;
  layers_.reserve(usual_words);
  layers_.resize(2 * layer_words_);
  std::fill_n(layers_.begin(), resting_plane * grid_.words, ~Word{0});
}

/// Nothing comes in from outside the board. And a stone that slides into an outermost line goes on
/// and falls, so it moves along one only if it starts there.
void ThrowBound::keep_off_outer_lines(Point start) {
  const int right = static_cast<int>(grid_.width) - 1;
  const int bottom = static_cast<int>(grid_.height) - 1;
  for (const Direction direction : all_directions) {
    Word* plane = &layers_[index_of(direction) * grid_.words];
    const bool across = is_horizontal(direction);
    const bool bars_top = direction == Direction::Down || (across && start.y != 0);
    const bool bars_bottom = direction == Direction::Up || (across && start.y != bottom);
    const bool bars_left = direction == Direction::Right || (!across && start.x != 0);
    const bool bars_right = direction == Direction::Left || (!across && start.x != right);
    for (int x = 0; x <= right; x += 64) {
      Word allowed = ~Word{0};
      if (bars_left && x == 0) allowed &= ~Word{1};
      if (bars_right && x + 64 > right) allowed &= ~BitGrid::bit_of({right, 0});
      const std::span rows(plane + grid_.word_of({x, 0}), grid_.height);
      std::ranges::fill(rows, allowed);
      if (bars_top) rows.front() = 0;
      if (bars_bottom) rows.back() = 0;
    }
  }
}

void ThrowBound::grow_to(std::int64_t throws) {
  while (top_ < throws && !settled_) {
    budget_.spend(static_cast<std::int64_t>(grid_.words));
    layers_.resize(layers_.size() + layer_words_);
    Word* next = &layers_[layers_.size() - layer_words_];
    const Word* earlier = layer(top_ - 2);
    TILESOLVE_DISPATCH(grow_layer)(grid_, board_, stop_cells_, layers_.data(), earlier, layer(top_),
                                   next);
    // Layers only gain cells, so this one equals the three that it was made from.
    settled_ = std::equal(next, next + layer_words_, earlier);
    ++top_;
  }
}

}  // namespace tilesolve
#endif
