#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "contest/tokens.hpp"
#include "tilesolve/rules.hpp"

namespace tilesolve::contest {

/// How a problem writes its board.
class Notation {
 public:
  enum class Rows : std::uint8_t {
    /// A row is one token: "prrd".
    Packed,
    /// A cell is one token: "0 1 0 2".
    Spaced,
  };

  Notation() = default;
  /// `symbols` are the ASCII tiles of the rules that may appear. A letter counts in either case,
  /// unless both are symbols.
  Notation(const Rules& rules, std::string_view symbols, Rows rows);

  [[nodiscard]] bool is_spaced() const { return rows_ == Rows::Spaced; }
  /// Whether a space is a cell, so that a row is a line and not a token.
  [[nodiscard]] bool has_space_cells() const { return tile_of(' ').has_value(); }
  [[nodiscard]] const std::string& symbols() const { return symbols_; }
  [[nodiscard]] std::optional<TileId> tile_of(char symbol) const {
    return tiles_[static_cast<std::uint8_t>(symbol)];
  }

  /// A table indexed by the low four bits of a symbol, which is what a SIMD shuffle can look up.
  /// One gives the symbol back, and the other gives its tile.
  using NibbleTable = std::array<std::uint8_t, 16>;
  [[nodiscard]] const NibbleTable& symbol_by_nibble() const { return symbol_by_nibble_; }
  [[nodiscard]] const NibbleTable& tile_by_nibble() const { return tile_by_nibble_; }

 private:
  std::string symbols_;
  Rows rows_ = Rows::Packed;
  std::array<std::optional<TileId>, 256> tiles_{};
  alignas(16) NibbleTable symbol_by_nibble_{};
  alignas(16) NibbleTable tile_by_nibble_{};
};

/// Parses up to `most_rows` lines with SIMD, and stops at the first that is not exactly one row in
/// the regular spacing; the caller reads that one token by token. May read and write Board::padding
/// bytes past the text and the cells.
Extent parse_regular_rows(std::string_view text, const Notation& notation, std::size_t width,
                          std::size_t most_rows, TileId* cells);

}  // namespace tilesolve::contest
