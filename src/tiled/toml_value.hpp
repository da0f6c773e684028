// A property's value as the TOML that rule files are read from.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/toml_values.hpp"
#include "support/text.hpp"
#include "tiled/properties.hpp"

namespace tilesolve::tiled {

/// Parses a table that is spelt as text, with or without braces.
inline toml::table parse_table(std::string_view text) {
  if (!trim(text).starts_with('{')) return parse_toml(text, "");
  return *parse_toml("table = " + std::string(trim(text)), "")["table"].as_table();
}

/// Goes by what the text spells, not by its declared type: in Tiled a new property is a string.
inline void insert_value(toml::table& table, std::string_view key, std::string_view text) {
  constexpr double first_inexact = 0x1p53;
  const auto number = to_finite(text);
  if (const auto flag = to_flag(text)) {
    table.insert_or_assign(key, *flag);
  } else if (number && *number == std::floor(*number) && std::abs(*number) < first_inexact) {
    table.insert_or_assign(key, static_cast<std::int64_t>(*number));
  } else {
    table.insert_or_assign(key, trim(text));
  }
}

}  // namespace tilesolve::tiled
