// What reports call the things of a level that have no name of their own in its rules.
#pragma once

#include <string>
#include <string_view>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// A tile's name, but not one that it has from a helper or crate, which may be long gone.
std::string name_ground(const Level& level, TileId id);

/// "crate", or the level's own word for them, such as "box".
std::string name_of_crates(const Level& level);

/// Such as "knight move", "wait" or, for other steps, "jump". Its plural ends in "s".
std::string name_of(const MoveKind& kind);

/// "up", "down", "left" or "right".
std::string_view name_of(Direction direction);

/// "a box" or "an anvil".
std::string with_article(const std::string& noun);

}  // namespace tilesolve
