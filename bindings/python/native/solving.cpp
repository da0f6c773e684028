// `Outcome`, and the functions that solve.
#include <algorithm>
#include <new>
#include <thread>
#include <vector>

#include "common/hints.hpp"
#include "held_game.hpp"
#include "interruptible.hpp"

namespace tilesolve::python {
namespace {

/// Python's `Outcome`.
struct Answer {
  HeldLevel held;
  Outcome outcome;
  /// The moves that were made before the search, and the `HeldGame::origin` of those.
  Moves played;
  std::string origin;

  template <typename Value>
  [[nodiscard]] std::optional<Value> if_it_is(Status status, Value value) const {
    return outcome.status == status ? std::optional(std::move(value)) : std::nullopt;
  }
};

template <typename Search>
Answer answer_in(HeldGame from, nb::handle watch, Search search) {
  Outcome outcome = run_search(watch_argument(watch),
                               [&](const Limits& limits) { return search(from.game, limits); });
  return {from.held, std::move(outcome), from.game.moves(), from.origin};
}

/// A level is not made into a game, which would take as long as a small search.
Answer solve_one(nb::handle given, nb::handle watch) {
  if (nb::isinstance<HeldGame>(given)) {
    return answer_in(nb::cast<const HeldGame&>(given), watch,
                     [](const Game& game, const Limits& limits) { return solve(game, limits); });
  }
  Answer answer{HeldLevel(given)};
  answer.outcome = run_search(watch_argument(watch), [&](const Limits& limits) {
    return solve(answer.held.level(), limits);
  });
  return answer;
}

Answer find_hint(nb::handle given, nb::handle moves, nb::handle watch) {
  return answer_in(game_argument(given, moves), watch,
                   [](Game& game, const Limits& limits) { return hint(game, limits); });
}

std::string decide_game(nb::handle given, nb::handle moves, nb::handle watch) {
  const HeldGame from = game_argument(given, moves);
  return run_search(watch_argument(watch), [&](const Limits& limits) {
    return bindings::report_decision(from.held.name(), from.game, limits);
  });
}

std::string value_moves(nb::handle given, nb::handle moves, nb::handle watch) {
  const HeldGame from = game_argument(given, moves);
  return run_watched(watch_argument(watch), [&](const auto& limits) {
    return bindings::values_json(move_values(from.game, bindings::limits_of(limits)));
  });
}

std::vector<Answer> solve_each(nb::handle given, nb::handle given_threads, nb::handle watch) {
  const auto threads = argument<unsigned>(given_threads, "threads", "a whole number from 0 up");
  if (!nb::isinstance<nb::iterable>(given)) refuse_argument(given, "levels", "an iterable");
  std::vector<Answer> answers;
  std::vector<const Level*> levels;
  for (const nb::handle level : given)
    levels.push_back(&answers.emplace_back(Answer{HeldLevel(level)}).held.level());
  const std::size_t searches = std::min<std::size_t>(
      levels.size(), threads > 0 ? threads : std::thread::hardware_concurrency());
  std::vector<Outcome> outcomes = run_watched(watch_argument(watch), [&](const auto& limits) {
    return solve_all(levels, bindings::limits_of(limits, searches), threads);
  });
  for (std::size_t index = 0; index < answers.size(); ++index)
    answers[index].outcome = std::move(outcomes[index]);
  return answers;
}

/// Draws the whole route from the start, the moves that were already made included.
nb::object draw_answer(const Answer& answer) {
  constexpr std::size_t longest_title = 500;
  const Level& level = answer.held.level();
  if (level.board().size() > maximum::picture_cells || !answer.origin.empty()) return nb::none();
  Analysis analysis{answer.outcome};
  const auto lead_in = [&](Moves& moves, Cost& cost) {
    moves.insert(moves.begin(), answer.played.begin(), answer.played.end());
    cost = replay(level, moves, Keep::LastMove).cost;
  };
  Outcome& outcome = analysis.outcome;
  if (outcome.status == Status::Solved) lead_in(outcome.solution, outcome.cost);
  if (outcome.best_found) lead_in(outcome.best_found->moves, outcome.best_found->cost);
  std::string after =
      answer.played.empty() ? "" : ", starting with " + to_string(level, answer.played);
  if (after.size() > longest_title) after.replace(longest_title, std::string::npos, "...");
  return to_python(render_svg(answer.held.name() + after, level, analysis));
}

/// For pickle: the level, the history, the status, the limit, the lower bound, and
/// the best win. Its totals follow from the moves.
using PackedAnswer =
    std::tuple<LevelHandle, std::string, int, int, std::int64_t, std::optional<std::string>>;

PackedAnswer pack_answer(const Answer& answer) {
  const Outcome& outcome = answer.outcome;
  auto win = answer.if_it_is(Status::Solved, to_string(outcome.solution));
  if (outcome.best_found) win = to_string(outcome.best_found->moves);
  return {answer.held.handle(),
          write_history(answer.origin, answer.played),
          static_cast<int>(outcome.status),
          static_cast<int>(outcome.stop),
          outcome.lower_bound,
          win};
}

Answer unpack_answer(const PackedAnswer& packed) {
  const auto& [level, history, status, stop, lower_bound, win] = packed;
  const HeldGame from = read_history(level, history);
  Answer answer{HeldLevel(level),
                {.status = static_cast<Status>(status),
                 .stop = static_cast<Stop>(stop),
                 .lower_bound = lower_bound},
                from.game.moves(),
                from.origin};
  Solution best{read_moves(win.value_or(""))};
  State state = from.game.record().state;
  for (const Move move : best.moves) best.cost += play(answer.held.level(), state, move).cost;
  if (answer.outcome.status == Status::Solved) {
    answer.outcome.solution = best.moves;
    answer.outcome.cost = best.cost;
  } else if (win) {
    answer.outcome.best_found = best;
  }
  return answer;
}

nb::object best_found_of(const Answer& answer) {
  const auto& found = answer.outcome.best_found;
  if (!found) return nb::none();
  const Cost& cost = found->cost;
  return nb::module_::import_("tilesolve._reports")
      .attr("Win")(to_string(answer.held.level(), found->moves), nb::arg("moves") = cost.moves,
                   nb::arg("distance") = cost.distance, nb::arg("damage") = cost.damage,
                   nb::arg("pushes") = cost.pushes, nb::arg("cost") = cost.cost);
}

void add_outcome_class(nb::module_& module) {
  using Self = const Answer&;
  using enum Status;
  auto outcome = def_class<Answer>(
      module, "Outcome", "solve()",
      "What a search found. An attribute that does not apply to its `status` is ``None``.");
  add_totals(outcome, [](Self self, Objective objective) {
    return self.if_it_is(Solved, self.outcome.cost[objective]);
  });
  def_method(
      outcome, "to_json", nullptr,
      [](Self self, nb::handle) {
        return to_json(self.held.name(), self.held.level(), self.outcome);
      },
      "def to_json(self) -> str", "Return the line that ``tilesolve solve --json`` prints.");
  outcome.def_prop_ro("level", [](Self self) { return self.held.handle(); })
      .def_prop_ro(
          "status", [](Self self) { return name_of(self.outcome.status); },
          nb::sig("def status(self) -> typing.Literal['solved', 'unsolvable', 'unknown']"),
          "``'solved'`` is best, ``'unsolvable'`` is a proof, and ``'unknown'`` reached a limit.")
      .def_prop_ro(
          "solution",
          [](Self self) {
            return self.if_it_is(Solved, to_string(self.held.level(), self.outcome.solution));
          },
          "A best solution, such as ``'LRRR'``, or ``'L 1:R'`` on a level with helpers.")
      .def_prop_ro(
          "next_move",
          [](Self self) { return bindings::next_move(self.held.level(), self.outcome); },
          "The first move of that solution, or else of `best_found`.")
      .def_prop_ro(
          "is_best", [](Self self) { return self.outcome.is_best(); },
          "Whether `next_move` is proved to start a best win.")
      .def_prop_ro(
          "reason", [](Self self) { return self.if_it_is(Unknown, name_of(self.outcome.stop)); },
          "The limit that was reached.")
      .def_prop_ro(
          "lower_bound", [](Self self) { return self.if_it_is(Unknown, self.outcome.lower_bound); },
          "No solution beats this, in the total that is minimized.")
      .def_prop_ro("best_found", best_found_of, nb::sig("def best_found(self) -> Win | None"),
                   "The best win that an unknown search came across.")
      .def("__getstate__", pack_answer)
      .def("__setstate__",
           [](Answer* self, const PackedAnswer& state) { new (self) Answer(unpack_answer(state)); })
      .def("__repr__",
           [](Self self) {
             return to_python("<Outcome: " + summarize(self.held.level(), self.outcome) + ">");
           })
      .def("_repr_svg_", draw_answer, nb::sig("def _repr_svg_(self) -> str | None"));
}

}  // namespace

void add_solving(nb::module_& module) {
  add_outcome_class(module);
  def(module, "solve", solve_one);
  def(module, "hint", find_hint);
  def(module, "decide", decide_game);
  def(module, "move_values", value_moves);
  def(module, "solve_all", solve_each);
}

}  // namespace tilesolve::python
