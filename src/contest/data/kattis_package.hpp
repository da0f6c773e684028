// The files that a Kattis problem package, in the legacy format, has besides its test data.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "contest/problem.hpp"

namespace tilesolve::contest {

struct PackageFile {
  /// The path from the package's folder.
  std::filesystem::path path;
  std::string text;
  bool is_script = false;
  /// The package's author will edit this file, so one that exists must be kept.
  bool is_draft = false;
};

/// The package's programs call tilesolve, which they look for on the PATH and then in
/// `program_folder`, if that is not empty.
std::vector<PackageFile> kattis_package(const Problem& problem,
                                        const std::filesystem::path& program_folder);

/// Writes a first statement in LaTeX: the symbols, the layout, the limits and the output.
std::string draft_statement(const Problem& problem);

}  // namespace tilesolve::contest
