#include <algorithm>
#include <set>

#include "contest/data/flaws.hpp"
#include "contest/data/repair.hpp"

namespace tilesolve::contest {
namespace {

/// Each query takes a search of its own, so a large board gets only as many as are quick to answer.
constexpr std::int64_t most_queried_cells = 8'000'000;
constexpr std::int64_t longest_made_list = 1 << 20;

class ListRepair {
 public:
  ListRepair(const InputSpace& space, const List& list, DataSet& set)
      : space_(space), format_(space.format()), list_(list), set_(set), numbers_(set.numbers) {
    if (list.has_queries && !space.problem().placings.empty())
      board_ = board_of(space.problem(), without_later_lists());
  }

  bool run(Random& random) {
    std::int64_t wanted = std::min(list_.length(numbers_), longest_made_list);
    if (list_.has_queries && space_.problem().has_rules)
      wanted = std::min(wanted, 1 + most_queried_cells / std::ssize(set_.cells));
    Numbers& entries = set_.lists[format_.index_of(list_)];
    const Numbers old = std::exchange(entries, {});
    const auto length = [&] { return static_cast<std::int64_t>(list_.length_of(entries)); };
    for (std::size_t index = 0; index < list_.length_of(old) && length() < wanted; ++index) {
      list_.load(old, index, numbers_);
      offer(nullptr, entries);
    }
    for (int misses = 0; length() < wanted && misses < 50;)
      misses = offer(&random, entries) ? 0 : misses + 1;

    const auto name = list_.length.last_name();
    if (name && std::ranges::count(space_.settings(), *name) > 0)
      list_.length.aim(length(), *name, set_.numbers);
    return list_.length(set_.numbers) == length();
  }

 private:
  /// Those are not repaired yet, and may have entries off the board.
  [[nodiscard]] DataSet without_later_lists() const {
    DataSet set = set_;
    for (std::size_t index = format_.index_of(list_); index < set.lists.size(); ++index)
      set.lists[index].clear();
    return set;
  }

  /// Brings the loaded entry within its limits, or draws a new one, and appends it if it is fit.
  bool offer(Random* random, Numbers& entries) {
    const bool is_even = random != nullptr && random->percent(75);
    for (std::size_t name = list_.names.first; name < list_.names.end; ++name) {
      const Interval range = limits_of(format_, name, numbers_);
      if (range.least > range.most) return false;
      std::int64_t& number = numbers_[name];
      if (is_even) {
        number = draw_evenly(*random, range.least, range.most - range.least);
      } else {
        number = random != nullptr ? draw_number(*random, range)
                                   : std::clamp(number, range.least, range.most);
      }
    }
    if (list_.tile && !is_free(point_of_entry(format_, list_, numbers_))) return false;
    if (board_ && find_query_flaw(space_.problem(), numbers_, *board_)) return false;
    if (list_.is_distinct && !seen_.insert(numbers_).second) return false;
    list_.append(numbers_, entries);
    return true;
  }

  /// Whether the cell is on the board, and has nothing that a listed tile would hide.
  [[nodiscard]] bool is_free(std::optional<Point> point) const {
    if (!point) return false;
    const Problem& problem = space_.problem();
    const Tile& tile = problem.tile_of(set_[*point]);
    if (!format_.fill && (tile.start || tile.goal)) return false;
    return std::ranges::none_of(problem.placings, [&](const Placing& placing) {
      return placing.row(numbers_) == point->y + 1 && placing.column(numbers_) == point->x + 1;
    });
  }

  const InputSpace& space_;
  const InputFormat& format_;
  const List& list_;
  DataSet& set_;
  Numbers numbers_;
  /// Only for queries that place things.
  std::optional<Board> board_;
  std::set<Numbers> seen_;
};

}  // namespace

std::int64_t draw_evenly(Random& random, std::int64_t least, std::int64_t span) {
  return least + static_cast<std::int64_t>(random.next() % static_cast<std::uint64_t>(span + 1));
}

std::int64_t draw_number(Random& random, Interval range) {
  const auto up_from = [&](std::int64_t least, std::int64_t span) {
    return draw_evenly(random, least, std::min(range.most - least, span));
  };
  if (range.least >= range.most) return range.least;
  switch (random.below(5)) {
    case 0: return range.least;
    case 1: return range.most;
    case 2: return up_from(range.least, 2 * maximum::amount);
    default: return up_from(std::clamp<std::int64_t>(0, range.least, range.most), 9);
  }
}

bool repair_lists(const InputSpace& space, DataSet& set, std::uint64_t seed) {
  const InputFormat& format = space.format();
  if (format.lists.empty()) return true;
  if (format.fill) std::ranges::fill(set.cells, *format.fill);
  Random random(seed);
  for (const List& list : format.lists) {
    if (!ListRepair(space, list, set).run(random)) return false;
  }
  format.load_first_entries(set.lists, set.numbers);

  // A list that had to be shorter may have narrowed the limits of entries.
  return std::ranges::all_of(format.lists, [&](const List& list) {
    const Numbers& entries = set.lists[format.index_of(list)];
    Numbers numbers = set.numbers;
    for (std::size_t at = 0; at < entries.size(); ++at) {
      const std::size_t name = list.names.first + at % list.names.size();
      numbers[name] = entries[at];
      if (!limits_of(format, name, numbers).contains(numbers[name])) return false;
    }
    return list.length(set.numbers) == static_cast<std::int64_t>(list.length_of(entries));
  });
}

}  // namespace tilesolve::contest
