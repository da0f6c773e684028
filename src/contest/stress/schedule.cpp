// Inputs come in rounds that hold one of each kind, and grow from round to round. So even a program
// that is slow to start meets every kind early, and large boards wait until small ones have passed.
// After the first pass, many small inputs follow each round: they cost almost nothing, and a rare
// mistake needs many tries.
#include "contest/stress/schedule.hpp"

#include <algorithm>
#include <array>

#include "contest/data/counterexamples.hpp"
#include "contest/data/test.hpp"

namespace tilesolve::contest {
namespace {

enum class Kind : std::uint8_t { Tiny, Small, Narrow, Counterexample, Thin, Mixed, Large };

constexpr std::array kinds{Kind::Tiny, Kind::Counterexample, Kind::Narrow, Kind::Counterexample,
                           Kind::Thin, Kind::Counterexample, Kind::Mixed,  Kind::Large};
constexpr std::array small_kinds{Kind::Narrow, Kind::Small,  Kind::Narrow,
                                 Kind::Small,  Kind::Narrow, Kind::Tiny};
constexpr std::array large_shapes{Shape::Open, Shape::Winding, Shape::Sealed, Shape::Scattered,
                                  Shape::Barriers};
/// The rounds that it takes for boards and files to reach their full size.
constexpr int growing_rounds = 5;
/// The rounds that it takes to try each kind of thin board.
constexpr int thin_rounds = 4;

class Slot {
 public:
  Slot(const Schedule& schedule, Random random, Kind kind, std::uint64_t number)
      : maker_(schedule.space, random),
        mistakes_(schedule.mistakes),
        limits_(schedule.limits),
        kind_(kind),
        round_(number / kinds.size()),
        // Three of every eight inputs are counterexamples, which take the mistakes in turn.
        turn_(round_ * 3 + number % kinds.size() / 2) {}

  Input fill() {
    count_ = count_data_sets();
    return fill_file(count_, [&](std::size_t place) { return make(place); });
  }

 private:
  std::size_t count_data_sets() {
    const std::size_t full = maker_.space().full_count();
    if (kind_ <= Kind::Narrow) return full;
    if (kind_ == Kind::Counterexample) return std::min<std::size_t>(full, 4);
    const std::size_t grown =
        round_ < growing_rounds ? std::min<std::size_t>(full, 2 + round_ * 3) : full;
    return maker_.random().percent(50) ? grown : 1 + maker_.random().below(grown);
  }

  DataSet make(std::size_t place) {
    switch (kind_) {
      case Kind::Tiny: return round_ % 2 == 0 ? maker_.make(maker_.size_up_to(4)) : maker_.small();
      case Kind::Small: return maker_.small();
      case Kind::Narrow: return place % 4 == 0 ? maker_.close_call() : maker_.small();
      case Kind::Counterexample:
        if (mistakes_.empty()) return maker_.small();
        return counterexample(mistakes_[(turn_ * count_ + place) % mistakes_.size()]);
      case Kind::Thin:
        return round_ >= thin_rounds && place == 0 ? at_limit() : thin(round_ + place);
      // What a large board leaves behind shows best on a small one.
      case Kind::Mixed:
        if (count_ == 1 && round_ % 2 == 0) return maker_.close_call();
        return maker_.make(maker_.size_up_to(place % 2 == 0 ? 30 : 6));
      case Kind::Large: break;
    }
    // Every other file keeps to one shape, to fill up whatever a program never empties.
    const std::uint64_t turn = round_ % 2 == 0 ? round_ + place : round_;
    const bool is_crowded = round_ % 7 == 3 && !maker_.space().palette().scarce.empty();
    return maker_.make(is_crowded ? Shape::Crowded : large_shapes[turn % large_shapes.size()],
                       large_size());
  }

  /// Takes the stated limits in turn, from the last, since large boards reach those of the size.
  DataSet at_limit() {
    const std::size_t count = limits_ == nullptr ? 0 : limits_->size();
    const std::size_t turn = (round_ - thin_rounds) % (count + thin_rounds);
    auto set = turn < count ? limits_->make_at(count - 1 - turn, maker_) : std::nullopt;
    return set ? std::move(*set) : thin(round_);
  }

  DataSet counterexample(const Mistake& mistake) {
    const auto found = find_broad_counterexample(maker_, mistake);
    return found ? *found : maker_.small();
  }

  /// An open board has a route, which a program must follow to the far end.
  DataSet thin(std::uint64_t turn) {
    const Size size = maker_.thin_size(turn % 2 == 0);
    return turn % 4 < 2 ? maker_.make(Shape::Open, size) : maker_.make(size);
  }

  Size large_size() {
    if (round_ < growing_rounds) {
      const auto side = static_cast<int>(30 + 20 * round_ * round_);
      return {side, side, 2};
    }
    const bool is_largest = round_ < growing_rounds + large_shapes.size() || round_ % 4 == 0;
    return is_largest ? maker_.space().largest_size() : maker_.size_up_to(200);
  }

  BoardMaker maker_;
  std::span<const Mistake> mistakes_;
  const StatedLimits* limits_;
  Kind kind_;
  std::uint64_t round_;
  std::uint64_t turn_;
  std::size_t count_ = 0;
};

}  // namespace

Input Schedule::input(std::uint64_t number) const {
  if (number == 0) return {space.smallest()};
  if (number >= first_pass) {
    // Where a file holds only one board, it takes that many more files to try as many.
    const std::uint64_t smalls = std::max<std::size_t>(8, 160 / space.full_count());
    const std::uint64_t round = (number - first_pass) / (smalls + kinds.size());
    const std::uint64_t place = (number - first_pass) % (smalls + kinds.size());
    if (place < smalls) return small_input(round * smalls + place);
    number = first_pass + round * kinds.size() + place - smalls;
  }
  return Slot(*this, Random(seed, number), kinds[number % kinds.size()], number).fill();
}

Input Schedule::small_input(std::uint64_t number) const {
  return Slot(*this, Random(seed, ~number), small_kinds[number % small_kinds.size()], 0).fill();
}

}  // namespace tilesolve::contest
