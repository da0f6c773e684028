#pragma once

#include "cli/command_line.hpp"

namespace tilesolve::cli {

void add_solve(CommandLine& line);
void add_verify(CommandLine& line);
void add_check(CommandLine& line);
void add_analyze(CommandLine& line);
void add_render(CommandLine& line);
void add_convert(CommandLine& line);
void add_generate(CommandLine& line);
void add_rules(CommandLine& line);
void add_judge(CommandLine& line);
void add_stress(CommandLine& line);
void add_tests(CommandLine& line);
void add_validate(CommandLine& line);

}  // namespace tilesolve::cli
