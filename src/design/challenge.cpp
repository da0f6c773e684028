#include "design/challenge.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "design/choices.hpp"
#include "search/distance.hpp"
#include "search/engines/engine.hpp"

namespace tilesolve {
namespace {

/// How far off the win seems to a player who looks at nothing but the aims. Less looks better.
struct Look {
  /// Gems not taken, and targets with no crate.
  std::int64_t aims_left = 0;
  /// In rows plus columns, through any wall.
  std::int64_t distance = 0;

  auto operator<=>(const Look&) const = default;
};

class Aims {
 public:
  Aims(const Level& level, Budget& budget) : level_(level), budget_(budget) {
    const WinConditions& win = level.rules().win;
    const auto list = [&](std::vector<Cell>& cells, auto test) {
      level.for_each_cell(test, [&](Cell cell) { cells.push_back(cell); });
    };
    if (win.goal) list(goals_, [](const Tile& tile) { return tile.goal; });
    if (win.gems)
      list(gems_,
           [](const Tile& tile) { return tile.has(Feature::Gem) || tile.becomes_another(); });
    if (win.targets) list(targets_, [](const Tile& tile) { return tile.target; });
  }

  [[nodiscard]] Look look_at(const State& state) const {
    const auto is_untaken = [&](Cell gem) { return has_gem(level_, state, gem); };
    const auto is_loose = [&](Cell crate) { return !level_.tile_at(crate).target; };
    Look look{std::ranges::count_if(gems_, is_untaken), nearest(state.cell, gems_, is_untaken)};
    for (const Cell target : targets_) {
      if (state.has_crate_on(target)) continue;
      ++look.aims_left;
      look.distance += nearest(target, state.crates, is_loose);
    }
    if (look.aims_left == 0) look.distance = distance_to_finish(state);
    return look;
  }

 private:
  [[nodiscard]] std::int64_t distance_to_finish(const State& state) const {
    const std::int64_t to_goal = nearest(state.cell, goals_, [](Cell) { return true; });
    if (level_.rules().edge != Edge::Exit) return to_goal;
    const Board& board = level_.board();
    const auto [x, y] = board.point_of(state.cell);
    const std::int64_t to_exit =
        state.has_left ? 0 : std::min({x + 1, y + 1, board.width() - x, board.height() - y});
    return goals_.empty() ? to_exit : std::min(to_goal, to_exit);
  }

  /// The distance to the nearest of the cells that pass the test, or 0 if none does.
  template <typename Test>
  [[nodiscard]] std::int64_t nearest(Cell from, const std::vector<Cell>& cells, Test test) const {
    budget_.spend(std::ssize(cells));
    const Board& board = level_.board();
    std::optional<std::int64_t> least;
    for (const Cell cell : cells) {
      if (!test(cell)) continue;
      const std::int64_t distance = manhattan_distance(board.point_of(from), board.point_of(cell));
      least = std::min(least.value_or(distance), distance);
    }
    return least.value_or(0);
  }

  const Level& level_;
  Budget& budget_;
  std::vector<Cell> goals_;
  std::vector<Cell> gems_;
  std::vector<Cell> targets_;
};

class ChallengeMeter {
 public:
  ChallengeMeter(LevelContext& context, Solution best)
      : context_(context),
        level_(context.level()),
        aims_(level_, context.budget()),
        choices_(level_, context.budget()),
        walked_(level_.board().size(), 0, context.budget()),
        history_{context.root()},
        rest_(std::move(best)) {}

  Challenge run() {
    while (rest_.cost.moves > 0) take_turn();
    return std::move(challenge_);
  }

 private:
  struct Ranked {
    /// With the choice's own moves added to the distance.
    Look look;
    bool is_progress;
    const Choice* choice;
  };

  [[nodiscard]] const State& state() const { return history_.back(); }

  [[nodiscard]] std::vector<Ranked> rank(const std::vector<Choice>& choices) const {
    const Look now = aims_.look_at(state());
    std::vector<Ranked> ranked;
    ranked.reserve(choices.size());
    for (const Choice& choice : choices) {
      const Look look = aims_.look_at(choice.state);
      ranked.push_back({{look.aims_left, look.distance + choice.cost.moves}, look < now, &choice});
    }
    std::ranges::sort(ranked, {},
                      [](const Ranked& one) { return std::pair(one.look, one.choice); });
    return ranked;
  }

  void take_turn() {
    const std::vector<Choice> choices = choices_.list(state());
    for (const Cell cell : choices_.cells_in_walking_reach()) walked_[cell] = board_version_;
    const std::vector<Ranked> ranked = rank(choices);

    auto right = ranked.begin();
    std::optional<Solution> rest;
    while (!(rest = best_finish_after(*right->choice))) ++right;
    for (auto other = ranked.begin(); other != ranked.end() && other->look <= right->look;
         ++other) {
      const Choice& choice = *other->choice;
      const bool is_tempting = other != right && (other->look < right->look || other->is_progress);
      if (!is_tempting || leads_nowhere(choice)) continue;
      if (other > right && best_finish_after(choice)) continue;
      challenge_.tempting.push_back({challenge_.route.size(), choices_.moves_of(choice),
                                     !can_win(context_, query_after(choice))});
    }

    const Moves moves = choices_.moves_of(*right->choice);
    challenge_.route.insert(challenge_.route.end(), moves.begin(), moves.end());
    if (!differ_only_in_cell(state(), right->choice->state)) ++board_version_;
    history_.push_back(right->choice->state);
    rest_ = std::move(*rest);
  }

  /// Nobody is tempted to go back, or to pass the move limit.
  [[nodiscard]] bool leads_nowhere(const Choice& choice) const {
    context_.budget().spend(std::ssize(history_) / 4);
    return choice.is_step || query_after(choice).max_moves.value_or(0) < 0 ||
           std::ranges::count(history_, choice.state) > 0 ||
           (walked_[choice.state.cell] == board_version_ &&
            differ_only_in_cell(state(), choice.state));
  }

  [[nodiscard]] Query query_after(const Choice& choice) const {
    Query query{choice.state, level_.rules().max_moves, level_.rules().minimize};
    if (query.max_moves) *query.max_moves -= std::ssize(challenge_.route) + choice.cost.moves;
    return query;
  }

  /// The rest of a best solution that goes on with this choice, if one does.
  [[nodiscard]] std::optional<Solution> best_finish_after(const Choice& choice) const {
    const std::int64_t moves_left = rest_.cost.moves - choice.cost.moves;
    if (moves_left < 0) return std::nullopt;
    std::optional<Solution> finish = known_finish_after(choice);
    if (!finish && !leads_back(choice))
      finish = search(context_, {choice.state, moves_left, level_.rules().minimize});
    if (!finish) return std::nullopt;
    Cost whole = choice.cost;
    whole += finish->cost;
    return par_of(level_, whole) == par_of(level_, rest_.cost) ? finish : std::nullopt;
  }

  /// Saves a search for the commonest wrong choice.
  [[nodiscard]] bool leads_back(const Choice& choice) const {
    return history_.size() > 1 && history_[history_.size() - 2] == choice.state;
  }

  /// Saves a search where the solution in hand passes through the choice's state.
  [[nodiscard]] std::optional<Solution> known_finish_after(const Choice& choice) const {
    const auto join = rest_.moves.begin() + choice.cost.moves;
    State along = state();
    Cost cost = rest_.cost;
    for (auto move = rest_.moves.begin(); move != join; ++move)
      cost -= play(level_, along, *move).cost;
    context_.budget().spend(8 * choice.cost.moves + rest_.cost.moves / 16);
    if (along != choice.state) return std::nullopt;
    return Solution{{join, rest_.moves.end()}, cost};
  }

  LevelContext& context_;
  const Level& level_;
  Aims aims_;
  ChoiceLister choices_;
  /// By cell, the latest version of the board on which the hero could walk there.
  Array<std::uint32_t> walked_;
  std::uint32_t board_version_ = 1;
  /// The state at each turn so far.
  std::vector<State> history_;
  /// A best way to win from the latest of them.
  Solution rest_;
  Challenge challenge_;
};

}  // namespace

Challenge measure_challenge(LevelContext& context, Solution best) {
  return ChallengeMeter(context, std::move(best)).run();
}

std::int64_t Challenge::decisions() const {
  std::int64_t count = 0;
  for (std::size_t i = 0; i < tempting.size(); ++i)
    count += i == 0 || tempting[i].after != tempting[i - 1].after ? 1 : 0;
  return count;
}

std::int64_t Challenge::traps() const {
  return std::ranges::count(tempting, true, &TemptingMove::is_trap);
}

std::int64_t Challenge::difficulty() const { return decisions() + traps(); }

}  // namespace tilesolve
