#pragma once

#include "cli/command_line.hpp"

namespace tilesolve::cli {

void add_judge(CommandLine& line);
void add_stress(CommandLine& line);
void add_tests(CommandLine& line);
void add_validate(CommandLine& line);

inline void add_contest_commands(CommandLine& line) {
  for (const auto add : {add_judge, add_stress, add_tests, add_validate}) add(line);
}

}  // namespace tilesolve::cli
