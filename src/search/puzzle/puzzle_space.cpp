#include "search/puzzle/puzzle_space.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "support/text.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {
namespace {

/// A small puzzle is asked twice about every state, and a large one pays 3%.
constexpr std::uint64_t audited_first = 128;
constexpr std::uint64_t audited_one_in = 32;

/// A bound such as 0.1 * 30 may be a hair above the whole number that it means.
constexpr double rounding_error = 1e-6;

}  // namespace

PuzzleSpace::PuzzleSpace(const Puzzle& puzzle, Budget& budget)
    : budget_(budget),
      code_(puzzle.open()),
      start_(code_->start()),
      moves_(start_.size()),
      locator_([](const Word*) { return Route<PuzzleSpace>(); }),
      samples_(budget) {
  PackedState state = start_;
  const PuzzleReplay record = play(route_of(puzzle.played()), state, [](const Word*, auto) {});
  if (const auto move = record.failed_move()) {
    throw InputError(fmt::format("move {} ({}) {}", *move, printable(puzzle.played()[*move - 1]),
                                 record.verdict == Verdict::MovesAfterWin
                                     ? "comes after the win"
                                     : "is not among the moves of its state"));
  }
  start_ = std::move(state);
  played_ = puzzle.played();
  is_guided_ =
      !starts_won() && (number_from(&PuzzleCode::lower_bound, "lower bound", start_.data()) ||
                        number_from(&PuzzleCode::estimate, "estimate", start_.data()));
}

void PuzzleSpace::blame(const Word* state, const std::string& cause) {
  // The locator may call the code, which overwrites the moves that `state` may be among.
  const PackedState place(state, state + start_.size());
  MoveNames after = played_;
  for (const Action action : locator_(place.data())) after.push_back(name_of(action));
  throw PuzzleError(std::move(after), cause);
}

void PuzzleSpace::blame_second_time(const Word* state) {
  blame(state,
        "moves gave other results the second time. They must follow from the state alone, and "
        "states that are the same must be equal");
}

/// The user's code may take nanoseconds or seconds, so the clock says how often to read the clock.
void PuzzleSpace::look_at_limits() {
  constexpr std::uint64_t most_calls_between_looks = 64;
  const Clock::time_point now = Clock::now();
  const bool is_quick = now - std::exchange(last_look_, now) < std::chrono::milliseconds(2);
  calls_between_looks_ =
      is_quick ? std::min(2 * calls_between_looks_, most_calls_between_looks) : 1;
  next_look_ = calls_ + calls_between_looks_;
  budget_.hold_outside(code_->bytes_held() + moves_.bytes_held());
  budget_.check_limits();
}

std::span<const PuzzleSpace::Successor> PuzzleSpace::ask(const Word* state) {
  moves_.next_ = moves_.entries_.data();
  call(state, [&] { code_->list_moves(state, moves_); });
  const std::span<const Successor> moves(moves_.entries_.data(), moves_.next_);
  const std::uint64_t this_call = ++calls_;
  for (const Successor& move : moves) {
    if (move.action >= last_given_.size()) last_given_.resize(2 * std::size_t{move.action} + 64);
    if (std::exchange(last_given_[move.action], this_call) == this_call)
      blame(state, "moves gave the name " + quote(name_of(move.action)) + " twice");
    if (move.cost != 1) note_cost(state, move);
  }
  return moves;
}

void PuzzleSpace::note_cost(const Word* state, const Successor& move) {
  has_costs_ = true;
  if (move.cost >= 0 && move.cost <= maximum::amount) return;
  blame(state, fmt::format("the move {} has {}", quote(name_of(move.action)),
                           move.cost < 0 ? fmt::format("a negative cost, {}", move.cost)
                                         : fmt::format("a cost above {}", maximum::amount)));
}

/// It does not depend on the order of the moves.
Word PuzzleSpace::fingerprint_of(std::span<const Successor> moves) const {
  Word sum = 0;
  for (const Successor& move : moves) {
    Word hash = Word{move.action} << 40 ^ static_cast<Word>(move.cost);
    for (std::size_t word = 0; word <= start_.size(); ++word) {
      hash =
          (hash ^ hash >> 29) * 0x9E3779B97F4A7C15U + (word < start_.size() ? move.state[word] : 1);
    }
    sum += hash ^ hash >> 32;
  }
  return sum;
}

std::span<const PuzzleSpace::Successor> PuzzleSpace::expand(const Word* state) {
  if (calls_ >= next_look_) look_at_limits();
  budget_.count_node();
  // States that are never equal make a space without end, and so would never come to an audit.
  if (expansions_ == audited_first) audit();
  const std::span<const Successor> moves = ask(state);
  ++expansions_;
  if (expansions_ <= audited_first || expansions_ % audited_one_in == 0) {
    Word* sample = samples_.extend(start_.size() + 1);
    *std::copy_n(state, start_.size(), sample) = fingerprint_of(moves);
  }
  return moves;
}

void PuzzleSpace::audit() {
  const std::size_t words = start_.size();
  // The nearest first, which gives the shortest route in an error.
  for (const Word* sample = samples_.begin(); sample != samples_.end(); sample += words + 1) {
    if (calls_ >= next_look_) look_at_limits();
    if (fingerprint_of(ask(sample)) != sample[words]) blame_second_time(sample);
  }
  samples_.clear();
}

PuzzleSpace::Action PuzzleSpace::action_between(const Word* state, const Word* next) {
  for (const Successor& move : ask(state)) {
    if (std::equal(next, next + start_.size(), move.state)) return move.action;
  }
  blame_second_time(state);
}

std::optional<double> PuzzleSpace::number_from(
    std::optional<double> (PuzzleCode::*function)(const Word*), const char* name,
    const Word* state) {
  const std::optional<double> number = call(state, [&] { return (*code_.*function)(state); });
  if (number && std::isnan(*number)) blame(state, fmt::format("the {} is not a number", name));
  return number;
}

Estimate PuzzleSpace::lower_bound(const Word* state) {
  const double bound = number_from(&PuzzleCode::lower_bound, "lower bound", state).value_or(0);
  return static_cast<Estimate>(
      std::clamp<double>(std::ceil(bound - rounding_error), 0, impossible - 1));
}

double PuzzleSpace::estimate(const Word* state) {
  const std::optional<double> guess = number_from(&PuzzleCode::estimate, "estimate", state);
  return guess ? *guess : lower_bound(state);
}

template <typename Visit>
PuzzleReplay PuzzleSpace::play(const Route<PuzzleSpace>& route, PackedState& state, Visit visit) {
  PuzzleReplay record;
  const LocatorScope scope(*this, [&](const Word*) {
    return Route<PuzzleSpace>(route.begin(), route.begin() + record.cost.moves);
  });
  for (const Action action : route) {
    if (is_won(state.data())) return {Verdict::MovesAfterWin, record.cost};
    visit(state.data(), record.cost.cost);
    const std::span<const Successor> moves = ask(state.data());
    const auto move = std::ranges::find(moves, action, &Successor::action);
    if (move == moves.end()) return {Verdict::NoMove, record.cost};
    record.cost = {record.cost.moves + 1, add_totals(record.cost.cost, move->cost)};
    std::copy_n(move->state, state.size(), state.begin());
  }
  return {is_won(state.data()) ? Verdict::Wins : Verdict::Unfinished, record.cost};
}

PuzzleReplay PuzzleSpace::replay(const MoveNames& moves) {
  PackedState state = start_;
  const Route<PuzzleSpace> route = route_of(moves);
  const PuzzleReplay record = play(route, state, [](const Word*, auto) {});
  if (record.verdict == Verdict::Wins) report_win(route);
  return record;
}

void PuzzleSpace::report_win(const Route<PuzzleSpace>& route, std::optional<std::int64_t> cost) {
  // Before each move: the bound, and what the moves so far have cost.
  std::vector<std::pair<double, std::int64_t>> promises;
  PackedState state = start_;
  const PuzzleReplay record = play(route, state, [&](const Word* at, std::int64_t spent) {
    promises.emplace_back(number_from(&PuzzleCode::lower_bound, "lower bound", at).value_or(0),
                          spent);
  });
  // The replay may have left the route well before it failed, and the audit can tell where.
  const bool is_same =
      record.verdict == Verdict::Wins && record.cost.cost == cost.value_or(record.cost.cost);
  if (!is_same) audit();
  auto fault = route.begin() + record.cost.moves;
  const LocatorScope scope(*this,
                           [&](const Word*) { return Route<PuzzleSpace>(route.begin(), fault); });
  if (!is_same) blame_second_time(state.data());
  fault = route.begin();
  for (const auto& [bound, spent] : promises) {
    const std::int64_t left = record.cost.cost - spent;
    if (bound - rounding_error > static_cast<double>(left)) {
      blame(state.data(),
            fmt::format("the lower bound is {}, but \"{}\" wins from there at a cost of {}", bound,
                        to_string(names_of({fault, route.end()})), left));
    }
    ++fault;
  }
  const auto score_of = [](PuzzleCost win) { return Score{win.cost, win.moves}; };
  if (!best_win_ || score_of(record.cost) < score_of(best_win_->cost))
    best_win_ = {names_of(route), record.cost};
  // That starts the limit on patience. A plain search is nearly over by its first win.
  if (is_guided_) budget_.report_win({});
}

MoveNames PuzzleSpace::names_of(const Route<PuzzleSpace>& route) const {
  MoveNames names;
  for (const Action action : route) names.push_back(name_of(action));
  return names;
}

Route<PuzzleSpace> PuzzleSpace::route_of(const MoveNames& names) {
  Route<PuzzleSpace> route;
  for (const std::string& name : names) route.push_back(moves_.number_of(name));
  return route;
}

}  // namespace tilesolve
