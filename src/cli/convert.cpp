#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/json_errors.hpp"
#include "cli/save_levels.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "contest/data_sets.hpp"
#include "formats/level_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"
#include "tilesolve/twins.hpp"
#include "tilesolve/words.hpp"

namespace tilesolve::cli {
namespace {

/// Both are kept, but a pack seldom wants them.
void note_repeats(std::span<const NamedLevel> levels) {
  constexpr std::size_t most_listed = 10;
  std::map<std::string, std::size_t> by_key;
  std::map<std::string, std::size_t> by_name;
  std::size_t repeats = 0;
  const auto note = [&](auto& first_with, const std::string& key, std::size_t index,
                        const char* how) {
    const std::size_t first = first_with.try_emplace(key, index).first->second;
    if (first == index || ++repeats > most_listed) return;
    print_note(fmt::format("levels {} ({}) and {} ({}) {}\n", first + 1,
                           printable(levels[first].name), index + 1, printable(levels[index].name),
                           how));
  };
  for (std::size_t index = 0; index < levels.size() && levels.size() > 1; ++index) {
    note(by_key, canonical_key(levels[index].level), index,
         "are twins: the same but for rotation, mirroring or what cannot be reached");
    note(by_name, levels[index].name, index, "have the same name");
  }
  if (repeats > most_listed)
    print_note(fmt::format("and {} more twins or equal names\n", repeats - most_listed));
}

struct Convert {
  std::vector<std::string> files;
  std::optional<std::string> output;
  std::optional<std::string> problem;
  bool json = false;
  bool prompt = false;
  LevelOptions input;

  void declare(Command& command) {
    command.arguments("FILE", files, level_files_help);
    command.text({"-o,--output", "OUT",
                  "Where to write; .tmx, .tmj or .json is a Tiled map, and .xsb or .sok a Sokoban "
                  "file (default: standard output)"},
                 output);
    command.text({"--problem", "PROBLEM", "Read the files as this contest problem's input"},
                 problem);
    command.flag("--json", json,
                 "Print each level's name, rules and map as one JSON object a line");
    command.flag("--prompt", prompt, "Write each level and its rules in plain words instead");
    input.declare(command);
  }

  [[nodiscard]] ExitCode run() const {
    if (json && prompt) throw InputError("--json and --prompt cannot both be given");
    if (prompt && output &&
        (extension_of(*output) == ".toml" || has_tiled_extension(*output) ||
         has_sokoban_extension(*output)))
      throw InputError("a prompt is plain text, and no level file: name it .txt");
    refuse_overwriting(files, output);
    const LevelSet set = input.read(files, problem ? contest_reader() : nullptr);
    for (const NamedLevel& entry : set.levels) refuse_overwriting(entry.linked_files, output);
    if (json) {
      for_each_level(
          set, 1,
          [](const NamedLevel& entry) { return [&entry] { print(to_json(entry) + '\n'); }; },
          [](const LevelError& error) { print_json_error(error); });
    }
    // A file with levels missing could pass for the whole pack.
    const bool is_to_file = output.value_or("-") != "-";
    if (is_to_file ? set.errors.empty() : !json) save(set.levels);
    if (is_to_file && !set.errors.empty())
      print_note("tilesolve: some input was bad, so no file was written\n");
    return set.errors.empty() ? ExitCode::Yes : ExitCode::BadInput;
  }

  void save(std::span<const NamedLevel> levels) const {
    if (!prompt) {
      save_levels(levels, output);
      return note_repeats(levels);
    }
    std::string text;
    for (const NamedLevel& entry : levels)
      text += (text.empty() ? "" : "\n---\n\n") + to_prompt(Game(entry.level));
    print_to(output, text);
  }

  [[nodiscard]] LevelOptions::Reader contest_reader() const {
    contest::Problem kind = contest::find_problem(problem.value());
    if (input.read_options().rules)
      throw InputError("a contest problem has its own rules, so --rules cannot be given");
    return [kind = std::move(kind)](const std::string& file) {
      LevelSet set{contest::read_data_sets(kind, read_file(file), display_name(file))};
      std::size_t position = 0;
      for (NamedLevel& entry : set.levels) entry.position = ++position;
      return set;
    };
  }
};

}  // namespace

void add_convert(CommandLine& line) {
  line.add<Convert>(
      {"convert",
       "Write any input as one self-contained level file, Sokoban file or Tiled map",
       {"tilesolve convert map.txt --rules ice -o level.toml",
        "tilesolve convert one.toml two.toml -o pack.toml",
        "tilesolve convert level.toml -o level.tmx", "tilesolve convert pack.toml -o pack.xsb",
        "tilesolve convert --problem curling input.txt"}});
}

}  // namespace tilesolve::cli
