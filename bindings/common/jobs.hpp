// Reads the options of the library's longer jobs from JSON, and returns their reports as JSON.
// Python and JavaScript both call these, so an option's name and error stand once.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/options.hpp"
#include "tilesolve/tilesolve.hpp"

namespace tilesolve::bindings {

/// The limits as the program's options have them. Both languages hold any number in a double.
struct LimitOptions {
  std::optional<double> seconds;
  std::optional<double> mebibytes;
  std::optional<double> nodes;
  const std::atomic<bool>* cancel = nullptr;
};

/// Returns the limits for each of this many searches at once. 0 is one for each core.
Limits limits_of(const LimitOptions& options, std::size_t searches = 1);

/// Runs "analyze", "check" or "verify", and returns the line that its command prints with --json.
std::string report_on(std::string_view job, const NamedLevel& entry, const std::string& moves,
                      Options& options, const LimitOptions& limits);

std::string report_decision(std::string_view name, const Game& game, const Limits& limits);
/// The same for a puzzle. Its jobs are also "solve"; "hint", "decide" and "values", which start
/// after the moves; and "dot", which returns a picture.
std::string report_on(std::string_view job, const NamedPuzzle& entry, const std::string& text,
                      Options& options, Limits limits);

std::string render(std::span<const NamedLevel> entries, Options& options,
                   const LimitOptions& limits);

/// Reads the last of the options: the caller has read any of its own.
GenerateJob generate_job_of(std::shared_ptr<const Rules> rules, Options& options);

/// A level's `expect` is an object with the values that its fields have in reports.
Json expect_json(std::span<const Expected> expect);
std::vector<Expected> expect_of(const Json& object);
/// Leaves the fields unchecked, since a puzzle has others.
std::vector<Expected> fields_to_expect(const Json& object);

/// Returns the thing with this name.
Thing thing_of(std::string_view name);

/// Returns the first move of the best win that is known, as this level writes its moves.
std::optional<std::string> next_move(const Level& level, const Outcome& outcome);

/// Serves rules that were given as text like one more file, since a reader takes their path.
struct WithGivenRules : FileSource {
  static constexpr const char* name = "(rules)";
  std::string text;

  [[nodiscard]] std::optional<std::filesystem::path> find(
      const std::filesystem::path& path) const override;
  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder) const override;
  [[nodiscard]] std::string read(const std::filesystem::path& file,
                                 std::size_t most_bytes) const override;
};

}  // namespace tilesolve::bindings
