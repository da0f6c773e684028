// `Outcome`, and the functions that solve.
#include <algorithm>
#include <new>
#include <thread>
#include <vector>

#include "interruptible.hpp"
#include "module.hpp"
#include "results.hpp"

namespace tilesolve::python {
namespace {

using Number = std::optional<double>;

/// Python's `Win`.
struct Win {
  std::string solution;
  Cost cost;
};

/// Python's `Outcome`.
struct Answer {
  HeldLevel held;
  Outcome outcome;
  /// The moves that were made before the search.
  Moves played;

  template <typename Value>
  [[nodiscard]] std::optional<Value> if_it_is(Status status, Value value) const {
    return outcome.status == status ? std::optional(std::move(value)) : std::nullopt;
  }
};

Answer solve_after(const HeldLevel& held, Moves played, const bindings::LimitOptions& options,
                   const CancelEvent& event) {
  const Level& level = held.level();
  Outcome outcome = run_search(bindings::limits_of(options), event, [&](const Limits& limits) {
    return played.empty() ? solve(level, limits) : solve(level, query_after(level, played), limits);
  });
  return {held, std::move(outcome), std::move(played)};
}

std::vector<Answer> solve_each(const nb::typed<nb::iterable, NamedLevel>& given, unsigned threads,
                               Number seconds, Number mebibytes, Number nodes,
                               const CancelEvent& event) {
  std::vector<Answer> answers;
  std::vector<const Level*> levels;
  for (const nb::handle level : given) {
    if (!nb::isinstance<NamedLevel>(level)) throw nb::type_error("solve_all() takes only levels");
    levels.push_back(&answers.emplace_back(Answer{HeldLevel(level)}).held.level());
  }
  const std::size_t searches = std::min<std::size_t>(
      levels.size(), threads > 0 ? threads : std::thread::hardware_concurrency());
  std::vector<Outcome> outcomes = run_job(event, [&](const std::atomic<bool>* cancel) {
    return solve_all(levels, bindings::limits_of({seconds, mebibytes, nodes, cancel}, searches),
                     threads);
  });
  for (std::size_t index = 0; index < answers.size(); ++index)
    answers[index].outcome = std::move(outcomes[index]);
  return answers;
}

/// Draws the whole route from the start, the moves that were already made included.
nb::object draw_answer(const Answer& answer) {
  const Level& level = answer.held.level();
  if (level.board().size() > maximum::picture_cells) return nb::none();
  Analysis analysis{answer.outcome};
  const auto lead_in = [&](Moves& moves, Cost& cost) {
    moves.insert(moves.begin(), answer.played.begin(), answer.played.end());
    cost = replay(level, moves).cost;
  };
  Outcome& outcome = analysis.outcome;
  if (outcome.status == Status::Solved) lead_in(outcome.solution, outcome.cost);
  if (outcome.best_found) lead_in(outcome.best_found->moves, outcome.best_found->cost);
  const std::string after =
      answer.played.empty() ? "" : ", starting with " + to_string(level, answer.played);
  return to_python(render_svg(answer.held.name() + after, level, analysis));
}

/// For pickle: the level, the moves played, the status, the limit, the lower bound, and the best
/// win.
using PackedAnswer =
    std::tuple<LevelHandle, std::string, int, int, std::int64_t, std::optional<Win>>;

PackedAnswer pack_answer(const Answer& answer) {
  const Outcome& outcome = answer.outcome;
  const auto best = outcome.status == Status::Solved ? Solution{outcome.solution, outcome.cost}
                                                     : outcome.best_found;
  return {answer.held.handle(),
          to_string(answer.played),
          static_cast<int>(outcome.status),
          static_cast<int>(outcome.stop),
          outcome.lower_bound,
          best ? std::optional(Win{to_string(best->moves), best->cost}) : std::nullopt};
}

Answer unpack_answer(const PackedAnswer& packed) {
  const auto& [level, played, status, stop, lower_bound, best] = packed;
  Outcome outcome{.status = static_cast<Status>(status),
                  .stop = static_cast<Stop>(stop),
                  .lower_bound = lower_bound};
  if (best && outcome.status == Status::Solved) {
    outcome.solution = read_moves(best->solution);
    outcome.cost = best->cost;
  } else if (best) {
    outcome.best_found = {read_moves(best->solution), best->cost};
  }
  return {HeldLevel(level), std::move(outcome), read_moves(played)};
}

void add_outcome_classes(nb::module_& module) {
  nb::class_<Win> win(module, "Win", "Moves that win, and their totals.");
  add_totals(win, [](const Win& self, Objective objective) { return self.cost[objective]; });
  win.def(
         "__init__",
         [](Win* self, std::string solution, std::int64_t moves, std::int64_t distance,
            std::int64_t damage, std::int64_t pushes) {
           new (self) Win{std::move(solution), {moves, distance, damage, pushes}};
         },
         "solution"_a, "moves"_a, "distance"_a, "damage"_a, "pushes"_a = 0)
      .def_ro("solution", &Win::solution)
      .def("__reduce__",
           [](const Win& self) {
             const auto [moves, distance, damage, pushes] = self.cost;
             return nb::make_tuple(nb::type<Win>(),
                                   nb::make_tuple(self.solution, moves, distance, damage, pushes));
           })
      .def("__repr__",
           [](const Win& self) { return nb::str("<Win in {} moves>").format(self.cost.moves); });

  using Self = const Answer&;
  using enum Status;
  nb::class_<Answer> outcome(
      module, "Outcome",
      "What a search found. An attribute that does not apply to its `status` is ``None``.");
  add_totals(outcome, [](Self self, Objective objective) {
    return self.if_it_is(Solved, self.outcome.cost[objective]);
  });
  const auto report = [](Self self) {
    return to_json(self.held.name(), self.held.level(), self.outcome);
  };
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
          "The first move of that solution.")
      .def_prop_ro(
          "reason", [](Self self) { return self.if_it_is(Unknown, name_of(self.outcome.stop)); },
          "The limit that was reached.")
      .def_prop_ro(
          "lower_bound", [](Self self) { return self.if_it_is(Unknown, self.outcome.lower_bound); },
          "No solution beats this, in the total that is minimized.")
      .def_prop_ro(
          "best_found",
          [](Self self) -> std::optional<Win> {
            const auto& found = self.outcome.best_found;
            if (!found) return std::nullopt;
            return Win{to_string(self.held.level(), found->moves), found->cost};
          },
          "The best win that an unknown search came across.")
      .def("__getstate__", pack_answer)
      .def("__setstate__",
           [](Answer* self, const PackedAnswer& state) { new (self) Answer(unpack_answer(state)); })
      .def("to_json", report, "Return the line that ``tilesolve solve --json`` prints.")
      .def("__repr__",
           [](Self self) {
             return to_python("<Outcome: " + summarize(self.held.level(), self.outcome) + ">");
           })
      .def("_repr_svg_", draw_answer, nb::sig("def _repr_svg_(self) -> str | None"));
}

/// Defines a search, whose last arguments are its limits.
template <typename Function, typename... Arguments>
void def_search(nb::module_& module, const char* name, const char* doc, Function function,
                const Arguments&... arguments) {
  module.def(name, function, arguments..., "time_limit"_a = nb::none(),
             "memory_limit"_a = nb::none(), "node_limit"_a = nb::none(), "cancel"_a = nb::none(),
             doc);
}

}  // namespace

void add_solving(nb::module_& module) {
  add_outcome_classes(module);

  def_search(
      module, "solve",
      "Find a best solution, or prove that there is none.\n\n"
      "The limits are in seconds, MiB and positions. If one is reached, or the `cancel` event\nis "
      "set, the outcome is unknown.",
      [](LevelHandle level, Number seconds, Number mebibytes, Number nodes,
         const CancelEvent& event) {
        return solve_after(HeldLevel(level), {}, {seconds, mebibytes, nodes}, event);
      },
      "level"_a, nb::kw_only());
  def_search(
      module, "hint",
      "Find a best way on from where these moves lead, which `Outcome.next_move` starts.",
      [](LevelHandle level, std::string_view moves, Number seconds, Number mebibytes, Number nodes,
         const CancelEvent& event) {
        return solve_after(HeldLevel(level), read_moves(moves), {seconds, mebibytes, nodes}, event);
      },
      "level"_a, "moves"_a = "", nb::kw_only());
  def_search(
      module, "solve_all",
      "Solve the levels side by side, each within the limits. 0 threads is one for each core.",
      solve_each, "levels"_a, nb::kw_only(), "threads"_a = 0);
}

}  // namespace tilesolve::python
