#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "contest/data/corpus.hpp"
#include "contest/data/data_set.hpp"
#include "contest/data/palette.hpp"
#include "support/random.hpp"

namespace tilesolve::contest {

/// How hard an input is for a person to read: its data sets, its cells, those of them that are not
/// floor together with the numbers of its lists, and the size of its numbers, in that order.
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
  /// The greatest width and the greatest height, which no one board may be able to have together.
  [[nodiscard]] Size longest_sides() const { return longest_; }
  /// What a reference has taught about a problem with no rules. Only one thread may then make
  /// boards.
  [[nodiscard]] const Corpus& corpus() const { return corpus_; }
  Corpus& corpus() { return corpus_; }

  [[nodiscard]] bool is_square() const { return is_square_; }
  /// Whether the data sets give the row and column of some thing.
  [[nodiscard]] bool has_coordinates() const { return aims_.size() > size_aims_; }
  /// Whether every route runs from the top left to the bottom right.
  [[nodiscard]] bool is_corner_to_corner() const;
  /// How many data sets go into a file that is made to be full.
  [[nodiscard]] std::size_t full_count() const;

  /// The values that made data sets give a number, given those before it.
  [[nodiscard]] Interval range_of(std::size_t name, const Numbers& numbers) const;
  /// The allowed size that is nearest to this one.
  [[nodiscard]] Size nearest(Size size) const;
  /// The numbers of a board of this size, with the lowest settings.
  [[nodiscard]] Numbers lowest_numbers(Size size) const;
  /// A board of floor, with the lowest settings. It is not yet valid.
  [[nodiscard]] DataSet blank(Size size) const;

  /// Makes the numbers agree with the board's size and places, whatever their limits.
  void aim_numbers(DataSet& set) const;
  /// The reverse: moves the placed things to where the numbers put them, if that is on the board.
  void follow_numbers(DataSet& set) const;
  /// Makes the numbers agree with the board, and changes as few cells as it can to keep the
  /// contest's promises. Returns whether the data set is now valid.
  /// A list that is too short gets more entries, which follow from `seed`.
  bool repair(DataSet& set, std::uint64_t seed = 0) const;

  [[nodiscard]] Complexity complexity_of(const Input& input) const;

 private:
  /// A number that follows from the board: it brings `sum` to a side or a coordinate.
  struct Aim {
    const Sum* sum;
    std::size_t name;
    /// The index of the placed thing. It is empty for the board's size.
    std::optional<std::size_t> placing;
    enum class Axis : std::uint8_t { Row, Column, Floor } axis;

    void apply(Size size, std::span<const Point> places, Numbers& numbers) const;
  };

  void find_aims();
  void find_smallest();
  /// Brings the numbers as near to this size and these places as their limits allow.
  void fit_numbers(Size size, std::span<const Point> places, Numbers& numbers) const;
  /// The same for a size alone, whatever the limits on its sides together.
  [[nodiscard]] Size clamped(Size size) const;
  /// Whether a size that `clamped` gave keeps to those limits, and is small enough to make.
  [[nodiscard]] bool fits(Size size) const;
  /// Moves settings, so that sums of several numbers keep to their limits.
  void fit_sums(Numbers& numbers) const;

  const Problem& problem_;
  Palette palette_;
  /// Those for the size come first.
  std::vector<Aim> aims_;
  std::size_t size_aims_ = 0;
  std::vector<std::size_t> settings_;
  bool is_square_;
  Size largest_;
  Size longest_;
  Corpus corpus_;
  DataSet smallest_;
  std::function<void()> checkpoint_ = [] {};
};

}  // namespace tilesolve::contest
