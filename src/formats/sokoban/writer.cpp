#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "formats/sokoban/conventions.hpp"
#include "support/text.hpp"
#include "tilesolve/tile_kinds.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve {
namespace sokoban {
namespace {

[[noreturn]] void refuse_level(const NamedLevel& entry, std::string_view what) {
  throw InputError(fmt::format("a Sokoban file cannot hold {}, which has {}: write a level file",
                               quote(entry.name), what));
}

/// Returns the rule that makes this another game than Sokoban, if there is one.
std::optional<std::string_view> find_foreign_rule(const Rules& rules) {
  if (rules.win.goal || !rules.win.targets) return "another way to win";
  if (rules.edge != Edge::Wall) return "an edge to fall from";
  if (rules.movement != straight_movement() || rules.turns) return "other moves";
  if (rules.max_moves) return "a move limit";
  if (rules.push != Push::Follow) return "a pusher that stays";
  if (rules.crate_travel == CrateTravel::Slide) return "crates that slide";
  return std::nullopt;
}

std::vector<std::string> rows_of(const NamedLevel& entry) {
  static const auto sokoban = load_rules("sokoban");
  const Level& level = entry.level;
  std::string symbols(level.rules().tiles.size(), ' ');
  for (const TileId id : level.tiles_used()) {
    Tile tile = level.rules().tiles[id];
    tile.placed_on.reset();
    const auto same = std::ranges::find_if(
        sokoban->tiles, [&](const Tile& known) { return behave_alike(tile, known); });
    if (same == sokoban->tiles.end()) refuse_level(entry, "the tile " + quote(name_of(tile)));
    symbols[id] = static_cast<char>(same->symbol);
  }
  std::vector<std::string> rows;
  for (Cell cell = 0; cell < level.board().size(); ++cell) {
    if (level.board().point_of(cell).x == 0) rows.emplace_back();
    rows.back() += symbols[level.board()[cell]];
  }
  // What is written must read back as the same level.
  const Level drawn(sokoban,
                    read_rows(std::vector<std::string_view>(rows.begin(), rows.end()), *sokoban));
  bool is_same = false;
  try {
    is_same = apply_conventions(drawn, IfOpen::Keep).board() == drawn.board();
  } catch (const InputError&) {
    refuse_level(entry, "no empty target in reach");
  }
  if (!is_same) refuse_level(entry, "a target that is walled off");
  return rows;
}

std::string write_board(std::vector<std::string> rows) {
  const bool keeps_width = std::ranges::any_of(rows, [](auto& row) { return row.back() != ' '; });
  std::string text;
  for (std::string& row : rows) {
    // Spaces alone would read as a blank line, or leave the board narrower.
    if (!keeps_width || trim(row).empty()) std::ranges::replace(row, ' ', '-');
    text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace
}  // namespace sokoban

std::string write_sokoban(std::span<const NamedLevel> levels) {
  std::string text;
  for (const NamedLevel& entry : levels) {
    if (const auto rule = sokoban::find_foreign_rule(entry.level.rules()))
      sokoban::refuse_level(entry, *rule);
    text += fmt::format("{}{}Title: {}\n", text.empty() ? "" : "\n",
                        sokoban::write_board(sokoban::rows_of(entry)), printable(entry.name));
  }
  return text;
}

}  // namespace tilesolve
