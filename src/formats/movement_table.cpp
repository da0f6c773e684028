#include "formats/movement_table.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.hpp"

namespace tilesolve {
namespace {

constexpr std::array<std::string_view, 4> kind_keys{"steps", "cost", "uses", "range"};
constexpr std::array<std::string_view, 3> turn_keys{"straight", "quarter", "back"};
constexpr std::array turn_costs{&Turns::straight, &Turns::quarter, &Turns::back};

/// Returns the two whole numbers that the node is a list of, if each is within the bounds.
std::optional<std::array<int, 2>> read_pair(const toml::node& node, int least, int most) {
  const toml::array* list = node.as_array();
  if (list == nullptr || list->size() != 2) return std::nullopt;
  std::array<int, 2> pair{};
  for (std::size_t index = 0; index < pair.size(); ++index) {
    const auto number = (*list)[index].value_exact<std::int64_t>();
    if (!number || *number < least || *number > most) return std::nullopt;
    pair[index] = static_cast<int>(*number);
  }
  return pair;
}

std::vector<Offset> read_steps(const TomlField& field) {
  const toml::array* list = field.node().as_array();
  if (list == nullptr) {
    const auto named = std::ranges::find(
        named_steps(), to_lower(field.node().value_or(std::string_view{})), &NamedSteps::name);
    if (named != named_steps().end()) return named->steps;
    field.refuse_value(R"("straight", "diagonal", "knight", "wait", or a list of [down, right])");
  }
  std::vector<Offset> steps;
  for (const toml::node& entry : *list) {
    const auto pair = read_pair(entry, -maximum::offset, maximum::offset);
    if (!pair) {
      throw InputError(
          location_of(entry.source()),
          fmt::format("each step is [down, right], two whole numbers from -{0} to {0}, "
                      "as in steps = [[0, 2], [-1, 1]]",
                      maximum::offset));
    }
    steps.emplace_back((*pair)[0], (*pair)[1]);
  }
  return steps;
}

MoveKind read_move_kind(const toml::table& table) {
  MoveKind kind;
  for (const TomlField& field : fields_of(table)) {
    if (field.key() == "steps") {
      kind.steps = read_steps(field);
    } else if (field.key() == "cost") {
      kind.cost = field.amount(0);
    } else if (field.key() == "uses") {
      kind.uses = field.amount_or("unlimited", 0);
    } else if (field.key() != "range") {
      field.refuse_unknown_key(kind_keys);
    } else if (const auto range = read_pair(field.node(), 1, maximum::legs);
               range && (*range)[0] <= (*range)[1]) {
      kind.least_legs = (*range)[0];
      kind.most_legs = (*range)[1];
    } else {
      field.refuse_key(
          fmt::format("range is [fewest, most]: two whole numbers from 1 to {}, the smaller first",
                      maximum::legs));
    }
  }
  return kind;
}

std::string write_steps(const std::vector<Offset>& steps) {
  const auto named = std::ranges::find(named_steps(), steps, &NamedSteps::steps);
  if (named != named_steps().end()) return toml_string(named->name);
  std::vector<std::string> pairs;
  for (const Offset step : steps)
    pairs.push_back(fmt::format("[{}, {}]", step.down(), step.right()));
  return fmt::format("[{}]", fmt::join(pairs, ", "));
}

}  // namespace

std::vector<MoveKind> read_movement(const TomlField& field) {
  if (!field.node().is_array_of_tables())
    field.refuse_value(R"(a list of one or more kinds of move, such as [{ steps = "straight" }])");
  std::vector<MoveKind> movement;
  for (const toml::node& entry : *field.node().as_array()) {
    movement.push_back(read_move_kind(*entry.as_table()));
    try {
      check_movement(movement);
    } catch (const InputError& error) {
      throw InputError(location_of(entry.source()), error.cause());
    }
  }
  return movement;
}

std::string write_movement(const std::vector<MoveKind>& movement) {
  std::vector<std::string> kinds;
  for (const MoveKind& kind : movement) {
    std::vector<std::string> entries{"steps = " + write_steps(kind.steps)};
    if (kind.cost != 1) entries.push_back(fmt::format("cost = {}", kind.cost));
    if (kind.uses) entries.push_back(fmt::format("uses = {}", *kind.uses));
    if (kind.most_legs > 1)
      entries.push_back(fmt::format("range = [{}, {}]", kind.least_legs, kind.most_legs));
    kinds.push_back(inline_table(entries));
  }
  return fmt::format("[{}]", fmt::join(kinds, ", "));
}

std::optional<Turns> read_turns(const TomlField& field) {
  if (to_lower(field.node().value_or(std::string_view{})) == "none") return std::nullopt;
  if (!field.node().is_table())
    field.refuse_value(R"(a table such as { quarter = 1, back = "never" }, or "none")");
  Turns turns;
  for (const TomlField& entry : fields_of(field.table())) {
    const auto key = std::ranges::find(turn_keys, entry.key());
    if (key == turn_keys.end()) entry.refuse_unknown_key(turn_keys);
    turns.*turn_costs.at(static_cast<std::size_t>(key - turn_keys.begin())) =
        entry.amount_or("never", 0);
  }
  return turns;
}

std::string write_turns(const std::optional<Turns>& turns) {
  if (!turns) return toml_string("none");
  std::vector<std::string> entries;
  for (std::size_t index = 0; index < turn_keys.size(); ++index) {
    const std::optional<std::int64_t> cost = *turns.*turn_costs.at(index);
    if (cost == 0) continue;
    entries.push_back(fmt::format("{} = {}", turn_keys.at(index),
                                  cost ? std::to_string(*cost) : toml_string("never")));
  }
  return inline_table(entries);
}

}  // namespace tilesolve
