// The rules `movement` and `turns` as TOML, read and written.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/toml_values.hpp"
#include "tilesolve/movement.hpp"

namespace tilesolve {

std::vector<MoveKind> read_movement(const TomlField& field);
std::string write_movement(const std::vector<MoveKind>& movement);

std::optional<Turns> read_turns(const TomlField& field);
std::string write_turns(const std::optional<Turns>& turns);

}  // namespace tilesolve
