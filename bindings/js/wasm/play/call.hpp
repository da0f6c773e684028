// One call from JavaScript. A command reads a request, and returns a reply. Both
// are JSON, beside one text that may be long, such as a board's rows, and so is not escaped.
// src/play.ts, src/library.ts and src/editor.ts make the requests.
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
  /// Both of those.
  [[nodiscard]] Limits watched_limits() const;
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

/// By their names. Each file adds its own as the module starts.
std::map<std::string_view, Command>& commands();

}  // namespace tilesolve::js
