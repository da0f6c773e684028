// The best way for one piece with any moves, on a board that changes only with the time: A* over
// *places*. A place is a cell, a facing, a phase of the ticking tiles and a number of uses left.
//
// Neither lives nor fire are part of a place. A* comes to each place by its cheapest way first, so
// a later way is worth taking only with more lives; and where moves are the cost, the cheapest way
// is also the one with the least fire. Waits are made only before a move that meets a changing
// tile. At most 2 bytes a place, and 8 a visit.
#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "game/evolution.hpp"
#include "search/engines/steps/monotone_queue.hpp"
#include "search/engines/steps/step_bound.hpp"
#include "search/engines/steps/visit_table.hpp"

namespace tilesolve {
namespace {

template <bool minds_lives>
class StepSearch {
 public:
  explicit StepSearch(const Task& task)
      : task_(task),
        game_(task),
        budget_(task.budget),
        fire_(task.mechanics.has_any(mechanic::fire) ? &task.level.evolution()->fire() : nullptr),
        full_lives_(minds_lives ? static_cast<int>(task.level.rules().lives.value()) : 1),
        bound_(task.level),
        is_guided_(std::ranges::none_of(game_.rays, &Ray::may_be_cut)),
        heals_(task.mechanics.has_any(mechanic::heal)),
        visits_(game_, budget_),
        links_(budget_),
        level_(budget_),
        queue_(budget_) {
    const std::int64_t sides = std::int64_t{game_.board.width()} + game_.board.height();
    if (game_.by_cost) {
      const std::int64_t cheapest = std::min(game_.cheapest_move, (std::int64_t{1} << 32) / sides);
      key_of_move_left_ = static_cast<Price>(cheapest) << StepGame::move_bits | 1;
    } else {
      // With lives, ties go to the fewest moves so far. So all ways to a place come together.
      key_of_price_ = key_of_move_left_ + (minds_lives ? 1 : 0);
    }
  }

  /// Unknown if the cost or the visits grow too large for a key.
  Answer run() {
    const State& from = task_.query.from;
    const auto facing =
        from.facing ? static_cast<std::uint8_t>(*from.facing) : StepGame::any_facing;
    expand({.point = game_.board.point_of(from.cell),
            .lives = static_cast<std::uint16_t>(minds_lives ? from.lives : 1),
            .uses = static_cast<std::uint16_t>(game_.uses - 1),
            .phase = static_cast<std::uint16_t>(from.phase),
            .facing = game_.facings == 1 ? std::uint8_t{0} : facing});
    bool is_in_reach = false;
    while (!win_ && !(level_.empty() && queue_.empty())) {
      if (level_.empty()) {
        queue_.take_least([&](const Label& label) { admit(label); });
        const auto least = static_cast<std::int64_t>(queue_.key() >> StepGame::move_bits);
        if (least > task_.query.max_moves.value_or(least)) return Answer::unsolvable();
        if (least >> 32 != 0 || links_.size() >> 28 != 0) return {};
        budget_.prove_at_least(least);
        continue;
      }
      // The newest first, which dives for a win.
      const Label label = level_.back();
      level_.truncate(level_.size() - 1);
      if (!minds_lives || label.lives == *label.best) expand(label);
      // By now the search has cost more than asking whether it can end well at all.
      if (!is_in_reach && links_.size() > std::size_t{game_.board.size()} * game_.facings) {
        is_in_reach = game_.is_in_reach(task_);
        if (!is_in_reach) break;
      }
    }
    return win_ ? Answer::solved(moves_to(*win_)) : Answer::unsolvable();
  }

 private:
  using Key = std::uint64_t;
  using Price = StepGame::Price;
  using Ray = StepGame::Ray;
  using Effect = StepGame::Effect;
  using Visits = VisitTable<minds_lives>;
  using Entry = Visits::Entry;

  /// The visit from which a move was made, the waits before it, and that move.
  struct Link {
    std::uint32_t parent;
    std::uint32_t waits : 10;
    std::uint32_t ray : 8;
    std::uint32_t legs : 14;
  };
  struct Label {
    /// The least for a win this way, and what it has cost so far.
    Key key;
    Price spent;
    /// Its place's entry, or null if it wins.
    Entry* best;
    Point point;
    Link link;
    std::uint16_t lives;
    std::uint16_t uses;
    std::uint16_t phase;
    std::uint16_t facing;
  };

  /// The piece during a move, with the uses and the phase that the move will leave.
  struct Mover {
    Price spent;
    Point point;
    int lives;
    std::uint32_t waits;
    std::uint32_t legs = 1;
    std::uint16_t uses;
    std::uint16_t phase;
  };

  [[gnu::always_inline]] void admit(const Label& label) {
    if (label.best == nullptr) {
      win_ = label.link;
    } else if (Visits::is_gain(*label.best, label.lives, label.facing)) {
      Visits::visit(*label.best, label.lives, label.facing);
      *level_.extend(1) = label;
    }
  }

  /// First picks out the rays that may gain, with no branch, since that is hard to predict.
  [[gnu::always_inline]] void expand(const Label& from) {
    budget_.count_node();
    links_.push_back(from.link);
    const Cell cell = game_.board.cell_at(from.point);
    const std::size_t phase = game_.waits ? 0 : 1 + game_.next_phase[from.phase];
    const std::array layers{visits_.layer(from.uses, phase),
                            visits_.layer(from.uses > 0 ? from.uses - 1U : 0, phase)};
    const int lives = heals_ ? full_lives_ : from.lives;
    const bool may_leave = game_.has_exits && game_.is_near_border(from.point);
    std::uint64_t picked = 0;
    for (const Ray& ray : game_.rays) {
      // A step off the board may read any cell, since it is no move unless it is an exit.
      const Cell to = std::min(cell + ray.stride, game_.board.size() - 1);
      const Entry entry = layers[ray.uses][visits_.index_of(to, ray.facing)];
      picked |= std::uint64_t{Visits::is_gain(entry, lives, ray.facing)} << ray.number;
    }
    picked = may_leave ? ~std::uint64_t{0} : picked | game_.runs;
    picked &= game_.allowed[from.facing] & (from.uses > 0 ? ~std::uint64_t{0} : ~game_.limited);
    for (; picked != 0; picked &= picked - 1) {
      const Ray& ray = game_.rays[static_cast<std::size_t>(std::countr_zero(picked))];
      if (follow(ray, from, from.phase, 0) && game_.waits) follow_after_waits(ray, from);
    }
  }

  [[gnu::noinline]] void follow_after_waits(const Ray& ray, const Label& from) {
    const TileId here = game_.board[game_.board.cell_at(from.point)];
    std::uint16_t phase = from.phase;
    for (std::uint32_t waits = 1; waits < game_.phases; ++waits) {
      if (game_.effects_at(phase)[here].kills_at_tick || burns(from.point, from.spent + waits))
        return;
      phase = game_.next_phase[phase];
      budget_.spend(1);
      follow(ray, from, phase, waits);
    }
  }

  [[gnu::always_inline]] bool follow(const Ray& ray, const Label& from, std::uint16_t phase,
                                     std::uint32_t waits) {
    return ray.most_legs == 1 ? follow<false>(ray, from, phase, waits)
                              : follow_run(ray, from, phase, waits);
  }
  [[gnu::noinline]] bool follow_run(const Ray& ray, const Label& from, std::uint16_t phase,
                                    std::uint32_t waits) {
    return follow<true>(ray, from, phase, waits);
  }

  /// Offers each move along the ray. Returns whether a later start could end better.
  template <bool is_run>
  [[gnu::always_inline]] bool follow(const Ray& ray, const Label& from, std::uint16_t phase,
                                     std::uint32_t waits) {
    const Effect* effects = game_.effects_at(phase);
    Mover mover{.spent = from.spent + waits + ray.prices[from.facing],
                .point = from.point,
                .lives = from.lives,
                .waits = waits,
                .uses = static_cast<std::uint16_t>(from.uses - ray.uses),
                .phase = game_.next_phase[phase]};
    for (bool meets_change = false;; ++mover.legs, budget_.spend(1)) {
      const bool may_end = !is_run || mover.legs >= ray.least_legs;
      mover.point = {mover.point.x + ray.shift.x, mover.point.y + ray.shift.y};
      if (!game_.board.contains(mover.point)) {
        if (game_.has_exits && may_end) add(ray, mover, nullptr, 0);
        return meets_change;
      }
      const Cell cell = game_.board.cell_at(mover.point);
      const Effect& effect = effects[game_.board[cell]];
      meets_change = meets_change || effect.changes;
      if (!enter(mover, effect)) return meets_change;
      Entry* best = visits_.layer(mover.uses, effect.is_shelter ? 0 : 1U + mover.phase) +
                    visits_.index_of(cell, ray.facing);
      const bool is_gain = Visits::is_gain(*best, mover.lives, ray.facing);
      if (is_gain && may_end) offer(ray, mover, effect, best);
      if (!is_run || mover.legs == ray.most_legs || (!is_gain && ray.may_be_cut) ||
          burns(mover.point, mover.spent - 1))
        return meets_change;
    }
  }

  /// False if the piece cannot, or does not survive it.
  [[gnu::always_inline]] bool enter(Mover& mover, const Effect& effect) const {
    if (effect.blocks || (minds_lives && mover.lives <= effect.damage)) return false;
    if (minds_lives) mover.lives = std::min(mover.lives - effect.damage + effect.heal, full_lives_);
    mover.spent += effect.price;
    return true;
  }

  /// Adds the end of a move, if the piece survives the tick and can still win.
  [[gnu::always_inline]] void offer(const Ray& ray, const Mover& mover, const Effect& effect,
                                    Entry* best) {
    if (effect.kills_at_tick || burns(mover.point, mover.spent)) return;
    const int moves_left = is_guided_ ? bound_.from(mover.point, mover.uses) : 0;
    if (moves_left != StepBound::none) add(ray, mover, effect.goal ? nullptr : best, moves_left);
  }

  /// A label is written once, in place: one that is built in parts stalls the copy that follows.
  [[gnu::always_inline]] void add(const Ray& ray, const Mover& mover, Entry* best, int moves_left) {
    const Key key = mover.spent * key_of_price_ + static_cast<Key>(moves_left) * key_of_move_left_;
    const bool is_least = key == queue_.key();
    if (is_least && best != nullptr) Visits::visit(*best, mover.lives, ray.facing);
    Label& label = is_least ? *level_.extend(1) : queue_.add(key);
    label.key = key;
    label.spent = mover.spent;
    label.best = best;
    label.point = mover.point;
    label.link = {static_cast<std::uint32_t>(links_.size() - 1), mover.waits & 0x3FF, ray.number,
                  mover.legs & 0x3FFF};
    label.lives = static_cast<std::uint16_t>(mover.lives);
    label.uses = mover.uses;
    label.phase = mover.phase;
    label.facing = ray.facing;
    if (is_least && best == nullptr) win_ = label.link;
  }

  /// There is fire only where the price is the moves.
  [[nodiscard, gnu::always_inline]] bool burns(Point point, Price moves) const {
    return fire_ != nullptr &&
           fire_->burns(point, task_.query.from.spread + static_cast<std::uint32_t>(moves));
  }

  [[nodiscard]] Moves moves_to(Link link) const {
    Moves moves;
    for (; link.legs != 0; link = links_[link.parent]) {
      moves.emplace_back(game_.rays[link.ray].step, 0, static_cast<std::uint16_t>(link.legs));
      moves.insert(moves.end(), link.waits, Move(Offset{}));
    }
    std::ranges::reverse(moves);
    return moves;
  }

  const Task& task_;
  const StepGame game_;
  Budget& budget_;
  const Fire* fire_;
  int full_lives_;
  StepBound bound_;
  /// Cutting rays needs every place that is as cheap to have been admitted, so it goes with no
  /// bound.
  bool is_guided_;
  bool heals_;
  Key key_of_price_ = 1;
  Key key_of_move_left_ = Key{1} << StepGame::move_bits;
  Visits visits_;
  /// By visit.
  Array<Link> links_;
  /// The labels with the least key, and all others.
  Array<Label> level_;
  MonotoneQueue<Label> queue_;
  std::optional<Link> win_;
};

Answer search_by_steps(const Task& task) {
  const bool minds_lives = task.mechanics.has_any(mechanic::damage) && task.level.rules().lives;
  Answer answer;
  // The general engine compares uses, and so may fit where this does not.
  fits_in_memory(
      [&] { answer = minds_lives ? StepSearch<true>(task).run() : StepSearch<false>(task).run(); });
  return answer;
}

}  // namespace

const Engine steps_engine{technique::steps, StepGame::fits, search_by_steps};

}  // namespace tilesolve
