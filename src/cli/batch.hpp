#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/exit_code.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve::cli {

struct LevelReport {
  std::string text;
  ExitCode code;
};

/// Works on the levels in parallel, and prints their reports in order. An InputError from one level
/// is reported in its place, and the others still run.
ExitCode report_each(const std::vector<NamedLevel>& levels, unsigned threads,
                     const std::function<LevelReport(const NamedLevel&)>& work);

}  // namespace tilesolve::cli
