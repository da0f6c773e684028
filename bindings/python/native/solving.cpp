// `Outcome` and `Game`, and the functions that solve and play.
#include <algorithm>
#include <new>
#include <thread>
#include <vector>

#include "interruptible.hpp"
#include "module.hpp"

namespace tilesolve::python {
namespace {

using Number = std::optional<double>;

/// Keeps a Python `Level` alive.
class HeldLevel {
 public:
  explicit HeldLevel(nb::handle level)
      : object_(nb::borrow(level)), entry_(nb::cast<const NamedLevel*>(level)) {}

  [[nodiscard]] LevelHandle handle() const { return object_.ptr(); }
  [[nodiscard]] const std::string& name() const { return entry_->name; }
  [[nodiscard]] const Level& level() const { return entry_->level; }

 private:
  nb::object object_;
  const NamedLevel* entry_;
};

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

/// Python's `Game`.
struct HeldGame {
  HeldLevel held;
  Game game{held.level()};

  [[nodiscard]] const State& state() const { return game.record().state; }

  [[nodiscard]] RowColumn locate(Cell cell) const {
    const Point point = held.level().board().point_of(cell);
    return {point.y, point.x};
  }

  [[nodiscard]] std::vector<RowColumn> locate_all(const std::vector<Cell>& cells) const {
    std::vector<RowColumn> places(cells.size());
    std::ranges::transform(cells, places.begin(), [&](Cell cell) { return locate(cell); });
    return places;
  }

  bool play(std::string_view moves) {
    bool all_counted = true;
    for (const Move move : read_moves(moves))
      all_counted &= game.play(move).result.ending != Ending::NoMove;
    return all_counted;
  }
};

Answer solve_after(const HeldLevel& held, Moves played, const bindings::LimitOptions& options) {
  const Level& level = held.level();
  Outcome outcome = run_search(bindings::limits_of(options), [&](const Limits& limits) {
    return played.empty() ? solve(level, limits) : solve(level, query_after(level, played), limits);
  });
  return {held, std::move(outcome), std::move(played)};
}

std::vector<Answer> solve_each(const nb::typed<nb::iterable, NamedLevel>& given, unsigned threads,
                               Number seconds, Number mebibytes, Number nodes) {
  std::vector<Answer> answers;
  std::vector<const Level*> levels;
  for (const nb::handle level : given) {
    if (!nb::isinstance<NamedLevel>(level)) throw nb::type_error("solve_all() takes only levels");
    levels.push_back(&answers.emplace_back(Answer{HeldLevel(level)}).held.level());
  }
  const std::size_t searches = std::min<std::size_t>(
      levels.size(), threads > 0 ? threads : std::thread::hardware_concurrency());
  std::vector<Outcome> outcomes =
      run_job(bindings::limits_of({seconds, mebibytes, nodes}, searches),
              [&](const Limits& limits) { return solve_all(levels, limits, threads); });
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
      answer.played.empty() ? "" : " after " + to_string(level, answer.played);
  return to_python(render_svg(answer.held.name() + after, level, analysis));
}

/// Gives a class the four totals. `total(self, objective)` returns one of them.
template <typename Class, typename Total>
void add_totals(nb::class_<Class>& type, Total total) {
  const auto add = [&](const char* name, Objective objective, const char* doc) {
    type.def_prop_ro(name, [=](const Class& self) { return total(self, objective); }, doc);
  };
  add("moves", Objective::Moves, "The number of moves.");
  add("distance", Objective::Distance, "The cells that pieces enter.");
  add("damage", Objective::Damage, "The damage that they take.");
  add("pushes", Objective::Pushes, "The number of pushes.");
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
      .def("to_json", report, "Return the line that ``tilesolve solve --json`` prints.")
      .def("__repr__",
           [](Self self) {
             return to_python("<Outcome: " + summarize(self.held.level(), self.outcome) + ">");
           })
      .def("_repr_svg_", draw_answer, nb::sig("def _repr_svg_(self) -> str | None"));
}

void add_game_class(nb::module_& module) {
  using Self = const HeldGame&;
  nb::class_<HeldGame> game(module, "Game", "A game in progress. `play` starts one.");
  add_totals(game,
             [](Self self, Objective objective) { return self.game.record().cost[objective]; });
  game.def("play", &HeldGame::play, "moves"_a,
           "Make these moves, and return whether they all counted.\n\n"
           "A move that is blocked at once changes nothing. One after the end raises `InputError`.")
      .def(
          "copy", [](Self self) { return self; }, "Return a game that goes on apart from this one.")
      .def_prop_ro("level", [](Self self) { return self.held.handle(); })
      .def_prop_ro(
          "standing", [](Self self) { return name_of(self.game.standing()); },
          nb::sig("def standing(self) -> typing.Literal['playing', 'won', 'lost', 'out of moves']"))
      .def_prop_ro(
          "played", [](Self self) { return to_string(self.held.level(), self.game.moves()); },
          "The moves that counted.")
      .def_prop_ro(
          "last", [](Self self) { return to_python(describe_last_move(self.game)); },
          "What the last move did, in words.")
      .def_prop_ro(
          "hero", [](Self self) { return self.locate(self.state().cell); }, "Its row and column.")
      .def_prop_ro(
          "helpers", [](Self self) { return self.locate_all(self.state().helpers); },
          "Helper 1 first.")
      .def_prop_ro("crates", [](Self self) { return self.locate_all(self.state().crates); })
      .def_prop_ro(
          "changed", [](Self self) { return self.locate_all(self.state().changed); },
          "The cells that were broken, opened or taken, or have crumbled.")
      .def_prop_ro(
          "filled", [](Self self) { return self.locate_all(self.state().filled); },
          "The holes that crates have filled.")
      .def_prop_ro("closed_gates",
                   [](Self self) { return self.locate_all(self.game.closed_gates()); })
      .def_prop_ro(
          "lives", [](Self self) { return self.state().lives; },
          "It stays 1 where lives are unlimited.")
      .def_prop_ro(
          "items", [](Self self) { return self.game.items(); }, "How many of each item are held.")
      .def_prop_ro("gems_left",
                   [](Self self) { return gems_left(self.held.level(), self.state()); })
      .def_prop_ro("targets_left",
                   [](Self self) { return targets_left(self.held.level(), self.state()); })
      .def("__repr__", [](Self self) {
        return nb::str("<Game: {}, after {!r}>")
            .format(name_of(self.game.standing()), to_string(self.held.level(), self.game.moves()));
      });
}

/// Defines a search, whose last three arguments are its limits.
template <typename Function, typename... Arguments>
void def_search(nb::module_& module, const char* name, const char* doc, Function function,
                Arguments... arguments) {
  module.def(name, function, arguments..., "time_limit"_a = nb::none(),
             "memory_limit"_a = nb::none(), "node_limit"_a = nb::none(), doc);
}

}  // namespace

void add_solving(nb::module_& module) {
  add_outcome_classes(module);
  add_game_class(module);

  def_search(
      module, "solve",
      "Find a best solution, or prove that there is none.\n\n"
      "The limits are in seconds, MiB and positions. If one is reached, the outcome is unknown.",
      [](LevelHandle level, Number seconds, Number mebibytes, Number nodes) {
        return solve_after(HeldLevel(level), {}, {seconds, mebibytes, nodes});
      },
      "level"_a, nb::kw_only());
  def_search(
      module, "hint",
      "Find a best way on from where these moves lead, which `Outcome.next_move` starts.",
      [](LevelHandle level, std::string_view moves, Number seconds, Number mebibytes,
         Number nodes) {
        return solve_after(HeldLevel(level), read_moves(moves), {seconds, mebibytes, nodes});
      },
      "level"_a, "moves"_a = "", nb::kw_only());
  def_search(
      module, "solve_all",
      "Solve the levels side by side, each within the limits. 0 threads is one for each core.",
      solve_each, "levels"_a, nb::kw_only(), "threads"_a = 0);
  module.def(
      "play",
      [](LevelHandle level, std::string_view moves) {
        HeldGame game{HeldLevel(level)};
        game.play(moves);
        return game;
      },
      "level"_a, "moves"_a = "", "Start a game, and make these moves.");
}

}  // namespace tilesolve::python
