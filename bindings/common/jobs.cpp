#include "common/jobs.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace tilesolve::bindings {
namespace {

unsigned threads_of(Options& options) {
  constexpr std::uint64_t most = 1024;
  return static_cast<unsigned>(std::min(options.whole_number("threads").value_or(0), most));
}

Parts parts_of(const Json& names) {
  if (names.is_null()) return Parts::report();
  using Part = std::pair<std::string_view, bool Parts::*>;
  constexpr std::array<Part, 7> known{{{"solutions", &Parts::solutions},
                                       {"dead_ends", &Parts::dead_ends},
                                       {"census", &Parts::census},
                                       {"trade_offs", &Parts::trade_offs},
                                       {"removable", &Parts::removable},
                                       {"challenge", &Parts::challenge},
                                       {"needed_mechanics", &Parts::needed_mechanics}}};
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

Limits with_default_time(Limits limits, Seconds time) {
  if (!limits.time) limits.time = time;
  return limits;
}

std::string render_sheet(std::span<const NamedLevel> entries, const Limits& limits) {
  check_sheet_size(entries);
  std::vector<SheetEntry> sheet;
  for (const NamedLevel& entry : entries)
    sheet.push_back({entry.name, entry.level, analyze(entry.level, limits, {.challenge = true})});
  return render_sheet_svg("levels", sheet);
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

std::string analyze_job(const NamedLevel& entry, Options& options, const LimitOptions& limits) {
  const Level& level = entry.level;
  const Parts parts = parts_of(options.value("parts"));
  const bool wants_suggestions = options.flag("suggest") == true;
  const auto tiles = options.text("tiles", ",");
  const auto locked = options.text("lock", " ", ",");
  const unsigned threads = threads_of(options);
  options.refuse_the_rest();
  if (!wants_suggestions) {
    if (tiles || locked)
      throw InputError(fmt::format("{} needs suggest", tiles ? "tiles" : "lock"));
    return to_json(entry.name, level,
                   analyze(level, with_default_time(limits_of(limits), time_to_analyze), parts));
  }
  SuggestOptions suggesting{.limits = with_default_time(limits_of(limits, threads), time_to_review),
                            .threads = threads};
  if (tiles) suggesting.tiles = read_tile_list(*tiles, level.rules());
  if (locked) suggesting.locked = read_cells(*locked, level.board());
  const auto [analysis, suggestions] = review(level, std::move(suggesting));
  return to_json(entry.name, level, analysis, suggestions ? &*suggestions : nullptr);
}

std::string check_job(const NamedLevel& entry, Options& options, const LimitOptions& limits) {
  options.refuse_the_rest();
  const Check found = check(entry, limits_of(limits));
  Json fields = Json::array();
  for (const FieldCheck& field : found.fields) {
    fields.push_back({{"field", field.field},
                      {"result", name_of(field.match)},
                      {"expected", Json::parse(field.expected)},
                      {"found", field.found.empty() ? Json() : Json::parse(field.found)}});
  }
  const Json report{{"name", entry.name},
                    {"result", name_of(found.match)},
                    {"fields", fields},
                    {"passing", found.passing ? expect_json(*found.passing) : Json()}};
  return report.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string render_job(std::span<const NamedLevel> entries, Options& options,
                       const LimitOptions& limits) {
  const PictureOptions picture{.animate = options.flag("animate") == true};
  const bool shows_analysis = options.flag("analysis") == true;
  const bool shows_solution = options.flag("solution") != false;
  options.refuse_the_rest();
  const Limits plain_limits = limits_of(limits);
  const Limits short_limits = with_default_time(plain_limits, time_to_analyze);
  if (entries.empty()) throw InputError("there is no level to draw");
  if (entries.size() > 1) {
    if (picture.animate || shows_analysis)
      throw InputError("an animation or an analysis shows only one level");
    return render_sheet(entries, short_limits);
  }
  const NamedLevel& entry = entries.front();
  if (!shows_solution && !shows_analysis && !picture.animate)
    return render_svg(entry.name, entry.level);
  check_picture_size(entry.level.board());
  const Analysis analysis =
      analyze(entry.level, shows_analysis ? short_limits : plain_limits, {.cells = shows_analysis});
  return render_svg(entry.name, entry.level, analysis, picture);
}

Order order_of(std::shared_ptr<const Rules> rules, Options& options) {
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
                       .seed = options.whole_number("seed")};
  Order order = read_order(text, std::move(rules));
  if (const auto map = options.text("template", "\n"))
    read_template(*map, "", text.size.has_value(), order);
  return order;
}

Batch generate_job(const Order& order, Options& options, const LimitOptions& limits,
                   std::function<void(const GenerateProgress&)> on_progress) {
  const unsigned threads = threads_of(options);
  const auto attempts = options.whole_number("attempts");
  options.refuse_the_rest();
  if (limits.nodes) throw InputError("generate has no limit on nodes: give it attempts");
  const Limits each = limits_of(limits, threads);
  const Generated generated =
      generate(order, {each.time.value_or(GenerateOptions{}.time), each.memory_bytes, each.cancel,
                       threads, std::move(on_progress), attempts});
  Batch batch{name_generated(generated.levels, order.seed), order.seed};
  if (generated.stop) batch.reason = generated.reason();
  if (generated.nearest_miss)
    batch.nearest_miss = name_generated({&*generated.nearest_miss, 1}, order.seed).front();
  return batch;
}

Json expect_json(std::span<const Expected> expect) {
  Json object = Json::object();
  for (const Expected& expected : expect) object[expected.field] = Json::parse(expected.value);
  return object;
}

std::vector<Expected> expect_of(const Json& object) {
  std::vector<Expected> expect;
  for (const auto& [field, value] : object.items()) expect.push_back({field, value.dump()});
  return normalize_expect(expect);
}

Thing thing_of(std::string_view name) {
  const auto found = std::ranges::find(thing_names, name);
  if (found != thing_names.end()) return static_cast<Thing>(found - thing_names.begin());
  throw InputError(fmt::format("{} cannot be placed; the choices are {}", Json(name).dump(),
                               fmt::join(thing_names, ", ")));
}

std::optional<std::string> next_move(const Level& level, const Outcome& outcome) {
  if (outcome.solution.empty()) return std::nullopt;
  return to_string(level, {outcome.solution.front()});
}

}  // namespace tilesolve::bindings
