#include "design/generate/canonical_form.hpp"

#include <algorithm>
#include <vector>

namespace tilesolve {

/// Numbers the helpers and the axes as they first appear, and takes the first move on each axis as
/// forwards.
std::string canonical_form(const Moves& moves) {
  std::vector<std::uint8_t> pieces{0};
  std::vector<Offset> directions;
  std::string form;
  for (const Move move : moves) {
    if (std::ranges::count(pieces, move.piece) == 0) pieces.push_back(move.piece);
    if (std::ranges::count(directions, move.direction) == 0)
      directions.insert(directions.end(), {move.direction, opposite(move.direction)});
    form += static_cast<char>(std::ranges::find(pieces, move.piece) - pieces.begin());
    form += static_cast<char>(std::ranges::find(directions, move.direction) - directions.begin());
    if (move.legs > 1) form += 'x' + std::to_string(move.legs) + ' ';
  }
  return form;
}

}  // namespace tilesolve
