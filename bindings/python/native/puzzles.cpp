// Plays a `tilesolve.Puzzle` for the searches. They hold the GIL, since its code needs that.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/hints.hpp"
#include "interruptible.hpp"
#include "puzzle_states.hpp"

namespace tilesolve::python {
namespace {

[[noreturn]] void refuse(const char* demand, nb::handle given) {
  throw PuzzleError(fmt::format("{}, not {}", demand, shown(given).c_str()));
}

std::int64_t cost_of(nb::handle given) {
  constexpr double beyond_any_limit = 1e18;
  double cost = 0;
  if (!nb::try_cast(given, cost) || !(cost < 0 || cost == std::floor(cost)))
    refuse("a cost must be a whole number (count in smaller units)", given);
  return static_cast<std::int64_t>(
      std::clamp(std::floor(cost), -beyond_any_limit, beyond_any_limit));
}

/// An object with no `__eq__` keeps its hash however it is changed.
bool can_change_unseen(nb::handle state) {
  if (nb::isinstance<nb::tuple>(state)) {
    for (const nb::handle part : state) {
      if (can_change_unseen(part)) return true;
    }
  }
  return !state.is_none() && PyType_GetSlot(Py_TYPE(state.ptr()), Py_tp_hash) ==
                                 PyType_GetSlot(&PyBaseObject_Type, Py_tp_hash);
}

class PythonCode final : public PuzzleCode {
 public:
  explicit PythonCode(nb::handle puzzle)
      : start_(puzzle.attr("start")),
        moves_(puzzle.attr("moves")),
        is_won_(puzzle.attr("is_won")),
        lower_bound_(puzzle.attr("lower_bound")),
        estimate_(puzzle.attr("estimate")),
        describe_(puzzle.attr("describe")) {}

  std::vector<std::uint64_t> start() override { return {states_.number_of(start_)}; }

  void list_moves(const std::uint64_t* state, MoveList& moves) override {
    const nb::object given = moves_(states_[*state]);
    if (!nb::isinstance<nb::iterable>(given)) refuse("moves must return an iterable", given);
    bool has_moves = false;
    for (const nb::handle move : given) {
      add(move, moves);
      has_moves = true;
    }
    if (has_moves && states_.size() == 1 && can_change_unseen(start_)) {
      throw PuzzleError(
          "every move gave back the same object, which moves has probably changed. It must make a "
          "new state for each move, of a class with __eq__ and __hash__");
    }
    if (states_.has_changed(*state))
      throw PuzzleError("moves changed its argument. It must make a new state for each move");
  }

  bool is_won(const std::uint64_t* state) override {
    const nb::object answer = ask(is_won_, *state);
    const bool is_true = static_cast<bool>(nb::bool_(answer));
    // A method that was not called, or a generator, would win at once.
    if (is_true && PyNumber_Check(answer.ptr()) == 0) refuse("is_won must return a bool", answer);
    return is_true;
  }
  std::optional<double> lower_bound(const std::uint64_t* state) override {
    return number_from(lower_bound_, "lower_bound must return a number", *state);
  }
  std::optional<double> estimate(const std::uint64_t* state) override {
    return number_from(estimate_, "estimate must return a number", *state);
  }
  std::string describe(const std::uint64_t* state) override {
    return std::string(text_argument(nb::str(ask(describe_, *state)), "a description"));
  }
  std::uint64_t bytes_held() override { return states_.bytes_held(); }

 private:
  void add(nb::handle move, MoveList& moves) {
    const bool is_tuple = nb::isinstance<nb::tuple>(move);
    const auto parts = is_tuple                         ? nb::borrow<nb::tuple>(move)
                       : nb::isinstance<nb::list>(move) ? nb::tuple(move)
                                                        : nb::tuple();
    const std::size_t size = parts.size();
    if (size != 2 && size != 3) refuse("a move must be (name, state) or (name, state, cost)", move);
    std::string_view name;
    if (!nb::try_cast(parts[0], name)) refuse("a move's name must be a str", parts[0]);
    const std::uint64_t next = states_.number_of(parts[1]);
    *moves.add(moves.number_of(name), size == 3 ? cost_of(parts[2]) : 1) = next;
  }

  nb::object ask(nb::handle function, std::uint64_t state) {
    nb::object answer = function(states_[state]);
    if (states_.has_changed(state)) {
      throw PuzzleError(
          "this state was changed after it was made. moves must make a new state for each move, "
          "and no function may change its argument");
    }
    return answer;
  }

  std::optional<double> number_from(nb::handle function, const char* demand, std::uint64_t state) {
    if (function.is_none()) return std::nullopt;
    const nb::object given = ask(function, state);
    double number = 0;
    if (!nb::try_cast(given, number)) refuse(demand, given);
    return number;
  }

  nb::object start_, moves_, is_won_, lower_bound_, estimate_, describe_;
  PuzzleStates states_;
};

std::string report_on_puzzle(nb::handle job, nb::handle puzzle, nb::handle moves,
                             nb::handle options, nb::handle given_watch) {
  const auto given = bindings::Json::parse(text_argument(options, "options"));
  bindings::Options reader(given.at("options"));
  NamedPuzzle entry{given.at("name"),
                    Puzzle(Puzzle::Source([&] { return std::make_unique<PythonCode>(puzzle); })),
                    bindings::fields_to_expect(given.at("expect"))};
  if (given.at("key") != 0) entry.puzzle.plans = bindings::plans_for(given.at("key"));
  const Watch watch = watch_argument(given_watch);
  Limits limits = bindings::limits_of(watch.limits);
  std::atomic<bool> cancel = false;
  limits.cancel = &cancel;
  limits.on_progress = [&](const Progress& progress) {
    {
      const WithoutGil other_threads_turn;
    }
    cancel = watch.should_stop(&progress);
  };
  return bindings::report_on(text_argument(job, "job"), entry,
                             std::string(text_argument(moves, "moves")), reader, limits);
}

}  // namespace

void add_puzzles(nb::module_& module) { def(module, "report_on_puzzle", report_on_puzzle); }

}  // namespace tilesolve::python
