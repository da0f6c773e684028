#include <algorithm>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/json_errors.hpp"
#include "cli/save_levels.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "contest/data_sets.hpp"
#include "support/files.hpp"
#include "tilesolve/json.hpp"

namespace tilesolve::cli {
namespace {

struct Convert {
  std::vector<std::string> files;
  std::optional<std::string> output;
  std::optional<std::string> problem;
  bool json = false;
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
    input.declare(command);
  }

  [[nodiscard]] ExitCode run() const {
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
    if (is_to_file ? set.errors.empty() : !json) save_levels(set.levels, output);
    if (is_to_file && !set.errors.empty())
      print_note("tilesolve: some input was bad, so no file was written\n");
    return set.errors.empty() ? ExitCode::Yes : ExitCode::BadInput;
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
