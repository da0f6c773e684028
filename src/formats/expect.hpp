// A level's `expect` table: fields of the JSON report, written as TOML.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/toml_values.hpp"
#include "tilesolve/analysis.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

std::span<const std::string_view> expect_keys();

/// Checks each field's name and type, and normalizes its value so that values compare as text.
std::vector<Expected> read_expect(const toml::table& table);
/// As `normalize_expect`, with the fields and the moves of a puzzle.
std::vector<Expected> normalize_puzzle_expect(std::span<const Expected> expect);

/// Returns the parts of an analysis that hold the expected fields.
Parts parts_for(std::span<const Expected> expect);
/// Returns the limit that left open the part which holds this field, if one did.
std::optional<Stop> stop_for(std::string_view field, const PartStops& stops);

/// Writes the fields as an inline TOML table.
std::string write_expect(std::span<const Expected> expect);
/// Converts one value from JSON text to TOML.
std::string write_expected_value(const std::string& json);

}  // namespace tilesolve
