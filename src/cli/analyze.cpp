#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "report/analysis_text.hpp"
#include "report/narration.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"
#include "tilesolve/order_text.hpp"

namespace tilesolve::cli {
namespace {

ExitCode exit_code_for(const Analysis& analysis) {
  return analysis.is_settled() ? exit_code_of(analysis.outcome.status) : ExitCode::LimitReached;
}

struct Analyze {
  std::vector<std::string> files;
  bool wants_suggestions = false;
  bool wants_reports = false;
  std::optional<std::string> tiles;
  std::optional<std::string> locked;
  LevelOptions input;
  SearchOptions search;

  void declare(Command& command) {
    command.arguments("FILE", files, level_files_help);
    command.flag(
        "--suggest", wants_suggestions,
        "Try changing or moving each tile, and list the edits that mend or lengthen the level");
    command.text(
        {"--tiles", "TILE,...|all", "Tiles that --suggest may add, beside those on the board"},
        tiles);
    command.text(
        {"--lock", "CELLS", "Cells that --suggest leaves alone, as ROW,COLUMN: '2,3 1..4,6'"},
        locked);
    command.flag("--full", wants_reports,
                 "For several levels, print each report in place of the table");
    input.declare(command);
    search.declare(command, "Time for one level (default: 5, or 60 with --suggest)");
  }

  [[nodiscard]] ExitCode run() const {
    if ((tiles || locked) && !wants_suggestions)
      throw InputError(fmt::format("{} needs --suggest", tiles ? "--tiles" : "--lock"));
    const LevelSet set = input.read(files);
    if (set.levels.size() > 1 && !wants_reports && !wants_suggestions && !search.json())
      return print_table(set);
    // Suggestions use the threads themselves.
    return report_each(
        set, wants_suggestions ? 1 : search.threads(), search.json(),
        [&](const NamedLevel& entry) { return report_on(entry, set.levels.size()); });
  }

  [[nodiscard]] ExitCode print_table(const LevelSet& set) const {
    const std::vector<NamedLevel>& levels = set.levels;
    const PackTable table(levels, output_style());
    print(table.heading());
    return report_each(set, search.threads(), false, [&](const NamedLevel& entry) -> LevelReport {
      const Analysis analysis =
          analyze(entry.level, search.limits(entry.name, levels.size(), time_to_analyze),
                  {.solutions = true, .dead_ends = true, .census = true, .challenge = true});
      return {table.row(entry, analysis), exit_code_for(analysis)};
    });
  }

  [[nodiscard]] LevelReport report_on(const NamedLevel& entry, std::size_t jobs) const {
    const Level& level = entry.level;
    const auto [analysis, suggestions] =
        wants_suggestions
            ? review(level, suggest_options(entry))
            : Review{analyze(level, search.limits(entry.name, jobs, time_to_analyze))};
    const ExitCode code = suggestions && suggestions->unsettled > 0 ? ExitCode::LimitReached
                                                                    : exit_code_for(analysis);
    if (search.json())
      return {to_json(entry.name, level, analysis, suggestions ? &*suggestions : nullptr) + '\n',
              code};

    const Style style = output_style();
    return {fmt::format("{}: {}\n{}{}", style.paint(Tone::Strong, printable(entry.name)),
                        describe_outcome(level, analysis.outcome, style),
                        describe_analysis(level, analysis, style),
                        suggestions ? describe_suggestions(level, *suggestions, style) : ""),
            code};
  }

  [[nodiscard]] SuggestOptions suggest_options(const NamedLevel& entry) const {
    SuggestOptions options{.limits = search.limits(entry.name, search.threads(), time_to_review),
                           .threads = search.threads()};
    if (tiles) options.tiles = read_tile_list(*tiles, entry.level.rules());
    if (locked) options.locked = read_cells(*locked, entry.level.board());
    options.on_progress = [&name = entry.name](std::size_t done, std::size_t total) {
      show_progress(static_cast<double>(done) / static_cast<double>(total),
                    fmt::format("{} of {} edits of {}", done, total, name));
    };
    return options;
  }
};

}  // namespace

void add_analyze(CommandLine& line) {
  line.add<Analyze>(
      {"analyze",
       "The designer's report: solutions, dead ends, what matters, and how to mend a level",
       {"tilesolve analyze level.toml --suggest", "tilesolve analyze pack.toml"}});
}

}  // namespace tilesolve::cli
