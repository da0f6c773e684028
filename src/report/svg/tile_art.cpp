#include "report/svg/tile_art.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <utf8.h>

#include "report/svg/occupant_art.hpp"
#include "report/svg/shapes.hpp"
#include "support/text.hpp"

namespace tilesolve::svg {
namespace {

constexpr std::string_view floor = R"(<path d="M0 0h48v48H0z" fill="#f6f1e6" stroke="#ddd5c2"/>)";
constexpr std::string_view ice =
    R"(<path d="M0 0h48v48H0z" fill="#d9eefb" stroke="#b5d6ec"/>)"
    R"(<path d="M5 13l8-8M5 20L20 5M35 43l8-8" stroke="#8fc1e3" stroke-width="1.5"/>)";
constexpr std::string_view wall =
    R"(<path d="M0 0h48v48H0z" fill="#4a5160"/>)"
    R"(<path d="M0 .5h48M0 16h48M0 32h48M24 0v16M10 16v16M38 16v16M24 32v16" stroke="#353b47" stroke-width="1.5"/>)";
constexpr std::string_view pit =
    R"(<circle cx="24" cy="24" r="18" fill="#1d2027"/>)"
    R"(<path d="M17 17l14 14m0-14L17 31" stroke="#fff" stroke-width="3.5" stroke-linecap="round"/>)";
constexpr std::string_view hole =
    R"(<path d="M5 5h38v38H5z" fill="#1d2027"/>)"
    R"(<path d="M13 13h22v22H13z" fill="none" stroke="#f2c879" stroke-width="2" stroke-dasharray="5.5 5.5" stroke-dashoffset="2.75"/>)";
constexpr std::string_view filled_hole =
    R"(<path d="M5 5h38v38H5z" fill="#ecdcbc" stroke="#b79c6c" stroke-width="2"/>)"
    R"(<path d="M5 14.5h38M5 24h38M5 33.5h38" stroke="#cdb88e" stroke-width="1.5"/>)";
/// Its corners show around whatever stands on it.
constexpr std::string_view target =
    R"(<g fill="none" stroke="#2b7a3a" stroke-width="2.5"><path d="M4 14V4h10m20 0h10v10m0 20v10H34m-20 0H4V34"/>)"
    R"(<path d="M24 16l8 8-8 8-8-8z" fill="#c8efcf" stroke-width="2"/></g>)";
constexpr std::string_view spikes =
    R"(<path d="M7 37l6-20 5 16 6-23 6 23 5-16 6 20z" fill="#f0a04b" stroke="#8a4a0c" stroke-width="1.5" stroke-linejoin="round"/>)";
constexpr std::string_view heart =
    R"(<path d="M24 38C4 25 13 6 24 18 35 6 44 25 24 38z" fill="#ee6688" stroke="#9c2444" stroke-width="1.5"/>)";
constexpr std::string_view block =
    R"(<rect x="4" y="4" width="40" height="40" rx="5" fill="#c9a06a" stroke="#77552a" stroke-width="2"/>)"
    R"(<rect x="11" y="11" width="26" height="26" rx="2" fill="#d9b684" stroke="#9c7643" stroke-width="1.5"/>)";
constexpr std::string_view door =
    R"(<path d="M8 44V20a16 16 0 0 1 32 0v24z" fill="#8d5a36" stroke="#4d2d15" stroke-width="2"/>)"
    R"(<path d="M22 26a5 5 0 1 1 4 0l2 10h-8z" fill="#ffe08a"/>)";
constexpr std::string_view door_that_spends_nothing =
    R"(<path d="M8 44V4h32v40z" fill="#8d5a36" stroke="#4d2d15" stroke-width="2"/>)"
    R"(<path d="M22.5 29a4 4 0 1 1 3 0l1.5 8h-6z" fill="#ffe08a"/>)"
    R"(<path d="M24 13c-11-11-11 11 0 0s11 11 0 0z" fill="none" stroke="#ffe08a" stroke-width="2"/>)";
constexpr std::string_view key =
    R"(<path d="M21 21h20v11h-5v-5h-3v4h-4v-4h-8a8 8 0 1 1 0-6zm-8 0a3 3 0 1 0 .1 0z" fill="#f7c531" fill-rule="evenodd" stroke="#7d5d00" stroke-width="1.5"/>)";
constexpr std::string_view gem =
    R"(<path d="M15 12h18l7 9-16 18L8 21z" fill="#56d0c4" stroke="#11665e" stroke-width="1.5" stroke-linejoin="round"/>)"
    R"(<path d="M8 21h32M20 12l-3 9 7 18 7-18-3-9" fill="none" stroke="#11665e"/>)";
constexpr std::string_view cracks =
    R"(<path d="M5 9l11 9-3 8 11 1 5 9-3 9M16 18l11-3 4-11M24 27l10-5 10 4M13 26l-8 11" fill="none" stroke="#7b6f57" stroke-width="1.8" stroke-linejoin="round"/>)";
constexpr std::string_view portal =
    R"(<circle cx="24" cy="24" r="18" fill="#e6d8fa" stroke="#6b3fb5" stroke-width="3" stroke-dasharray="7 2.4"/>)"
    R"(<circle cx="24" cy="24" r="12" fill="#6b3fb5"/>)";
constexpr std::string_view start =
    R"(<circle cx="24" cy="24" r="15" fill="#fff" stroke="#1f56c4" stroke-width="3"/>)"
    R"(<circle cx="24" cy="24" r="8" fill="#1f56c4"/>)";
constexpr std::string_view goal =
    R"(<rect x="4" y="4" width="40" height="40" rx="8" fill="#c8efcf" stroke="#1d7a3a" stroke-width="2"/>)"
    R"(<path d="M16 39V10l20 7-20 8" fill="#27a14d" stroke="#14562a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round"/>)";
constexpr std::string_view arrow =
    R"(<path d="M9 19h15v-8l16 13-16 13v-8H9z" fill="#aab4c5" stroke="#465063" stroke-width="1.5" stroke-linejoin="round"/>)";
/// The drawing of a one-way tile that is entered rightwards: the way in, and the side that keeps
/// the piece out.
constexpr std::string_view way_in =
    R"(<path d="M5 17l7 7-7 7" fill="none" stroke="#465063" stroke-width="2.5"/>)";
constexpr std::string_view no_way_in = R"(<path d="M0 0h4v48H0z" fill="#465063"/>)";
/// A fence on the right side. It lies inside the cell, so that a tile is whole on its own.
constexpr std::string_view fence =
    R"(<path d="M43.5 0H48v48h-4.5zM41 0h7v6h-7zM41 21h7v6h-7zM41 42h7v6h-7z" fill="#2e1f12"/>)";
constexpr std::string_view flames =
    R"(<path d="M0 0h48v48H0z" fill="#ff922b" fill-opacity=".3"/>)"
    R"(<path d="M24 42c-13 0-17-12-10-22 1 4 3 5 4 5-1-8 2-15 8-19-1 9 11 13 11 24 0 7-5 12-13 12z" fill="#f0620f" stroke="#9c2f05" stroke-width="1.5" stroke-linejoin="round"/>)"
    R"(<path d="M24 40c-8 0-7-9 1-16 0 6 6 7 6 11 0 3-3 5-7 5z" fill="#ffd43b"/>)";
/// A rim of stones, which shows around whatever is on the cell.
constexpr std::string_view fireproofing =
    R"(<path d="M3 3h42v42H3z" fill="none" stroke="#7d93a8" stroke-width="4" stroke-dasharray="9 1.5" stroke-dashoffset="-.75"/>)";
/// These two show what may not pass, struck through.
constexpr std::string_view no_pieces =
    R"(<g stroke="#a13434" stroke-width="3"><circle cx="24" cy="24" r="16" fill="#fff"/>)"
    R"(<circle cx="24" cy="24" r="8" fill="#8fabe2" stroke="none"/><path d="M13 13l22 22"/></g>)";
constexpr std::string_view no_crates =
    R"(<g stroke="#a13434" stroke-width="3"><circle cx="24" cy="24" r="16" fill="#fff"/>)"
    R"(<path d="M16 16h16v16H16z" fill="#f2c879" stroke="#6e4410" stroke-width="1.5"/><path d="M13 13l22 22"/></g>)";
constexpr std::string_view coin =
    R"(<circle cx="24" cy="24" r="13" fill="#ead9b0" stroke="#8a6d2b" stroke-width="1.5"/>)";
constexpr std::string_view changing_frame =
    R"(<rect x="3" y="3" width="42" height="42" rx="7" fill="#8d5fe0" fill-opacity=".13" stroke="#8d5fe0" stroke-width="1.5" stroke-dasharray="2 3"/>)";
/// When a tile changes: a clock for each tick, and a footprint for when it is left.
constexpr std::string_view clock_sign =
    R"(<g fill="none" stroke="#1d2027" stroke-width="1.2"><circle cx="7" cy="6" r="4"/><path d="M7 3.5V6h2.5"/></g>)";
constexpr std::string_view footprint_sign =
    R"(<g fill="#1d2027"><ellipse cx="7" cy="4.5" rx="2.4" ry="3.1"/><circle cx="7" cy="9.6" r="1.6"/></g>)";

std::string turned(std::string_view drawing, Direction direction) {
  return fmt::format(R"svg(<g transform="rotate({} 24 24)">{}</g>)svg", degrees_of(direction),
                     drawing);
}

double width_of_note(std::string_view note) { return 6.0 * static_cast<double>(note.size()) + 6; }

std::string note_at(Spot corner, std::string_view note, bool is_dark = false) {
  const double width = std::min(width_of_note(note), 46.0);
  return fmt::format(
      R"(<rect x="{}" y="{}" width="{}" height="12" rx="3" fill="{}" stroke="#465063"/>{})",
      corner.x, corner.y, width, is_dark ? "#1d2027" : "#fff",
      label({corner.x + width / 2, corner.y + 6}, note, 9, is_dark ? "#fff" : "#1d2027"));
}

std::string with_note(std::string_view drawing, std::string_view note) {
  if (note.empty()) return std::string(drawing);
  return fmt::format("<g>{}{}</g>", drawing,
                     note_at({std::max(47 - width_of_note(note), 1.0), 35}, note));
}

std::string amount_note(std::int64_t amount) {
  if (amount == 1) return "";
  return amount < 100'000 ? std::to_string(amount) : "many";
}

/// Items with names of their own need telling apart, and a long name will not fit.
std::string item_note(const Tile& tile) {
  if (tile.item == "key") return "";
  return tile.item.size() <= longest_note ? tile.item : to_utf8(tile.symbol);
}

/// A long name keeps its two ends, where names mostly differ.
std::string signal_note(const std::string& signal) {
  std::u32string letters = utf8::utf8to32(printable(signal));
  if (letters.size() > longest_note) letters.replace(3, letters.size() - 5, U"-");
  return utf8::utf32to8(letters);
}

/// A signal that is named after a colour gets that colour.
std::string_view colour_of_signal(const std::string& signal) {
  using Colour = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Colour, 6> colours{{{"red", "#d63939"},
                                           {"blue", "#2470d6"},
                                           {"green", "#23913f"},
                                           {"purple", "#8445c9"},
                                           {"orange", "#e0700d"},
                                           {"yellow", "#c29b00"}}};
  const auto named = std::ranges::find(colours, to_lower(signal), &Colour::first);
  if (named != colours.end()) return named->second;
  std::size_t sum = 0;
  for (const char byte : signal) sum += static_cast<unsigned char>(byte);
  return colours[sum % colours.size()].second;
}

std::string draw_switch(const std::string& signal) {
  return with_note(
      fmt::format(
          R"(<path d="M22 29L32 11" stroke="#353b47" stroke-width="3.5"/>)"
          R"(<path d="M10 35a12 11 0 0 1 24 0z" fill="#aab4c5" stroke="#353b47" stroke-width="1.5"/>)"
          R"(<circle cx="32" cy="11" r="6" fill="{}" stroke="#353b47" stroke-width="1.5"/>)",
          colour_of_signal(signal)),
      signal_note(signal));
}

std::string draw_plate(const std::string& signal) {
  return with_note(
      fmt::format(
          R"(<g stroke="#353b47" stroke-width="1.5"><ellipse cx="24" cy="25" rx="20" ry="12" fill="#cfd5df"/>)"
          R"(<path d="M11 19v5a13 7 0 0 0 26 0v-5" fill="{0}"/><ellipse cx="24" cy="19" rx="13" ry="7" fill="{0}"/></g>)",
          colour_of_signal(signal)),
      signal_note(signal));
}

/// An inverted gate has a dark note that starts with "!", for "not".
std::string gate_note(const Tile& tile) {
  return note_at({1, 1}, (tile.inverted ? "!" : "") + signal_note(tile.gate), tile.inverted);
}

std::string draw_gate_frame(const Tile& tile) {
  return fmt::format(
      R"(<path d="M5 5h38v38H5z" fill="none" stroke="{0}" stroke-width="1.5" stroke-dasharray="3 3"/>)"
      R"(<path d="M2 2h8v8H2zM38 2h8v8h-8zM2 38h8v8H2zM38 38h8v8h-8z" fill="{0}"/>)",
      colour_of_signal(tile.gate));
}

std::vector<std::string> symbols_of(const Tile& tile) {
  std::vector<std::string> symbols;
  if (tile.goal) symbols.emplace_back(goal);
  if (tile.has(Feature::Breakable)) symbols.emplace_back(block);
  if (tile.has(Feature::Door))
    symbols.push_back(with_note(tile.spends ? door : door_that_spends_nothing, item_note(tile)));
  if (tile.has(Feature::Gives)) symbols.push_back(with_note(key, item_note(tile)));
  if (tile.has(Feature::Gem)) symbols.emplace_back(gem);
  if (tile.has(Feature::Portal))
    symbols.push_back(std::string(portal) + label({24, 23}, to_utf8(tile.symbol), 14, "#fff"));
  if (tile.deadly) symbols.emplace_back(tile.fills ? hole : pit);
  if (!tile.flips.empty()) symbols.push_back(draw_switch(tile.flips));
  if (!tile.plate.empty()) symbols.push_back(draw_plate(tile.plate));
  if (tile.damage > 0) symbols.push_back(with_note(spikes, amount_note(tile.damage)));
  if (tile.heal > 0) symbols.push_back(with_note(heart, amount_note(tile.heal)));
  if (tile.cost > 0) {
    const std::string amount = tile.cost == 1 ? "1" : amount_note(tile.cost);
    symbols.push_back(std::string(coin) +
                      label({24, 24}, amount, amount.size() < 3 ? 15 : 9, "#5c4510"));
  }
  if (tile.stops_pieces) symbols.emplace_back(no_pieces);
  if (tile.stops_crates) symbols.emplace_back(no_crates);
  if (tile.arrow) symbols.push_back(turned(arrow, *tile.arrow));
  return symbols;
}

/// One symbol fills the cell. Up to four share it, the first two on a diagonal, and more stand in
/// rows.
std::string arrange(const std::vector<std::string>& symbols) {
  if (symbols.size() == 1) return symbols.front();
  constexpr std::array<Spot, 4> corners{{{0, 0}, {19, 19}, {19, 0}, {0, 19}}};
  const bool is_crowded = symbols.size() > corners.size();
  const int columns = symbols.size() > 9 ? 4 : 3;
  const double side = 1.0 * cell_size / columns;
  std::string drawing;
  for (int i = 0; const std::string& symbol : symbols) {
    const std::div_t place = std::div(i, columns);
    drawing += placed(is_crowded ? Spot{place.rem * side, place.quot * side}
                                 : corners[static_cast<std::size_t>(i)],
                      scaled(is_crowded ? 1.0 / columns : 0.6, symbol));
    ++i;
  }
  return drawing;
}

/// All that lies flat, under the symbols.
std::string draw_surface(const Tile& tile) {
  std::string drawing(tile.slippery ? ice : floor);
  if (tile.solid) drawing = wall;
  if (tile.has(Feature::Crumbles)) drawing += cracks;
  if (tile.becomes_another()) drawing += changing_frame;
  if (tile.fire) drawing += flames;
  if (tile.fireproof) drawing += fireproofing;
  return drawing;
}

std::string draw_marks(const Tile& tile) {
  return std::string(tile.target ? target : "") + (tile.gate.empty() ? "" : draw_gate_frame(tile));
}

/// Says when the tile changes, and gives the character of the one that it becomes.
std::string change_note(std::string_view sign, char32_t next) {
  return R"(<rect width="28" height="12" rx="3" fill="#fff" stroke="#465063"/>)"
         R"(<path d="M13 3.5l2.5 2.5-2.5 2.5" fill="none" stroke="#465063" stroke-width="1.2"/>)" +
         std::string(sign) + label({22, 6}, to_utf8(next), 10, "#1d2027");
}

/// The notes are large in a cell that shows nothing else, and otherwise keep to its corners.
std::string draw_changes(const Tile& tile, bool has_room) {
  std::vector<std::string> notes;
  if (tile.on_tick) notes.push_back(change_note(clock_sign, *tile.on_tick));
  if (tile.on_leave) notes.push_back(change_note(footprint_sign, *tile.on_leave));
  if (notes.empty()) return "";
  if (has_room && notes.size() == 1) return placed({6, 16}, scaled(1.3, notes[0]));
  return placed({19, 1}, notes[0]) + (notes.size() > 1 ? placed({1, 35}, notes[1]) : "");
}

/// All that stands at the cell's sides, over the symbols.
std::string draw_sides(const Tile& tile) {
  std::string drawing;
  for (const Direction direction : all_directions) {
    if (tile.enter != DirectionSet::all())
      drawing += turned(tile.enter.contains(direction) ? way_in : no_way_in, direction);
  }
  for (const Direction direction : all_directions) {
    if (tile.fence.contains(direction)) drawing += turned(fence, direction);
  }
  return tile.gate.empty() ? drawing : drawing + gate_note(tile);
}

}  // namespace

std::string draw_tile(const Tile& tile, CellLook look) {
  std::vector<std::string> symbols = symbols_of(tile);
  if (tile.start) symbols.emplace_back(start);
  if (tile.helper) symbols.push_back(draw_helper(look.helper));
  if (tile.crate) symbols.push_back(draw_crate(tile.target));
  const bool has_bars = !tile.gate.empty() && look.is_gate_closed.value_or(!tile.inverted);
  return draw_surface(tile) + draw_marks(tile) + (has_bars ? draw_gate_bars(tile) : "") +
         arrange(symbols) + draw_sides(tile) + draw_changes(tile, symbols.empty());
}

std::string draw_ground(const Tile& tile) {
  return draw_tile(without_occupant(tile), {.is_gate_closed = false});
}

std::string draw_gate_bars(const Tile& tile) {
  return fmt::format(
      R"(<path d="M6 4v40M15 4v40M24 4v40M33 4v40M42 4v40M4 6h40M4 24h40M4 42h40" stroke="{}" stroke-width="3.5"/>{})",
      colour_of_signal(tile.gate), gate_note(tile));
}

std::string_view draw_fire() { return flames; }

std::string draw_filled(const Tile& tile) {
  Tile safe = tile;
  safe.deadly = false;
  return draw_surface(safe) + std::string(filled_hole) + draw_marks(safe) +
         arrange(symbols_of(safe)) + draw_sides(safe);
}

Tile without_occupant(Tile tile) {
  tile.start = tile.helper = tile.crate = false;
  return tile;
}

Tile after_taking(Tile tile) {
  tile.set(Feature::Gives | Feature::Gem, false);
  return tile;
}

Tile after_change(Tile tile) {
  if (tile.has(Feature::Crumbles)) return {.deadly = true, .fence = tile.fence};
  tile.feature = Feature::None;
  return tile;
}

}  // namespace tilesolve::svg
