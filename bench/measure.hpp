#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tilesolve::bench {

struct Usage {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  /// Of a whole process.
  double peak_bytes = 0;
  std::string output;
};

using Contender = std::function<Usage()>;

/// Writes a workload into the build folder, and returns its path.
std::string save(const std::string& name, std::string_view text);

/// A program of the build folder as a whole process, with this file as its standard input.
Contender process(std::vector<std::string> command, std::string input);
/// A function that returns its answer.
Contender call(std::function<std::string()> function);

/// Runs the contenders in turns, and keeps the least times of each.
std::vector<Usage> measure(const std::vector<Contender>& contenders, int rounds = 5);

/// Prints how many times faster `ours` is in CPU time. Throws if the answers differ.
void race(std::string_view workload, std::string_view baseline_name, const Contender& baseline,
          const Contender& ours, int rounds = 5);

}  // namespace tilesolve::bench
