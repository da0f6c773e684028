// What becomes of a level's cells: where the fire is after so many ticks, and which tile a cell
// has.
//
// Fire, and a cell that no piece can change, are a function of the time, so a state holds two
// numbers for them all. Each stops or wraps where the board repeats, so that equal boards are equal
// states. Only a cell that leaving can change is *stored* in a state.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/fire.hpp"
#include "tilesolve/level.hpp"

namespace tilesolve {

class Evolution {
 public:
  /// Throws InputError if the tiles take more than `maximum::tick_period` to repeat.
  explicit Evolution(const Level& level);

  [[nodiscard]] const Fire& fire() const { return fire_; }

  /// Both give the tile itself if it does not change so.
  [[nodiscard]] TileId after_leaving(TileId tile) const { return tiles_[tile].after_leaving; }
  [[nodiscard]] TileId after_tick(TileId tile) const { return tiles_[tile].after_tick; }

  // The next four are by the tile that a cell has on the level's board.

  /// Every tile that the cell can have, without what `place` put on it. The first is its own.
  [[nodiscard]] std::span<const TileId> forms(TileId first) const { return tiles_[first].forms; }
  [[nodiscard]] bool is_stored(TileId first) const { return tiles_[first].is_stored; }
  /// For a cell that is not stored: its place among those, and its tile.
  [[nodiscard]] std::size_t form_at(TileId first, std::uint32_t phase) const {
    const Changes& tile = tiles_[first];
    const auto count = static_cast<std::uint32_t>(tile.forms.size());
    return phase < count ? phase : tile.lead + (phase - tile.lead) % (count - tile.lead);
  }
  [[nodiscard]] TileId tile_at(TileId first, std::uint32_t phase) const {
    return forms(first)[form_at(first, phase)];
  }

  [[nodiscard]] std::uint32_t phases() const { return phases_; }
  [[nodiscard]] std::uint32_t phase_at(std::int64_t ticks) const {
    return static_cast<std::uint32_t>(
        ticks < phases_ ? ticks : lead_ + (ticks - lead_) % (phases_ - lead_));
  }
  [[nodiscard]] std::uint32_t phase_after(std::uint32_t phase) const {
    return phase + 1 < phases_ ? phase + 1 : lead_;
  }

  /// Whether a tick can change a stored cell, and those that it changes while they are as at first.
  [[nodiscard]] bool ticks_stored_cells() const { return ticks_stored_cells_; }
  [[nodiscard]] const std::vector<Cell>& stored_cells_that_tick() const { return ticking_; }

 private:
  struct Changes {
    TileId after_leaving = 0;
    TileId after_tick = 0;
    bool is_stored = false;
    /// If it is not stored: how many of its forms come before those that repeat.
    std::uint32_t lead = 0;
    std::vector<TileId> forms;
  };

  void list_forms(const Rules& rules, TileId first);
  void find_phases(const Level& level);

  Fire fire_;
  std::vector<Changes> tiles_;
  std::uint32_t lead_ = 0;
  std::uint32_t phases_ = 1;
  bool ticks_stored_cells_ = false;
  std::vector<Cell> ticking_;
};

}  // namespace tilesolve
