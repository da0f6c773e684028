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

/// Returns null for an option that is left out.
const Json& option(const Json& options, const char* name) {
  static const Json absent;
  return options.contains(name) ? options.at(name) : absent;
}

bool flag(const Json& options, const char* name) {
  const Json& value = option(options, name);
  return !value.is_null() && value.get<bool>();
}

std::optional<std::uint64_t> whole_number(const Json& options, const char* name) {
  const Json& value = option(options, name);
  if (value.is_null()) return std::nullopt;
  if (value.is_number_unsigned()) return value.get<std::uint64_t>();
  throw InputError(fmt::format("{} must be a whole number from 0 up, not {}", name, value.dump()));
}

/// Spells an option as the program takes it, so that the library's one reader checks it. A list has
/// `separator` between its parts, and a list inside it `inner_separator`.
std::string spell(const Json& value, const char* separator, const char* inner_separator = "") {
  if (value.is_string()) return value;
  if (!value.is_structured()) return value.dump();
  std::vector<std::string> parts;
  for (const auto& [key, part] : value.items())
    parts.push_back((value.is_object() ? key + "=" : "") + spell(part, inner_separator));
  return fmt::format("{}", fmt::join(parts, separator));
}

std::optional<std::string> text_option(const Json& options, const char* name, const char* separator,
                                       const char* inner_separator = "") {
  const Json& value = option(options, name);
  if (value.empty()) return std::nullopt;
  return spell(value, separator, inner_separator);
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
    const auto part = std::ranges::find(known, spell(name, ""), &Part::first);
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
  std::int64_t cells = 0;
  for (const NamedLevel& entry : entries) cells += entry.level.board().size();
  check_sheet_size(cells);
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
  Limits limits{.memory_bytes = default_memory(searches)};
  if (options.seconds) limits.time = Seconds(read(*options.seconds, "time", 1e9));
  if (options.mebibytes)
    limits.memory_bytes =
        static_cast<std::uint64_t>(read(*options.mebibytes, "memory", 1e9) * 0x1p20);
  if (options.nodes) limits.nodes = static_cast<std::uint64_t>(read(*options.nodes, "node", 1e18));
  return limits;
}

std::string analyze_job(const NamedLevel& entry, const Json& options, Limits limits) {
  const Level& level = entry.level;
  const auto tiles = text_option(options, "tiles", ",");
  const auto locked = text_option(options, "lock", " ", ",");
  if (!flag(options, "suggest")) {
    if (tiles || locked)
      throw InputError(fmt::format("{} needs suggest", tiles ? "tiles" : "lock"));
    return to_json(entry.name, level,
                   analyze(level, with_default_time(std::move(limits), time_to_analyze),
                           parts_of(option(options, "parts"))));
  }
  SuggestOptions suggesting{
      .limits = with_default_time(std::move(limits), time_to_review),
      .threads = static_cast<unsigned>(whole_number(options, "threads").value_or(0))};
  if (tiles) suggesting.tiles = read_tile_list(*tiles, level.rules());
  if (locked) suggesting.locked = read_cells(*locked, level.board());
  const auto [analysis, suggestions] = review(level, std::move(suggesting));
  return to_json(entry.name, level, analysis, suggestions ? &*suggestions : nullptr);
}

Json check_job(const NamedLevel& entry, const Limits& limits) {
  const Check found = check(entry, limits);
  Json fields = Json::array();
  for (const FieldCheck& field : found.fields) {
    fields.push_back({{"field", field.field},
                      {"result", name_of(field.match)},
                      {"expected", Json::parse(field.expected)},
                      {"found", field.found.empty() ? Json() : Json::parse(field.found)}});
  }
  return {{"name", entry.name},
          {"result", name_of(found.match)},
          {"fields", fields},
          {"passing", found.passing ? expect_json(*found.passing) : Json()}};
}

std::string render_job(std::span<const NamedLevel> entries, const Json& options, Limits limits) {
  const PictureOptions picture{.animate = flag(options, "animate")};
  const bool shows_analysis = flag(options, "analysis");
  if (entries.empty()) throw InputError("there is no level to draw");
  if (shows_analysis || entries.size() > 1)
    limits = with_default_time(std::move(limits), time_to_analyze);
  if (entries.size() > 1) {
    if (picture.animate || shows_analysis)
      throw InputError("an animation or an analysis shows only one level");
    return render_sheet(entries, limits);
  }
  const NamedLevel& entry = entries.front();
  if (option(options, "solution") == false) return render_svg(entry.name, entry.level);
  check_picture_size(entry.level.board());
  return render_svg(entry.name, entry.level,
                    analyze(entry.level, limits, {.cells = shows_analysis}), picture);
}

Order order_of(std::shared_ptr<const Rules> rules, const Json& options) {
  const OrderText text{.size = text_option(options, "size", "x"),
                       .moves = text_option(options, "moves", ".."),
                       .decisions = text_option(options, "decisions", ".."),
                       .difficulty = text_option(options, "difficulty", ".."),
                       .needs = text_option(options, "needs", ","),
                       .tiles = text_option(options, "tiles", ",", ".."),
                       .unique = flag(options, "unique"),
                       .never_stuck = flag(options, "neverStuck"),
                       .hardest = flag(options, "hardest"),
                       .count = whole_number(options, "count"),
                       .seed = whole_number(options, "seed")};
  Order order = read_order(text, std::move(rules));
  if (const auto map = text_option(options, "template", "\n"))
    read_template(*map, "", text.size.has_value(), order);
  return order;
}

Batch generate_job(const Order& order, const Json& options, const Limits& limits,
                   std::function<void(const GenerateProgress&)> on_progress) {
  const Generated generated = generate(
      order, {.time = limits.time.value_or(GenerateOptions{}.time),
              .memory_bytes = limits.memory_bytes,
              .cancel = limits.cancel,
              .threads = static_cast<unsigned>(whole_number(options, "threads").value_or(0)),
              .on_progress = std::move(on_progress),
              .attempts = whole_number(options, "attempts")});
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
