#include "formats/symbol_table.hpp"

#include <locale>

namespace tilesolve {
namespace {

/// ASCII's letters differ from their other case by this. Asking a locale would take longer than
/// reading a small map.
constexpr char32_t case_bit = 0x20;

const std::locale& unicode_locale() {
  static const std::locale locale(std::locale::classic(), "C.UTF-8", std::locale::ctype);
  return locale;
}

}  // namespace

SymbolTable::SymbolTable(const Rules& rules) : rules_(&rules) {
  TileId id = 0;
  for (const Tile& tile : rules.tiles) add(tile.symbol, id++);
  id = 0;
  for (const Tile& tile : rules.tiles) {
    if (tile.symbol >= 0x80) {
      const auto letter = static_cast<wchar_t>(tile.symbol);
      add(static_cast<char32_t>(std::toupper(letter, unicode_locale())), id);
      add(static_cast<char32_t>(std::tolower(letter, unicode_locale())), id);
    } else if (const char32_t lower = tile.symbol | case_bit; lower >= U'a' && lower <= U'z') {
      add(tile.symbol ^ case_bit, id);
    }
    ++id;
  }
}

bool SymbolTable::translate(std::string_view text, TileId* tiles) const {
  for (const char byte : text) {
    const auto index = static_cast<unsigned char>(byte);
    const auto tile = index < ascii_.size() ? ascii_[index] : std::nullopt;
    if (!tile) return false;
    *tiles++ = *tile;
  }
  return true;
}

void SymbolTable::add(char32_t symbol, TileId id) {
  if (find(symbol)) return;
  if (symbol < ascii_.size()) {
    ascii_[symbol] = id;
  } else {
    others_.emplace(symbol, id);
  }
}

}  // namespace tilesolve
