#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "contest/data/data_set.hpp"
#include "contest/data/palette.hpp"

namespace tilesolve::contest {

/// How hard an input is for a person to read: its data sets, its cells, those of them that are not
/// floor, and its settings, compared in that order.
using Complexity = std::tuple<std::size_t, std::size_t, std::size_t, std::int64_t>;

/// The data sets that a problem allows.
///
/// The numbers of a layout are of two kinds. Some give the board's size or a thing's place, and
/// follow from the board. The rest, such as how many walls may be broken, are its *settings*.
class InputSpace {
 public:
  /// The problem must outlive the space. Throws InputError if it lacks limits, or if no valid data
  /// set turns up.
  explicit InputSpace(const Problem& problem);

  /// The checkpoint is called before each board is made or answered, on whichever thread does that.
  /// It may throw, to end work that has taken too long or is no longer wanted.
  void set_checkpoint(std::function<void()> checkpoint) { checkpoint_ = std::move(checkpoint); }
  void checkpoint() const { checkpoint_(); }

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const InputFormat& format() const { return problem_.input; }
  [[nodiscard]] const Palette& palette() const { return palette_; }
  /// The names of the settings.
  [[nodiscard]] const std::vector<std::size_t>& settings() const { return settings_; }
  [[nodiscard]] const DataSet& smallest() const { return smallest_; }
  [[nodiscard]] Size largest_size() const { return largest_; }

  [[nodiscard]] bool is_square() const { return format().width == format().height; }
  /// Whether the data sets give the row and column of some thing.
  [[nodiscard]] bool has_coordinates() const { return aims_.size() > size_aims_; }
  /// Whether every route runs from the top left to the bottom right.
  [[nodiscard]] bool is_corner_to_corner() const;
  /// How many data sets go into a file that is made to be full.
  [[nodiscard]] std::size_t full_count() const;

  /// The allowed size that is nearest to this one.
  [[nodiscard]] Size nearest(Size size) const;
  /// The numbers of a board of this size, with the lowest settings.
  [[nodiscard]] Numbers lowest_numbers(Size size) const;
  /// A board of floor, with the lowest settings. It is not yet valid.
  [[nodiscard]] DataSet blank(Size size) const;

  /// Makes the numbers agree with the board's size and places, whatever their limits.
  void aim_numbers(DataSet& set) const;
  /// Makes the numbers agree with the board, and changes as few cells as it can to keep the
  /// contest's promises. Returns whether the data set is now valid.
  bool repair(DataSet& set) const;

  [[nodiscard]] Complexity complexity_of(const Input& input) const;

 private:
  /// A number that follows from the board: it brings `sum` to a side or a coordinate.
  struct Aim {
    const Sum* sum;
    std::size_t name;
    /// The index of the placed thing. It is empty for the board's size.
    std::optional<std::size_t> placing;
    bool is_vertical;

    void apply(Size size, std::span<const Point> places, Numbers& numbers) const;
  };

  void find_aims();
  void find_smallest();
  /// Brings the numbers as near to this size and these places as their limits allow.
  void fit_numbers(Size size, std::span<const Point> places, Numbers& numbers) const;
  void repair_cells(DataSet& set) const;
  /// Adds or removes cells, until there are as many of these symbols as `wanted` allows.
  void repair_count(DataSet& set, std::string_view symbols, Interval wanted) const;
  void repair_win(DataSet& set) const;

  const Problem& problem_;
  Palette palette_;
  /// Those for the size come first.
  std::vector<Aim> aims_;
  std::size_t size_aims_ = 0;
  std::vector<std::size_t> settings_;
  Size largest_;
  DataSet smallest_;
  std::function<void()> checkpoint_ = [] {};
};

}  // namespace tilesolve::contest
