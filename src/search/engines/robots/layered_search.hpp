// A* with partial expansion. The *threshold* rises from the bound at the start, and a state is
// stored only when the threshold reaches its moves plus its bound. Each stored state remembers the
// threshold at which its next successor is due. So there is no open list, and the many states that
// lie just beyond a best solution are never hashed.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <optional>
#include <ranges>
#include <vector>

#include "search/engines/engine.hpp"
#include "search/engines/robots/blocker_bound.hpp"
#include "search/engines/robots/novelty.hpp"
#include "search/state_registry.hpp"

namespace tilesolve::robots {

/// For up to `Capacity` pieces, a multiple of 4.
template <std::size_t Capacity>
class LayeredSearch {
 public:
  /// With a `novelty` it is a greedy search.
  LayeredSearch(const Task& task, const SlideBoard& board, const BlockerBound& bound,
                std::optional<Novelty> novelty = std::nullopt)
      : task_(task),
        board_(board),
        bound_(bound),
        novelty_(std::move(novelty)),
        piece_count_(task.query.from.helpers.size() + 1),
        most_moves_(static_cast<int>(
            std::min<std::int64_t>(task.query.max_moves.value_or(never), never - 1))),
        states_(Capacity / 4, task.budget),
        nodes_(task.budget) {
    Pieces pieces = first_pieces();
    std::sort(pieces.begin() + 1, pieces.end());
    states_.insert(std::bit_cast<Key>(pieces).data());
    nodes_.push_back({});
  }

  void advance(std::int64_t work) {
    for (const std::int64_t end = task_.budget.work() + work;
         !is_over_ && task_.budget.work() < end;) {
      while (batch_size_ < batch_goal && expand_next()) {
      }
      if (batch_size_ == 0) raise_threshold();
      if (novelty_) keep_novel();
      store_batch();
    }
  }
  [[nodiscard]] bool is_over() const { return is_over_; }
  [[nodiscard]] bool is_complete() const { return !novelty_; }
  std::optional<Moves> take_win() { return std::exchange(win_, std::nullopt); }

 private:
  /// The hero, and then the helpers in ascending order, which makes them interchangeable.
  using Pieces = std::array<Square, Capacity>;
  using Key = std::array<Word, Capacity / 4>;
  static constexpr int never = std::numeric_limits<int>::max() / 2;
  /// Successors are stored in batches, so that their reads from memory overlap.
  static constexpr std::size_t batch_goal = 48;

  struct Node {
    StateId parent = 0;
    int moves = 0;
    int due = 0;
  };
  struct Slide {
    StateId parent;
    std::uint16_t piece;
    Square end;
  };

  [[nodiscard]] Pieces first_pieces() const {
    Pieces pieces{};
    pieces.fill(board_.nowhere());
    for (std::size_t piece = 0; piece < piece_count_; ++piece)
      pieces[piece] = static_cast<Square>(task_.query.from.cell_of(piece));
    return pieces;
  }
  [[nodiscard]] Pieces pieces_of(StateId id) const {
    Key key;
    std::copy_n(states_[id], key.size(), key.begin());
    return std::bit_cast<Pieces>(key);
  }

  /// New states go first, which dives for a win. False if nothing more is due at this threshold.
  bool expand_next() {
    if (first_new_ < nodes_.size()) {
      expand(first_new_++, 0);
      return true;
    }
    while (last_old_ > first_old_) {
      const int due = nodes_[--last_old_].due;
      if (due == threshold_) {
        expand(last_old_, threshold_);
        return true;
      }
      next_threshold_ = std::min(next_threshold_, due);
    }
    return false;
  }

  void raise_threshold() {
    threshold_ = std::exchange(next_threshold_, never);
    is_over_ = threshold_ == never;
    if (is_over_) return;
    if (!novelty_) task_.budget.prove_at_least(threshold_);
    while (nodes_[first_old_].due == never) ++first_old_;
    last_old_ = first_new_;
    task_.budget.spend((last_old_ - first_old_) / 4);
  }

  /// Adds to the batch the successors that are due from threshold `since` to this one.
  void expand(StateId id, int since) {
    task_.budget.count_node();
    task_.budget.spend(4 * Capacity);
    const Pieces pieces = pieces_of(id);
    const int moves = nodes_[id].moves + 1;
    // The successors that are due have bounds from `least` to `most`.
    const auto as_bound = [](int left) {
      return static_cast<std::int16_t>(std::clamp(left, -1, BlockerBound::unreachable - 1));
    };
    const std::int16_t least = as_bound(since - moves);
    const std::int16_t most = as_bound(threshold_ - moves);
    ByDirection later = ByDirection{} + BlockerBound::unreachable;
    std::size_t size = batch_size_;
    const auto try_slides = [&](std::size_t piece, auto bound_after) {
      const ByDirection ends = board_.ends_among(pieces[piece], pieces);
      const auto end = [&](std::size_t way) { return static_cast<Square>(ends[way]); };
      const ByDirection is_no_move = ends == static_cast<std::int16_t>(pieces[piece]);
      const ByDirection left = by_direction(bound_after(end(0)), bound_after(end(1)),
                                            bound_after(end(2)), bound_after(end(3))) |
                               (is_no_move & BlockerBound::unreachable);
      later = ((left > most) & (left < later)) ? left : later;
      const ByDirection is_due = (left >= least) & (left <= most);
      // Branches would be mispredicted here, so each slide is written, and only some are kept.
      for (std::size_t way = 0; way < 4; ++way) {
        batch_[size] = {id, static_cast<std::uint16_t>(piece), end(way)};
        size += static_cast<std::size_t>(is_due[way] & 1);
      }
    };

    try_slides(0, [&](Square end) { return least_in(bound_[end], pieces, 0); });
    const BlockerBound::Row row = bound_[pieces[0]];
    for (std::size_t helper = 1; helper < Capacity && helper < piece_count_; ++helper) {
      const auto by_others = least_in(row, pieces, helper);
      try_slides(helper, [&](Square end) { return std::min(by_others, row[end]); });
    }
    batch_size_ = size;
    const int left = std::min({later[0], later[1], later[2], later[3]});
    const bool has_more = left != BlockerBound::unreachable && moves + left <= most_moves_;
    nodes_[id].due = has_more ? moves + left : never;
    next_threshold_ = std::min(next_threshold_, nodes_[id].due);
  }

  static BlockerBound::Distance least_in(BlockerBound::Row row, const Pieces& pieces,
                                         std::size_t left_out) {
    BlockerBound::Distance least = BlockerBound::unreachable;
    for (std::size_t helper = 1; helper < Capacity; ++helper) {
      if (helper != left_out) least = std::min(least, row[pieces[helper]]);
    }
    return least;
  }

  [[nodiscard]] Key key_after(Slide slide) const {
    Pieces pieces = pieces_of(slide.parent);
    for (std::size_t i = 0; i < Capacity; ++i) pieces[i] = i == slide.piece ? slide.end : pieces[i];
    const auto order = [&](std::size_t i) {
      const Square lower = std::min(pieces[i], pieces[i + 1]);
      pieces[i + 1] = static_cast<Square>(pieces[i] + pieces[i + 1] - lower);
      pieces[i] = lower;
    };
    for (std::size_t i = 1; i + 1 < Capacity; ++i) order(i);
    for (std::size_t i = Capacity - 3; i >= 1; --i) order(i);
    return std::bit_cast<Key>(pieces);
  }

  void keep_novel() {
    const auto is_stale = [&](Slide slide) {
      const Pieces pieces = pieces_of(slide.parent);
      return !novelty_->add(std::span(pieces).first(piece_count_), slide.piece, slide.end);
    };
    task_.budget.spend(static_cast<std::int64_t>(batch_size_ * piece_count_));
    batch_size_ -= std::ranges::remove_if(std::span(batch_).first(batch_size_), is_stale).size();
  }

  void store_batch() {
    const std::size_t size = std::exchange(batch_size_, 0);
    for (std::size_t i = 0; i < size; ++i) {
      keys_[i] = key_after(batch_[i]);
      hashes_[i] = states_.hash_of(keys_[i].data());
      states_.prefetch(hashes_[i]);
    }
    for (std::size_t i = 0; i < size && !is_over_; ++i) {
      const auto [id, is_new] = states_.insert(keys_[i].data(), hashes_[i]);
      if (!is_new) continue;
      const Slide slide = batch_[i];
      nodes_.push_back({slide.parent, nodes_[slide.parent].moves + 1});
      if (slide.piece != 0 || !task_.level.tile_at(slide.end).goal) continue;
      win_ = moves_to(id);
      is_over_ = true;
    }
    task_.budget.spend(static_cast<std::int64_t>(size * Capacity));
  }

  /// States do not say which helper is which, so the helpers are followed from the start.
  [[nodiscard]] Moves moves_to(StateId last) const {
    std::vector<Pieces> path;
    for (StateId id = last; id != 0; id = nodes_[id].parent) path.push_back(pieces_of(id));
    Moves moves;
    Pieces now = first_pieces();
    for (const Pieces& next : std::views::reverse(path)) {
      const std::size_t piece = place_of_difference(now, next);
      const Square to = next[place_of_difference(next, now)];
      const Square from = std::exchange(now[piece], to);
      const bool is_vertical = from / board_.width() != to / board_.width();
      const Direction onward = is_vertical ? Direction::Down : Direction::Right;
      moves.emplace_back(to > from ? onward : opposite(onward), piece);
    }
    return moves;
  }

  /// The place of the one square that `other` lacks.
  static std::size_t place_of_difference(const Pieces& pieces, const Pieces& other) {
    std::size_t place = 0;
    while (place + 1 < Capacity && std::ranges::count(other, pieces[place]) > 0) ++place;
    return place;
  }

  const Task& task_;
  const SlideBoard& board_;
  const BlockerBound& bound_;
  std::optional<Novelty> novelty_;
  std::size_t piece_count_;
  int most_moves_;

  StateRegistry states_;
  Array<Node> nodes_;
  int threshold_ = 0;
  int next_threshold_ = never;
  /// States of earlier thresholds that may be due at this one, and the first that was never
  /// expanded.
  StateId first_old_ = 0;
  StateId last_old_ = 0;
  StateId first_new_ = 0;

  std::array<Slide, batch_goal + 4 * Capacity> batch_;
  std::array<Key, batch_goal + 4 * Capacity> keys_;
  std::array<std::uint64_t, batch_goal + 4 * Capacity> hashes_;
  std::size_t batch_size_ = 0;
  bool is_over_ = false;
  std::optional<Moves> win_;
};

}  // namespace tilesolve::robots
