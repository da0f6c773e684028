#include "tilesolve/direction.hpp"

#include <algorithm>
#include <cstdlib>

#include "tilesolve/error.hpp"
#include "tilesolve/move.hpp"

namespace tilesolve {

std::optional<Direction> direction_of(char letter) {
  for (const Direction direction : all_directions) {
    const char capital = letter_of(direction);
    if (letter == capital || letter == capital - 'A' + 'a') return direction;
  }
  return std::nullopt;
}

namespace {

void write_part(int cells, Direction onward, std::string& text) {
  if (std::abs(cells) > 1) text += std::to_string(std::abs(cells));
  if (cells != 0) text += letter_of(cells > 0 ? onward : opposite(onward));
}

void write_step(Offset step, std::string& text) {
  if (!step.is_jump()) return text.push_back(step.is_wait() ? 'W' : letter_of(step));
  text += '[';
  write_part(step.down(), Direction::Down, text);
  write_part(step.right(), Direction::Right, text);
  text += ']';
}

std::string write_moves(const Moves& moves, bool apart) {
  std::string text;
  text.reserve(moves.size());
  for (const Move move : moves) {
    if (apart && !text.empty()) text += ' ';
    if (move.piece > 0) text += std::to_string(move.piece) + ':';
    write_step(move.direction, text);
    if (move.legs != 1) text += 'x' + std::to_string(move.legs);
  }
  return text;
}

[[noreturn]] void refuse_as_direction(Move move) {
  throw InputError("the move " + to_string({move}) + " is none of the four directions");
}

}  // namespace

void Offset::refuse_size() {
  throw InputError("a step goes at most " + std::to_string(maximum::offset) + " rows or columns");
}
void Offset::refuse_direction() const { refuse_as_direction(*this); }
void Move::refuse_direction() const { refuse_as_direction(*this); }

std::string to_string(const Moves& moves) {
  return write_moves(moves, std::ranges::any_of(moves, [](Move move) {
                       return move.piece > 0 || move.legs != 1 || move.direction.is_jump();
                     }));
}

std::string to_string(const Level& level, const Moves& moves) {
  const auto has_long_forms = [](const MoveKind& kind) {
    return kind.most_legs > 1 || std::ranges::any_of(kind.steps, &Offset::is_jump);
  };
  return write_moves(moves, !level.helpers().empty() ||
                                std::ranges::any_of(level.rules().movement, has_long_forms));
}

}  // namespace tilesolve
