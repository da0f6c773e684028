// Fewest moves for one piece on a board of which little can change: breadth-first search with a bit
// for each cell in each *layer*, where a layer is all of a state but the piece's cell.
//
// A slide over plain ground is found here; a move that meets anything else is played by the step
// function. Slides are walked until that has cost about as much as masking the board would, and are
// bit scans from then on. So a narrow search never looks at most of a huge board, and a wide one
// stays linear. Two thirds of a byte a cell for each layer, and 4 a resting place.
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "game/terrain.hpp"
#include "search/distance.hpp"
#include "search/engines/engine.hpp"
#include "search/engines/parent_links.hpp"
#include "search/engines/slide_masks.hpp"

namespace tilesolve {
namespace {

constexpr Mechanics plain_ground = mechanic::solid | mechanic::slippery | mechanic::deadly;

class SlideSearch {
 public:
  explicit SlideSearch(const Task& task)
      : task_(task),
        board_(task.level.board()),
        budget_(task.budget),
        border_(task.level.rules().edge == Edge::Fall ? Kind::Pit : Kind::Wall),
        always_onward_(task.mechanics.has_any(mechanic::breakable) ? any_way : 0),
        steps_before_masks_(1024 + std::int64_t{board_.size()} / 4),
        links_(budget_),
        queue_(budget_) {
    for (const TileId id : task.level.tiles_used())
      kinds_[id] = kind_of(task.level.rules().tiles[id]);
  }

  Answer run() {
    const State& from = task_.query.from;
    queue_.push_back(rest_at(from.cell, *layer_of(from)));
    visit(layers_[0], from.cell);
    const std::int64_t most_moves = task_.query.max_moves.value_or(maximum::amount);
    std::size_t next = 0;
    for (std::int64_t moves = 1; next < queue_.size() && moves <= most_moves; ++moves) {
      budget_.prove_at_least(moves);
      if (next > 1024) queue_.erase_first(std::exchange(next, 0));
      for (const std::size_t end = queue_.size(); next < end; ++next, ++node_) {
        budget_.count_node();
        if (!expand(queue_[next])) continue;
        return win_ ? Answer::solved(links_.moves_to(*win_, moves)) : Answer{};
      }
    }
    return Answer::unsolvable();
  }

 private:
  /// With more layers than this, a heuristic is worth its set-up.
  static constexpr std::size_t most_layers = 32;
  /// Sets of directions, a bit for each.
  using Ways = std::uint16_t;
  static constexpr Ways any_way = 0xF;
  static constexpr Ways up_or_down = 0x3;
  /// Stands for every way from a cell that is not plain ground.
  static constexpr Ways by_step_function = 0x10;

  enum class Kind : std::uint8_t { Ice, Floor, Wall, Pit, Special };

  struct Rest {
    Point point;
    std::uint16_t layer;
    /// The moves that can lead somewhere new.
    Ways onward;
  };
  struct Layer {
    State state;
    Array<Word> visited;
    std::unique_ptr<SlideMasks> masks;
  };

  [[nodiscard]] Kind kind_of(const Tile& tile) const {
    if (!(mechanics_of(tile) & task_.mechanics).has_only(plain_ground)) return Kind::Special;
    if (tile.solid || tile.deadly)
      return tile.start ? Kind::Special : tile.solid ? Kind::Wall : Kind::Pit;
    return tile.slippery ? Kind::Ice : Kind::Floor;
  }

  /// True if the search is over: it has won, or there are too many layers.
  [[gnu::always_inline]] bool expand(Rest from) {
    if (from.onward == by_step_function) {
      return std::ranges::any_of(all_directions,
                                 [&](Direction way) { return play_move(from, way); });
    }
    if (steps_before_masks_ < 0 && !layers_[from.layer].masks) add_masks(layers_[from.layer]);
    return slide<Direction::Up>(from) || slide<Direction::Down>(from) ||
           slide<Direction::Left>(from) || slide<Direction::Right>(from);
  }

  [[gnu::noinline]] void add_masks(Layer& layer) {
    const auto planes_of = [&](const Tile& tile) {
      return std::array{kind_of(tile) != Kind::Ice, kind_of(tile) == Kind::Wall};
    };
    layer.masks =
        std::make_unique<SlideMasks>(board_, PlaneTable(task_.level.rules(), planes_of), budget_);
    steps_before_masks_ = layers_.size() > 1 ? board_.size() / 16 : -1;
  }

  template <Direction direction>
  [[gnu::always_inline]] bool slide(Rest from) {
    constexpr Ways straight_on = 1U << index_of(direction);
    if ((from.onward & straight_on) == 0) return false;
    const Layer& layer = layers_[from.layer];
    const int room = cells_ahead(board_, from.point, direction);
    const std::ptrdiff_t stride = stride_of(board_, direction);
    const Cell cell = board_.cell_at(from.point);
    const TileId* tile = &board_.cells()[cell];

    int ice = 0;
    if (layer.masks) {
      const auto stop = layer.masks->find_obstacle<direction>(from.point);
      if (!stop) return false;
      ice = manhattan_distance(from.point, *stop) - 1;
    } else {
      while (ice < room && kinds_[tile[(ice + 1) * stride]] == Kind::Ice) ++ice;
      steps_before_masks_ -= ice;
    }
    Kind kind = border_;
    if (ice < room) {
      const Cell stop = cell + static_cast<Cell>((ice + 1) * stride);
      kind = layer.masks && layer.masks->is_wall(stop) ? Kind::Wall : kinds_[board_[stop]];
    }
    const auto rest_after = [&](int cells, int onward) {
      constexpr Point step = Point{} + direction;
      const Point rest{from.point.x + cells * step.x, from.point.y + cells * step.y};
      return Rest{rest, from.layer, static_cast<Ways>(always_onward_ | onward)};
    };
    // Sliding back ends where this slide began, or where one from there does.
    constexpr Ways turns = is_horizontal(direction) ? up_or_down : any_way ^ up_or_down;
    if (kind == Kind::Wall) {
      add(rest_after(ice, turns), direction);
    } else if (kind == Kind::Floor) {
      add(rest_after(ice + 1, turns | straight_on), direction);
    }
    return kind == Kind::Special && play_move(from, direction);
  }

  [[gnu::noinline]] bool play_move(Rest from, Direction direction) {
    state_ = layers_[from.layer].state;
    state_.cell = board_.cell_at(from.point);
    const MoveResult result = play(task_.level, state_, direction);
    budget_.spend(16 + result.cost.distance);
    if (result.ending == Ending::Won) win_ = links_.add(node_, direction);
    if (result.ending != Ending::Rested) return win_.has_value();
    const auto layer = layer_of(state_);
    if (layer) add(rest_at(state_.cell, *layer), direction);
    return !layer;
  }

  [[nodiscard]] Rest rest_at(Cell cell, std::uint16_t layer) const {
    const bool is_plain = kinds_[board_[cell]] != Kind::Special;
    return {board_.point_of(cell), layer, is_plain ? any_way : by_step_function};
  }

  /// Nothing if that would be one layer too many.
  std::optional<std::uint16_t> layer_of(const State& state) {
    const auto known = std::ranges::find_if(layers_, [&](Layer& layer) {
      layer.state.cell = state.cell;
      return layer.state == state;
    });
    const auto index = static_cast<std::size_t>(known - layers_.begin());
    if (index == most_layers) return std::nullopt;
    if (index == layers_.size()) layers_.push_back({state, {board_.size() / 64 + 1, 0, budget_}});
    return static_cast<std::uint16_t>(index);
  }

  [[gnu::always_inline]] void add(Rest rest, Direction direction) {
    if (!visit(layers_[rest.layer], board_.cell_at(rest.point))) return;
    links_.add(node_, direction);
    queue_.push_back(rest);
  }

  /// Whether the cell is new.
  static bool visit(Layer& layer, Cell cell) {
    Word& word = layer.visited[cell / 64];
    const Word bit = Word{1} << cell % 64;
    return (std::exchange(word, word | bit) & bit) == 0;
  }

  const Task& task_;
  const Board& board_;
  Budget& budget_;
  std::array<Kind, maximum::tiles> kinds_{};
  Kind border_;
  /// Among blocks even turning back can gain, since only a piece with a run-up breaks one.
  Ways always_onward_;
  std::int64_t steps_before_masks_;
  std::vector<Layer> layers_;
  ParentLinks links_;
  /// The node that is being expanded. The queue is in the order of the nodes.
  ParentLinks::Node node_ = ParentLinks::root;
  std::optional<ParentLinks::Node> win_;
  Array<Rest> queue_;
  State state_;
};

bool slides_accept(const Task& task) {
  // On a small board the heuristics cost little, and the other engines do better with changes.
  constexpr Cell large = 4096;
  const bool may_change =
      task.mechanics.has_any(mechanic::changes | mechanic::damage | mechanic::flips);
  return !may_change || task.level.board().size() >= large;
}

}  // namespace

const Engine slides_engine{technique::slides, slides_accept,
                           [](const Task& task) { return SlideSearch(task).run(); }};

}  // namespace tilesolve
