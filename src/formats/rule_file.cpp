#include "formats/rule_file.hpp"

#include <limits>
#include <mutex>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "formats/movement_table.hpp"
#include "formats/tile_table.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {
namespace {

namespace fs = std::filesystem;

constexpr std::array built_ins{
#include "built_in_rules.inc"
};

/// In TOML a key belongs to the table header above it, so a rule typed last lands among the tiles.
void refuse_rule_among_tiles(const toml::table& table) {
  for (const TomlField& field : fields_of(table)) {
    if (field.key() != "extends" && std::ranges::count(rule_keys, field.key()) == 0) continue;
    field.refuse_key(fmt::format("{} is a rule, not a tile: move it above the [tiles] line",
                                 quote(field.key())));
  }
}

constexpr std::array<std::string_view, 5> facing_names{"U", "D", "L", "R", "any"};

/// What a contest's problem file has besides its rules. The contest kit reads these.
constexpr std::array<std::string_view, 8> problem_keys{
    "title", "aliases", "time_limit", "memory_limit", "input", "output", "words", "sample"};

void apply_tiles(const toml::table& tiles, Rules& rules) {
  refuse_rule_among_tiles(tiles);
  std::u32string defined;
  for (const TomlField& field : fields_of(tiles)) {
    const char32_t symbol = read_symbol(field, field.key());
    refuse_rule_among_tiles(field.table());
    Tile tile = read_tile(symbol, field.table());
    if (defined.find(tile.symbol) != std::u32string::npos) {
      field.refuse_key(fmt::format("{} is defined twice: a variation selector makes no other tile",
                                   quote(tile.symbol)));
    }
    defined += tile.symbol;
    if (rules.tiles.size() == maximum::tiles && !rules.find_tile(tile.symbol)) {
      const auto spare = std::ranges::find_if(rules.tiles, [&](const Tile& other) {
        return defined.find(other.symbol) == std::u32string::npos && is_spare_tile(other);
      });
      if (spare != rules.tiles.end()) rules.tiles.edit().erase(spare);
    }
    try {
      rules.define(std::move(tile));
    } catch (const InputError& error) {
      field.refuse_key(error.cause());
    }
  }
}

WinConditions read_win(const TomlField& field) {
  constexpr std::string_view wanted = R"(a list of one or more of "goal", "gems" and "targets")";
  const toml::array* list = field.node().as_array();
  if (list == nullptr) field.refuse_value(wanted);
  if (list->empty()) field.refuse_key(fmt::format("\"win\" must be {}", wanted));
  WinConditions win{false, false, false};
  for (const toml::node& entry : *list) {
    const auto condition =
        std::ranges::find(win_conditions, to_lower(entry.value_or(std::string_view{})),
                          [](const auto& known) { return known.first; });
    if (condition == win_conditions.end()) field.element(entry).refuse_value(wanted);
    win.*condition->second = true;
  }
  return win;
}

/// Returns why `check()` throws, or nothing if it does not.
std::optional<std::string> cause_from(auto check) try {
  check();
  return std::nullopt;
} catch (const InputError& error) {
  return error.cause();
}

/// Refuses rules that do not go together, at the key in this table that makes them so.
void check_together(const toml::table& table, const Rules& rules) {
  if (const auto cause = cause_from([&] { check_rules(rules); })) {
    const bool is_of_turns = cause->starts_with("turns");
    for (const char* key : {is_of_turns ? "turns" : "edge", is_of_turns ? "movement" : "win"}) {
      if (const auto field = find_field(table, key)) field->refuse_key(*cause);
    }
  }
  const auto tiles = find_field(table, "tiles");
  if (!tiles) return;
  for (const Tile& tile : rules.tiles) {
    const auto cause = cause_from([&] { check_becomes(rules, tile); });
    if (!cause) continue;
    for (const std::optional<char32_t> symbol : {{tile.symbol}, tile.on_leave, tile.on_tick}) {
      const auto field = symbol ? find_field(tiles->table(), to_utf8(*symbol)) : std::nullopt;
      if (field) field->refuse_key(*cause);
    }
    tiles->refuse_key(*cause);
  }
}

const BuiltInRules* find_built_in(std::string_view name) {
  const auto found = std::ranges::find(built_ins, to_lower(name), &BuiltInRules::name);
  return found == built_ins.end() ? nullptr : &*found;
}

/// Parses each rule set once, since that takes longer than solving a small level.
const std::shared_ptr<const Rules>& rules_of(const BuiltInRules& built_in);

/// Follows one chain of `extends`.
class Loader {
 public:
  explicit Loader(const FileSource& source) : source_(source) {}

  /// Loads a built-in rule set or a rule file. `where` is the `extends` that names it, if any.
  RuleSet load(const std::string& name, const fs::path& folder, const Location& where) {
    if (const auto* built_in = find_built_in(name)) return {*rules_of(*built_in)};
    const fs::path file = path_from(folder, name);
    const auto found = name.empty() ? std::nullopt : source_.find(file);
    if (!found) refuse_missing(name, file, where);
    for (const fs::path& earlier : chain_) {
      if (!earlier.empty() && source_.find(earlier) == found) {
        throw InputError(where,
                         fmt::format("a cycle in extends: {} is already being read", quote(name)));
      }
    }
    if (chain_.size() == maximum::extends_depth) {
      throw InputError(
          where, fmt::format("extends goes through more than {} files", maximum::extends_depth));
    }
    RuleSet set = read(parse_toml(source_.read(file, maximum::toml_bytes), file.string()), file,
                       std::nullopt);
    set.files.push_back(file);
    return set;
  }

  RuleSet read(const toml::table& document, const fs::path& file,
               const std::optional<std::string>& option) {
    RuleSet set;
    if (const auto extends = find_field(document, "extends")) {
      if (option)
        extends->refuse_key(
            "this file names its own rules with extends, so --rules cannot be given");
      chain_.push_back(file);
      set = load(extends->text(), file.parent_path(), location_of(extends->node().source()));
    } else {
      set = load(option.value_or("standard"), "", {});
    }
    std::vector<std::string_view> file_keys{"extends", "tiled",  "level", "map",
                                            "name",    "expect", "place"};
    if (document.contains("input"))
      file_keys.insert(file_keys.end(), problem_keys.begin(), problem_keys.end());
    apply_rules(document, file_keys, set.rules);
    if (const auto place = find_field(document, "place")) set.place = read_place(*place);
    if (const auto tiled = find_field(document, "tiled"))
      apply_tiled_table(*tiled, file.parent_path(), set);
    return set;
  }

 private:
  [[noreturn]] static void refuse_missing(const std::string& name, const fs::path& file,
                                          const Location& where) {
    if (file.has_extension() || name.find('/') != std::string::npos) {
      throw InputError(where, fmt::format("there is no rule file {}", printable(file.string())),
                       file.string());
    }
    std::vector<std::string_view> names;
    std::ranges::transform(built_ins, std::back_inserter(names), &BuiltInRules::name);
    throw InputError(
        where, fmt::format("unknown rule set {}; {}", quote(name), offer_choices(name, names)));
  }

  const FileSource& source_;
  std::vector<fs::path> chain_;
};

const std::shared_ptr<const Rules>& rules_of(const BuiltInRules& built_in) {
  struct Parsed {
    std::once_flag once;
    std::shared_ptr<const Rules> rules;
  };
  static std::array<Parsed, built_ins.size()> all;
  Parsed& parsed = all.at(static_cast<std::size_t>(&built_in - built_ins.data()));
  std::call_once(parsed.once, [&] {
    const std::string name(built_in.name);
    parsed.rules = std::make_shared<const Rules>(
        name == "none" ? Rules{} : read_rule_set(parse_toml(built_in.text, name)).rules);
  });
  return parsed.rules;
}

}  // namespace

std::span<const BuiltInRules> built_in_rules() { return built_ins; }

bool is_spare_tile(const Tile& tile) {
  static const std::vector<Tile> standard = load_rule_set("standard").rules.tiles;
  // They come last in rules/standard.toml, from the crate on.
  return std::find(std::ranges::find_if(standard, &Tile::crate), standard.end(), tile) !=
         standard.end();
}

void set_rules(const toml::table& table, std::span<const std::string_view> other_keys,
               Rules& rules) {
  for (const TomlField& field : fields_of(table)) {
    if (field.key() == "lives") {
      rules.lives = field.amount_or("unlimited", 1);
    } else if (field.key() == "edge") {
      rules.edge = static_cast<Edge>(field.choice(edge_names));
    } else if (field.key() == "max_moves") {
      rules.max_moves = field.amount_or("none", 0);
    } else if (field.key() == "minimize") {
      rules.minimize = static_cast<Objective>(field.choice(objective_names));
    } else if (field.key() == "win") {
      rules.win = read_win(field);
    } else if (field.key() == "push") {
      rules.push = static_cast<Push>(field.choice(push_names));
    } else if (field.key() == "crate_travel") {
      rules.crate_travel = static_cast<CrateTravel>(field.choice(crate_travel_names));
    } else if (field.key() == "movement") {
      rules.movement = read_movement(field);
    } else if (field.key() == "turns") {
      rules.turns = read_turns(field);
    } else if (field.key() == "facing") {
      const std::size_t way = field.choice(facing_names);
      rules.facing = way < 4 ? std::optional(all_directions.at(way)) : std::nullopt;
    } else if (field.key() == "items") {
      rules.items.clear();
      for (const TomlField& item : fields_of(field.table()))
        rules.items.emplace(item.key(), item.amount(0));
    } else if (field.key() == "tiles") {
      apply_tiles(field.table(), rules);
    } else if (std::ranges::find(other_keys, field.key()) == other_keys.end()) {
      std::vector<std::string_view> known(rule_keys.begin(), rule_keys.end());
      known.insert(known.end(), other_keys.begin(), other_keys.end());
      field.refuse_unknown_key(known);
    }
  }
}

void apply_rules(const toml::table& table, std::span<const std::string_view> other_keys,
                 Rules& rules) {
  set_rules(table, other_keys, rules);
  check_together(table, rules);
}

RuleSet load_rule_set(const std::string& name_or_path, const FileSource& source,
                      const fs::path& folder) {
  return Loader(source).load(name_or_path, folder, {});
}

RuleSet read_rule_set(const toml::table& document, const fs::path& file,
                      const ReadOptions& options) {
  return Loader(*options.source).read(document, file, options.rules);
}

std::shared_ptr<const Rules> rules_alone(RuleSet set) {
  if (!set.place.things.empty()) {
    throw InputError(
        set.place.where,
        "these rules place things on the map, which works only where levels are read from a file");
  }
  return std::make_shared<const Rules>(std::move(set.rules));
}

std::shared_ptr<const Rules> load_rules(const std::string& name_or_path, const FileSource& source) {
  if (const auto* built_in = find_built_in(name_or_path)) return rules_of(*built_in);
  return rules_alone(load_rule_set(name_or_path, source));
}

std::shared_ptr<const Rules> read_rules(std::string_view text, const fs::path& file,
                                        const FileSource& source) {
  const toml::table document = parse_toml(text, file.string());
  for (const std::string_view key : {"map", "level", "name", "expect", "place"}) {
    if (const auto field = find_field(document, key))
      field->refuse_key(fmt::format("only rules go here, and {} is part of a level", quote(key)));
  }
  return rules_alone(read_rule_set(document, file, {.source = &source}));
}

}  // namespace tilesolve
