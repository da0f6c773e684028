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
  /// The package's author will edit this file, so one that exists must be kept.
  bool is_draft = false;
};

/// The first of the `solutions` that is a source file becomes its accepted submission. With none, a
/// problem that has rules gets a plain search.
std::vector<PackageFile> kattis_package(const Problem& problem,
                                        const std::vector<std::filesystem::path>& solutions);

/// Writes a first statement in LaTeX: the symbols, the layout, the limits and the output.
std::string draft_statement(const Problem& problem);

}  // namespace tilesolve::contest
