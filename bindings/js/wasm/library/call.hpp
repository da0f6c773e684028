// One call from JavaScript. A command keeps no state: it reads a request, and returns a reply. Both
// are JSON, beside one text that may be long, such as a board's rows, and so is not escaped.
// src/library.ts and src/editor.ts make the requests.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "common/jobs.hpp"

namespace tilesolve::js {

using bindings::Json;

struct Call {
  Call(const Json& request, std::string_view text);

  const Json& request;
  std::string_view text;
  /// The request's `options`, which are the user's own.
  mutable bindings::Options options;

  /// Returns the request's `level`, whose rows are the text.
  [[nodiscard]] NamedLevel level() const;
  [[nodiscard]] bindings::LimitOptions limit_options() const;
  /// For a command that has read all its other options.
  [[nodiscard]] Limits limits() const;
  /// It is empty if the user gave no `onProgress`.
  [[nodiscard]] std::function<void(const Progress&)> progress_listener() const;
  /// Sends news to JavaScript while the command is still at work. Throws if its listener did.
  static void notify(const Json& news);
};

struct Reply {
  Reply(const Json& answer);
  /// For an answer that is JSON text already, or empty, and may have a text beside it.
  static Reply written(std::string json, std::string text = "");

  std::string json;
  std::string text;

 private:
  Reply() = default;
};

using Command = Reply (*)(const Call&);

/// By their names. A module that has the editor adds its commands as it starts.
std::map<std::string_view, Command>& commands();

// Levels
Reply read_one_map(const Call& call);
Reply read_level_set(const Call& call);
Reply write_level_set(const Call& call);

// Searches
Reply solve_level(const Call& call);
Reply find_hint(const Call& call);
Reply decide_level(const Call& call);
Reply report_on_level(const Call& call);
Reply report_on_puzzle(const Call& call);
Reply render_levels(const Call& call);
Reply generate_levels(const Call& call);

// Games
Reply play_moves(const Call& call);
Reply list_possible_moves(const Call& call);

}  // namespace tilesolve::js
