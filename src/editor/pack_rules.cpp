// Reads the rules of a pack's levels, and writes changed ones back into the file.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "editor/level_text.hpp"
#include "editor/pack_text.hpp"
#include "formats/level_file.hpp"
#include "formats/level_writer.hpp"
#include "formats/place_table.hpp"
#include "formats/rule_file.hpp"
#include "formats/toml_editor.hpp"
#include "support/text.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::editor {
namespace {

void append_lines(std::string& text, std::string_view lines) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  text += lines;
}

/// The length of the comments and blank lines that a head opens with, which are about the file.
std::size_t preamble_length(std::string_view head) {
  const TomlEditor lines(head);
  std::size_t length = 0;
  for (std::size_t number = 1; number <= lines.line_count(); ++number) {
    const std::string_view line = trim(lines.line(number));
    if (!line.empty() && !line.starts_with('#')) break;
    length += lines.line(number).size();
  }
  return length;
}

/// `base`, with the changes that the level of this section makes to it.
Rules rules_of_section(Rules base, const toml::table& section) {
  const toml::table& level = *level_tables(section).at(0);
  std::vector<std::string_view> other_keys;
  for (const auto& [key, value] : level) other_keys.push_back(key.str());
  apply_rules(level, other_keys, base);
  return base;
}

/// The section with these lines in place of the rules that it had.
std::string with_rule_lines(const std::string& section, const std::string& lines) {
  const toml::table document = parse_toml(section, "");
  const toml::table& level = *level_tables(document).at(0);
  TomlEditor editor(section);
  editor.insert(editor.offset_of({level.source().begin.line + 1, 1}), lines);
  for (const std::string_view key : rule_keys) {
    if (const auto field = find_field(level, key)) remove_with_headers(editor, *field);
  }
  return editor.result();
}

/// The built-in rule set that has this very text, or null.
const BuiltInRules* find_built_in(std::string_view text) {
  const auto all = built_in_rules();
  const auto found = std::ranges::find(all, text, &BuiltInRules::text);
  return found == all.end() ? nullptr : &*found;
}

/// The head without its `place`, which is no rule.
std::string without_place(const std::string& head) {
  const toml::table document = parse_toml(head, "");
  TomlEditor editor(head);
  if (const auto field = find_field(document, "place")) remove_with_headers(editor, *field);
  return editor.result();
}

/// Moves the head's `place` into the levels that use it, so that the head can be replaced.
void hand_down_place(PackText& pack) {
  const toml::table head = parse_toml(pack.head, "");
  const auto shared = find_field(head, "place");
  if (!shared) return;
  const std::vector<Placed> placed = read_place(*shared).things;
  for (std::string& section : pack.sections) {
    const toml::table document = parse_toml(section, "");
    const toml::table& level = *level_tables(document).at(0);
    if (level.contains("map") && !level.contains("place"))
      section = with_placed(section, placed, false);
  }
  pack.head = without_place(pack.head);
}

/// For a pack whose levels all have the one rule file: that becomes the head.
void share_rules(PackText& pack, const std::string& rules) {
  hand_down_place(pack);
  const std::string old_rules = pack.head.substr(preamble_length(pack.head));
  // The old rules stay as comments if they have some, unless the new ones were edited from them.
  const LevelText first{pack.sections[0]};
  const bool is_edit = find_built_in(rules) == nullptr &&
                       editable_rules(join_pack(pack.head, {&first, 1})) == old_rules;
  pack.head.resize(pack.head.size() - old_rules.size());
  if (!is_edit && old_rules.find('#') != std::string::npos)
    append_lines(pack.head, commented_out(old_rules));
  append_lines(pack.head, head_for(rules));
  for (std::string& section : pack.sections) section = with_rule_lines(section, "");
}

/// For a pack of mixed rules: each level spells out how it differs from the head.
void spell_out_rules(PackText& pack, std::span<const LevelText> levels) {
  Rules base = read_rule_set(parse_toml(pack.head, "")).rules;
  std::vector<std::optional<Rules>> all(levels.size());
  std::vector<const Rules*> known;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const auto& own = levels[index].rules;
    try {
      all[index] =
          own ? editor_rules(*own) : rules_of_section(base, parse_toml(pack.sections[index], ""));
      known.push_back(&all[index].value());
    } catch (const InputError&) {
      continue;  // A level whose rules could not be read stays as it came.
    }
  }
  const bool keeps_head =
      std::ranges::all_of(known, [&](const Rules* rules) { return can_extend(base, *rules); });
  if (!keeps_head) {
    hand_down_place(pack);
    BaseRules nearest = nearest_built_in(known);
    base = std::move(nearest.rules);
    pack.head = commented_out(pack.head);
    append_lines(pack.head, fmt::format("extends = {}\n\n", toml_string(nearest.name)));
  }
  for (std::size_t index = 0; index < levels.size(); ++index) {
    if (const auto& rules = all[index]; rules && (levels[index].rules || !keeps_head))
      pack.sections[index] = with_rule_lines(pack.sections[index], write_changes(base, *rules));
  }
}

}  // namespace

std::string join_pack(std::string_view head, std::span<const LevelText> levels) {
  PackText pack{std::string(head), {}};
  for (const LevelText& level : levels) pack.sections.push_back(level.text);

  const auto has_rules = [](const LevelText& level) { return level.rules.has_value(); };
  if (std::ranges::any_of(levels, has_rules)) {
    if (head.empty() && levels.size() == 1) pack = split_pack(levels[0].text);
    const auto& first = levels[0].rules;
    if (first && std::ranges::count(levels, first, &LevelText::rules) == std::ssize(levels)) {
      share_rules(pack, *first);
    } else {
      spell_out_rules(pack, levels);
    }
  }
  for (const std::string& section : pack.sections) append_lines(pack.head, section);
  return pack.head;
}

Rules editor_rules(const std::string& text) {
  Rules rules = *read_rules(text);
  if (rules.tiles.empty()) throw InputError("these rules have no tiles");
  return rules;
}

Rules rules_of_level(const toml::table& document) {
  return rules_of_section(read_rule_set(document).rules, document);
}

std::string editable_rules(std::string_view file) {
  const toml::table document = parse_toml(file, "");
  const Rules rules = rules_of_level(document);
  for (const auto& [name, text] : built_in_rules()) {
    if (*load_rules(std::string(name)) == rules) return std::string(text);
  }
  if (read_rule_set(document).rules != rules) return write_rules(rules);
  const std::string head = without_place(split_pack(file).head);
  return head.substr(preamble_length(head));
}

std::string head_for(const std::string& rules) {
  if (const BuiltInRules* built_in = find_built_in(rules))
    return fmt::format("extends = {}\n\n", toml_string(built_in->name));
  return fmt::format("{}\n\n", trim(rules));
}

void remove_with_headers(TomlEditor& editor, const TomlField& field) {
  const toml::table* table = field.node().as_table();
  if (table == nullptr || table->is_inline()) {
    editor.remove(field);
    return;
  }
  const std::vector<TomlField> fields = fields_of(*table);
  const toml::source_position key = field.key_source().begin;
  // A header or a dotted key that goes on to name a field of the table is that field's line.
  if (fields.empty() || fields.front().key_source().begin.line != key.line)
    editor.remove_lines(field.key_source());
  for (const TomlField& inner : fields) remove_with_headers(editor, inner);
}

std::string commented_out(std::string_view text) {
  const TomlEditor lines(text);
  std::string comments;
  for (std::size_t number = 1; number <= lines.line_count(); ++number) {
    const std::string_view line = trim(lines.line(number));
    if (line.empty()) continue;
    comments += fmt::format("{}{}\n", line.starts_with('#') ? "" : "# ", printable(line));
  }
  return comments;
}

}  // namespace tilesolve::editor
