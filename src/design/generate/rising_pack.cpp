// A pack teaches each mechanic alone, on a small board. Then it has pairs, and ends with up to four
// at once. Each level is ordered to be at least as hard as the last. Where such a level does not
// turn up, the order asks for less.
#include "design/generate/rising_pack.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "design/generate/tile_plan.hpp"
#include "support/random.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/tile_kinds.hpp"
#include "tilesolve/time_share.hpp"
#include "tilesolve/twins.hpp"

namespace tilesolve {
namespace {

/// More would seldom all be needed on one board.
constexpr std::size_t most_at_once = 4;
constexpr std::uint64_t attempts_before_asking_less = 6;

std::int64_t difficulty_of(const GeneratedLevel& level) {
  return level.analysis.challenge.value().difficulty();
}

class Curriculum {
 public:
  Curriculum(const Order& order, const GenerateOptions& options)
      : pack_(order),
        options_(options),
        time_({.time = options.time, .cancel = options.cancel}),
        excluded_(order.excluded) {
    check_order();
    for (const TileId tile : order.pack) {
      if (std::ranges::count(mechanics_, tile) == 0) mechanics_.push_back(tile);
    }
    if (order.count < mechanics_.size()) {
      throw InputError(
          fmt::format("a pack of {0} mechanics needs a count of {0} or more", mechanics_.size()));
    }
  }

  Generated run() {
    for (int concessions = 0; made_.levels.size() < pack_.count && !made_.stop;) {
      const Order order = next_order(concessions);
      Generated found = generate_batch(order, options_for_one());
      if (found.levels.empty()) {
        ++concessions;
        made_.nearest_miss = std::move(found.nearest_miss);
        made_.stop = time_.stop();
        const std::uint64_t failed =
            attempts_before_asking_less * static_cast<std::uint64_t>(concessions);
        if (!made_.stop && failed >= options_.attempts.value_or(UINT64_MAX))
          made_.stop = Stop::Nodes;
        continue;
      }
      concessions = 0;
      made_.nearest_miss.reset();
      excluded_.insert(canonical_key(found.levels.front().level));
      const auto place = std::ranges::upper_bound(made_.levels, difficulty_of(found.levels.front()),
                                                  {}, difficulty_of);
      made_.lessons.insert(made_.lessons.begin() + (place - made_.levels.begin()), order.needs);
      made_.levels.insert(place, std::move(found.levels.front()));
    }
    return std::move(made_);
  }

 private:
  void check_order() const {
    const Order& order = pack_;
    const bool has_own_aims =
        order.moves || order.pushes || order.decisions || order.difficulty || order.hardest;
    if (has_own_aims || !order.needs.empty() || !order.tiles.empty() || !order.fixed.empty()) {
      throw InputError(
          "a pack chooses each level's length, difficulty and tiles: give it only the rules, a "
          "size, a count, unique and never stuck");
    }
    Order all = order;
    all.needs = order.pack;
    base_plan_of(all);
  }

  [[nodiscard]] GenerateOptions options_for_one() const {
    GenerateOptions one = options_;
    one.time = time_.take().time.value();
    one.attempts = attempts_before_asking_less;
    if (!options_.on_progress) return one;
    one.on_progress = [this, found = made_.levels.size()](const GenerateProgress& progress) {
      options_.on_progress({found, progress.longest, time_.elapsed()});
    };
    return one;
  }

  /// The mechanics come round in turn, and each round pairs them with others.
  [[nodiscard]] std::vector<TileId> lesson_of(std::size_t number, std::size_t fewer) const {
    const std::size_t kinds = mechanics_.size();
    if (number < kinds) return {mechanics_[number]};
    const std::size_t later = number - kinds;
    const std::size_t most = std::min(kinds, most_at_once);
    const std::size_t left = pack_.count - 1 - number;
    const std::size_t last_third = std::max<std::size_t>((pack_.count - kinds) / 3, 1);
    std::size_t count = std::min<std::size_t>(most, left == 0 ? most : (left < last_third ? 3 : 2));
    count -= std::min(fewer, count - 1);
    std::vector<TileId> lesson = mechanics_;
    std::rotate(lesson.begin(), lesson.begin() + static_cast<std::ptrdiff_t>(later % kinds),
                lesson.end());
    if (kinds > 1)
      std::rotate(lesson.begin() + 1,
                  lesson.begin() + 1 + static_cast<std::ptrdiff_t>(later / kinds % (kinds - 1)),
                  lesson.end());
    lesson.resize(count);
    std::ranges::sort(lesson, {}, [&](TileId tile) { return std::ranges::find(mechanics_, tile); });
    return lesson;
  }

  [[nodiscard]] Order next_order(int concessions) const {
    const auto number = static_cast<std::int64_t>(made_.levels.size());
    const std::int64_t last = std::max<std::int64_t>(static_cast<std::int64_t>(pack_.count) - 1, 1);
    const bool teaches = made_.levels.size() < mechanics_.size() && 2 * number <= last;
    Order order = pack_;
    order.count = 1;
    order.excluded = excluded_;
    order.seed = Random(pack_.seed, static_cast<std::uint64_t>(number << 32 | concessions)).next();
    order.needs = lesson_of(made_.levels.size(), static_cast<std::size_t>(concessions / 3));

    // Where floor is a space, the size includes a wall all round.
    const int smallest = (pack_.rules->find_tile(U' ') ? 6 : 5) + concessions / 2;
    const auto side = [&](int largest, int least) {
      least = std::min(least, largest);
      return least + static_cast<int>(teaches ? 0 : ((largest - least) * number + last / 2) / last);
    };
    order.width = side(pack_.width, smallest + 1);
    order.height = side(pack_.height, smallest);

    const std::int64_t moves = moves_to_aim_for(order, base_plan_of(order)).least;
    const std::int64_t hardest = std::min<std::int64_t>(last + 1, 12);
    const std::int64_t usual = teaches ? 1 + number / 2 : 1 + hardest * number / last;
    // Some mechanics allow no decision when they are alone, and such a lesson moves to the front.
    const bool may_be_easier =
        made_.levels.empty() || (made_.levels.size() < mechanics_.size() && concessions > 0);
    const std::int64_t least = std::max(may_be_easier ? 0 : difficulty_of(made_.levels.back()),
                                        usual - std::int64_t{2} * concessions);
    order.difficulty = Range{least, std::max(least, usual) + (teaches ? 0 : 1) + concessions};

    // A lesson is about half as long as is usual for its size, and the last level longer.
    const std::int64_t shortest = std::max<std::int64_t>(
        (teaches ? moves / 2 : moves * (last + number) / (last + last / 2)) - concessions, 2);
    order.moves = Range{std::min(shortest, pack_.rules->max_moves.value_or(shortest)),
                        (teaches ? moves + 1 : 2 * moves) + 2 * (least + concessions)};
    return order;
  }

  const Order& pack_;
  const GenerateOptions& options_;
  TimeShare time_;
  std::set<std::string> excluded_;
  std::vector<TileId> mechanics_;
  Generated made_;
};

}  // namespace

Generated generate_rising_pack(const Order& order, const GenerateOptions& options) {
  return Curriculum(order, options).run();
}

}  // namespace tilesolve
