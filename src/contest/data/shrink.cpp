#include "contest/data/shrink.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "contest/data/flaws.hpp"

namespace tilesolve::contest {
namespace {

/// Removes `count` rows, or whole groups of `group` rows, from `first` on in each run of `run`
/// groups. A start, a goal or a placed thing in them moves to the nearest row that is left.
DataSet without_groups(const Palette& palette, const DataSet& set, int run, int group, int first,
                       int count) {
  const auto is_cut = [&](int y) {
    return y / group % run >= first && y / group % run < first + count;
  };
  const auto new_row = [&](int y) {
    const int place = y / group % run;
    const int kept =
        place < first ? place : std::max(place - count, std::min(first, run - count - 1));
    return (y / group / run * (run - count) + kept) * group + y % group;
  };
  DataSet cut = set;
  cut.height = set.height / run * (run - count);
  cut.cells.resize(cut.index_of({0, cut.height}));
  if (!cut.values.empty()) cut.values.resize(cut.cells.size());
  const std::string ends = palette.starts + palette.goals;
  for (const bool moves_ends : {false, true}) {
    for (int y = 0; y < set.height; ++y) {
      for (int x = 0; x < set.width && is_cut(y) == moves_ends; ++x) {
        if (moves_ends && !is_one_of(set[{x, y}], ends)) continue;
        const std::size_t to = cut.index_of({x, new_row(y)});
        cut.cells[to] = set[{x, y}];
        if (!cut.values.empty()) cut.values[to] = set.values[set.index_of({x, y})];
      }
    }
  }
  for (Point& point : cut.places) point.y = new_row(point.y);
  return cut;
}

DataSet without_rows(const Palette& palette, const DataSet& set, int top, int count) {
  return without_groups(palette, set, set.size().height, 1, top, count);
}

DataSet without_columns(const Palette& palette, const DataSet& set, int left, int count) {
  return transposed(without_groups(palette, transposed(set), set.width, 1, left, count));
}

DataSet without_floors(const Palette& palette, const DataSet& set, int first, int count) {
  DataSet cut = without_groups(palette, set, set.floors, set.size().height, first, count);
  cut.floors -= count;
  return cut;
}

/// Where to try taking `count` things out of `length`, last first, at no more than `most` places.
std::vector<int> places(int length, int count, int most) {
  const int step = std::max(count, (length + most - 1) / most);
  std::vector<int> found;
  for (int place = length - count; place > 0; place -= step) found.push_back(place);
  found.push_back(0);
  return found;
}

class Shrinker {
 public:
  Shrinker(const InputSpace& space, Input input, const std::function<bool(const Input&)>& fails)
      : space_(space), palette_(space.palette()), input_(std::move(input)), fails_(fails) {}

  Input run() && {
    for (Input before; before != input_;) {
      before = input_;
      drop_data_sets();
      for (index_ = 0; index_ < input_.size(); ++index_) {
        if (offer_exactly(space_.smallest())) continue;
        for (const List& list : space_.format().lists) {
          while (cut_entries(list)) {
          }
        }
        while (cut_floors() || (space_.is_square() ? cut_square() : cut_rows() || cut_columns())) {
        }
        for (const std::size_t name : space_.settings()) lower_setting(name);
        clear_cells();
        if (set().weight() <= most_read) lower_numbers();
      }
    }
    return std::move(input_);
  }

 private:
  static constexpr std::size_t most_read = 900;

  [[nodiscard]] const DataSet& set() const { return input_[index_]; }
  /// How many cuts to try at each size. A large board gets few, since its runs are slow and no one
  /// will read it cell by cell.
  [[nodiscard]] int most_places() const { return set().weight() <= most_read ? 64 : 3; }

  void drop_data_sets() {
    for (auto count = std::ssize(input_) / 2; count > 0; count /= 2) {
      for (auto first = std::ssize(input_) - count; first >= 0 && count < std::ssize(input_);
           first -= count) {
        Input fewer = input_;
        fewer.erase(fewer.begin() + first, fewer.begin() + first + count);
        if (std::ssize(fewer) >= space_.format().cases.least) offer(std::move(fewer));
      }
    }
  }

  /// Tries `cut(first, count)` with ever smaller counts, until one works.
  static bool cut_any(int length, int most, const std::function<bool(int, int)>& cut) {
    for (int count = length / 2; count > 0; count /= 2) {
      if (std::ranges::any_of(places(length, count, most),
                              [&](int first) { return cut(first, count); }))
        return true;
    }
    return false;
  }

  bool cut_entries(const List& list) {
    const std::size_t index = space_.format().index_of(list);
    const auto name = list.length.last_name();
    if (!name || std::ranges::count(space_.settings(), *name) == 0) return false;
    const auto length = static_cast<int>(list.length_of(set().lists[index]));
    return cut_any(length, most_places(), [&](int first, int count) {
      DataSet shorter = set();
      const auto each = static_cast<std::ptrdiff_t>(list.names.size());
      const auto begin = shorter.lists[index].begin() + first * each;
      shorter.lists[index].erase(begin, begin + count * each);
      list.length.aim(length - count, *name, shorter.numbers);
      return offer_exactly(std::move(shorter));
    });
  }

  bool cut_floors() {
    return cut_any(set().floors, most_places(), [&](int first, int count) {
      return offer_set(without_floors(palette_, set(), first, count), count);
    });
  }

  /// Brings the numbers of the lists and of the cells nearer to 0.
  void lower_numbers() {
    const auto lower_all = [&](const std::function<Numbers&(DataSet&)>& numbers_of) {
      const auto offer_lower = [&](std::size_t first, std::size_t end, std::int64_t divisor) {
        DataSet lower = set();
        Numbers& numbers = numbers_of(lower);
        for (std::size_t at = first; at < std::min(end, numbers.size()); ++at)
          numbers[at] /= divisor;
        return lower != set() && offer_exactly(std::move(lower));
      };
      const std::size_t count = numbers_of(input_[index_]).size();
      for (std::size_t width = count; width > 0; width /= 2) {
        for (std::size_t first = 0; first < count; first += width) {
          for (const std::int64_t divisor :
               {2 * maximum::amount, std::int64_t{1000}, std::int64_t{2}}) {
            while (offer_lower(first, first + width, divisor)) {
            }
          }
        }
      }
    };
    lower_all([](DataSet& set) -> Numbers& { return set.values; });
    for (std::size_t list = 0; list < set().lists.size(); ++list)
      lower_all([list](DataSet& set) -> Numbers& { return set.lists[list]; });
  }

  bool cut_rows() {
    return cut_any(set().size().height, most_places(), [&](int top, int count) {
      return offer_set(without_rows(palette_, set(), top, count), count);
    });
  }

  bool cut_columns() {
    return cut_any(set().width, most_places(), [&](int left, int count) {
      return offer_set(without_columns(palette_, set(), left, count), count);
    });
  }

  bool cut_square() {
    const int side = set().width;
    const int most = side <= 8 ? side : 3;
    return cut_any(side, most, [&](int top, int count) {
      const DataSet lower = without_rows(palette_, set(), top, count);
      return std::ranges::any_of(places(side, count, most), [&](int left) {
        return offer_set(without_columns(palette_, lower, left, count), count);
      });
    });
  }

  /// Tries the least value, and then ever smaller steps down from the present one.
  void lower_setting(std::size_t name) {
    const std::int64_t least = limits_of(space_.format(), name, set().numbers).least;
    for (std::int64_t step = set().numbers[name] - least; step > 0;) {
      DataSet lower = set();
      lower.numbers[name] -= step;
      step = offer_exactly(lower) ? std::min(step, set().numbers[name] - least) : step / 2;
    }
  }

  void clear_cells() {
    const auto length = static_cast<int>(set().cells.size());
    const int least = most_places() > 3 ? 1 : length / 16;
    const bool has_spare_goals =
        set().cells.find_first_of(palette_.goals) != set().cells.find_last_of(palette_.goals);
    const std::string clearable =
        palette_.obstacles + palette_.scarce + (has_spare_goals ? palette_.goals : "");
    for (int count = length; count >= least; count /= 2) {
      for (const int first : places(length, count, length)) {
        DataSet cleared = set();
        const auto begin = cleared.cells.begin() + first;
        std::replace_if(
            begin, begin + count, [&](char cell) { return is_one_of(cell, clearable); },
            palette_.floor);
        if (cleared != set()) offer_set(cleared, 1);
      }
    }
  }

  /// Tries a data set that has lost `lines` rows or columns, or some obstacles. A failure often
  /// needs a setting to be just enough for the board, so this tries lower ones too.
  bool offer_set(const DataSet& smaller, int lines) {
    if (offer_exactly(smaller)) return true;
    for (const std::size_t name : space_.settings()) {
      for (const int drop : std::set{1, lines / 2, lines}) {
        DataSet lower = smaller;
        lower.numbers[name] -= drop;
        if (drop > 0 && offer_exactly(std::move(lower))) return true;
      }
    }
    return false;
  }

  bool offer_exactly(DataSet smaller) {
    if (!space_.repair(smaller)) return false;
    Input changed = input_;
    changed[index_] = std::move(smaller);
    return offer(std::move(changed));
  }

  bool offer(Input smaller) {
    if (space_.complexity_of(smaller) >= space_.complexity_of(input_) || !fails_(smaller))
      return false;
    input_ = std::move(smaller);
    return true;
  }

  const InputSpace& space_;
  const Palette& palette_;
  Input input_;
  const std::function<bool(const Input&)>& fails_;
  /// The data set that is being worked on.
  std::size_t index_ = 0;
};

}  // namespace

Input shrink(const InputSpace& space, Input input, const std::function<bool(const Input&)>& fails) {
  return Shrinker(space, std::move(input), fails).run();
}

}  // namespace tilesolve::contest
