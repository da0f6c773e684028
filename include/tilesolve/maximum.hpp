#pragma once

#include <cstddef>
#include <cstdint>

/// Every limit of size and nesting. Input past one is refused with an InputError.
namespace tilesolve::maximum {

inline constexpr std::int64_t cells = std::int64_t{1} << 28;
inline constexpr std::int64_t generated_cells = 65'536;
/// Levels in one order.
inline constexpr std::uint64_t generated_levels = 1'000'000;
/// Tiles in one rule set, inherited ones included.
inline constexpr std::size_t tiles = 256;
/// The hero and its helpers, on one board.
inline constexpr std::size_t pieces = 256;
inline constexpr std::size_t crates = 65'536;
/// Different signals among the gates, switches and plates of one board.
inline constexpr std::size_t signals = 64;
/// Rows or columns in one step.
inline constexpr int offset = 2047;
/// Steps in all the kinds of move together.
inline constexpr std::size_t steps = 256;
/// Legs in one move.
inline constexpr int legs = 10'000;
/// Moves that one piece can choose from: each step, with each length in its range.
inline constexpr std::size_t move_choices = 100'000;
/// Ticks after which all the tiles that only tick are back in step.
inline constexpr std::uint32_t tick_period = 1'000'000;
/// Cells that one leg enters as tiles change on its way, or 8 times the board's if that is more.
inline constexpr std::int64_t leg_cells = std::int64_t{1} << 21;
/// Moves that a text may stand for by repeating them, as "3R" and "2(LU)" do.
inline constexpr std::size_t repeated_moves = std::size_t{1} << 24;
/// Lives, damage, healing, items, `max_moves`, `uses`, and any one cost.
inline constexpr std::int64_t amount = 1'000'000'000'000;
/// A solution's damage or cost. It is well below 2^63, so that a search may add a bound to it.
inline constexpr std::int64_t total = std::int64_t{1} << 61;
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
/// States and moves in the picture of a puzzle.
inline constexpr std::size_t picture_states = 5000;
inline constexpr std::size_t picture_moves = 100'000;
/// Moves from one state of a puzzle.
inline constexpr std::size_t puzzle_moves = std::size_t{1} << 20;
/// A Tiled map, tileset or template.
inline constexpr std::size_t tiled_bytes = std::size_t{1} << 28;
/// Cells in a Tiled map. A few bytes can state any size, so this is less than `cells`.
inline constexpr std::int64_t tiled_cells = std::int64_t{1} << 24;
/// Cells in all the layers and objects of a Tiled map together.
inline constexpr std::int64_t tiled_painted_cells = std::int64_t{1} << 27;
/// Different meanings in a Tiled map, those that end up covered included.
inline constexpr std::size_t tiled_meanings = 4096;
/// Default members that a Tiled project adds to the class-typed properties of one owner.
inline constexpr std::size_t tiled_class_members = 4096;
/// The value of a tile's property in a Tiled map.
inline constexpr std::size_t tiled_value_bytes = 256;
/// A position or size in a Tiled map, in pixels.
inline constexpr double tiled_pixels = 1e15;

}  // namespace tilesolve::maximum
