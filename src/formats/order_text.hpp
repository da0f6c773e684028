// The parts of an order, as people type them. Each throws InputError.
#pragma once

#include <string>
#include <string_view>

#include "tilesolve/generate.hpp"

namespace tilesolve {

/// "7x6": the width, then the height.
void read_size(std::string_view text, Order& order);
/// "8" or "8..12".
Range read_range(std::string_view text);
/// "#=6,B=2..4". A tile goes by its character or its name.
void read_tile_counts(std::string_view text, Order& order);
/// A plain map with "?" on the cells to fill in. Sets the size too.
void read_template(std::string_view text, const std::string& file, Order& order);

}  // namespace tilesolve
