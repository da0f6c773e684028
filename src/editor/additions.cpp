#include "editor/additions.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/pack_text.hpp"
#include "formats/level_writer.hpp"
#include "formats/tile_table.hpp"
#include "support/text.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::editor {
namespace {

struct Addition {
  std::string_view title;
  /// Lines of a rule file. Its tiles and kinds of move join those that the rules have.
  std::string_view text;
};

constexpr std::array tile_additions{
    Addition{"Fire", R"(tiles.F = { name = "fire", fire = true }
                        tiles.P = { name = "stone", fireproof = true })"},
    Addition{"Spikes that rise and sink",
             R"(tiles.u = { name = "sunk spikes", becomes = { tick = "n" } }
                tiles.n = { name = "rising spikes", becomes = { tick = "A" } }
                tiles.A = { name = "risen spikes", deadly = true, becomes = { tick = "u" } })"},
    Addition{"Ice that bears two visits",
             R"(tiles.2 = { name = "thick ice", becomes = { leave = "1" } }
                tiles.1 = { name = "thin ice", becomes = { leave = "0" } }
                tiles.0 = { name = "water", deadly = true })"},
    Addition{"Sand to rake",
             R"(tiles.s = { name = "sand", gem = true, slippery = true, becomes = { leave = "r" } }
                                tiles.r = { name = "raked sand", solid = true })"},
    Addition{"Mud that costs more", R"(minimize = "cost"
                                       tiles.m = { name = "mud", cost = 3 })"},
    Addition{"Tiles that stop only crates or pieces",
             R"(tiles.R = { name = "rim", solid = "crates" }
                tiles.Y = { name = "bar", solid = "pieces" })"}};

constexpr std::array move_additions{
    Addition{"Diagonal moves", R"(movement = [{ steps = "diagonal" }])"},
    Addition{"Three knight moves", R"(movement = [{ steps = "knight", uses = 3 }])"},
    Addition{"Runs of up to three legs", R"(movement = [{ steps = "straight", range = [1, 3] }])"},
    Addition{"Waiting", R"(movement = [{ steps = "wait" }])"},
    Addition{"Turns that cost", R"(minimize = "cost"
                                   turns = { quarter = 1, back = 2 })"},
    Addition{"A win by leaving the board", R"(edge = "exit")"}};

std::vector<std::string_view> titles_of(std::span<const Addition> additions) {
  std::vector<std::string_view> titles(additions.size());
  std::ranges::transform(additions, titles.begin(), &Addition::title);
  return titles;
}

Rules read_addition(std::string_view title) {
  for (const auto& additions :
       {std::span<const Addition>(tile_additions), std::span<const Addition>(move_additions)}) {
    const auto found = std::ranges::find(additions, title, &Addition::title);
    if (found != additions.end())
      return *read_rules(fmt::format("extends = 'none'\n{}", found->text));
  }
  throw InputError(fmt::format("there is no addition {}", quote(title)));
}

/// A tile whose character is taken gets another, unless the rules have it from an earlier time.
void add_tiles(Rules& rules, const Rules& added) {
  std::map<char32_t, char32_t> symbols;
  char32_t spare = U'a';
  for (const Tile& tile : added.tiles) {
    const auto known = std::ranges::find(rules.tiles, tile.name, &Tile::name);
    const bool is_known = known != rules.tiles.end() && known->fire == tile.fire &&
                          known->becomes_another() == tile.becomes_another() && !known->is_ground();
    char32_t symbol = is_known ? known->symbol : tile.symbol;
    while (!is_known &&
           (rules.find_tile(symbol) || (symbol != tile.symbol && added.find_tile(symbol)))) {
      symbol = spare;
      spare = spare == U'z' ? U'─' : spare + 1;
    }
    symbols[tile.symbol] = symbol;
  }
  for (Tile tile : added.tiles) {
    tile.symbol = symbols.at(tile.symbol);
    if (tile.on_leave) tile.on_leave = symbols.at(*tile.on_leave);
    if (tile.on_tick) tile.on_tick = symbols.at(*tile.on_tick);
    if (!rules.find_tile(tile.symbol)) rules.define(std::move(tile));
  }
}

/// A step has one kind only, so the new kind takes its steps from the others.
void add_kind(std::vector<MoveKind>& movement, const MoveKind& added) {
  for (MoveKind& kind : movement)
    std::erase_if(kind.steps,
                  [&](Offset step) { return std::ranges::count(added.steps, step) > 0; });
  std::erase_if(movement, [](const MoveKind& kind) { return kind.steps.empty(); });
  movement.push_back(added);
}

Rules with_addition(Rules rules, const Rules& added) {
  const Rules unset;
  add_tiles(rules, added);
  if (added.movement != unset.movement) add_kind(rules.movement.edit(), added.movement[0]);
  if (added.minimize != unset.minimize) rules.minimize = added.minimize;
  if (added.turns) rules.turns = added.turns;
  if (added.edge != unset.edge) rules.edge = added.edge;
  if (rules.edge == Edge::Exit) rules.win.goal = true;
  check_rules(rules);
  return rules;
}

/// The keys that changed go below `extends`, and the new tiles at the end.
std::string edit_in_place(const std::string& text, const Rules& old, const Rules& rules) {
  Rules with_old_tiles = rules;
  with_old_tiles.tiles = old.tiles;
  const std::string lines = write_changes(old, with_old_tiles);
  const toml::table document = parse_toml(text, "");
  TomlEditor editor(text);
  const auto base = find_field(document, "extends");
  editor.insert(base ? editor.offset_of({base->node().source().end.line + 1, 1}) : 0, lines);
  const toml::table changes = parse_toml(lines, "");
  for (const auto& [key, value] : changes) {
    if (const auto field = find_field(document, key.str())) remove_with_headers(editor, *field);
  }
  std::string edited = editor.result();
  for (const Tile& tile : std::span(rules.tiles).subspan(old.tiles.size())) {
    edited += fmt::format("\n[tiles.{}]\n{}\n", toml_key(to_utf8(tile.symbol)),
                          fmt::join(write_properties(tile), "\n"));
  }
  return edited;
}

bool states(const std::string& text, const Rules& rules) try {
  return *read_rules(text) == rules;
} catch (const InputError&) {
  return false;
}

}  // namespace

std::vector<std::string_view> titles_of_tiles() { return titles_of(tile_additions); }
std::vector<std::string_view> titles_of_moves() { return titles_of(move_additions); }

std::string add_to_rules(const std::string& rules, std::string_view title) {
  const Rules old = editor_rules(rules);
  const Rules wanted = with_addition(old, read_addition(title));
  if (wanted == old) return rules;
  const std::string text = std::string(trim(head_for(rules))) + '\n';
  std::string edited = edit_in_place(text, old, wanted);
  if (states(edited, wanted)) return edited;
  // TOML cannot add to `tiles = { ... }`, so such rules are written anew, under the old text.
  return commented_out(text) + write_rules(wanted);
}

}  // namespace tilesolve::editor
