// The key is the least of the level's eight views. A view is written out whole, so two levels
// cannot share a key by chance.
#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tilesolve/twins.hpp"

namespace tilesolve {
namespace {

struct Symmetry {
  bool flips_x;
  bool flips_y;
  bool transposes;

  [[nodiscard]] Point of(Point point) const {
    point = {flips_x ? -point.x : point.x, flips_y ? -point.y : point.y};
    return transposes ? Point{point.y, point.x} : point;
  }
  [[nodiscard]] Offset of(Offset step) const {
    const Point point = of(Point{step.right(), step.down()});
    return {point.y, point.x};
  }
  [[nodiscard]] std::int64_t index(std::optional<Direction> way) const {
    return way ? 1 + static_cast<int>(of(Offset(*way))) : 0;
  }
  [[nodiscard]] std::int64_t bits(DirectionSet ways) const {
    std::int64_t bits = 0;
    for (const Direction way : all_directions) bits |= ways.contains(way) ? 1 << index(way) : 0;
    return bits;
  }
};

/// A list of fields, which leaves out those that are 0 or empty.
class KeyFields {
 public:
  template <typename... Values>
  KeyFields& add(const Values&... values) {
    (add_one(values), ...);
    return *this;
  }
  std::string text;

 private:
  void add_one(std::int64_t number) {
    if (++field_; number != 0) text += fmt::format("{}={},", field_, number);
  }
  void add_one(const std::optional<std::int64_t>& number) { add_one(number ? *number + 1 : 0); }
  void add_one(const std::string& name) {
    add_one(std::ssize(name));
    text += name;
  }

  int field_ = 0;
};

std::string key_of_rules(const Rules& rules, Symmetry view) {
  KeyFields fields;
  fields.add(rules.lives, std::int64_t{static_cast<int>(rules.edge)}, rules.max_moves,
             std::int64_t{static_cast<int>(rules.minimize)},
             std::int64_t{(rules.win.goal ? 4 : 0) + (rules.win.gems ? 2 : 0) +
                          (rules.win.targets ? 1 : 0)},
             std::int64_t{static_cast<int>(rules.push) * 4 + static_cast<int>(rules.crate_travel)});
  if (const auto& turns = rules.turns)
    fields.add(std::string("turns"), turns->straight, turns->quarter, turns->back,
               view.index(rules.facing));
  for (const auto& [item, count] : rules.items) fields.add(item, count);
  std::vector<std::string> kinds;
  for (const MoveKind& kind : rules.movement) {
    std::vector<std::string> steps;
    for (const Offset step : kind.steps) steps.push_back(to_string({Move(view.of(step))}));
    std::ranges::sort(steps);
    KeyFields one;
    one.add(kind.cost - 1, kind.uses, std::int64_t{kind.least_legs - 1},
            std::int64_t{kind.most_legs - 1});
    kinds.push_back(fmt::format("{}{}", fmt::join(steps, ""), one.text));
  }
  std::ranges::sort(kinds);
  return fmt::format("{};{}", fields.text, fmt::join(kinds, ";"));
}

/// The tile, and all that it may become.
std::string key_of_tile(const Rules& rules, TileId first, Symmetry view) {
  std::vector<TileId> forms{first};
  const auto number_of = [&](std::optional<char32_t> symbol) -> std::int64_t {
    if (!symbol) return 0;
    const TileId id = rules.find_tile(*symbol).value();
    if (std::ranges::count(forms, id) == 0) forms.push_back(id);
    return 1 + (std::ranges::find(forms, id) - forms.begin());
  };
  KeyFields fields;
  for (std::size_t form = 0; form < forms.size();) {
    const Tile& tile = rules.tiles[forms[form++]];
    std::int64_t flags = static_cast<int>(tile.feature);
    for (const bool flag :
         {tile.fireproof, tile.fire, tile.stops_crates, tile.stops_pieces, tile.fills, !tile.spends,
          tile.inverted, tile.helper, tile.deadly, tile.slippery, tile.solid, tile.goal, tile.start,
          tile.crate, tile.target})
      flags = 2 * flags + (flag ? 1 : 0);
    fields.add(flags, view.index(tile.arrow), 30 - view.bits(tile.enter), tile.damage, tile.heal,
               tile.cost, tile.item, tile.gate, tile.flips, tile.plate);
    fields.add(number_of(tile.on_leave)).add(number_of(tile.on_tick));
  }
  return fields.text;
}

/// The part of the board that has a say in the game.
class Shape {
 public:
  explicit Shape(const Level& level)
      : level_(level), board_(level.board()), counts_(reachable_cells(level)) {
    // Fire crosses pits, and a crate that is walled in may hold a plate down.
    const bool has_fire = level.has([](const Tile& tile) { return tile.fire; });
    for (Cell cell = 0; cell < board_.size(); ++cell) {
      const Tile& tile = level.tile_at(cell);
      if ((has_fire && !tile.solid) || tile.fire || (tile.crate && !tile.plate.empty()))
        counts_[cell] = true;
    }
    for (Cell cell = 0; cell < board_.size(); ++cell) {
      if (!counts_[cell]) continue;
      const Point point = board_.point_of(cell);
      frame_.push_back(point);
      // Unless the edge is a wall, it matters whether a wall stands before it.
      if (level.rules().edge == Edge::Wall) continue;
      for (const Direction way : all_directions) add_to_frame(point + way);
      for (const MoveKind& kind : level.rules().movement) {
        for (const Offset step : kind.steps) add_to_frame(point + step);
      }
    }
  }

  [[nodiscard]] std::string key(Symmetry view) const {
    Point least = view.of(frame_.front());
    Point most = least;
    for (const Point original : frame_) {
      const Point point = view.of(original);
      least = {std::min(least.x, point.x), std::min(least.y, point.y)};
      most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    // Kinds of cell are numbered as they first appear.
    std::map<std::pair<TileId, std::int64_t>, std::size_t> numbers;
    std::vector<std::string> kinds;
    std::u32string portals;
    std::string cells;
    for (int y = least.y; y <= most.y; ++y, cells += '/') {
      for (int x = least.x; x <= most.x; ++x) {
        const Point point = Symmetry{view.flips_x, view.flips_y, false}.of(
            view.transposes ? Point{y, x} : Point{x, y});
        const Cell cell = board_.cell_at(point);
        if (!counts_[cell]) {
          cells += '#';
          continue;
        }
        const auto [known, is_new] =
            numbers.try_emplace({board_[cell], view.bits(fences_at(point))});
        if (is_new) {
          const Tile& tile = level_.tile_at(cell);
          if (tile.has(Feature::Portal)) portals += tile.symbol;
          const auto pair = static_cast<std::int64_t>(
              tile.has(Feature::Portal) ? 1 + portals.find(tile.symbol) : 0);
          const std::string kind = key_of_tile(level_.rules(), board_[cell], view) + '+' +
                                   KeyFields().add(known->first.second, pair).text;
          known->second = static_cast<std::size_t>(std::ranges::find(kinds, kind) - kinds.begin());
          if (known->second == kinds.size()) kinds.push_back(kind);
        }
        cells += known->second < 26 ? std::string(1, static_cast<char>('a' + known->second))
                                    : fmt::format("({})", known->second);
      }
    }
    return fmt::format("{}{};{}", cells, fmt::join(kinds, ";"), key_of_rules(level_.rules(), view));
  }

 private:
  void add_to_frame(Point point) {
    if (board_.contains(point)) frame_.push_back(point);
  }

  /// Whichever of the two cells has a fence. One before a wall makes no difference.
  [[nodiscard]] DirectionSet fences_at(Point point) const {
    DirectionSet fences;
    for (const Direction way : all_directions) {
      const bool is_own = level_.tile_at(board_.cell_at(point)).fence.contains(way);
      if (!board_.contains(point + way)) {
        if (is_own && level_.rules().edge != Edge::Wall) fences.insert(way);
      } else if (const Cell next = board_.cell_at(point + way); counts_[next]) {
        if (is_own || level_.tile_at(next).fence.contains(opposite(way))) fences.insert(way);
      }
    }
    return fences;
  }

  const Level& level_;
  const Board& board_;
  std::vector<bool> counts_;
  /// The key covers the least rectangle around these.
  std::vector<Point> frame_;
};

}  // namespace

std::string canonical_key(const Level& level) {
  const Shape shape(level);
  std::string least = shape.key({});
  for (unsigned view = 1; view < 8; ++view)
    least = std::min(least, shape.key({(view & 1U) != 0, (view & 2U) != 0, (view & 4U) != 0}));
  return least;
}

}  // namespace tilesolve
