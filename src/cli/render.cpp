#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/format.h>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/json_errors.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "formats/level_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"
#include "tilesolve/svg.hpp"

namespace tilesolve::cli {
namespace {

struct Render {
  std::string file;
  std::optional<std::string> output;
  PictureOptions picture;
  bool shows_analysis = false;
  LevelOptions input;
  SearchOptions search;

  void declare(Command& command) {
    command.argument("FILE", file, "The level, or a pack for a contact sheet; - is standard input");
    command.text(
        {"-o,--output", "OUT.svg", "Where to write the picture (default: standard output)"},
        output);
    command.flag("--animate", picture.animate, "Play the solution");
    command.flag("--analysis", shows_analysis,
                 "Show the moves to win from each cell, and where one can be stuck");
    input.declare(command);
    search.declare(command,
                   "Time for one level (default: no limit, or 5 with --analysis or a pack)");
  }

  [[nodiscard]] ExitCode run() const {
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
    return set.levels.size() == 1 && set.errors.empty() ? draw_level(set.levels.front())
                                                        : draw_sheet(set);
  }

  [[nodiscard]] ExitCode draw_level(const NamedLevel& entry) const {
    check_picture_size(entry.level.board());

    const Limits limits = search.limits(
        entry.name, 1, shows_analysis ? std::optional(time_to_analyze) : std::nullopt);
    const Analysis analysis = analyze(entry.level, limits, {.cells = shows_analysis});
    print_to(output, render_svg(entry.name, entry.level, analysis, picture));
    if (search.json()) print(to_json(entry.name, entry.level, analysis.outcome) + '\n');
    return exit_code_of(analysis.outcome.status);
  }

  /// A file with a level that cannot be read gets no picture, which would pass for the whole pack.
  [[nodiscard]] ExitCode draw_sheet(const LevelSet& set) const {
    if (!set.errors.empty()) {
      if (search.json())
        for (const LevelError& error : set.errors) print_json_error(error);
      return ExitCode::BadInput;
    }
    if (picture.animate || shows_analysis) {
      throw InputError(
          {display_name(file)},
          fmt::format("there are {} levels, and {} shows one: choose it with --level",
                      set.levels.size(), picture.animate ? "--animate" : "--analysis"));
    }
    check_sheet_size(set.levels);

    std::vector<SheetEntry> sheet;
    const auto measure = [&](const NamedLevel& entry) -> OrderedJobs::Delivery {
      const Limits limits = search.limits(entry.name, set.levels.size(), time_to_analyze);
      return [&, analysis = analyze(entry.level, limits, {.challenge = true})] {
        sheet.push_back({entry.name, entry.level, analysis});
      };
    };
    ExitCode code = for_each_level(set, search.threads(), measure, [](const LevelError&) {});
    print_to(output, render_sheet_svg(default_name(file), sheet));
    for (const auto& [name, level, analysis] : sheet) {
      if (search.json()) print(to_json(name, level, analysis.outcome) + '\n');
      code = worst(code, exit_code_of(analysis.outcome.status));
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
