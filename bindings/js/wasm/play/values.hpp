// The values that several commands read from a request, or put in a reply. src/types.ts has their
// fields.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "play/call.hpp"

namespace tilesolve::js {

/// Tells the text of a rule file from a name or a path.
bool is_rule_text(std::string_view rules);
/// Reads the name of a built-in rule set, or else the text of a rule file.
std::shared_ptr<const Rules> rules_of(const std::string& text);

/// Returns the rows of a board, with no line end after the last.
std::string map_of(const Board& board, const Rules& rules);
Board board_of(std::string_view map, const Rules& rules);

/// An InputError has the row and column of the cell at fault, if one is.
NamedLevel level_of(const Json& level, std::string_view map);

/// The game at the request's `position`, or at the level's start.
Game game_at(const Call& call, const Level& level);
/// The same after the request's `moves`, which must all count.
Game game_of(const Call& call);

std::vector<Placed> placed_of(const Json& list);
Json placed_json(std::span<const Placed> placed);

/// Returns the tile whose character this is.
TileId tile_of(std::string_view symbol, const Rules& rules);

Json fault_json(const InputError& error);

}  // namespace tilesolve::js
