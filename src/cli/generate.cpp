#include "tilesolve/generate.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/json_errors.hpp"
#include "cli/save_levels.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "formats/level_file.hpp"
#include "formats/rule_file.hpp"
#include "report/json_report.hpp"
#include "report/narration.hpp"
#include "report/search_json.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/jobs.hpp"
#include "tilesolve/order_text.hpp"
#include "tilesolve/twins.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::cli {
namespace {

std::string describe_miss(const GeneratedLevel& miss) {
  const auto& [level, analysis] = miss;
  std::string facts = describe_cost(level, analysis.outcome.cost);
  if (analysis.solutions)
    facts += analysis.solutions->is_unique()
                 ? ", unique"
                 : fmt::format(", {} best solutions", analysis.solutions->count);
  if (analysis.dead_ends)
    facts += analysis.dead_ends->can_get_stuck ? ", can get stuck" : ", never stuck";
  if (const auto& challenge = analysis.challenge) {
    facts += fmt::format(", {}, difficulty {}", count_of(challenge->decisions(), "decision"),
                         challenge->difficulty());
  }
  return fmt::format("The nearest miss takes {}:\n{}", facts, draw_board(level, {}, {}));
}

std::string json_line(const NamedLevel& entry, const Analysis& analysis, std::uint64_t seed) {
  Json report = report_json(entry.name, entry.level, analysis.outcome);
  report.update(expect_json(entry.expect));
  report["seed"] = count_json(std::to_string(seed));
  report["map"] = write_map(entry.level);
  return dump(report) + '\n';
}

struct Generate {
  std::optional<std::string> rules;
  OrderText text;
  std::optional<std::string> template_file;
  std::optional<std::string> excluded_file;
  std::optional<std::string> output;
  GenerateJob job;
  SearchOptions search;

  void declare(Command& command) {
    command.text({"--rules", "NAME|FILE", "The rules (default: standard)"}, rules);
    command.text({"--size", "WxH", "Width and height (default: 8x8, or the template's)"},
                 text.size);
    command.text({"--moves", "N|N..M",
                  "The length of the best solution (default: a range that suits the size)"},
                 text.moves);
    command.text({"--pushes", "N|N..M", "How many of its moves push a crate"}, text.pushes);
    command.text({"--decisions", "N|N..M", "How many decisions it has (default: some)"},
                 text.decisions);
    command.text({"--difficulty", "N|N..M", "The difficulty, as analyze reports it"},
                 text.difficulty);
    command.text({"--needs", "TILE,...", "Mechanics that every win must use, such as 'ice,K'"},
                 text.needs);
    command.text(
        {"--pack", "TILE,...",
         "Make a rising pack, which teaches each of these mechanics and then combines them"},
        text.pack);
    command.flag("--unique", text.unique, "There is exactly one best solution");
    command.flag("--never-stuck", text.never_stuck, "A player who is alive can always still win");
    command.flag("--hardest", text.hardest,
                 "The longest levels that can be found within the time limit");
    command.text({"--tiles", "COUNTS", "How many of each tile, such as '#=6,B=2..4'"}, text.tiles);
    command.text({"--template", "MAP", "Keep this plain map, and fill in its cells marked ?"},
                 template_file);
    command.text(
        {"--exclude", "FILE", "Make no level that this file has, even rotated or mirrored"},
        excluded_file);
    command.number({"--count", "N", "How many levels (default: 1, or 10 in a pack)"}, text.count, 1,
                   maximum::generated_levels);
    command.number(
        {"--seed", "S",
         "The same seed gives the same levels (default: a new one, noted in the output)"},
        text.seed, 0, std::numeric_limits<std::uint64_t>::max());
    command.number(
        {"--attempts", "N", "Stop after trying this many random boards (default: no limit)"},
        job.attempts, 1, 1'000'000'000);
    command.text(
        {"-o,--output", "OUT.toml", "Where to write the level file (default: standard output)"},
        output);
    search.declare(command, "Time for the whole run (default: 30)");
  }

  ExitCode run() {
    read_options();
    const Limits limits = search.limits("", search.threads());
    job.threads = search.threads();
    job.on_progress = [&](const GenerateProgress& progress) {
      show(progress, limits.time.value_or(GenerateOptions{}.time));
    };
    const Batch batch = run_job(job, limits);
    const Generated& generated = batch.generated;
    write(batch.levels, generated.levels);
    if (!generated.stop) return ExitCode::Yes;
    print_note(fmt::format(
        "tilesolve: found {} of {} with seed {} ({})\n{}", generated.levels.size(),
        count_of(static_cast<std::int64_t>(job.order.count), "level"), job.order.seed,
        generated.reason(), generated.nearest_miss ? describe_miss(*generated.nearest_miss) : ""));
    return ExitCode::LimitReached;
  }

  void read_options() {
    const std::string rules_name = rules.value_or("standard");
    RuleSet rule_set =
        with_json_error(search.json(), rules_name, [&] { return load_rule_set(rules_name); });
    job.order = read_order(
        text, with_json_error(search.json(), rules_name, [&] { return rules_alone(rule_set); }));
    if (template_file) {
      with_json_error(search.json(), *template_file, [&] {
        read_template(read_file(*template_file), display_name(*template_file),
                      text.size.has_value(), job.order);
      });
    }
    if (template_file) rule_set.files.emplace_back(*template_file);
    if (excluded_file) {
      with_json_error(search.json(), *excluded_file, [&] { exclude(*excluded_file); });
      rule_set.files.emplace_back(*excluded_file);
    }
    refuse_overwriting(rule_set.files, output);
  }

  /// A plain map has the order's rules, and any other file its own.
  void exclude(const std::string& file) {
    const std::string content = read_file(file);
    const bool has_rules =
        is_level_file(content, file) || is_tiled_file(content, file) || has_sokoban_extension(file);
    const LevelSet set = read_any_levels(content, file, {has_rules ? std::nullopt : rules});
    if (!set.errors.empty()) throw InputError(set.errors.front());
    for (const NamedLevel& entry : set.levels)
      job.order.excluded.insert(canonical_key(entry.level));
  }

  void show(const GenerateProgress& progress, Seconds time) const {
    const double share = job.order.hardest ? progress.elapsed / time
                                           : static_cast<double>(progress.found) /
                                                 static_cast<double>(job.order.count);
    show_progress(share, fmt::format("{} of {} levels, longest {} moves, {:.0f} of {:g} s",
                                     progress.found, job.order.count, progress.longest,
                                     progress.elapsed.count(), time.count()));
  }

  void write(std::span<const NamedLevel> entries, std::span<const GeneratedLevel> levels) const {
    std::string json;
    for (std::size_t index = 0; search.json() && index < levels.size(); ++index)
      json += json_line(entries[index], levels[index].analysis, job.order.seed);
    print(json);
    if (entries.empty() || (search.json() && output.value_or("-") == "-")) return;
    const std::string heading = fmt::format("# Generated with --seed {}\n", job.order.seed);
    try {
      save_levels(entries, output, heading);
    } catch (...) {  // A bad path, or Ctrl-C.
      if (output && !search.json())
        save_levels(entries, std::nullopt, heading);  // They took time to find.
      throw;
    }
  }
};

}  // namespace

void add_generate(CommandLine& line) {
  line.add<Generate>(
      {"generate",
       "Make new levels to order, with proved properties",
       {"tilesolve generate --rules ice --size 10x10 --moves 14 --unique --count 10",
        "tilesolve generate --pack ice,crate,hole,plate --count 10 -o pack.toml",
        "tilesolve generate --needs gate,crate --decisions 4..6 --count 5",
        "tilesolve generate --rules ice --size 7x6 --tiles '#=6' --hardest --time-limit 8"}});
}

}  // namespace tilesolve::cli
