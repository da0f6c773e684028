// The options that several commands share.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "tilesolve/analysis.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve::cli {

inline constexpr const char* level_files_help =
    "Plain maps, level files, Sokoban files or Tiled maps; - is standard input";

/// `--json`, `--threads`, `--time-limit` and `--memory-limit`.
class SearchOptions {
 public:
  void declare(Command& command,
               const std::string& time_help = "Time for one level's search (default: no limit)");

  [[nodiscard]] bool json() const { return json_; }
  [[nodiscard]] unsigned threads() const;
  /// Returns the limits of time and memory for one of `jobs` searches that share the threads.
  [[nodiscard]] Limits plain_limits(std::size_t jobs) const;
  /// Like `plain_limits`, but the search also stops on Ctrl-C, and shows its progress under `name`.
  [[nodiscard]] Limits limits(const std::string& name, std::size_t jobs = 1) const;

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

  using Reader = std::function<LevelSet(const std::string& file)>;

  /// Reads the files into one set, in which positions run on from file to file, and prints its
  /// errors and notes on standard error. The default reader is `open_levels`.
  [[nodiscard]] LevelSet read(const std::vector<std::string>& files,
                              const Reader& reader = nullptr) const;
  /// Reads the level for a command that works on one. Throws InputError unless there is just one,
  /// and with `json` prints the error's line first.
  [[nodiscard]] NamedLevel read_one(const std::string& file, bool json) const;

 private:
  /// Reads one file, and prints its errors. A fault of the whole file becomes the set's only error.
  [[nodiscard]] LevelSet read_with(const std::string& file, const Reader& reader) const;
  /// Keeps the levels, good or bad, that `--level` asks for. Throws InputError if there are none.
  void select(LevelSet& set, const std::string& file) const;

  ReadOptions read_;
  std::optional<std::string> level_;
};

}  // namespace tilesolve::cli
