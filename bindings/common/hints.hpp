// Positions, hints and values as both packages pass them.
#pragma once

#include <memory>
#include <string>

#include "common/options.hpp"
#include "tilesolve/hints.hpp"

namespace tilesolve::bindings {

/// A position is an object with some of a game's fields, and cells by number. The others are as at
/// the start.
Game game_at(const Level& level, const Json& position);
Json position_of(const Game& game);

/// Makes moves that must all count.
void play_all(Game& game, std::string_view moves);

/// For the hints of a level and its moves, or of a puzzle, which have no game to keep a plan. All
/// levels have the key 0, and each puzzle another.
std::shared_ptr<Plans> plans_for(std::uint64_t key);

/// Each move has a total, null, or "unknown".
std::string values_json(const std::vector<MoveValue>& values);
std::string values_json(const std::vector<PuzzleMoveValue>& values);

}  // namespace tilesolve::bindings
