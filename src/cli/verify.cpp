#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_errors.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "report/narration.hpp"
#include "report/totals.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve::cli {
namespace {

std::string compare_with_best(const Level& level, const Verification& found, Style style) {
  const auto& [record, message, best, is_best, wasted, fatal] = found;
  if (best.status != Status::Solved)
    return fmt::format("The level is {}", describe_outcome(level, best, style));
  if (is_best == true) return "That is a best solution.";
  std::string solution = fmt::format("The best is {}: {}", describe_cost(level, best.cost),
                                     to_string(level, best.solution));
  if (record.verdict != Verdict::Wins) return solution;

  const Objective objective = level.rules().minimize;
  const std::int64_t excess = record.cost[objective] - best.cost[objective];
  std::string more = fmt::format("{} more {}", excess, name_of(objective));
  if (objective == Objective::Cost) more = fmt::format("{} more in cost", excess);
  if (objective == Objective::Pushes) more = count_of(excess, "push", "pushes") + " more";
  if (objective == Objective::Moves || excess == 0)
    more = count_of(record.cost.moves - best.cost.moves, "move") + " more";
  return fmt::format("That is {} than needed. {}", more, solution);
}

/// A move that loses at once has been named already.
std::string describe_mistakes(const Verification& found) {
  const auto wasted = found.first_wasted_move.number;
  const auto fatal = found.first_fatal_move.number;
  if (found.best.status == Status::Unsolvable) return "";
  std::string text;
  if (wasted && wasted != fatal) text = fmt::format("After move {}, no win is best.\n", *wasted);
  if (fatal && fatal != found.record.failed_move())
    text += fmt::format("After move {}, there is no win.\n", *fatal);
  return text;
}

struct Verify {
  std::string file;
  std::vector<std::string> words;
  LevelOptions input;
  SearchOptions search;

  void declare(Command& command) {
    command.argument("FILE", file, "The level; - is standard input");
    command.arguments(
        "MOVES", words,
        "U, D, L and R in either case or as words, W to wait, [2UL] for a jump, Rx3 for three "
        "legs, 2:U for helper 2, 3R for RRR; - reads them from standard input");
    input.declare(command);
    search.declare(command);
  }

  [[nodiscard]] ExitCode run() const {
    const ExitCode code = report();
    return was_interrupted() ? ExitCode::LimitReached : code;
  }

  [[nodiscard]] ExitCode report() const {
    const std::string text = fmt::format("{}", fmt::join(words, " "));
    if (file == "-" && text == "-")
      throw InputError("the level and the moves cannot both come from standard input");
    const NamedLevel entry = input.read_one(file, search.json());
    const Moves moves = with_json_error(
        search.json(), "moves", [&] { return read_moves(text == "-" ? read_file("-") : text); });
    const Replay record = with_json_error(
        search.json(), "moves", [&] { return replay(entry.level, moves, Keep::LastMove); });
    const TimeShare time(search.limits(entry.name));
    const ExitCode code = record.verdict == Verdict::Wins ? ExitCode::Yes : ExitCode::No;
    if (search.json()) {
      print(to_json(entry.name, entry.level, verify(entry.level, moves, time.take())) + '\n');
      return code;
    }

    // The replay is printed first, since the searches may take long.
    const Style style = output_style();
    print(fmt::format("{}: {}\n{}", style.paint(Tone::Strong, printable(entry.name)),
                      style.paint(code == ExitCode::Yes ? Tone::Good : Tone::Bad,
                                  describe_verdict(entry.level, record)),
                      explain_route(entry.level, std::span(moves).first(record.tried()), style)));
    if (record.verdict == Verdict::Unfinished) {
      const Outcome onward = solve(entry.level, query_after(entry.level, moves), time.take(0.5));
      print(fmt::format("From there it is {}\n", describe_outcome(entry.level, onward, style)));
    }
    const Verification found = verify(entry.level, moves, time.take());
    print(describe_mistakes(found) + compare_with_best(entry.level, found, style) + '\n');
    if (found.is_best != true)
      print(lurd_line(entry.level, initial_state(entry.level), found.best.known_win()));
    return code;
  }
};

}  // namespace

void add_verify(CommandLine& line) {
  line.add<Verify>(
      {"verify",
       "Replay moves: whether they win, why not, and how far they are from the best",
       {"tilesolve verify map.txt RRDD", "tilesolve verify pack.toml --level 3 'l, r, r, r'"}});
}

}  // namespace tilesolve::cli
