#include "search/heuristic/visits.hpp"

namespace tilesolve {
namespace {

bool is_closed(const Tile& tile) { return tile.solid || tile.deadly; }

/// The visits of a cell that is entered once, and then has those that are given.
Visits with_one_more(Visits after, bool has_gem) {
  return {static_cast<std::uint8_t>(has_gem ? after.least + 1 : 0),
          static_cast<std::uint8_t>(after.most == Visits::unlimited ? after.most : after.most + 1)};
}

}  // namespace

VisitCounts::VisitCounts(const CompiledLevel& game, Budget& budget)
    : game_(game),
      budget_(budget),
      changing_(game.cells_with(mechanic::gem | mechanic::crumbles | mechanic::on_leave)),
      after_leaving_(game.rules().tiles.size()),
      visits_(game.size(), {}, budget) {
  if (game.level().evolution() == nullptr) return;
  for (const TileId first : game.level().tiles_used()) {
    if (!game.level().evolution()->is_stored(first)) continue;
    for (const TileId form : game.level().evolution()->forms(first))
      after_leaving_[form] = after_leaving(form);
  }
}

Visits VisitCounts::after_leaving(TileId tile) const {
  // Tiles may change in a circle. Counting only so far gives a least that is too low, and no most.
  constexpr std::size_t longest_chain = 8;
  const auto& tiles = game_.rules().tiles;
  std::vector<TileId> chain;
  Visits visits;
  while (tiles[tile].on_leave && chain.size() < longest_chain && visits.most != 0) {
    tile = game_.level().evolution()->after_leaving(tile);
    if (is_closed(tiles[tile]))
      visits.most = 0;
    else
      chain.push_back(tile);
  }
  for (; !chain.empty(); chain.pop_back())
    visits = with_one_more(visits, game_.rules().win.gems && tiles[chain.back()].has(Feature::Gem));
  return visits;
}

void VisitCounts::count(const Word* state) {
  using namespace mechanic;
  budget_.spend(2 * std::ssize(changing_));
  hero_ = game_.packer().hero(state);
  game_.packer().with_facts(state, [&](auto facts) {
    for (const Cell cell : changing_) {
      const bool has_changed = game_[cell].fact == no_fact || facts.has(game_[cell].fact);
      const bool has_gem = game_.rules().win.gems && game_.has(cell, gem) && !has_changed;
      Visits after;
      bool is_gone = false;
      if (game_.has(cell, on_leave)) {
        const TileId tile = game_.level().evolution()->forms(
            game_.level().board()[cell])[game_.extras().stored_form(facts, cell)];
        after = after_leaving_[tile];
        is_gone = is_closed(game_.rules().tiles[tile]);
      } else if (game_.has(cell, crumbles)) {
        after.most = 0;
        is_gone = has_changed;
      }
      const bool is_under_hero = cell == hero_;
      visits_[cell] = is_under_hero ? after : with_one_more(after, has_gem);
      if (is_gone && !is_under_hero) visits_[cell].most = 0;
    }
  });
}

}  // namespace tilesolve
