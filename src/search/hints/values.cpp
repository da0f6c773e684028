#include <algorithm>
#include <map>

#include "game/move_table.hpp"
#include "search/engines/crates/retrograde.hpp"
#include "search/hints/moment.hpp"
#include "search/level/level_context.hpp"
#include "support/ordered_jobs.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {
namespace {

/// Each search may take an even share of the time that is left. Those that need more then try again
/// with all of it.
template <typename Moment>
auto values_at(const Moment& now, const Limits& limits) {
  const TimeShare time(limits);
  std::vector<BasicMoveValue<typename Moment::Route::value_type>> values;
  for (auto& move : now.moves()) values.push_back({std::move(move)});
  for (const bool is_last_round : {false, true}) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      auto& value = values[index];
      if (value.status != Status::Unknown || (is_last_round && (!limits.time || time.stop())))
        continue;
      Moment next = now;
      next.play({&value.move, 1});
      const auto found =
          next.solve(time.take(is_last_round ? 1 : 1 / static_cast<double>(values.size() - index)));
      const Score left = now.score_of(found.cost);
      value = {value.move, found.status, left.total, left.moves};
    }
  }
  return values;
}

/// Works out the values along one best route. Its searches share the level's tables.
class Labeller {
 public:
  Labeller(const Level& level, const Limits& limits)
      : level_(level),
        time_(limits),
        limits_(time_.take()),
        budget_(limits_),
        context_(level, budget_) {}

  Labels run() {
    labels_.outcome = solve(context_, query_of(level_));
    if (!labels_.outcome.is_best()) return std::move(labels_);
    list_questions();
    if (!ask_retrograde()) {
      for (const Question& question : questions_) ask_engines(question);
    }
    return std::move(labels_);
  }

 private:
  struct Question {
    Query query;
    std::size_t row;
    std::size_t column;
  };
  using Key = std::pair<State, std::optional<std::int64_t>>;

  void list_questions() {
    const MoveTable table(level_.rules());
    Query now = query_of(level_);
    for (const Move best : labels_.outcome.solution) {
      auto& row = labels_.values.emplace_back();
      if (now.max_moves) --*now.max_moves;
      table.for_each_move(level_.helpers().size(), [&](Move move) {
        Query next = now;
        const Ending ending = play(level_, next.from, move).ending;
        if (ending == Ending::NoMove) return;
        row.push_back({move, loses(ending) ? Status::Unsolvable : Status::Unknown});
        if (!loses(ending))
          questions_.push_back({std::move(next), labels_.values.size() - 1, row.size() - 1});
      });
      play(level_, now.from, best);
    }
  }

  void answer(const Question& question, Score left) {
    MoveValue& value = labels_.values[question.row][question.column];
    value = left == no_win ? MoveValue{value.move, Status::Unsolvable}
                           : MoveValue{value.move, Status::Solved, left.total, left.moves};
  }

  /// It is given about as much work as the engines would need.
  bool ask_retrograde() {
    const Query query = query_of(level_);
    const Task task{level_,   query,  Want::Best, active_mechanics(level_, query, budget_.tuning()),
                    context_, budget_};
    if (!crates::Retrograde::applies_to(task)) return false;
    const std::int64_t work = (budget_.work() + 20'000) * std::ssize(questions_);
    bool is_done = false;
    until_limit([&] {
      is_done = budget_.attempt(work, [&] {
        crates::Retrograde table(task);
        for (const Question& question : questions_) table.ask(question.query.from);
        const std::vector<std::optional<std::int64_t>> moves = table.search();
        for (std::size_t index = 0; index < moves.size(); ++index) {
          const bool wins =
              moves[index] &&
              *moves[index] <= questions_[index].query.max_moves.value_or(*moves[index]);
          answer(questions_[index], wins ? Score{*moves[index], *moves[index]} : no_win);
        }
      });
    });
    return is_done;
  }

  void ask_engines(const Question& question) {
    if (known_.empty()) learn(query_of(level_), {labels_.outcome.solution, labels_.outcome.cost});
    const Key key{question.query.from, question.query.max_moves};
    if (!known_.contains(key) && !time_.stop()) {
      limits_ = time_.take();
      budget_.renew(limits_);
      const Outcome found = solve(context_, question.query);
      if (found.status == Status::Unsolvable) known_[key] = no_win;
      if (found.is_best()) learn(question.query, {found.solution, found.cost});
    }
    if (const auto left = known_.find(key); left != known_.end()) answer(question, left->second);
  }

  /// The rest of a best win is a best win.
  void learn(Query query, Solution win) {
    for (std::size_t made = 0;; ++made) {
      const Score left{win.cost[query.minimize], win.cost.moves};
      if (!known_.try_emplace({query.from, query.max_moves}, left).second ||
          made == win.moves.size())
        return;
      win.cost -= play(level_, query.from, win.moves[made]).cost;
      if (query.max_moves) --*query.max_moves;
    }
  }

  const Level& level_;
  TimeShare time_;
  Limits limits_;
  Budget budget_;
  LevelContext context_;
  Labels labels_;
  std::vector<Question> questions_;
  std::map<Key, Score> known_;
};

}  // namespace

std::vector<MoveValue> move_values(const Game& game, const Limits& limits) {
  return values_at(LevelMoment(game), limits);
}

std::vector<PuzzleMoveValue> move_values(const Puzzle& puzzle, const Limits& limits) {
  return values_at(PuzzleMoment(puzzle), limits);
}

std::vector<Labels> label(std::span<const Level* const> levels, const Limits& limits,
                          unsigned threads) {
  std::vector<Labels> labels(levels.size(), {{.stop = Stop::Cancelled}});
  for_each_index(levels.size(), threads, limits.cancel, [&](std::size_t index) {
    labels[index] = Labeller(*levels[index], limits).run();
  });
  return labels;
}

}  // namespace tilesolve
