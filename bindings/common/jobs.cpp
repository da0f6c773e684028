#include "common/jobs.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "common/hints.hpp"

namespace tilesolve::bindings {
namespace {

unsigned threads_of(Options& options) {
  constexpr std::uint64_t most = 1024;
  return static_cast<unsigned>(std::min(options.whole_number("threads").value_or(0), most));
}

/// A puzzle has only the first few.
constexpr std::size_t puzzle_parts = 4;
constexpr std::size_t level_parts = 8;

Parts parts_of(const Json& names, std::size_t count) {
  if (names.is_null()) return Parts::report();
  using Part = std::pair<std::string_view, bool Parts::*>;
  constexpr std::array<Part, level_parts> all{{{"solutions", &Parts::solutions},
                                               {"dead_ends", &Parts::dead_ends},
                                               {"census", &Parts::census},
                                               {"challenge", &Parts::challenge},
                                               {"trade_offs", &Parts::trade_offs},
                                               {"removable", &Parts::removable},
                                               {"needed_mechanics", &Parts::needed_mechanics},
                                               {"used_mechanics", &Parts::used_mechanics}}};
  const std::span known(all.data(), count);
  Parts parts;
  for (const Json& name : names) {
    const auto part =
        std::ranges::find(known, name.is_string() ? name.get<std::string>() : "", &Part::first);
    if (part == known.end()) {
      throw InputError(fmt::format("unknown part {}; the choices are {}", name.dump(),
                                   fmt::join(std::views::keys(known), ", ")));
    }
    parts.*part->second = true;
  }
  return parts;
}

/// Whether a level file could hold the value. TOML has no null, and its integers have 63 bits.
bool fits_toml(const Json& value) {
  if (value.is_structured()) return std::ranges::all_of(value, fits_toml);
  return !value.is_null() && !(value.is_number_unsigned() && value.get<std::uint64_t>() >> 63 != 0);
}

AnalyzeJob analyze_job_of(Options& options) {
  AnalyzeJob job{parts_of(options.value("parts"), level_parts), options.flag("suggest") == true,
                 options.text("tiles", ","), options.text("lock", " ", ","), threads_of(options)};
  if ((job.tiles || job.locked) && !job.suggests)
    throw InputError(fmt::format("{} needs suggest", job.tiles ? "tiles" : "lock"));
  return job;
}

std::string decision_json(std::string_view name, const auto& outcome, const std::string& win) {
  Json report{{"name", name}, {"status", name_of(outcome.status)}};
  if (outcome.status == Status::Solved) report["solution"] = win;
  if (outcome.status == Status::Unknown) report["reason"] = name_of(outcome.stop);
  return report.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

Limits limits_of(const LimitOptions& options, std::size_t searches) {
  // Anything larger, infinity included, is as good as no limit, and could overflow.
  const auto read = [](double value, const char* name, double most) {
    if (!(value > 0)) throw InputError(fmt::format("the {} limit must be a number above 0", name));
    return std::min(value, most);
  };
  Limits limits{.memory_bytes = default_memory(searches), .cancel = options.cancel};
  if (options.seconds) limits.time = Seconds(read(*options.seconds, "time", 1e9));
  if (options.mebibytes)
    limits.memory_bytes =
        static_cast<std::uint64_t>(read(*options.mebibytes, "memory", 1e9) * 0x1p20);
  if (options.nodes) limits.nodes = static_cast<std::uint64_t>(read(*options.nodes, "node", 1e18));
  return limits;
}

std::string report_on(std::string_view job, const NamedLevel& entry, const std::string& moves,
                      Options& options, const LimitOptions& limits) {
  const Level& level = entry.level;
  const AnalyzeJob analysis = job == "analyze" ? analyze_job_of(options) : AnalyzeJob{};
  options.refuse_the_rest();
  const Limits each = limits_of(limits, analysis.suggests ? analysis.threads : 1);
  if (job == "check") return to_json(entry.name, level, check(entry, each));
  if (job == "verify") return to_json(entry.name, level, verify(level, read_moves(moves), each));
  return to_json(entry.name, level, run_job(analysis, level, each));
}

std::string report_decision(std::string_view name, const Game& game, const Limits& limits) {
  const Outcome outcome = decide(game, limits);
  return decision_json(name, outcome, to_string(game.level(), outcome.solution));
}

std::string report_on(std::string_view job, const NamedPuzzle& entry, const std::string& text,
                      Options& options, Limits limits) {
  const auto& [name, puzzle, expect] = entry;
  const Parts parts = job == "analyze" ? parts_of(options.value("parts"), puzzle_parts) : Parts{};
  options.refuse_the_rest();
  const MoveNames moves = read_move_names(text);
  if (job == "solve") return to_json(name, solve(puzzle, limits));
  if (job == "hint") return to_json(name, hint(puzzle.after(moves), limits));
  if (job == "values") return values_json(move_values(puzzle.after(moves), limits));
  if (job == "verify") return to_json(name, verify(puzzle, moves, limits));
  if (job == "check") return to_json(name, check(entry, limits));
  if (job == "decide") {
    const PuzzleOutcome outcome = decide(puzzle.after(moves), limits);
    return decision_json(name, outcome, to_string(outcome.solution));
  }
  if (job == "analyze") {
    limits.time = limits.time.value_or(time_to_analyze);
    return to_json(name, analyze(puzzle, limits, parts));
  }
  if (const auto graph = graph_of(puzzle, limits)) return to_dot(*graph);
  throw InputError("a limit was reached before the picture had every state");
}

std::string render(std::span<const NamedLevel> entries, Options& options,
                   const LimitOptions& limits) {
  const RenderJob job{options.flag("solution") != false, options.flag("animate") == true,
                      options.flag("analysis") == true};
  options.refuse_the_rest();
  return run_job(job, entries, limits_of(limits)).svg;
}

GenerateJob generate_job_of(std::shared_ptr<const Rules> rules, Options& options) {
  const OrderText text{.size = options.text("size", "x"),
                       .moves = options.text("moves", ".."),
                       .decisions = options.text("decisions", ".."),
                       .difficulty = options.text("difficulty", ".."),
                       .needs = options.text("needs", ","),
                       .tiles = options.text("tiles", ",", ".."),
                       .unique = options.flag("unique") == true,
                       .never_stuck = options.flag("neverStuck") == true,
                       .hardest = options.flag("hardest") == true,
                       .count = options.whole_number("count"),
                       .seed = options.whole_number("seed"),
                       .pushes = options.text("pushes", ".."),
                       .pack = options.text("pack", ",")};
  const auto map = options.text("template", "\n");
  GenerateJob job{{}, threads_of(options), options.whole_number("attempts")};
  const Json& excluded = options.value("exclude");
  options.refuse_the_rest();
  job.order = read_order(text, std::move(rules));
  // A file's name would exclude nothing. Every key has these two signs.
  const auto is_key = [](const Json& key) {
    return key.is_string() && key.get_ref<const std::string&>().find('+') != std::string::npos &&
           key.get_ref<const std::string&>().find(';') != std::string::npos;
  };
  if (!excluded.is_null() && !(excluded.is_array() && std::ranges::all_of(excluded, is_key)))
    throw InputError("exclude must be a list of levels, or of their canonical keys");
  for (const Json& key : excluded) job.order.excluded.insert(key.get<std::string>());
  if (map) read_template(*map, "", text.size.has_value(), job.order);
  return job;
}

Json expect_json(std::span<const Expected> expect) { return Json::parse(to_json(expect)); }

std::vector<Expected> fields_to_expect(const Json& object) {
  std::vector<Expected> expect;
  for (const auto& [field, value] : object.items()) {
    if (!fits_toml(value))
      throw InputError(
          fmt::format("{} cannot be expected to be {}", Json(field).dump(), value.dump()));
    expect.push_back({field, value.dump()});
  }
  return expect;
}

std::vector<Expected> expect_of(const Json& object) {
  return normalize_expect(fields_to_expect(object));
}

Thing thing_of(std::string_view name) {
  const auto found = std::ranges::find(thing_names, name);
  if (found != thing_names.end()) return static_cast<Thing>(found - thing_names.begin());
  throw InputError(fmt::format("{} cannot be placed; the choices are {}", Json(name).dump(),
                               fmt::join(thing_names, ", ")));
}

std::optional<std::string> next_move(const Level& level, const Outcome& outcome) {
  const std::optional<Move> move = outcome.next_move();
  return move ? std::optional(to_string(level, {*move})) : std::nullopt;
}

std::optional<std::filesystem::path> WithGivenRules::find(const std::filesystem::path& path) const {
  return path == name ? path : disk().find(path);
}

std::vector<std::string> WithGivenRules::list(const std::filesystem::path& folder) const {
  return disk().list(folder);
}

std::string WithGivenRules::read(const std::filesystem::path& file, std::size_t most_bytes) const {
  return file == name ? text : disk().read(file, most_bytes);
}

}  // namespace tilesolve::bindings
