#include "design/generate/hill_climb.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "design/generate/candidate.hpp"
#include "design/regions.hpp"

namespace tilesolve {
namespace {

constexpr std::int64_t steps_a_cell = 50;
/// The work of one climb, in the units of `Budget::spend`.
constexpr std::int64_t usual_work = 30'000'000;
/// How many more steps a climb takes once its board meets the order, and once it lacks nothing.
constexpr std::int64_t improving_steps = 2000;
constexpr std::int64_t polishing_steps = 200;
/// A larger random maze can hardly ever be painted, or has too many states to tell.
constexpr std::size_t most_cells_to_paint_whole = 100;

class HillClimber {
 public:
  HillClimber(Evaluator& evaluator, const ThingTiles& things, Climb climb, Random& random)
      : evaluator_(evaluator),
        order_(evaluator.order()),
        random_(random),
        candidate_(order_, evaluator.plan(), things, random),
        moves_(climb.moves),
        steps_(std::ssize(evaluator.plan().cells) * steps_a_cell * climb.patience),
        last_work_(evaluator.work() + usual_work * climb.patience) {
    const std::int64_t spread = std::min<std::int64_t>(
        {moves_.most - moves_.least, order_.moves ? candidate_.board().size() : moves_.least / 2});
    target_moves_ = order_.hardest ? 0 : moves_.least + random.between(0, static_cast<int>(spread));
  }

  std::optional<BestCandidate> run() {
    const bool has_plain_ground = order_.rules->tiles[evaluator_.plan().ground].is_ground();
    const bool is_large = evaluator_.plan().cells.size() > most_cells_to_paint_whole;
    if (evaluator_.plan().is_ground_gem && order_.rules->tiles[evaluator_.plan().ground].on_leave) {
      candidate_.fit_ground_to_play(random_);
    } else if (evaluator_.plan().is_ground_gem && is_large) {
      candidate_.wall_up_unplayed_gems(random_);
    }
    accept_candidate();
    for (; step_ < steps_ && !is_done(); ++step_) {
      if (!current_ && step_ % 8 == 0 && has_plain_ground) {
        candidate_.move_aims_into_reach(random_);
        accept_candidate();
      } else if (candidate_.change(random_, route_) && !accept_candidate()) {
        candidate_.undo();
      }
    }
    return std::move(best_);
  }

 private:
  [[nodiscard]] bool is_done() const {
    if (evaluator_.work() > last_work_ || evaluator_.must_stop()) return true;
    return order_.hardest ? moves_.least > moves_.most : best_ && best_->penalty == Penalty{};
  }

  /// Scores the candidate after a change. Returns false if the change should be undone.
  bool accept_candidate() {
    const std::int64_t stray_gems = candidate_.wall_up_stray_gems();
    if (stray_gems > 0) {
      if (current_ || (stray_gems > stray_gems_ && !accepts_worse(1))) return false;
      stray_gems_ = stray_gems;
      return true;
    }
    const Level level(order_.rules, candidate_.board());
    Evaluation evaluation(evaluator_, level);
    // With helpers or paint, a proof that there is no solution at all would list most states.
    const bool is_painted = evaluator_.plan().is_ground_gem;
    const bool is_bounded = !order_.hardest && (!level.helpers().empty() ||
                                                (is_painted && current_ && current_->length == 0));
    if (!evaluation.solve(is_bounded ? std::optional(moves_.most) : std::nullopt)) return !current_;

    const Outcome& outcome = evaluation.outcome();
    const std::optional<Penalty> next = penalty_if_acceptable(evaluation);
    if (!next) return false;
    if (outcome.solution != solution_) {
      solution_ = outcome.solution;
      route_ = cells_touched_by(level, solution_);
    }
    current_ = next;
    record(level, outcome);
    return true;
  }

  /// Measures no more than it takes to refuse the board.
  std::optional<Penalty> penalty_if_acceptable(Evaluation& evaluation) {
    const std::int64_t moves = evaluation.outcome().cost.moves;
    const Penalty now = current_.value_or(Penalty{std::numeric_limits<std::int64_t>::max()});
    Penalty next{.length = distance_from(moves_, moves)};
    if (next.length > now.length && (now.length == 0 || !accepts_worse(next.length - now.length)))
      return std::nullopt;
    if (next.length > 0) return next;

    next.flaws = evaluation.count_flaws(now.is_sound() ? 1 : maximum::amount);
    if (now.length == 0 && next.flaws > now.flaws &&
        (now.flaws == 0 || !accepts_worse(next.flaws - now.flaws + 1)))
      return std::nullopt;
    if (next.flaws > 0) return next;

    next.preferences = std::max<std::int64_t>(target_moves_ - moves, 0);
    evaluation.add_measures(next);
    if (!now.is_sound() || next <= now) return next;
    const std::int64_t worse =
        std::min<std::int64_t>(next.misses - now.misses, 2) + next.lacks - now.lacks;
    return accepts_worse(std::max<std::int64_t>(worse, 0) + 1) ? std::optional(next) : std::nullopt;
  }

  void record(const Level& level, const Outcome& outcome) {
    const Penalty penalty = current_.value();
    const bool is_record = order_.hardest && penalty.meets_order();
    if (!best_ || is_record || penalty < best_->penalty)
      best_ = BestCandidate{level, {outcome.solution, outcome.cost}, penalty};
    if (is_record) {
      moves_.least = outcome.cost.moves + 1;
      current_ = Penalty{.length = 1};
    } else if (penalty.meets_order()) {
      steps_ = std::min(steps_, step_ + (penalty.is_good() ? polishing_steps : improving_steps));
    }
  }

  /// Decides at random whether to accept a change that is this much worse, so as to leave a local
  /// optimum. It uses whole numbers, so that every platform decides alike.
  bool accepts_worse(std::int64_t worse) {
    constexpr int bits_a_unit = 3;  // One in 8 for a move or a flaw, one in 64 for two.
    return worse < 8 && random_.next() >> (64 - bits_a_unit * worse) == 0;
  }

  Evaluator& evaluator_;
  const Order& order_;
  Random& random_;
  Candidate candidate_;
  /// The wanted length. For the hardest level, its lower end rises past each length that is
  /// reached.
  Range moves_;
  std::int64_t target_moves_;
  std::int64_t step_ = 0;
  std::int64_t steps_;
  std::int64_t last_work_;
  /// The penalty of the last accepted board. It is empty until a board is solvable.
  std::optional<Penalty> current_;
  /// Until then, the gems out of reach on that board are the only guide.
  std::int64_t stray_gems_ = std::numeric_limits<std::int64_t>::max();
  /// That board's solution, and the cells that it touches.
  Moves solution_;
  std::vector<Cell> route_;
  std::optional<BestCandidate> best_;
};

}  // namespace

std::optional<BestCandidate> hill_climb(Evaluator& evaluator, const ThingTiles& things, Climb climb,
                                        Random& random) {
  return HillClimber(evaluator, things, climb, random).run();
}

}  // namespace tilesolve
