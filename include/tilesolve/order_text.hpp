// Reads the options of `generate` and of `analyze --suggest`, as people type them.
// Each function throws InputError for bad text.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tilesolve/generate.hpp"

namespace tilesolve {

/// What is left out gets the default of `tilesolve generate`.
struct OrderText {
  /// The width, then the height: "7x6".
  std::optional<std::string> size;
  /// Each a number or a range: "8" or "8..12".
  std::optional<std::string> moves;
  std::optional<std::string> decisions;
  std::optional<std::string> difficulty;
  /// A list of tiles: "K,door".
  std::optional<std::string> needs;
  /// Counts of tiles: "#=6,B=2..4".
  std::optional<std::string> tiles;
  bool unique = false;
  bool never_stuck = false;
  bool hardest = false;
  std::optional<std::uint64_t> count;
  /// Left out, a new one is drawn.
  std::optional<std::uint64_t> seed;
  std::optional<std::string> pushes;
  /// A list of tiles. With it, the count is 10 unless given.
  std::optional<std::string> pack;
};

Order read_order(const OrderText& text, std::shared_ptr<const Rules> rules);

/// Reads a plain map with "?" on the cells to fill in. The order takes its size, unless
/// `is_size_given`: then the two must agree. `file` is for messages.
void read_template(std::string_view text, const std::string& file, bool is_size_given,
                   Order& order);

/// Reads a list such as "K,door". A tile goes by its character or its name, and "all" stands for
/// every tile of the rules.
std::vector<TileId> read_tile_list(std::string_view text, const Rules& rules);

/// Reads cells as row and column from 1, with ranges, apart by spaces or ";": "2,3 1..4,6".
std::vector<Cell> read_cells(std::string_view text, const Board& board);

}  // namespace tilesolve
