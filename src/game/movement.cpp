#include "tilesolve/movement.hpp"

#include <algorithm>
#include <string>

#include "game/amount.hpp"
#include "tilesolve/rules.hpp"

namespace tilesolve {
namespace {

void check_kind(const MoveKind& kind) {
  if (kind.steps.empty()) throw InputError("a kind of move needs at least one step");
  check_amount("cost", kind.cost, 0);
  if (kind.uses) check_amount("uses", *kind.uses, 0);
  check_amount("the start of a range", kind.least_legs, 1, maximum::legs);
  check_amount("the end of a range", kind.most_legs, kind.least_legs, maximum::legs);
  if (kind.most_legs > 1 && std::ranges::any_of(kind.steps, &Offset::is_wait))
    throw InputError("a wait has no range");
}

}  // namespace

std::span<const NamedSteps> named_steps() {
  static const std::array<NamedSteps, 4> all{
      {{"straight", {all_directions.begin(), all_directions.end()}},
       {"diagonal", {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}},
       {"knight", {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}},
       {"wait", {Offset{}}}}};
  return all;
}

const SharedVector<MoveKind>& straight_movement() {
  static const SharedVector<MoveKind> movement{MoveKind{named_steps().front().steps}};
  return movement;
}

void check_movement(const std::vector<MoveKind>& movement) {
  if (movement.empty()) throw InputError("movement needs at least one kind of move");
  std::vector<Offset> steps;
  std::size_t choices = 0;
  for (const MoveKind& kind : movement) {
    check_kind(kind);
    for (const Offset step : kind.steps) {
      if (std::ranges::count(steps, step) > 0) {
        throw InputError("the step [" + std::to_string(step.down()) + ", " +
                         std::to_string(step.right()) + "] is there twice: it has one kind only");
      }
      steps.push_back(step);
      choices += static_cast<std::size_t>(kind.most_legs - kind.least_legs + 1);
      if (steps.size() > maximum::steps)
        throw InputError("movement has at most " + std::to_string(maximum::steps) + " steps");
    }
  }
  if (choices > maximum::move_choices) {
    throw InputError("the steps with each length of their range are more than " +
                     std::to_string(maximum::move_choices) + " moves");
  }
}

Moves moves_of(const Rules& rules) {
  Moves moves;
  for (const MoveKind& kind : rules.movement) {
    for (const Offset step : kind.steps) {
      for (int legs = kind.least_legs; legs <= kind.most_legs; ++legs)
        moves.emplace_back(step, 0, static_cast<std::uint16_t>(legs));
    }
  }
  return moves;
}

std::optional<std::size_t> kind_of(const Rules& rules, Move move) {
  if (move.piece > 0 && move.direction.is_wait()) return std::nullopt;
  for (std::size_t index = 0; index < rules.movement.size(); ++index) {
    const MoveKind& kind = rules.movement[index];
    if (move.legs >= kind.least_legs && move.legs <= kind.most_legs &&
        std::ranges::find(kind.steps, move.direction) != kind.steps.end())
      return index;
  }
  return std::nullopt;
}

}  // namespace tilesolve
