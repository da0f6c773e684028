#include <algorithm>

#include "contest/data/flaws.hpp"
#include "contest/data/repair.hpp"

namespace tilesolve::contest {
namespace {

class CellRepair {
 public:
  CellRepair(const InputSpace& space, DataSet& set)
      : problem_(space.problem()), format_(space.format()), palette_(space.palette()), set_(set) {}

  void run() {
    if (format_.values) return repair_values();
    if (format_.fill) {
      std::ranges::fill(set_.cells, *format_.fill);
      return;
    }
    if (format_.border) repair_border();
    for (std::size_t index = 0; index < set_.places.size(); ++index) repair_under(index);

    if (!problem_.ends) repair_count(palette_.starts, {1, 1});
    for (const auto& [symbol, bounds] : format_.counts)
      repair_count({&symbol, 1}, bounds(set_.numbers));
    if (format_.series) repair_series(*format_.series);
    if (problem_.rules->edge != Edge::Exit) repair_count(palette_.goals, {.least = 1});
    for (const char symbol : palette_.scarce) {
      if (problem_.tile_of(symbol).has(Feature::Portal) &&
          std::ranges::count(set_.cells, symbol) != 2)
        repair_count({&symbol, 1}, {0, 0});
    }
    if (!problem_.rules->win.goal && !problem_.may_start_won) repair_win();
  }

 private:
  void repair_values() {
    const auto [least, most] = (*format_.values)(set_.numbers);
    set_.values.resize(set_.cells.size());
    for (std::int64_t& value : set_.values) value = std::max(least, std::min(value, most));
  }

  void repair_border() {
    for (std::size_t index = 0; index < set_.cells.size(); ++index) {
      char& symbol = set_.cells[index];
      const int sides = set_.sides_at(set_.point_of(index));
      if (is_one_of(symbol, format_.exits) ? sides != 1 : sides > 0)
        symbol = sides > 0 ? *format_.border : palette_.floor;
    }
  }

  void repair_under(std::size_t index) {
    const Thing thing = problem_.placings[index].thing;
    const std::string& allowed = format_.symbols_under(thing);
    char& symbol = set_[set_.places[index]];
    const bool is_blocked = thing == Thing::Start && blocks_start(problem_.tile_of(symbol));
    // With no list to go by, a thing is put only where a statement would expect it.
    const bool is_fit = allowed.empty() ? is_one_of(symbol, palette_.obstacles) &&
                                              !is_barrier(problem_.tile_of(symbol))
                                        : is_one_of(symbol, allowed);
    // Where the start may be in a wall, so may the goal.
    const bool may_be_blocked = problem_.may_start_blocked && (allowed.empty() || is_fit);
    if (is_blocked ? may_be_blocked
                   : is_fit || (may_be_blocked && thing == Thing::Goal &&
                                is_one_of(symbol, palette_.obstacles)))
      return;
    symbol =
        allowed.empty() || is_one_of(palette_.floor, allowed) ? palette_.floor : allowed.front();
  }

  void repair_series(const Series& series) {
    const auto [least, most] = series.length(set_.numbers);
    const std::int64_t length = std::max(least, std::min(series_length(series, set_), most));
    for (const std::int64_t wanted : {0, 1}) {
      for (const std::string& run : series.runs) {
        for (std::size_t index = 0; index < run.size(); ++index) {
          if (std::cmp_less(index, length) == (wanted == 1))
            repair_count({&run[index], 1}, {wanted, wanted});
        }
      }
    }
  }

  /// With no goal to reach, a board needs a gem, or a target and its crate.
  void repair_win() {
    const auto require = [&](Thing thing) {
      if (problem_.places(thing)) return;
      std::string symbols = palette_.scarce + palette_.floor;
      std::erase_if(symbols, [&](char symbol) { return !has(problem_.tile_of(symbol), thing); });
      repair_count(symbols, {.least = 1});
    };
    if (problem_.rules->win.gems) require(Thing::Gem);
    if (!problem_.rules->win.targets) return;
    require(Thing::Crate);
    require(Thing::Target);
  }

  /// Adds or removes cells, until there are as many of these symbols as `wanted` allows.
  void repair_count(std::string_view symbols, Interval wanted) {
    if (symbols.empty()) return;
    std::int64_t count = 0;
    for (const char symbol : symbols) count += std::ranges::count(set_.cells, symbol);
    const bool is_exit = is_one_of(symbols.front(), format_.exits);
    // Only a board with too much floor takes an obstacle in its place.
    char filler = symbols.front() == palette_.floor ? palette_.mildest() : palette_.floor;
    if (is_exit) filler = *format_.border;
    for (const bool takes_obstacles : {false, true}) {
      for (std::size_t index = 0; index < set_.cells.size() && !wanted.contains(count); ++index) {
        char& symbol = set_.cells[index];
        const Point point = set_.point_of(index);
        if ((format_.border && set_.sides_at(point) != (is_exit ? 1 : 0)) ||
            std::ranges::count(set_.places, point) > 0)
          continue;
        if (count > wanted.most && is_one_of(symbol, symbols)) {
          symbol = filler;
          --count;
        } else if (count < wanted.least &&
                   (takes_obstacles ? is_one_of(symbol, palette_.obstacles) : symbol == filler)) {
          symbol = symbols.front();
          ++count;
        }
      }
    }
  }

  const Problem& problem_;
  const InputFormat& format_;
  const Palette& palette_;
  DataSet& set_;
};

}  // namespace

void repair_cells(const InputSpace& space, DataSet& set) { CellRepair(space, set).run(); }

}  // namespace tilesolve::contest
