#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "search/engines/crates/floor.hpp"

namespace tilesolve::crates {

/// How far the player has to walk to each square, among crates that stay where they are.
class Reach {
 public:
  Reach(const Floor& floor, Budget& budget)
      : floor_(floor), steps_(floor.size() + 1U, 0, budget), queue_(floor.size() + 1U, 0, budget) {}

  void walk_from(Square player, const Arrangement& arrangement) {
    std::uint16_t* const steps = steps_.begin();
    Square* const queue = queue_.begin();
    std::ranges::fill(steps_, unreached);
    steps[floor_.wall()] = blocked;
    for_each_crate(arrangement, [&](Square crate) { steps[crate] = blocked; });
    steps[player] = 0;
    queue[0] = player;
    std::size_t size = 1;
    for (std::size_t next = 0; next < size; ++next) {
      const auto further = static_cast<std::uint16_t>(steps[queue[next]] + 1);
      for (const Square square : floor_.next[queue[next]]) {
        if (steps[square] != unreached) continue;
        steps[square] = further;
        queue[size++] = square;
      }
    }
    size_ = size;
  }

  /// How many squares are in reach.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool contains(Square square) const { return steps_[square] < blocked; }
  /// Whether the square is neither a wall nor holds a crate.
  [[nodiscard]] bool is_free(Square square) const { return steps_[square] != blocked; }
  [[nodiscard]] int steps_to(Square square) const { return steps_[square]; }

  [[nodiscard]] Square origin() const { return queue_[0]; }
  /// The least square in reach, which stands for them all.
  [[nodiscard]] Square first() const {
    Square square = 0;
    while (!contains(square)) ++square;
    return square;
  }
  [[nodiscard]] Arrangement squares() const {
    Arrangement squares(floor_.words());
    for (const Square square : std::span(queue_).first(size_)) add_crate(squares, square);
    return squares;
  }
  /// Of the whole free floor.
  [[nodiscard]] int count_regions() const {
    int regions = 1;
    Arrangement seen(floor_.words());
    std::vector<Square> flood;
    const auto join = [&](Square square) {
      if (steps_[square] != unreached || has_crate(seen.data(), square)) return;
      add_crate(seen, square);
      flood.push_back(square);
    };
    for (Square first = 0; first < floor_.size(); ++first) {
      join(first);
      regions += flood.empty() ? 0 : 1;
      while (!flood.empty()) {
        const Square square = flood.back();
        flood.pop_back();
        std::ranges::for_each(floor_.next[square], join);
      }
    }
    return regions;
  }

  /// Adds the moves of a shortest walk to a square in reach.
  void add_walk_to(Square square, Moves& moves) const {
    const std::size_t first = moves.size();
    moves.resize(first + steps_[square], Direction::Up);
    while (steps_[square] > 0) {
      const Direction back = std::ranges::min(all_directions, {}, [&](Direction direction) {
        return steps_[floor_.next[square][index_of(direction)]];
      });
      square = floor_.next[square][index_of(back)];
      moves[first + steps_[square]] = opposite(back);
    }
  }

 private:
  static constexpr std::uint16_t blocked = 0xFFFE;
  static constexpr std::uint16_t unreached = 0xFFFF;

  const Floor& floor_;
  Array<std::uint16_t> steps_;
  Array<Square> queue_;
  std::size_t size_ = 0;
};

}  // namespace tilesolve::crates
