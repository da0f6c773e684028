#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "contest/stress/program.hpp"

namespace tilesolve::cli {

/// The command as a program to test: bounded in time, output and memory, and with nothing of it
/// left after each run. From now on Ctrl-C, a hang-up and SIGTERM cancel its runs.
contest::Program contained_program(std::vector<std::string> command, std::uint64_t memory_bytes);

}  // namespace tilesolve::cli
