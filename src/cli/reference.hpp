// The command of --reference.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "contest/stress/program.hpp"
#include "contest/tokens.hpp"

namespace tilesolve::cli {

/// Runs the command in a shell, bounded as a program under test is. Only the native program can,
/// and any other throws InputError.
contest::Program reference_program(const std::string& command);

/// The words of the command that name files.
inline std::vector<std::filesystem::path> files_in_command(const std::string& command) {
  std::vector<std::filesystem::path> files;
  for (const std::string_view word : contest::words_of(command)) {
    if (std::error_code missing; std::filesystem::is_regular_file(word, missing))
      files.emplace_back(word);
  }
  return files;
}

}  // namespace tilesolve::cli
