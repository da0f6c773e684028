#include "common/game_facts.hpp"

#include <algorithm>
#include <functional>

#include "tilesolve/write.hpp"

namespace tilesolve::bindings {

std::vector<PossibleMove> possible_moves(const Game& game) {
  std::vector<PossibleMove> possible;
  if (game.standing() != Standing::Playing) return possible;
  const Level& level = game.level();
  const Moves moves = moves_of(level.rules());
  const bool is_last = game.record().cost.moves + 1 == level.rules().max_moves;
  for (std::size_t piece = 0; piece <= level.helpers().size(); ++piece) {
    for (Move move : moves) {
      if (piece > 0 && move.direction.is_wait()) continue;
      move.piece = static_cast<std::uint8_t>(piece);
      State state = game.record().state;
      const Ending ending = play(level, state, move).ending;
      Standing standing = is_last ? Standing::OutOfMoves : Standing::Playing;
      if (ending != Ending::Rested) standing = loses(ending) ? Standing::Lost : Standing::Won;
      if (ending != Ending::NoMove) possible.push_back({move, state.cell_of(piece), standing});
    }
  }
  return possible;
}

std::optional<std::string> facing_of(const Game& game) {
  const auto facing = game.record().state.facing;
  return facing ? std::optional(std::string(1, letter_of(*facing))) : std::nullopt;
}

std::vector<std::optional<std::int64_t>> uses_left(const Game& game) {
  std::vector<std::optional<std::int64_t>> left;
  for (const MoveKind& kind : game.level().rules().movement) {
    left.push_back(kind.uses);
    if (kind.uses) left.back() = *kind.uses - game.record().state.used.at(left.size() - 1);
  }
  return left;
}

std::vector<std::pair<Cell, std::string>> changed_tiles(const Game& game) {
  const Level& level = game.level();
  std::vector<std::pair<Cell, std::string>> tiles;
  level.for_each_cell(std::mem_fn(&Tile::becomes_another), [&](Cell cell) {
    const TileId now = tile_now(level, game.record().state, cell);
    if (level.rules().tiles[now].symbol != level.tile_at(cell).symbol)
      tiles.emplace_back(cell, symbol_of(level, now));
  });
  std::ranges::sort(tiles);
  return tiles;
}

std::vector<Cell> burning_cells(const Game& game) {
  const Level& level = game.level();
  std::vector<Cell> cells;
  if (!level.has(std::mem_fn(&Tile::fire))) return cells;
  for (Cell cell = 0; cell < level.board().size(); ++cell) {
    if (is_burning(level, game.record().state, cell)) cells.push_back(cell);
  }
  return cells;
}

std::string symbol_of(const Level& level, TileId tile) {
  std::string row = write_map(Board(1, 1, tile), level.rules());
  row.pop_back();
  return row;
}

}  // namespace tilesolve::bindings
