#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve::cli {

/// For `analyze` and `render --analysis`, since many levels have states without end.
inline constexpr Seconds time_to_analyze{5};

/// `--json`, `--threads`, `--time-limit` and `--memory-limit`.
class SearchOptions {
 public:
  void declare(Command& command,
               const std::string& time_help = "Time for one level's search (default: no limit)");

  [[nodiscard]] bool json() const { return json_; }
  [[nodiscard]] unsigned threads() const;
  /// Only time and memory, for one of this many jobs that share the threads.
  [[nodiscard]] Limits plain_limits(std::size_t jobs,
                                    std::optional<Seconds> default_time = std::nullopt) const;
  /// Also stops on Ctrl-C, and shows progress under this name.
  [[nodiscard]] Limits limits(const std::string& name, std::size_t jobs = 1,
                              std::optional<Seconds> default_time = std::nullopt) const;

 private:
  bool json_ = false;
  std::optional<std::uint64_t> threads_;
  std::optional<Seconds> time_;
  std::optional<std::uint64_t> memory_mib_;
};

/// `--rules` and `--level`, and the reading of files under them.
class LevelOptions {
 public:
  void declare(Command& command);

  [[nodiscard]] const ReadOptions& read_options() const { return read_; }

  /// The good levels. Reports the bad ones, and makes `code` say so.
  std::vector<NamedLevel> read(const std::vector<std::string>& files, ExitCode& code) const;
  /// For a command that works on one level. Throws InputError unless there is just one.
  [[nodiscard]] NamedLevel read_one(const std::string& file) const;
  /// Keeps the levels that `--level` asks for.
  void select(LevelSet& set, const std::string& file) const;

 private:
  ReadOptions read_;
  std::optional<std::string> level_;
};

/// Prints a set's errors and notes. Bad input if it has errors.
ExitCode report(const LevelSet& set);

}  // namespace tilesolve::cli
