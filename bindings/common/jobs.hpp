// The library's longer jobs, with their options and results as JSON. Python and JavaScript both
// call these, so an option's name, default and error stand once. Each throws InputError for bad
// options.
#pragma once

#include <cstddef>
#include <functional>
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

/// Returns the report of `analyze --json`.
std::string analyze_job(const NamedLevel& entry, Options& options, const LimitOptions& limits);

/// Returns JSON with the level's `result`, its `fields`, and the `expect` that would be `passing`.
std::string check_job(const NamedLevel& entry, Options& options, const LimitOptions& limits);

/// Draws one level as `tilesolve render` does, or several as a contact sheet.
std::string render_job(std::span<const NamedLevel> entries, Options& options,
                       const LimitOptions& limits);

Order order_of(std::shared_ptr<const Rules> rules, Options& options);

struct Batch {
  std::vector<NamedLevel> levels;
  std::uint64_t seed = 0;
  /// If there are too few levels: which limit ended the run, and the board that came nearest.
  std::optional<std::string> reason;
  std::optional<NamedLevel> nearest_miss;
};

Batch generate_job(const Order& order, Options& options, const LimitOptions& limits,
                   std::function<void(const GenerateProgress&)> on_progress = nullptr);

/// A level's `expect` is an object with the values that its fields have in reports.
Json expect_json(std::span<const Expected> expect);
std::vector<Expected> expect_of(const Json& object);

/// Returns the thing with this name.
Thing thing_of(std::string_view name);

/// Returns the first move of a best solution, as this level writes its moves.
std::optional<std::string> next_move(const Level& level, const Outcome& outcome);

}  // namespace tilesolve::bindings
