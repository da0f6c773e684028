// Fewest throws among breakable blocks: iterative deepening on a bit mask of the blocks, pruned by
// ThrowBound. Every throw that does not end the game breaks a block, so the tree is finite and a
// round that the bound did not cut short is a proof.
#include <bit>
#include <limits>
#include <memory_resource>
#include <vector>

#include "search/engines.hpp"
#include "search/throw_bound.hpp"

namespace tilesolve {
namespace {

/// Where the stone rests, at one depth of the search.
struct Frame {
  Point stone;
  /// The fewest throws that can win by way of a block that is broken by now.
  std::int64_t by_broken_block;
  /// How many directions have been tried.
  std::size_t tried = 0;

  [[nodiscard]] Direction last_tried() const { return all_directions[tried - 1]; }
};

class ThrowSearch {
 public:
  ThrowSearch(const Level& level, const Query& query, Budget& budget)
      : board_(level.board()),
        budget_(budget),
        grid_(board_),
        planes_(4 * grid_.words, &budget),
        goals_(&planes_[2 * grid_.words]),
        stops_(&planes_[3 * grid_.words]),
        bound_(grid_, planes_.data(), budget),
        path_(&budget) {
    Word* blocks = planes_.data();
    Word* open = &planes_[grid_.words];
    const auto is_block = [](const Tile& tile) { return tile.feature == Feature::Breakable; };
    mark_cells(level, is_block, grid_, blocks);
    mark_cells(level, [&](const Tile& tile) { return !is_block(tile); }, grid_, open);
    mark_cells(level, [](const Tile& tile) { return tile.goal; }, grid_, goals_);
    for (const Cell broken : query.from.changed) {
      flip(blocks, board_.point_of(broken));
      flip(open, board_.point_of(broken));
    }
    for (std::size_t word = 0; word < grid_.words; ++word)
      stops_[word] = blocks[word] | goals_[word];
    path_.reserve(16);
  }

  std::optional<Moves> run(const Query& query) {
    const Point start = board_.point_of(query.from.cell);
    for (std::int64_t depth = 1; depth <= query.max_moves.value_or(depth); ++depth) {
      budget_.prove_at_least(depth);
      bound_.grow_to(depth);
      was_cut_ = false;
      if (!bound_.wins_from_rest(start, depth)) {
        was_cut_ = !bound_.is_settled_at(depth);
      } else if (wins_within(start, depth)) {
        return moves();
      }
      if (!was_cut_) break;
    }
    return std::nullopt;
  }

 private:
  bool wins_within(Point start, std::int64_t depth) {
    path_.push_back({start, depth + 1});
    while (!path_.empty()) {
      Frame& frame = path_.back();
      if (frame.tried == all_directions.size()) {
        take_back();
        continue;
      }
      ++frame.tried;
      const Direction direction = frame.last_tried();
      const std::optional<Point> stop = find_stop(frame.stone, direction);
      if (!stop) continue;
      if (has(goals_, *stop)) return true;
      if (*stop != frame.stone + direction)
        try_breaking(*stop, direction, depth - std::ssize(path_));
    }
    return false;
  }

  void try_breaking(Point block, Direction direction, std::int64_t throws_left) {
    std::int64_t by_broken_block = std::min(path_.back().by_broken_block, throws_left + 1);
    if (by_broken_block > throws_left &&
        !bound_.wins_after_breaking(block, direction, throws_left)) {
      was_cut_ = was_cut_ || !bound_.is_settled_at(throws_left - 2);
      return;
    }
    budget_.count_node();
    while (bound_.wins_through(block, by_broken_block - 1)) --by_broken_block;
    flip(stops_, block);
    path_.push_back({block + opposite(direction), by_broken_block});
  }

  void take_back() {
    const Point stone = path_.back().stone;
    path_.pop_back();
    if (!path_.empty()) flip(stops_, stone + path_.back().last_tried());
  }

  /// The first block or goal in the stone's way.
  [[nodiscard]] std::optional<Point> find_stop(Point stone, Direction direction) const {
    for (Point point = stone + direction; board_.contains(point); point = point + direction) {
      if (has(stops_, point)) return point;
    }
    return std::nullopt;
  }

  [[nodiscard]] Moves moves() const {
    Moves moves(path_.size());
    std::ranges::transform(path_, moves.begin(), &Frame::last_tried);
    return moves;
  }

  bool has(const Word* plane, Point point) const {
    return (plane[grid_.word_of(point)] & BitGrid::bit_of(point)) != 0;
  }
  void flip(Word* plane, Point point) const {
    plane[grid_.word_of(point)] ^= BitGrid::bit_of(point);
  }

  const Board& board_;
  Budget& budget_;
  BitGrid grid_;
  /// Blocks, open cells and goals as they are at first, then the blocks and goals as they are now.
  std::pmr::vector<Word> planes_;
  Word* goals_;
  Word* stops_;
  ThrowBound bound_;
  std::pmr::vector<Frame> path_;
  /// Whether a deeper round could go where this one did not.
  bool was_cut_ = false;
};

bool suits_throws(const Tile& tile) {
  const bool is_block = tile.feature == Feature::Breakable && !tile.start && !tile.goal;
  const bool only_slides = !tile.arrow && tile.enter == DirectionSet::all() && !tile.solid &&
                           !tile.deadly && tile.damage == 0 && tile.slippery != tile.goal;
  return only_slides && (is_block || tile.feature == Feature::None);
}

}  // namespace

bool throws_fits(const Level& level, const Query& query) {
  // A narrow board still takes a whole word a row, in every layer of the bound.
  const bool is_tall_sliver = level.board().width() < 32 && level.board().height() > 4096;
  return level.rules().edge == Edge::Fall && query.minimize == Objective::Moves &&
         !is_tall_sliver && !level.has([](const Tile& tile) { return !suits_throws(tile); });
}

std::optional<Moves> search_throws(const Level& level, const Query& query, Budget& budget) {
  return ThrowSearch(level, query, budget).run(query);
}

}  // namespace tilesolve
