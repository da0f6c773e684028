// The man page and the shell completion, made from the same declarations as `--help`.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/command_line.hpp"

namespace tilesolve::cli {

inline constexpr std::string_view program_summary =
    "An exact solver for grid puzzles with walking, ice, crates, keys and lives";
inline constexpr std::string_view exit_summary =
    "Exit status: 0 yes, 1 no, 2 bad input or usage, 3 a limit was reached first.";

std::string man_page(std::span<const CommandInfo> commands);
std::string bash_completion(std::span<const CommandInfo> commands);

}  // namespace tilesolve::cli
