#include <algorithm>
#include <array>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_errors.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "formats/level_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"

namespace tilesolve::cli {
namespace {

struct Render {
  std::string file;
  std::optional<std::string> output;
  RenderJob job;
  LevelOptions input;
  SearchOptions search;

  void declare(Command& command) {
    command.argument("FILE", file, "The level, or a pack for a contact sheet; - is standard input");
    command.text(
        {"-o,--output", "OUT.svg", "Where to write the picture (default: standard output)"},
        output);
    command.flag("--animate", job.animates, "Play the solution");
    command.flag("--analysis", job.shows_analysis,
                 "Show the moves to win from each cell, and where one can be stuck");
    input.declare(command);
    search.declare(command,
                   "Time for one level (default: no limit, or 5 with --analysis or a pack)");
  }

  ExitCode run() {
    refuse_overwriting(std::array{file}, output);
    const std::string extension =
        to_lower(std::filesystem::path(output.value_or("")).extension().string());
    if (std::ranges::count(std::array{".png", ".jpg", ".jpeg", ".gif", ".pdf"}, extension) > 0) {
      throw InputError("the picture is SVG: name it .svg, and convert it from there");
    }
    const bool is_to_file = output && *output != "-";
    if (search.json() && !is_to_file)
      throw InputError("--json needs -o, since the picture would go to standard output too");
    const LevelSet set = input.read({file});
    for (const NamedLevel& entry : set.levels) refuse_overwriting(entry.linked_files, output);
    // A file with a level that cannot be read gets no picture, which would pass for the whole pack.
    for (const LevelError& error : set.errors) {
      if (search.json()) print_json_error(error);
    }
    if (!set.errors.empty()) return ExitCode::BadInput;

    job.title = default_name(file);
    job.threads = search.threads();
    const std::size_t count = set.levels.size();
    const auto [svg, outcomes] =
        run_job(job, set.levels, search.limits(count == 1 ? set.levels[0].name : job.title, count));
    print_to(output, svg);
    ExitCode code = was_interrupted() ? ExitCode::LimitReached : ExitCode::Yes;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
      const NamedLevel& entry = set.levels[index];
      if (search.json()) print(to_json(entry.name, entry.level, outcomes[index]) + '\n');
      code = worst(code, exit_code_of(outcomes[index].status));
    }
    return code;
  }
};

}  // namespace

void add_render(CommandLine& line) {
  line.add<Render>(
      {"render",
       "Draw a level and its solution, or a whole pack, as an SVG picture",
       {"tilesolve render level.toml -o level.svg", "tilesolve render pack.toml -o sheet.svg",
        "tilesolve render pack.toml --level 2 --animate -o play.svg"}});
}

}  // namespace tilesolve::cli
