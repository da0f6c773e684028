#pragma once

#include <span>
#include <vector>

#include "design/generate/tile_plan.hpp"
#include "design/things.hpp"
#include "support/random.hpp"

namespace tilesolve {

/// A board that is changed a little at a time, and always keeps to its order's template and counts.
class Candidate {
 public:
  /// Starts from a random board.
  Candidate(const Order& order, const TilePlan& plan, const ThingTiles& things, Random& random);

  [[nodiscard]] const Board& board() const { return board_; }

  /// Moves, adds or removes one tile, often on one of the `focus` cells. Returns false if nothing
  /// changed.
  bool change(Random& random, std::span<const Cell> focus);
  /// Plays at random, and moves the goal, the gems and the targets to where that play ends up. A
  /// random board with many aims is seldom solvable, and this often makes it so.
  void move_aims_into_reach(Random& random);
  /// The same where the ground is gems: it walls up those that a short random play does not take.
  void wall_up_unplayed_gems(Random& random);
  /// The same where such ground bears only so many visits: the play goes on until it is stuck, and
  /// each cell gets the tile that its visits use up.
  void fit_ground_to_play(Random& random);
  /// Where the ground is gems, turns those that the hero cannot slide over into walls, as part of
  /// the last change. Returns how many the counts or the template keep.
  std::int64_t wall_up_stray_gems();
  /// Takes back the last change.
  void undo();

 private:
  struct Edit {
    Cell cell;
    TileId was;
  };

  void lay_out(Random& random);
  bool change_at_random(Random& random, std::span<const Cell> focus);
  void gather_crates(Random& random);
  [[nodiscard]] Cell pick_placed_tile(Random& random) const;
  [[nodiscard]] Cell pick_in_line(Random& random, Cell from) const;
  bool swap(Cell one, Cell other);
  bool move_thing(Random& random, Cell from, Cell to);
  bool replace(Cell cell, TileId tile);
  void put(Cell cell, TileId tile);

  const Order& order_;
  const TilePlan& plan_;
  const ThingTiles& things_;
  Board board_;
  std::vector<bool> is_open_;
  /// For each tile, how many the open cells may hold, and how many they do hold.
  std::vector<Range> allowed_;
  std::vector<std::int64_t> counts_;
  std::vector<TileId> variable_tiles_;
  std::vector<Edit> last_change_;
};

}  // namespace tilesolve
