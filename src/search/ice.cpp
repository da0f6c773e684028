// Fewest slides on a board that never changes: breadth-first search.
//
// Slides are walked until that has cost about as much as masking the board would, and are bit scans
// from then on. So a narrow search never looks at most of a huge board, and a wide one stays
// linear. Half a byte a cell, and 4 a resting place.
#include <array>
#include <memory_resource>
#include <optional>
#include <vector>

#include "search/distance.hpp"
#include "search/engines.hpp"
#include "search/slide_masks.hpp"
#include "search/trail.hpp"

namespace tilesolve {
namespace {

struct Rest {
  Point point;
  /// The moves that can lead somewhere new.
  DirectionSet onward;
};

class IceSearch {
 public:
  IceSearch(const Level& level, Budget& budget)
      : level_(level),
        board_(level.board()),
        budget_(budget),
        stops_(level.rules(),
               [](const Tile& tile) {
                 return std::array{tile.solid || tile.deadly || !tile.slippery};
               }),
        steps_before_masks_(1024 + std::int64_t{board_.size()} / 4),
        visited_(board_.size() / 64 + 1, &budget),
        trail_(budget),
        next_layer_(&budget) {}

  std::optional<Moves> run(const Query& query) {
    visit(query.from.cell);
    std::pmr::vector<Rest> layer({{board_.point_of(query.from.cell), DirectionSet::all()}},
                                 &budget_);
    Trail::Node node = Trail::root;
    for (std::int64_t moves = 1; !layer.empty() && moves <= query.max_moves.value_or(moves);
         ++moves) {
      budget_.prove_at_least(moves);
      for (const Rest& from : layer) {
        budget_.count_node();
        if (steps_before_masks_ < 0 && !masks_) masks_.emplace(board_, stops_, budget_);
        if (slide<Direction::Up>(node, from) || slide<Direction::Down>(node, from) ||
            slide<Direction::Left>(node, from) || slide<Direction::Right>(node, from)) {
          return trail_.moves_to(newest_);
        }
        ++node;
      }
      layer.swap(next_layer_);
      next_layer_.clear();
    }
    return std::nullopt;
  }

 private:
  /// Whether the slide wins.
  template <Direction direction>
  bool slide(Trail::Node node, const Rest& from) {
    if (!from.onward.contains(direction)) return false;
    std::optional<Rest> rest = find_rest<direction>(from.point);
    if (!rest || !visit(board_.cell_at(rest->point))) return false;
    if (node == Trail::root) rest->onward = DirectionSet::all();  // The start may be solid.
    newest_ = trail_.add(node, direction);
    next_layer_.push_back(*rest);
    return level_.tile_at(board_.cell_at(rest->point)).goal;
  }

  template <Direction direction>
  std::optional<Rest> find_rest(Point from) {
    const std::optional<Point> obstacle =
        masks_ ? masks_->find_obstacle<direction>(from) : walk_to_obstacle<direction>(from);
    if (!obstacle) return std::nullopt;

    // Sliding back ends where this slide began, or where one from there does.
    DirectionSet onward;
    for (const Direction turn : all_directions) {
      if (is_horizontal(turn) != is_horizontal(direction)) onward.insert(turn);
    }
    if (!board_.contains(*obstacle)) {
      if (level_.rules().edge == Edge::Fall) return std::nullopt;
      return Rest{*obstacle + opposite(direction), onward};
    }
    const Tile& tile = level_.tile_at(board_.cell_at(*obstacle));
    if (tile.solid) return Rest{*obstacle + opposite(direction), onward};
    if (tile.deadly) return std::nullopt;
    onward.insert(direction);
    return Rest{*obstacle, onward};
  }

  template <Direction direction>
  Point walk_to_obstacle(Point from) {
    Point ahead = from + direction;
    while (board_.contains(ahead) && stops_.bits[board_[board_.cell_at(ahead)]] == 0)
      ahead = ahead + direction;
    steps_before_masks_ -= manhattan_distance(from, ahead);
    return ahead;
  }

  /// Whether the cell is new.
  bool visit(Cell cell) {
    const Word bit = Word{1} << cell % 64;
    return (std::exchange(visited_[cell / 64], visited_[cell / 64] | bit) & bit) == 0;
  }

  const Level& level_;
  const Board& board_;
  Budget& budget_;
  PlaneTable stops_;
  std::int64_t steps_before_masks_;
  std::optional<SlideMasks> masks_;
  std::pmr::vector<Word> visited_;
  Trail trail_;
  Trail::Node newest_ = Trail::root;
  /// In the order of the trail's nodes.
  std::pmr::vector<Rest> next_layer_;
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
