#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/mechanics.hpp"
#include "search/array.hpp"
#include "search/heuristic/matching.hpp"

namespace tilesolve::crates {

/// The cells that the player could walk to if there were no crates, numbered from 0, and what is on
/// them. Nothing beyond them can ever change. Every step can be taken back.
struct Floor {
  /// Where the player starts.
  static constexpr Square start = 0;

  /// Nothing if it has too many squares. A cell with any of the `shunned` mechanics is a wall.
  static std::optional<Floor> around_player(const Level& level, const State& state, Budget& budget,
                                            Mechanics shunned = {});

  [[nodiscard]] Square size() const { return static_cast<Square>(next.size() - 1); }
  /// Stands for all that is not floor. Every step from it leads back to it.
  [[nodiscard]] Square wall() const { return size(); }
  /// The words of an `Arrangement`.
  [[nodiscard]] std::size_t words() const { return size() / 64U + 1; }
  /// How many crates need not end on a target.
  [[nodiscard]] std::ptrdiff_t spare_crates() const {
    return std::ssize(crates) - std::ssize(targets);
  }

  [[nodiscard]] bool is_short_of_crates() const {
    return has_empty_target_beyond || spare_crates() < 0;
  }
  [[nodiscard]] bool can_be_searched() const {
    return !targets.empty() && std::ssize(crates) <= Matching::most_crates;
  }
  /// Where the player may be when the game is won.
  [[nodiscard]] std::vector<Square> last_squares() const;

  /// By square and direction.
  Array<std::array<Square, 4>> next;
  /// By square.
  std::vector<Point> points;
  std::vector<Square> crates;
  std::vector<Square> targets;
  /// If the player must end on a goal: those on the floor.
  std::optional<std::vector<Square>> goals;
  bool has_empty_target_beyond = false;
  /// Whether a step could lead into a pit or off the board. The floor has a wall there.
  bool has_drop = false;
};

}  // namespace tilesolve::crates
