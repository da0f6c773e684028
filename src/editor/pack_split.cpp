// Cuts a level file into its head and its levels, by whole lines.
#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "editor/pack_text.hpp"
#include "formats/level_file.hpp"
#include "formats/toml_editor.hpp"
#include "support/text.hpp"

namespace tilesolve::editor {
namespace {

/// Gives each line of a file to a part: 0 is the head, and the levels count from 1.
class LineOwners {
 public:
  explicit LineOwners(const TomlEditor& text) : text_(text), owners_(text.line_count() + 1) {}

  /// Claims the lines of a value, or the header of a table and the lines of all that is in it.
  void claim(const toml::node& node, std::size_t part) {
    const toml::table* table = node.as_table();
    const bool has_parts = table != nullptr && !table->is_inline();
    const auto& [begin, end, path] = node.source();
    for (std::size_t line = begin.line; line <= (has_parts ? begin : end).line; ++line)
      owners_.at(line) = part;
    if (!has_parts) return;
    for (const TomlField& field : fields_of(*table)) claim(field.node(), part);
  }

  /// A comment goes with the line right below it. Other lines go with the line above them.
  std::vector<std::string> parts(std::size_t count) {
    for (std::size_t line = owners_.size() - 2; line > 0; --line) {
      if (!owners_[line] && trim(text_.line(line)).starts_with('#'))
        owners_[line] = owners_[line + 1];
    }
    std::vector<std::string> parts(count);
    std::size_t part = 0;
    for (std::size_t line = 1; line < owners_.size(); ++line) {
      part = owners_[line].value_or(part);
      parts[part] += text_.line(line);
    }
    return parts;
  }

 private:
  const TomlEditor& text_;
  std::vector<std::optional<std::size_t>> owners_;
};

/// The section for the `name`, `map`, `expect` and `place` of a file with a top-level map.
std::string section_from_keys(const std::string& keys, std::string_view line_end) {
  TomlEditor editor(keys);
  const toml::table table = parse_toml(keys, "");
  for (const auto& [key, value] : table) {
    if (!value.is_table()) continue;
    const std::size_t begin = editor.offset_of(value.source().begin);
    if (keys[begin] == '[') editor.insert(begin + 1, "level.");
  }
  return fmt::format("[[level]]{}{}", line_end, editor.result());
}

/// The sections for `level = [{ ... }, { ... }]`, each with the comments before it.
std::vector<std::string> sections_from_array(const std::string& lines) {
  const TomlEditor text(lines);
  const toml::table document = parse_toml(lines, "");
  const toml::array& levels = *document["level"].as_array();
  const auto comments_between = [&](toml::source_position from, toml::source_position to) {
    const TomlEditor gap(text.text_of({from, to, nullptr}));
    std::string comments;
    for (std::size_t number = 1; number <= gap.line_count(); ++number) {
      const std::string_view line = gap.line(number);
      comments += line.substr(std::min(line.find('#'), line.size()));
    }
    return comments;
  };
  std::vector<std::string> sections;
  toml::source_position done{1, 1};
  for (const toml::node& level : levels) {
    std::string section = comments_between(done, level.source().begin) + "[[level]]\n";
    const auto add_keys = [&](const auto& self, const toml::table& table,
                              const std::string& prefix) -> void {
      for (const TomlField& field : fields_of(table)) {
        const std::string key = prefix + toml_key(field.key());
        const toml::table* inner = field.node().as_table();
        if (inner != nullptr && !inner->empty()) {
          self(self, *inner, key + '.');
        } else {
          section += fmt::format("{} = {}\n", key, text.text_of(field.node().source()));
        }
      }
    };
    add_keys(add_keys, *level.as_table(), "");
    sections.push_back(section + '\n');
    done = level.source().end;
  }
  sections.back() +=
      comments_between(done, {static_cast<toml::source_index>(text.line_count() + 1), 1});
  return sections;
}

}  // namespace

PackText split_pack(std::string_view text) {
  const toml::table document = parse_toml(text, "");
  const auto levels = level_tables(document);
  const TomlEditor lines(text);
  const bool has_top_level_map = levels.at(0) == &document;
  const bool has_headers = !has_top_level_map && !levels[0]->is_inline();

  LineOwners owners(lines);
  for (const TomlField& field : fields_of(document)) {
    const std::string_view key = field.key();
    if (key == "level" && has_headers) continue;
    const bool is_of_level = key == "level" || key == "name" || key == "map" || key == "expect" ||
                             (key == "place" && has_top_level_map);
    owners.claim(field.node(), is_of_level ? 1 : 0);
  }
  for (std::size_t index = 0; has_headers && index < levels.size(); ++index)
    owners.claim(*levels[index], index + 1);

  const std::vector<std::string> parts = owners.parts(levels.size() + 1);
  if (has_headers) return {parts[0], {parts.begin() + 1, parts.end()}};
  if (has_top_level_map) return {parts[0], {section_from_keys(parts[1], lines.line_end())}};
  return {parts[0], sections_from_array(parts[1])};
}

}  // namespace tilesolve::editor
