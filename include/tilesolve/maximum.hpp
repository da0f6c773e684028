#pragma once

#include <cstddef>
#include <cstdint>

/// Every limit of size and nesting. Input past one is refused with an InputError.
namespace tilesolve::maximum {

inline constexpr std::int64_t cells = std::int64_t{1} << 28;
inline constexpr std::int64_t generated_cells = 65'536;
/// Tiles in one rule set, inherited ones included.
inline constexpr std::size_t tiles = 256;
/// Lives, damage, healing, items and `max_moves`.
inline constexpr std::int64_t amount = 1'000'000'000'000;
/// A plain map, or any other file that is read whole. Contest input is streamed and has no limit.
inline constexpr std::size_t file_bytes = std::size_t{1} << 30;
/// A level file or a rule file.
inline constexpr std::size_t toml_bytes = std::size_t{1} << 28;
/// Files in one chain of `extends`.
inline constexpr std::size_t extends_depth = 32;
/// Tables, arrays, dotted keys or layer groups inside each other.
inline constexpr std::size_t nesting = 64;
/// Cells in one picture.
inline constexpr std::int64_t picture_cells = 250'000;

}  // namespace tilesolve::maximum
