// Cuts a level file into a head and sections, and joins them again. Edits change a section in
// place, so comments, layout and keys that the editor does not know about all stay.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/toml_editor.hpp"
#include "tilesolve/editor.hpp"

namespace tilesolve::editor {

struct PackText {
  /// All that belongs to no level: the shared rules, and the comments around them.
  std::string head;
  /// Each has one `[[level]]`, with the comments that stand right above it.
  std::vector<std::string> sections;
};

/// A level that is not written under `[[level]]` is moved there.
PackText split_pack(std::string_view text);

/// One level file, in which every level has its own rules.
std::string join_pack(std::string_view head, std::span<const LevelText> levels);

/// Reads rules that a level can be drawn under.
Rules editor_rules(const std::string& text);

/// The rules of the first level of a file, whatever its map is like.
Rules rules_of_level(const toml::table& document);

/// Those rules as a rule file to edit. Where it can be, that is the text that the user wrote.
std::string editable_rules(std::string_view file);

/// The head of a file under these rules. A built-in rule set is named, and not spelt out.
std::string head_for(const std::string& rules);

/// Removes a key and its value, with the table headers that it has.
void remove_with_headers(TomlEditor& editor, const TomlField& field);

std::string commented_out(std::string_view text);

}  // namespace tilesolve::editor
