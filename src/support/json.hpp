// JSON values. This header only names the type, as nlohmann/json is slow to compile: a source file
// that builds or inspects a value includes <nlohmann/json.hpp> itself.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace tilesolve {

/// Objects keep their keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Throws nlohmann::json::parse_error.
Json parse_json(std::string_view text);

/// Writes the value as one line of ASCII, so that no name in it can act on a terminal.
std::string dump(const Json& value);

/// Writes a string as `dump` does.
std::string dump_string(std::string_view text);

/// Turns decimal digits into a number, or into a string if a reader that uses doubles would round
/// the number.
Json count_json(const std::string& decimal);

}  // namespace tilesolve
