// The generator makes levels by hill climbing. One attempt draws a plan of which tiles to use
// (tile_plan.hpp, theme.hpp), fills a board at random (candidate.hpp), and then keeps the changes
// that bring the board nearer the order (hill_climb.hpp), as measured by solving it
// (evaluator.hpp). Its best board loses the tiles that do nothing (tidy.hpp), and is offered to the
// pack (pack.hpp).
//
// Attempts are numbered, each has its own stream of random numbers, and their results are taken in
// order. So the number of threads changes how soon the levels come, but not which levels they are.
#include "tilesolve/generate.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "design/generate/pack.hpp"
#include "design/generate/rising_pack.hpp"
#include "design/generate/theme.hpp"
#include "support/ordered_jobs.hpp"

namespace tilesolve {
namespace {

/// Extra time to tidy a level that was found just as the run ended, and to prove its properties.
constexpr Seconds time_to_finish{0.5};

constexpr std::uint64_t attempts_before_settling = 4;

class Generator {
 public:
  Generator(const Order& order, const GenerateOptions& options)
      : order_(order),
        options_(options),
        themes_(order, base_plan_of(order)),
        things_(*order.rules, themes_.base().ground),
        pack_(order, moves_to_aim_for(order, themes_.base()).most),
        climbing_(
            {.time = options.time, .memory_bytes = options.memory_bytes, .cancel = options.cancel}),
        finishing_({.time = options.time + time_to_finish, .memory_bytes = options.memory_bytes}) {}

  Generated run() {
    OrderedJobs jobs(options_.threads, 4);
    std::uint64_t number = 0;
    for (; number != options_.attempts && !pack_.is_complete() && !climbing_.stop(); ++number) {
      jobs.add([this, number]() -> OrderedJobs::Delivery {
        return [this, found = attempt(number)]() mutable { take(std::move(found)); };
      });
    }
    // The last attempts that are allowed must run to their end, as they do on one thread.
    if (number == options_.attempts && !pack_.is_complete()) jobs.finish();
    const Stop stop = climbing_.stop().value_or(Stop::Nodes);
    is_complete_ = pack_.is_complete();
    jobs.finish();
    return pack_.finish(stop);
  }

 private:
  void report() const {
    if (options_.on_progress) options_.on_progress({found_, longest_, climbing_.elapsed()});
  }

  /// Makes the attempt with this number. Any thread may call it.
  [[nodiscard]] std::optional<FinishedLevel> attempt(std::uint64_t number) const {
    Random random(order_.seed, number);
    const TilePlan plan = themes_.make_plan(random);
    Evaluator guide(order_, plan, climbing_, [this, calls = 0U]() mutable {
      if (++calls % 256 == 0) report();
      return is_complete_.load();
    });
    // Most attempts are short, and every second, fourth and eighth one is twice as long again.
    Climb climb{moves_to_aim_for(order_, plan),
                std::int64_t{1} << std::min(std::countr_zero(number + 1), 6)};
    auto best = hill_climb(guide, things_, climb, random);
    // The usual range is a guess, which counted or drawn tiles can put out of reach.
    if (best && best->penalty.length > 0 && !order_.moves && number >= attempts_before_settling) {
      climb.moves.least = std::clamp<std::int64_t>(best->solution.cost.moves, 1, climb.moves.least);
      best = hill_climb(guide, things_, climb, random);
    }
    if (!best || is_complete_) return std::nullopt;

    // Removing tiles can take long, so a run that is cancelled or out of time keeps them.
    Evaluator finisher(order_, plan, finishing_, [this] {
      return climbing_.stop() == Stop::Cancelled || is_complete_ ||
             climbing_.elapsed() > options_.time + time_to_finish / 4;
    });
    return tidy_and_prove(finisher, *best);
  }

  void take(std::optional<FinishedLevel> found) {
    if (found) longest_ = std::max(longest_.load(), found->result.analysis.outcome.cost.moves);
    pack_.take(std::move(found));
    found_ = pack_.size();
    report();
  }

  const Order& order_;
  const GenerateOptions& options_;
  ThemePicker themes_;
  ThingTiles things_;
  Pack pack_;
  TimeShare climbing_;
  TimeShare finishing_;
  /// These three are atomic because the attempts' threads read them.
  std::atomic<bool> is_complete_ = false;
  std::atomic<std::size_t> found_ = 0;
  std::atomic<std::int64_t> longest_ = 0;
};

}  // namespace

Generated generate_batch(const Order& order, const GenerateOptions& options) {
  return Generator(order, options).run();
}

Generated generate(const Order& order, const GenerateOptions& options) {
  return order.pack.empty() ? generate_batch(order, options) : generate_rising_pack(order, options);
}

}  // namespace tilesolve
