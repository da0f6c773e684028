// What a level editor needs beside the library. It works on levels that are not valid yet, and
// edits the text of their files in place, so that comments and layout stay. Only the npm package
// links it.
//
// A pack is a level file that is cut into a head and one section a level. `rules` is the text of a
// rule file. bindings/js/src/editor-types.ts has the fields of the answers that are JSON.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tilesolve/placement.hpp"
#include "tilesolve/read.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve::editor {

/// One code point a cell.
using Rows = std::vector<std::string>;

struct Section {
  std::string text;
  /// Empty for a level that has no board to show.
  std::optional<std::string> name;
};

struct Opened {
  std::string head;
  std::vector<Section> sections;
  std::vector<InputError> faults;
  /// The line on which a contest input goes on after its last data set, or 0.
  std::size_t unread_line = 0;
};

/// Plain maps get `rules`, and a level file with no `extends` the rule set `built_in`.
Opened open_text(std::string_view text, const std::string& file, const std::string& rules,
                 const std::string& built_in);
Opened open_contest_input(std::string_view text, const std::string& problem);

struct LevelText {
  /// A section or, in a pack with no head, a whole file with a top-level map.
  std::string text;
  /// Replaces the rules of the head and of the section. It is kept beside the text, as two levels
  /// of one file cannot extend different rule sets.
  std::optional<std::string> rules;
  /// What was typed in the place of the rules, for as long as it has an error.
  std::optional<std::string> broken_rules;
};

struct LevelView {
  /// A level file with this level alone.
  std::string file;
  std::string rules;
  Rows rows;
  std::vector<Placed> placed;
  std::vector<Expected> expect;
  /// Its line and column are a row and column of the board.
  std::optional<InputError> fault;
};

struct Change {
  std::optional<std::string> name;
  std::optional<std::string> rules;
  std::optional<Rows> rows;
  std::optional<std::vector<Placed>> placed;
  std::optional<std::vector<Expected>> expect;
};

LevelView describe_level(std::string_view head, const LevelText& level);
LevelText edit_level(std::string_view head, LevelText level, const Change& change);
/// Returns one level file, in which every level has its own rules.
std::string write_pack(std::string_view head, std::vector<LevelText> levels);

/// Returns the rules with one of the additions that `list_choices` has, and keeps their comments.
std::string add_to_rules(const std::string& rules, std::string_view title);

// These return SVG, with no title or legend.
std::string draw_cell(const Rules& rules, TileId id, std::span<const Thing> things,
                      std::string_view look, std::size_t helper, bool is_burning);
std::string draw_helper(std::size_t number);
std::string draw_crate(bool is_on_target);
std::string draw_board(const Level& level);

// These return JSON.
std::string list_choices();
std::string describe_rules(const std::string& rules);
std::string find_stand_ins(const std::string& from, const std::string& to);
std::string find_problems(std::string_view text);
std::string convert(std::string_view level_file, const std::filesystem::path& output);

/// Takes each part of a search's answer as soon as it is known.
using Notify = std::function<void(const std::string& json)>;
std::string assess(const Level& level, const Limits& limits, const Notify& notify);
std::string improve(const Level& level, bool allows_new_tiles, const Limits& limits,
                    const Notify& notify);
std::string judge(const Level& level, const std::string& problem, std::int64_t data_set,
                  const Limits& limits);

}  // namespace tilesolve::editor
