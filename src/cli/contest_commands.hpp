#pragma once

#include "cli/command_line.hpp"

namespace tilesolve::cli {

void add_judge(CommandLine& line);

inline void add_contest_commands(CommandLine& line) { add_judge(line); }

}  // namespace tilesolve::cli
