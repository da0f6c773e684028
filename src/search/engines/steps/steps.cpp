// The best way for one piece with any moves, on a board that changes only with the time: A* over
// *places*. A place is a cell, a facing, a phase of the ticking tiles and a number of uses left.
//
// Neither lives nor fire are part of a place. A* comes to each place by its cheapest way first, so
// a later way is worth taking only with more lives; and where moves are the cost, the cheapest way
// is also the one with the least fire. 4 or 8 bytes a place that is met, and 8 a visit.
#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>
#include <vector>

#include "game/level_world.hpp"
#include "search/engines/engine.hpp"
#include "search/engines/steps/monotone_queue.hpp"
#include "search/engines/steps/paged_table.hpp"
#include "search/engines/steps/step_bound.hpp"

namespace tilesolve {
namespace {

/// How many values each part of a place can have.
struct Places {
  explicit Places(const Task& task)
      : cells(task.level.board().size()),
        facings(task.mechanics.has_any(mechanic::turn_cost | mechanic::banned_turns) ? 4 : 1),
        phases(task.level.evolution() == nullptr ? 1 : task.level.evolution()->phases()) {
    const LevelWorld world(task.level, task.query.from);
    for (std::size_t kind = 0; kind < task.level.rules().movement.size(); ++kind) {
      const auto most = task.level.rules().movement[kind].uses;
      if (!most) continue;
      ++limited_kinds;
      uses = static_cast<std::uint64_t>(std::max<std::int64_t>(*most - world.used(kind), 0)) + 1;
    }
  }

  [[nodiscard]] std::uint64_t count() const { return cells * facings * phases * uses; }

  std::uint64_t cells;
  std::uint64_t facings;
  std::uint64_t phases;
  std::uint64_t uses = 1;
  int limited_kinds = 0;
};

template <bool by_cost, bool minds_lives>
class StepSearch {
 public:
  explicit StepSearch(const Task& task)
      : task_(task),
        board_(task.level.board()),
        budget_(task.budget),
        places_(task),
        fire_(task.mechanics.has_any(mechanic::fire) ? &task.level.evolution()->fire() : nullptr),
        has_exits_(task.level.rules().edge == Edge::Exit),
        full_lives_(minds_lives ? static_cast<int>(task.level.rules().lives.value()) : 1),
        bound_(task.level),
        best_(places_.count(), minds_lives ? 0 : std::numeric_limits<Entry>::max(), budget_),
        links_(budget_),
        queue_(0, budget_) {
    list_effects();
    list_rays();
  }

  /// Unknown if a total is too large for a key.
  Answer run() {
    const State& from = task_.query.from;
    Label label{.point = board_.point_of(from.cell),
                .lives = minds_lives ? static_cast<int>(from.lives) : 1,
                .uses = static_cast<std::uint16_t>(places_.uses - 1),
                .phase = static_cast<std::uint16_t>(from.phase),
                .facing = from.facing ? static_cast<std::uint8_t>(*from.facing) : any_facing};
    if (places_.facings == 1) label.facing = 0;
    if (label.facing != any_facing)
      best_.set(place_of(label), minds_lives ? Entry(label.lives) : 0);
    const auto most_moves = static_cast<std::uint64_t>(task_.query.max_moves.value_or(INT64_MAX));
    for (expand(label); !is_too_dear_ && queue_.pop(label);) {
      if (!by_cost && label.key > most_moves) break;
      budget_.prove_at_least(static_cast<std::int64_t>(label.key >> move_bits));
      if (label.wins) return Answer::solved(moves_to(label));
      if (is_best_way(label)) expand(label);
    }
    return is_too_dear_ ? Answer{} : Answer::unsolvable();
  }

 private:
  /// The moves or, above 30 bits for them, the cost.
  using Key = std::conditional_t<by_cost, std::uint64_t, std::uint32_t>;
  static constexpr int move_bits = by_cost ? 30 : 0;
  /// With lives, the most that a visit has had. Without, the cheapest way that is known.
  using Entry = std::conditional_t<minds_lives, std::uint32_t, Key>;
  static constexpr std::uint8_t any_facing = 4;
  static constexpr std::int64_t never = -1;

  /// The visit from which a move was made, and that move.
  struct Link {
    std::uint32_t parent = 0;
    std::uint16_t ray = 0;
    std::uint16_t legs = 0;
  };
  struct Label {
    /// The least for a win this way, and what it has cost so far.
    Key key = 0;
    Key spent = 0;
    Point point;
    Link link;
    int lives = 1;
    std::uint16_t uses = 0;
    std::uint16_t phase = 0;
    std::uint8_t facing = 0;
    bool wins = false;
  };
  /// What a tile of the board does at one phase.
  struct Effect {
    bool blocks;
    bool kills_at_tick;
    bool goal;
    int damage;
    int heal;
    std::int64_t cost;
  };
  /// A step, with the rules of its kind.
  struct Ray {
    Offset step;
    Point shift;
    int least_legs;
    int most_legs;
    std::uint16_t uses;
    /// Whether a place that is reached as cheaply as its start will cover the rest of it.
    bool may_be_cut;
    /// By facing, with the turn.
    std::array<std::int64_t, 5> costs;
  };

  void list_effects() {
    const Level& level = task_.level;
    const auto clamp = [](std::int64_t amount) {
      return minds_lives ? static_cast<int>(std::min<std::int64_t>(amount, 1 << 30)) : 0;
    };
    tiles_ = level.rules().tiles.size();
    effects_.resize(places_.phases * tiles_);
    for (std::uint32_t phase = 0; phase < places_.phases; ++phase) {
      for (const TileId id : level.tiles_used()) {
        const Tile& first = level.rules().tiles[id];
        const Tile& tile =
            first.on_tick ? level.rules().tiles[level.evolution()->tile_at(id, phase)] : first;
        const bool blocks = tile.solid || tile.stops_pieces || tile.deadly;
        effects_[phase * tiles_ + id] = {blocks,           first.on_tick && tile.deadly,
                                         first.goal,       clamp(tile.damage),
                                         clamp(tile.heal), tile.cost};
        if (!blocks) cheapest_tile_ = std::min(cheapest_tile_, has_exits_ ? 0 : tile.cost);
      }
    }
  }

  void list_rays() {
    const Rules& rules = task_.level.rules();
    const bool places_are_alike = !minds_lives && places_.facings == 1 && places_.phases == 1 &&
                                  !task_.mechanics.has_any(mechanic::tile_cost);
    std::int64_t cheapest = maximum::amount;
    for (const MoveKind& kind : rules.movement) {
      for (const Offset step : kind.steps) {
        if (step.is_wait() && !task_.mechanics.has_any(mechanic::waits)) continue;
        const bool may_be_cut = places_are_alike && kind.least_legs == 1 && !kind.uses;
        Ray ray{step,
                Point{} + step,
                kind.least_legs,
                kind.most_legs,
                static_cast<std::uint16_t>(kind.uses ? 1 : 0),
                may_be_cut};
        ray.costs.fill(kind.cost);
        for (const Direction facing : all_directions) {
          if (places_.facings == 1 || step.is_wait()) break;
          const auto turn = rules.turns->cost(facing, step);
          ray.costs[index_of(facing)] = turn ? kind.cost + *turn : never;
        }
        rays_.push_back(ray);
        if (!step.is_wait()) cheapest = std::min(cheapest, kind.cost + cheapest_tile_);
        // Cutting keeps long rays linear only if the search is breadth-first.
        if (may_be_cut && kind.most_legs > 8) is_guided_ = false;
      }
    }
    // So that the bound fits in a key.
    const std::int64_t sides = std::int64_t{board_.width()} + board_.height();
    per_move_ =
        by_cost ? Key(std::min(cheapest, (std::int64_t{1} << 32) / sides)) << move_bits | 1 : 1;
  }

  [[nodiscard, gnu::always_inline]] std::uint64_t place_of(const Label& label) const {
    const std::uint64_t layer = label.uses * places_.phases + label.phase;
    return (layer * places_.cells + board_.cell_at(label.point)) * places_.facings + label.facing;
  }

  [[gnu::always_inline]] bool is_best_way(const Label& label) {
    // Only waits at the start have no facing, and they are of use until the phases repeat.
    if (label.facing == any_facing) return label.spent % (1U << 30) < places_.phases;
    const std::uint64_t place = place_of(label);
    if constexpr (minds_lives) {
      if (Entry(label.lives) <= best_[place]) return false;
      best_.set(place, Entry(label.lives));
      return true;
    } else {
      return label.spent == best_[place];
    }
  }

  void expand(const Label& from) {
    budget_.count_node();
    if (links_.size() == 1U << 29) throw LimitReached{Stop::Memory};
    Label next = from;
    next.link.parent = static_cast<std::uint32_t>(links_.size());
    links_.push_back(from.link);
    if (places_.phases > 1)
      next.phase = static_cast<std::uint16_t>(task_.level.evolution()->phase_after(from.phase));
    next.link.ray = 0;
    for (const Ray& ray : rays_) {
      if (ray.uses <= from.uses && ray.costs[from.facing] != never) follow(ray, from, next);
      ++next.link.ray;
    }
  }

  /// Offers each move along the ray.
  [[gnu::always_inline]] void follow(const Ray& ray, const Label& from, Label next) {
    std::int64_t cost = ray.costs[from.facing];
    next.uses -= ray.uses;
    next.link.legs = 1;
    if (ray.shift == Point{}) return offer(next, cost);
    if (places_.facings > 1) next.facing = static_cast<std::uint8_t>(Direction(ray.step));
    for (;; ++next.link.legs) {
      next.point = {next.point.x + ray.shift.x, next.point.y + ray.shift.y};
      if (!board_.contains(next.point)) {
        next.wins = has_exits_ && next.link.legs >= ray.least_legs;
        if (next.wins && pay(next, cost)) push(next, 0);
        return;
      }
      const Effect& effect = effects_[from.phase * tiles_ + board_[board_.cell_at(next.point)]];
      if (effect.blocks || burns(next.point, from.spent)) return;
      if constexpr (minds_lives) {
        if (next.lives <= effect.damage) return;
        next.lives = std::min(next.lives - effect.damage + effect.heal, full_lives_);
      } else {
        if (ray.may_be_cut && best_[place_of(next)] <= from.spent) return;
      }
      cost += effect.cost;
      if (next.link.legs >= ray.least_legs) offer(next, cost);
      if (next.link.legs == ray.most_legs) return;
      budget_.spend(1);
    }
  }

  /// Queues the end of a move, if the piece survives the tick and no better way is known.
  [[gnu::always_inline]] void offer(Label next, std::int64_t cost) {
    if (!pay(next, cost)) return;
    const bool is_listed = next.facing != any_facing;
    const std::uint64_t place = is_listed ? place_of(next) : 0;
    if (is_listed && (minds_lives ? Entry(next.lives) <= best_[place] : next.spent >= best_[place]))
      return;
    const Effect& effect = effects_[next.phase * tiles_ + board_[board_.cell_at(next.point)]];
    if (effect.kills_at_tick || burns(next.point, next.spent)) return;
    const int moves = is_guided_ ? bound_.from(next.point, next.uses) : 0;
    if (moves == StepBound::none) return;
    if (!minds_lives && is_listed) best_.set(place, Entry(next.spent));
    next.wins = effect.goal;
    push(next, moves);
  }

  [[gnu::always_inline]] bool pay(Label& next, std::int64_t cost) {
    if constexpr (by_cost) {
      const auto total = static_cast<Key>(cost) + (next.spent >> move_bits);
      is_too_dear_ = is_too_dear_ || total >> 33 != 0;
      next.spent += static_cast<Key>(cost) << move_bits;
    }
    ++next.spent;
    return !is_too_dear_;
  }
  [[gnu::always_inline]] void push(Label next, int moves_left) {
    next.key = next.spent + static_cast<Key>(moves_left) * per_move_;
    queue_.push(next);
  }
  /// There is fire only where the key is the moves.
  [[nodiscard, gnu::always_inline]] bool burns(Point point, Key moves) const {
    return !by_cost && fire_ != nullptr &&
           fire_->burns(point, task_.query.from.spread + static_cast<std::uint32_t>(moves));
  }

  [[nodiscard]] Moves moves_to(const Label& last) const {
    Moves moves;
    for (Link link = last.link; link.legs != 0; link = links_[link.parent])
      moves.emplace_back(rays_[link.ray].step, 0, link.legs);
    std::ranges::reverse(moves);
    return moves;
  }

  const Task& task_;
  const Board& board_;
  Budget& budget_;
  Places places_;
  const Fire* fire_;
  bool has_exits_;
  int full_lives_;
  StepBound bound_;
  bool is_guided_ = true;
  bool is_too_dear_ = false;
  /// The least that one move adds to a key.
  Key per_move_ = 1;
  std::int64_t cheapest_tile_ = maximum::amount;
  /// By phase, and then by tile.
  std::size_t tiles_ = 0;
  std::vector<Effect> effects_;
  std::vector<Ray> rays_;
  PagedTable<Entry> best_;
  /// By visit.
  Array<Link> links_;
  /// A dive would meet a place again and again, each time with a life more.
  MonotoneQueue<Label, !minds_lives> queue_;
};

bool steps_accept(const Task& task) {
  const Places places(task);
  const bool minds_time = task.mechanics.has_any(mechanic::fire | mechanic::move_limit);
  const bool minds_lives = task.mechanics.has_any(mechanic::damage);
  return !(task.query.minimize == Objective::Cost && minds_time) && places.limited_kinds <= 1 &&
         places.phases <= 1024 && places.uses <= 1024 && places.count() < std::uint64_t{1} << 32 &&
         (!minds_lives ||
          std::max(task.level.rules().lives.value_or(1), task.query.from.lives) < 1 << 30);
}

Answer search_by_steps(const Task& task) {
  const bool minds_lives = task.mechanics.has_any(mechanic::damage) && task.level.rules().lives;
  Answer answer;
  // The general engine compares uses, and so may fit where this does not.
  fits_in_memory([&] {
    if (task.query.minimize == Objective::Cost) {
      answer =
          minds_lives ? StepSearch<true, true>(task).run() : StepSearch<true, false>(task).run();
    } else {
      answer =
          minds_lives ? StepSearch<false, true>(task).run() : StepSearch<false, false>(task).run();
    }
  });
  return answer;
}

}  // namespace

const Engine steps_engine{technique::steps, steps_accept, search_by_steps};

}  // namespace tilesolve
