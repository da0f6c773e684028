#include "tilesolve/direction.hpp"

namespace tilesolve {

std::optional<Direction> direction_of(char letter) {
  for (const Direction direction : all_directions) {
    const char capital = letter_of(direction);
    if (letter == capital || letter == capital - 'A' + 'a') return direction;
  }
  return std::nullopt;
}

std::string to_string(const Moves& moves) {
  std::string letters;
  letters.reserve(moves.size());
  for (const Direction direction : moves) letters += letter_of(direction);
  return letters;
}

}  // namespace tilesolve
