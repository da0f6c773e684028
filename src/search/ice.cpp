// Fewest slides on a board that never changes: breadth-first search, where a slide is a bit scan
// along a mask of the cells that are not plain ice. Half a byte a cell, and 12 a resting place.
#include <algorithm>
#include <array>
#include <bit>
#include <memory_resource>
#include <vector>

#include "search/bit_grid.hpp"
#include "search/engines.hpp"
#include "search/trail.hpp"

namespace tilesolve {
namespace {

/// The rows of a board, or its columns, end to end as one string of bits.
class Lines {
 public:
  /// What a scan returns when an earlier one came the same way, and so ended at the same place.
  /// This keeps the search linear when many slides share a long run.
  static constexpr int already_seen = -2;

  Lines(Cell bits, Budget& budget)
      : words_(bits / 64 + 1, &budget), swept_(bits / 64 + 1, &budget) {}

  Word* words() { return words_.data(); }
  void set(int bit) { words_[word_of(bit)] |= Word{1} << (bit & 63); }

  template <typename Visit>
  void for_each_set(Visit visit) const {
    int first = 0;
    for (Word word : words_) {
      for (; word != 0; word &= word - 1) visit(first + std::countr_zero(word));
      first += 64;
    }
  }

  /// The first set bit after `from`, or `end` if there is none before that.
  int scan_up(int from, int end) {
    for (int bit = from + 1; bit < end; bit = (bit | 63) + 1) {
      const Word ahead = words_[word_of(bit)] >> (bit & 63);
      if (ahead != 0) return std::min(bit + std::countr_zero(ahead), end);
      if ((bit & 63) == 0 && bit + 64 <= end && !sweep(bit, 1)) return already_seen;
    }
    return end;
  }

  int scan_down(int from, int end) {
    for (int bit = from - 1; bit > end; bit = (bit & ~63) - 1) {
      const Word ahead = words_[word_of(bit)] << (~bit & 63);
      if (ahead != 0) return std::max(bit - std::countl_zero(ahead), end);
      if ((bit & 63) == 63 && bit - 64 >= end && !sweep(bit, 2)) return already_seen;
    }
    return end;
  }

 private:
  static std::size_t word_of(int bit) { return static_cast<std::size_t>(bit) / 64; }

  /// Notes that a whole empty word was crossed one way. False if it had been.
  bool sweep(int bit, std::uint8_t way) {
    std::uint8_t& ways = swept_[word_of(bit)];
    return (std::exchange(ways, ways | way) & way) == 0;
  }

  std::pmr::vector<Word> words_;
  std::pmr::vector<std::uint8_t> swept_;
};

class IceSearch {
 public:
  IceSearch(const Level& level, Budget& budget)
      : level_(level),
        board_(level.board()),
        budget_(budget),
        rows_(board_.size(), budget),
        columns_(board_.size(), budget),
        visited_(board_.size() / 64 + 1, &budget),
        trail_(budget),
        queue_(&budget) {
    const auto stops = [](const Tile& tile) {
      return std::array{tile.solid || tile.deadly || !tile.slippery};
    };
    mark_cells(board_, {level.rules(), stops}, BitGrid::flat(board_), rows_.words());
    int row = 0;
    rows_.for_each_set([&](int cell) {
      while (cell >= (row + 1) * board_.width()) ++row;
      columns_.set((cell - row * board_.width()) * board_.height() + row);
    });
  }

  std::optional<Moves> run(const Query& query) {
    visit(query.from.cell);
    queue_.push_back(board_.point_of(query.from.cell));
    Trail::Node node = Trail::root;
    for (std::int64_t moves = 1; !queue_.empty() && moves <= query.max_moves.value_or(moves);
         ++moves) {
      budget_.prove_at_least(moves);
      for (std::size_t left = queue_.size(); left > 0; --left, ++node, queue_.pop_front()) {
        budget_.count_node();
        const Point from = queue_.front();
        if (slide<Direction::Up>(node, from) || slide<Direction::Down>(node, from) ||
            slide<Direction::Left>(node, from) || slide<Direction::Right>(node, from)) {
          return trail_.moves_to(newest_);
        }
      }
    }
    return std::nullopt;
  }

 private:
  /// Whether the slide wins.
  template <Direction direction>
  bool slide(Trail::Node node, Point from) {
    const std::optional<Point> rest = find_rest<direction>(from);
    if (!rest || !visit(board_.cell_at(*rest))) return false;
    newest_ = trail_.add(node, direction);
    queue_.push_back(*rest);
    return level_.tile_at(board_.cell_at(*rest)).goal;
  }

  template <Direction direction>
  std::optional<Point> find_rest(Point from) {
    constexpr bool across = is_horizontal(direction);
    constexpr bool upwards = direction == Direction::Down || direction == Direction::Right;
    Lines& lines = across ? rows_ : columns_;
    const int length = across ? board_.width() : board_.height();
    const int first = (across ? from.y : from.x) * length;
    const int bit = first + (across ? from.x : from.y);
    const int end = upwards ? first + length : first - 1;
    const int found = upwards ? lines.scan_up(bit, end) : lines.scan_down(bit, end);
    if (found == Lines::already_seen) return std::nullopt;

    const Point obstacle = across ? Point{found - first, from.y} : Point{from.x, found - first};
    if (found == end) {
      if (level_.rules().edge == Edge::Fall) return std::nullopt;
      return obstacle + opposite(direction);
    }
    const Tile& tile = level_.tile_at(board_.cell_at(obstacle));
    if (tile.solid) return obstacle + opposite(direction);
    if (tile.deadly) return std::nullopt;
    return obstacle;
  }

  /// Whether the cell is new.
  bool visit(Cell cell) {
    const Word bit = Word{1} << cell % 64;
    return (std::exchange(visited_[cell / 64], visited_[cell / 64] | bit) & bit) == 0;
  }

  const Level& level_;
  const Board& board_;
  Budget& budget_;
  Lines rows_;
  Lines columns_;
  std::pmr::vector<Word> visited_;
  Trail trail_;
  Trail::Node newest_ = Trail::root;
  /// In the order of the trail's nodes.
  Paged<Point> queue_;
};

}  // namespace

bool ice_fits(const Level& level, const Query& query) {
  return query.minimize == Objective::Moves &&
         !level.has([](const Tile& tile) { return !tile.is_simple() || tile.damage > 0; });
}

std::optional<Moves> search_ice(const Level& level, const Query& query, Budget& budget) {
  return IceSearch(level, budget).run(query);
}

}  // namespace tilesolve
