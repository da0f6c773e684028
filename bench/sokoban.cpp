// Sokoban.
#include <algorithm>
#include <array>
#include <bit>
#include <filesystem>
#include <span>
#include <unordered_set>

#include "benchmarks.hpp"
#include "game/terrain.hpp"
#include "level_sets.hpp"
#include "support/random.hpp"
#include "tilesolve/placement.hpp"

namespace tilesolve::bench {
namespace {

/// Breadth-first search by moves, which prunes only crates in corners. It is for a walled board of
/// at most 256 cells, with up to 7 crates and as many targets.
class PlainSokobanSearch {
 public:
  explicit PlainSokobanSearch(const Level& level)
      : level_(level), width_(level.board().width()), crates_(level.crates().size()) {}

  [[nodiscard]] int fewest_moves() const {
    Cells start{static_cast<std::uint8_t>(level_.start())};
    for (std::size_t crate = 0; crate < crates_; ++crate)
      start.at(crate + 1) = static_cast<std::uint8_t>(level_.crates()[crate]);
    if (has_won(start)) return 0;
    std::vector<Cells> layer{start};
    std::unordered_set<std::uint64_t> seen{std::bit_cast<std::uint64_t>(start)};
    for (int moves = 1; !layer.empty(); ++moves) {
      for (const Cells& before : std::exchange(layer, {})) {
        for (const int step : {-width_, width_, -1, 1}) {
          Cells after = before;
          if (!play(after, step)) continue;
          if (has_won(after)) return moves;
          if (seen.insert(std::bit_cast<std::uint64_t>(after)).second) layer.push_back(after);
        }
      }
    }
    return -1;
  }

 private:
  /// The player, and then the crates in order.
  using Cells = std::array<std::uint8_t, 8>;

  [[nodiscard]] const Tile& tile(int cell) const { return level_.tile_at(static_cast<Cell>(cell)); }
  [[nodiscard]] bool has_won(const Cells& cells) const {
    return std::ranges::all_of(std::span(cells).subspan(1, crates_),
                               [&](int crate) { return tile(crate).target; });
  }
  bool play(Cells& cells, int step) const {
    cells[0] = static_cast<std::uint8_t>(cells[0] + step);
    if (tile(cells[0]).solid) return false;
    const auto crates = std::span(cells).subspan(1, crates_);
    const auto crate = std::ranges::find(crates, cells[0]);
    if (crate == crates.end()) return true;
    const int to = *crate + step;
    if (tile(to).solid || std::ranges::count(crates, to) > 0) return false;
    const auto is_walled = [&](int axis) { return tile(to - axis).solid || tile(to + axis).solid; };
    *crate = static_cast<std::uint8_t>(to);
    for (auto next = crates.begin(); next != crates.end(); ++next)
      std::iter_swap(next, std::min_element(next, crates.end()));
    return tile(to).target || !is_walled(1) || !is_walled(width_);
  }

  const Level& level_;
  int width_;
  std::size_t crates_;
};

int plain_sokoban_search(const Level& level) { return PlainSokobanSearch(level).fewest_moves(); }

/// Digs the floor by a random walk, and returns its cells.
std::vector<Cell> dig_floor(Random& random, Board& board, TileId floor) {
  std::vector<Cell> cells;
  Point point{board.width() / 2, board.height() / 2};
  while (cells.size() < board.size() * 2 / 5) {
    const Cell cell = board.cell_at(point);
    if (std::exchange(board[cell], floor) != floor) cells.push_back(cell);
    point = point + random.pick(all_directions);
    point = {std::clamp(point.x, 1, board.width() - 2), std::clamp(point.y, 1, board.height() - 2)};
  }
  return cells;
}

/// The crates are pulled off their targets at random, so the level can be won.
Level random_warehouse(Random& random, int side, std::size_t count) {
  static const auto rules = load_rules("sokoban");
  const TileId wall = rules->find_tile(U'#').value();
  Layout layout{rules, Board(side, side, wall)};
  const Board& board = layout.board;
  std::vector<Cell> crates = dig_floor(random, layout.board, rules->find_tile(U'-').value());
  random.shuffle(crates);
  Cell player = crates.back();
  crates.resize(count);
  for (const Cell crate : crates) layout.placed.push_back({Thing::Target, board.point_of(crate)});
  for (int tries = 0; tries < 50 * side * side; ++tries) {
    const Direction way = random.pick(all_directions);
    const Cell next = neighbour(board, player, way);
    if (board[next] == wall || std::ranges::count(crates, next) > 0) continue;
    if (random.percent(50))
      std::ranges::replace(crates, neighbour(board, player, opposite(way)), player);
    player = next;
  }
  for (const Cell crate : crates) layout.placed.push_back({Thing::Crate, board.point_of(crate)});
  layout.placed.push_back({Thing::Start, board.point_of(player)});
  return place(std::move(layout));
}

/// Returns the levels that were easy.
std::vector<Level> ask_all_three(const std::string& name, const std::vector<Level>& levels) {
  count_settled(name + ", any win", levels,
                [](const Level& level, const Limits& limits) { return decide(level, limits); });
  const auto best_for = [](Objective total) {
    return [total](const Level& level, const Limits& limits) {
      return solve(level, {initial_state(level), std::nullopt, total}, limits);
    };
  };
  count_settled(name + ", fewest pushes", levels, best_for(Objective::Pushes));
  return count_settled(name + ", fewest moves", levels, best_for(Objective::Moves));
}

}  // namespace

std::vector<Level> random_warehouses(std::size_t count, int side, std::size_t crates) {
  Random random(19);
  std::vector<Level> levels;
  while (levels.size() < count) levels.push_back(random_warehouse(random, side, crates));
  return levels;
}

void bench_sokoban(const Files& files) {
  for (const std::filesystem::path file : files) {
    auto easy = ask_all_three(file.filename(), levels_in(file, "sokoban"));
    std::erase_if(easy, [](const Level& level) {
      const std::size_t crates = level.crates().size();
      return crates > 7 || crates != level.target_count() || level.board().size() > 256;
    });
    race_for_fewest_moves("easy ones of those", easy, plain_sokoban_search);
  }
  if (!files.empty()) return;
  race_for_fewest_moves("levels, 7x7, 2 crates", random_warehouses(5000, 7, 2),
                        plain_sokoban_search);
  race_for_fewest_moves("levels, 10x10, 4 crates", random_warehouses(40, 10, 4),
                        plain_sokoban_search);
  ask_all_three("12x12, 6 crates", random_warehouses(20, 12, 6));
}

}  // namespace tilesolve::bench
