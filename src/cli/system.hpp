// What the program asks of the system that it runs on. native/system.cpp answers for POSIX, and
// bindings/js for Node.js.
#pragma once

#include <string>
#include <vector>

namespace tilesolve::cli {

/// Sets up signals and threads. `main` calls it first.
void prepare_process();

/// Returns `wanted` (0 is one for each core), or fewer if the process has no room for so many.
unsigned affordable_threads(unsigned wanted);

/// Whether a read from the descriptor may have to wait for input.
bool would_wait(int descriptor);

/// Returns a word of the command line that may be a path, with "/" between its parts.
std::string portable_path(const std::string& word);

/// Returns the files that a path stands for: itself, unless it has wildcards that the shell left.
std::vector<std::string> expand_wildcards(const std::string& path);

}  // namespace tilesolve::cli
