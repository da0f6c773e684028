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

namespace tilesolve::cli {
namespace {

ExitCode exit_code_for(const Analysis& analysis) {
  return analysis.is_settled() ? exit_code_of(analysis.outcome.status) : ExitCode::LimitReached;
}

struct Analyze {
  std::vector<std::string> files;
  AnalyzeJob job;
  bool wants_reports = false;
  LevelOptions input;
  SearchOptions search;

  void declare(Command& command) {
    command.arguments("FILE", files, level_files_help);
    command.flag(
        "--suggest", job.suggests,
        "Try changing or moving each tile, and list the edits that mend or lengthen the level");
    command.text(
        {"--tiles", "TILE,...|all", "Tiles that --suggest may add, beside those on the board"},
        job.tiles);
    command.text(
        {"--lock", "CELLS", "Cells that --suggest leaves alone, as ROW,COLUMN: '2,3 1..4,6'"},
        job.locked);
    command.flag("--full", wants_reports,
                 "For several levels, print each report in place of the table");
    input.declare(command);
    search.declare(command, "Time for one level (default: 5, or 60 with --suggest)");
  }

  [[nodiscard]] ExitCode run() const {
    if ((job.tiles || job.locked) && !job.suggests)
      throw InputError(fmt::format("{} needs --suggest", job.tiles ? "--tiles" : "--lock"));
    const LevelSet set = input.read(files);
    if (set.levels.size() > 1 && !wants_reports && !job.suggests && !search.json())
      return print_table(set);
    // Suggestions use the threads themselves.
    return report_each(
        set, job.suggests ? 1 : search.threads(), search.json(),
        [&](const NamedLevel& entry) { return report_on(entry, set.levels.size()); });
  }

  [[nodiscard]] ExitCode print_table(const LevelSet& set) const {
    const std::vector<NamedLevel>& levels = set.levels;
    const PackTable table(levels, output_style());
    print(table.heading());
    return report_each(set, search.threads(), false, [&](const NamedLevel& entry) -> LevelReport {
      const AnalyzeJob brief{
          {.solutions = true, .dead_ends = true, .census = true, .challenge = true}};
      const Analysis analysis =
          run_job(brief, entry.level, search.limits(entry.name, levels.size())).analysis;
      return {table.row(entry, analysis), exit_code_for(analysis)};
    });
  }

  [[nodiscard]] LevelReport report_on(const NamedLevel& entry, std::size_t jobs) const {
    const Level& level = entry.level;
    AnalyzeJob watched = job;
    watched.threads = search.threads();
    watched.on_progress = [&](std::size_t done, std::size_t total) {
      show_progress(static_cast<double>(done) / static_cast<double>(total),
                    fmt::format("{} of {} edits of {}", done, total, entry.name));
    };
    const Review review =
        run_job(watched, level, search.limits(entry.name, job.suggests ? watched.threads : jobs));
    const auto& [analysis, suggestions] = review;
    const ExitCode code = suggestions && suggestions->unsettled > 0 ? ExitCode::LimitReached
                                                                    : exit_code_for(analysis);
    if (search.json()) return {to_json(entry.name, level, review) + '\n', code};

    const Style style = output_style();
    return {
        fmt::format("{}: {}\n{}{}", style.paint(Tone::Strong, printable(entry.name)),
                    describe_outcome(level, analysis.outcome, style),
                    describe_analysis(level, analysis, style),
                    suggestions ? describe_suggestions(level, analysis, *suggestions, style) : ""),
        code};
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
