// Fewest throws among breakable blocks: iterative deepening on a bit mask of the blocks, pruned by
// ThrowBound. Every throw that does not end the game breaks a block, so the tree is finite and a
// round that the bound did not cut short is a proof.
#include <array>
#include <bit>
#include <memory_resource>
#include <vector>

#include "search/engines.hpp"
#include "search/throw_bound.hpp"

namespace tilesolve {
namespace {

/// Where the stone rests, at one depth of the search.
struct Frame {
  Point stone;
  /// The throw that led here, and broke the block beyond the stone.
  Direction arrival = Direction::Up;
  /// No win by way of a block that is broken by now takes fewer throws.
  std::int64_t by_broken_block;
  /// By direction: a bit for each throw that is still to be tried, and what each throw hits.
  unsigned untried = 0;
  std::array<Point, 4> hits{};

  [[nodiscard]] Point broken() const { return stone + arrival; }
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
        bound_(grid_, planes_.data(), board_.point_of(query.from.cell), budget),
        path_(&budget) {
    Word* blocks = planes_.data();
    Word* open = &planes_[grid_.words];
    const auto planes_of = [](const Tile& tile) {
      const bool is_block = tile.feature == Feature::Breakable;
      return std::array{is_block, !is_block, tile.goal};
    };
    mark_cells(board_, {level.rules(), planes_of}, grid_, blocks);
    for (const Cell broken : query.from.changed) {
      flip(blocks, board_.point_of(broken));
      flip(open, board_.point_of(broken));
    }
    for (std::size_t word = 0; word < grid_.words; ++word)
      stops_[word] = blocks[word] | goals_[word];
    // Full rows above and below the board end every scan along a column.
    for (std::size_t above = 0; above < grid_.words; above += grid_.stride) {
      stops_[above] = stops_[above + grid_.height + 1] = ~Word{0};
    }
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
    path_.push_back({.stone = start, .by_broken_block = depth + 1});
    while (true) {
      const std::int64_t throws_left = depth - std::ssize(path_);
      if (look<Direction::Up>(throws_left) || look<Direction::Down>(throws_left) ||
          look<Direction::Left>(throws_left) || look<Direction::Right>(throws_left)) {
        return true;
      }
      while (path_.back().untried == 0) {
        const Point broken = path_.back().broken();
        path_.pop_back();
        if (path_.empty()) return false;
        flip(stops_, broken);
      }
      make_next_throw(depth - std::ssize(path_));
    }
  }

  /// Notes the throw if the bound allows it. True if it wins.
  template <Direction direction>
  bool look(std::int64_t throws_left) {
    Frame& frame = path_.back();
    const Point hit = find_stop<direction>(frame.stone + direction);
    if (!board_.contains(hit)) return false;
    if (has(goals_, hit)) {
      winning_throw_ = direction;
      return true;
    }
    const bool is_move = hit != frame.stone + direction;
    bool may_win = bound_.wins_after_breaking(hit, direction, throws_left);
    if (frame.by_broken_block <= throws_left && is_move && !may_win) {
      may_win = wins_by_earlier_block(hit + opposite(direction), throws_left);
    }
    frame.hits[index_of(direction)] = hit;
    frame.untried |= static_cast<unsigned>(is_move && may_win) << index_of(direction);
    if (!bound_.is_settled_at(throws_left - 2)) was_cut_ |= is_move && !may_win;
    return false;
  }

  [[nodiscard]] bool wins_by_earlier_block(Point stone, std::int64_t throws) const {
    for (std::size_t depth = path_.size() - 1; depth > 0 && path_[depth].by_broken_block <= throws;
         --depth) {
      if (bound_.wins_by_crossing(stone, path_[depth].broken(), throws)) return true;
    }
    return false;
  }

  void make_next_throw(std::int64_t throws_left) {
    budget_.count_node();
    budget_.spend(4);
    Frame& frame = path_.back();
    const auto direction = static_cast<Direction>(std::countr_zero(frame.untried));
    frame.untried &= frame.untried - 1;
    const Point block = frame.hits[index_of(direction)];
    flip(stops_, block);
    std::int64_t by_broken_block = std::min(frame.by_broken_block, throws_left);
    while (bound_.wins_through(block, by_broken_block - 1)) --by_broken_block;
    path_.push_back({block + opposite(direction), direction, by_broken_block});
  }

  /// The first block or goal from this cell on, or else a place off the board.
  template <Direction direction>
  [[nodiscard]] Point find_stop(Point from) const {
    constexpr Point step = Point{} + direction;
    if constexpr (step.y != 0) {
      const Word* column = stops_ + grid_.word_of({from.x, 0});
      while ((column[from.y] & BitGrid::bit_of(from)) == 0) from.y += step.y;
    } else {
      for (; board_.contains(from); from.x = step.x > 0 ? (from.x | 63) + 1 : (from.x & ~63) - 1) {
        const Word row = stops_[grid_.word_of(from)];
        const Word ahead = step.x > 0 ? row >> (from.x & 63) : row << (~from.x & 63);
        if (ahead != 0)
          return {from.x + (step.x > 0 ? std::countr_zero(ahead) : -std::countl_zero(ahead)),
                  from.y};
      }
    }
    return from;
  }

  [[nodiscard]] Moves moves() const {
    Moves moves(path_.size(), winning_throw_);
    std::ranges::transform(path_.begin() + 1, path_.end(), moves.begin(), &Frame::arrival);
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
  Direction winning_throw_ = Direction::Up;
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
