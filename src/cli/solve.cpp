#include <fmt/format.h>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "report/narration.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"

namespace tilesolve::cli {
namespace {

struct Solve {
  std::vector<std::string> files;
  std::optional<std::string> after;
  LevelOptions input;
  SearchOptions search;

  void declare(Command& command) {
    command.arguments("FILE", files, level_files_help);
    command.text({"--after", "MOVES", "Find the best way on from where these moves lead"}, after);
    input.declare(command);
    search.declare(command);
  }

  [[nodiscard]] ExitCode run() const {
    const Moves played = read_moves(after.value_or(""));
    const LevelSet set = input.read(files);
    return report_each(set, search.threads(), search.json(), [&](const NamedLevel& entry) {
      return solve_one(entry, played, set.levels.size());
    });
  }

  [[nodiscard]] LevelReport solve_one(const NamedLevel& entry, const Moves& played,
                                      std::size_t jobs) const {
    const Outcome outcome =
        solve(entry.level, query_after(entry.level, played), search.limits(entry.name, jobs));
    if (search.json())
      return {to_json(entry.name, entry.level, outcome) + '\n', exit_code_of(outcome.status)};

    const Style style = output_style();
    std::string from = played.empty() ? "" : fmt::format(" after {} moves", played.size());
    if (!played.empty() && played.size() <= most_moves_listed)
      from = " after " + to_string(entry.level, played);
    return {fmt::format("{}{}: {}\n{}", style.paint(Tone::Strong, printable(entry.name)), from,
                        describe_outcome(entry.level, outcome, style),
                        explain(entry.level, outcome, style, played)),
            exit_code_of(outcome.status)};
  }
};

}  // namespace

void add_solve(CommandLine& line) {
  line.add<Solve>({"solve",
                   "Find a best solution for every level, and draw it",
                   {"tilesolve solve map.txt --rules curling",
                    "tilesolve solve pack.toml --json --time-limit 2",
                    "tilesolve solve level.toml --after RRD"}});
}

}  // namespace tilesolve::cli
