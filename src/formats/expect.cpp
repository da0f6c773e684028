#include "formats/expect.hpp"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "support/json.hpp"
#include "support/text.hpp"
#include "tilesolve/check.hpp"
#include "tilesolve/puzzle.hpp"

namespace tilesolve {
namespace {

Json to_json(const toml::node& node) {
  if (const auto* array = node.as_array()) {
    Json list = Json::array();
    for (const toml::node& element : *array) list.push_back(to_json(element));
    return list;
  }
  if (const auto* table = node.as_table()) {
    Json object = Json::object();
    for (const auto& [key, value] : *table) object[std::string(key.str())] = to_json(value);
    return object;
  }
  if (const auto number = node.value_exact<std::int64_t>()) return *number;
  if (const auto text = node.value_exact<std::string>()) return *text;
  throw InputError(location_of(node.source()),
                   "only whole numbers and strings can be expected here");
}

std::string to_toml(const Json& value) {
  if (value.is_string()) return toml_string(value.get<std::string>());
  if (!value.is_structured()) return value.dump();
  std::vector<std::string> parts;
  for (const auto& item : value.items()) {
    parts.push_back((value.is_object() ? toml_key(item.key()) + " = " : "") +
                    to_toml(item.value()));
  }
  const std::string joined = fmt::format("{}", fmt::join(parts, ", "));
  return value.is_object() ? "{ " + joined + " }" : "[" + joined + "]";
}

Json read_text(const TomlField& field) { return field.text(); }
Json read_flag(const TomlField& field) { return field.flag(); }

Json read_status(const TomlField& field) {
  const std::array names{name_of(Status::Solved), name_of(Status::Unsolvable),
                         name_of(Status::Unknown)};
  return names.at(field.choice(names));
}

Json read_total(const TomlField& field) {
  const auto number = field.node().value_exact<std::int64_t>();
  if (!number || *number < 0) field.refuse_value("a whole number from 0");
  return *number;
}

Json read_count(const TomlField& field) {
  if (!field.node().is_string()) return count_json(read_total(field).dump());
  const std::string& digits = field.text();
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
    field.refuse_value("a whole number, or a string of digits");
  }
  return count_json(digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1)));
}

Json read_move_string(const TomlField& field) {
  const std::string& text = field.text();
  try {
    return to_string(read_moves(text));
  } catch (const InputError& error) {
    throw InputError(
        location_of(field.node().source()),
        fmt::format("{} must be a string of moves, but {}", quote(field.key()), error.cause()));
  }
}

Json read_list(const TomlField& field) {
  if (!field.node().is_array()) field.refuse_value("an array");
  return to_json(field.node());
}

/// A part of an analysis: how to ask for it, and which limit left it open.
struct Part {
  bool Parts::* wanted = nullptr;
  std::optional<Stop> PartStops::* stop = nullptr;
};

constexpr Part solutions_part{&Parts::solutions, &PartStops::solutions};
constexpr Part dead_ends_part{&Parts::dead_ends, &PartStops::dead_ends};
constexpr Part census_part{&Parts::census, &PartStops::census};
constexpr Part removable_part{&Parts::removable, &PartStops::removable};
constexpr Part trade_offs_part{&Parts::trade_offs, &PartStops::trade_offs};
constexpr Part needed_mechanics_part{&Parts::needed_mechanics, &PartStops::needed_mechanics};
constexpr Part used_mechanics_part{&Parts::used_mechanics, &PartStops::used_mechanics};
constexpr Part challenge_part{&Parts::challenge, &PartStops::challenge};

enum class Has : std::uint8_t { Both, Levels, Puzzles };

struct Field {
  std::string_view key;
  Json (*read)(const TomlField&);
  /// The fields of the outcome are in no part.
  Part part;
  Has reported_by = Has::Both;
};

constexpr std::array fields{
    Field{"name", read_text},
    Field{"status", read_status},
    Field{"moves", read_total},
    Field{"distance", read_total, {}, Has::Levels},
    Field{"damage", read_total, {}, Has::Levels},
    Field{"pushes", read_total, {}, Has::Levels},
    Field{"cost", read_total},
    Field{"solution", read_move_string},
    Field{"reason", read_text},
    Field{"lower_bound", read_total},
    Field{"solutions", read_count, solutions_part},
    Field{"first_solutions", read_list, solutions_part},
    Field{"unused_mechanics", read_list, solutions_part, Has::Levels},
    Field{"can_get_stuck", read_flag, dead_ends_part},
    Field{"stuck_after", read_move_string, dead_ends_part},
    Field{"reachable_states", read_total, census_part},
    Field{"stuck_states", read_total, census_part},
    Field{"untouched", read_list, census_part, Has::Levels},
    Field{"removable", read_list, removable_part, Has::Levels},
    Field{"trade_offs", read_list, trade_offs_part, Has::Levels},
    Field{"needed_mechanics", read_list, needed_mechanics_part, Has::Levels},
    Field{"every_win_uses", read_list, used_mechanics_part, Has::Levels},
    Field{"every_best_win_uses", read_list, used_mechanics_part, Has::Levels},
    Field{"decisions", read_total, challenge_part, Has::Levels},
    Field{"traps", read_total, challenge_part, Has::Levels},
    Field{"detours", read_total, challenge_part, Has::Levels},
    Field{"difficulty", read_total, challenge_part, Has::Levels},
    Field{"route", read_move_string, challenge_part, Has::Levels},
    Field{"tempting_moves", read_list, challenge_part, Has::Levels},
    Field{"fatal_moves", read_list, challenge_part, Has::Puzzles},
};

std::vector<std::string_view> keys_of(Has game) {
  std::vector<std::string_view> keys;
  for (const Field& field : fields) {
    if (field.reported_by == Has::Both || field.reported_by == game) keys.push_back(field.key);
  }
  return keys;
}

std::vector<Expected> read_fields(const toml::table& table, Has game) {
  std::vector<Expected> expect;
  for (const TomlField& given : fields_of(table)) {
    const auto field = std::ranges::find(fields, given.key(), &Field::key);
    if (field == fields.end() || (field->reported_by != Has::Both && field->reported_by != game))
      given.refuse_unknown_key(keys_of(game));
    const bool has_names = game == Has::Puzzles && field->read == read_move_string;
    const Json value =
        has_names ? Json(to_string(read_move_names(given.text()))) : field->read(given);
    expect.push_back({std::string(field->key), dump(value), location_of(given.key_source())});
  }
  return expect;
}

std::vector<Expected> normalize(std::span<const Expected> expect, Has game) try {
  if (expect.empty()) return {};
  return read_fields(*parse_toml("expect = " + write_expect(expect), "")["expect"].as_table(),
                     game);
} catch (const InputError& error) {
  throw InputError(error.cause());  // Its place is in a text that the caller never saw.
}

Part part_with(std::string_view key) {
  const auto field = std::ranges::find(fields, key, &Field::key);
  return field == fields.end() ? Part{} : field->part;
}

}  // namespace

std::span<const std::string_view> expect_keys() {
  static const std::vector keys = keys_of(Has::Levels);
  return keys;
}

std::vector<Expected> read_expect(const toml::table& table) {
  return read_fields(table, Has::Levels);
}

std::vector<Expected> normalize_expect(std::span<const Expected> expect) {
  return normalize(expect, Has::Levels);
}

std::vector<Expected> normalize_puzzle_expect(std::span<const Expected> expect) {
  return normalize(expect, Has::Puzzles);
}

Parts parts_for(std::span<const Expected> expect) {
  Parts parts;
  for (const Expected& expected : expect) {
    if (const auto wanted = part_with(expected.field).wanted) parts.*wanted = true;
  }
  return parts;
}

std::optional<Stop> stop_for(std::string_view field, const PartStops& stops) {
  const auto stop = part_with(field).stop;
  return stop == nullptr ? std::nullopt : stops.*stop;
}

std::string write_expected_value(const std::string& json) { return to_toml(parse_json(json)); }

std::string write_expect(std::span<const Expected> expect) {
  Json table = Json::object();
  for (const Expected& expected : expect) table[expected.field] = parse_json(expected.value);
  return to_toml(table);
}

}  // namespace tilesolve
