// Reads rules, levels and moves from text.
//
// A plain map is rows of characters, and gets its rules from the caller. A level file is TOML that
// holds rules and maps together. `open_levels` reads a file of either kind, or a Tiled map, and is
// what most programs need. All text is UTF-8, and bad input throws InputError.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tilesolve/error.hpp"
#include "tilesolve/file_source.hpp"
#include "tilesolve/level.hpp"

namespace tilesolve {

struct BuiltInRules {
  std::string_view name;
  /// Its text as a rule file. The first line is a comment that describes it.
  std::string_view text;
};

std::span<const BuiltInRules> built_in_rules();

/// Loads a built-in rule set, or else the rule file at that path. That may not have a `place`.
std::shared_ptr<const Rules> load_rules(const std::string& name_or_path,
                                        const FileSource& source = disk());

/// Reads the text of a rule file. Its `extends` starts from the folder of `file`.
std::shared_ptr<const Rules> read_rules(std::string_view text,
                                        const std::filesystem::path& file = "",
                                        const FileSource& source = disk());

/// Reads a text that holds one plain map. `file` is for messages.
Level read_map(std::string_view text, const std::shared_ptr<const Rules>& rules,
               const std::string& file = "");

/// Like `read_map`, for a board that need not be a level yet: it may lack its start, say.
Board read_board(std::string_view text, const Rules& rules, const std::string& file = "");

/// Reads rows that have one character for each cell, and no separators. An error's line and column
/// are the row and column of its cell.
Board read_rows(std::span<const std::string_view> rows, const Rules& rules);

/// Reads moves as letters or words, in either case, with or without separators. "2:U" moves
/// helper 2. A bare number repeats the letter or the bracket after it, as in Sokoban's "3r2(lU)".
Moves read_moves(std::string_view text);

/// One entry of a level's `expect`.
struct Expected {
  std::string field;
  /// The expected value, as JSON text.
  std::string value;
  Location where;
};

struct NamedLevel {
  std::string name;
  Level level;
  std::vector<Expected> expect;
  /// What a reader has to tell the user about how it understood the file.
  std::vector<std::string> notes;
  /// Its place in its file, from 1. Bad levels count too.
  std::size_t position = 1;
  /// The other files that were read for it: rules, tilesets and templates.
  std::vector<std::filesystem::path> linked_files;
};

/// The error of a level that could not be read, with the name and position that it would have had.
class LevelError : public InputError {
 public:
  LevelError(const InputError& error, std::string name, std::size_t position = 1)
      : InputError(error), name_(std::move(name)), position_(position) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t position() const { return position_; }

 private:
  std::string name_;
  std::size_t position_;
};

/// The levels of a file. A bad level does not spoil the rest.
struct LevelSet {
  std::vector<NamedLevel> levels;
  std::vector<LevelError> errors;
};

struct ReadOptions {
  /// A built-in name or a path: the rules for a plain map, or for a file with no `extends`.
  std::optional<std::string> rules;
  /// Where the files that the text names are found.
  const FileSource* source = &disk();
};

/// Reads a level file or plain maps. A `.toml` name means a level file; any other is told by its
/// content. Paths in the text start from the folder of `file`.
/// Throws InputError for a fault that affects the whole file.
LevelSet read_levels(std::string_view text, const std::filesystem::path& file = "",
                     const ReadOptions& options = {});

/// Like `read_levels`, but the text may also be a Tiled map.
LevelSet read_any_levels(std::string_view text, const std::filesystem::path& file = "",
                         const ReadOptions& options = {});

/// Reads a file of any supported kind. "-" is standard input.
LevelSet open_levels(const std::filesystem::path& file, const ReadOptions& options = {});

/// Whether the name ends in .tmx, .tmj or .json.
bool has_tiled_extension(const std::filesystem::path& file);

/// Whether `open_levels` takes this as one of Tiled's files, by its name or else by its content.
bool is_tiled_file(std::string_view text, const std::filesystem::path& file);

}  // namespace tilesolve
