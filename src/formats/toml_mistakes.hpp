// Advice for the mistakes in TOML that people make most, in place of the parser's own words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tilesolve {

/// What to do about a syntax error on the line of this number, from 1. Nothing if the mistake is
/// not a known one.
std::optional<std::string> advise_on_syntax(std::string_view text, std::size_t number);

}  // namespace tilesolve
