#include "contest/problem/rule_sums.hpp"

#include <utility>

#include <fmt/format.h>

#include "contest/problem/fields.hpp"
#include "contest/problem/input_table.hpp"
#include "formats/rule_file.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

/// Every rule, tile property and place accepts this value.
constexpr std::int64_t stand_in = 1;

class SumTaker {
 public:
  explicit SumTaker(Problem& problem) : problem_(problem) {}

  void take_rules(toml::table& document) {
    if (!is_word(document, "lives", "unlimited"))
      take(document, "lives", "lives", 1, [](Rules& rules, std::int64_t to) { rules.lives = to; });
    if (!is_word(document, "max_moves", "none")) {
      take(document, "max_moves", "max_moves", 0,
           [](Rules& rules, std::int64_t to) { rules.max_moves = to; });
    }
    if (toml::table* items = document["items"].as_table()) {
      for (const TomlField& field : fields_of(*items)) {
        const std::string item(field.key());
        take(*items, item, "the number of " + quote(item), 0,
             [item](Rules& rules, std::int64_t to) { rules.items[item] = to; });
      }
    }
    if (toml::table* tiles = document["tiles"].as_table()) {
      for (const TomlField& field : fields_of(*tiles)) {
        if (toml::table* tile = (*tiles)[field.key()].as_table()) take_tile(*tile, field);
      }
    }
    if (toml::table* turns = document["turns"].as_table()) take_turns(*turns);
    toml::array* kinds = document["movement"].as_array();
    for (std::size_t index = 0; kinds != nullptr && index < kinds->size(); ++index) {
      if (toml::table* kind = (*kinds)[index].as_table()) take_kind(*kind, index);
    }
  }

  /// Returns the rows and columns of `place` by turns, in the order of the file. Those that are no
  /// sums are empty.
  std::vector<std::optional<Sum>> take_places(toml::table& document) const {
    std::vector<std::optional<Sum>> sums;
    toml::table* place = document["place"].as_table();
    if (place == nullptr) return sums;
    for (const TomlField& field : fields_of(*place)) {
      toml::array* points = (*place)[field.key()].as_array();
      for (std::size_t point = 0; points != nullptr && point < points->size(); ++point) {
        toml::array* pair = (*points)[point].as_array();
        for (std::size_t axis = 0; pair != nullptr && axis < pair->size(); ++axis) {
          std::optional<Sum>& sum = sums.emplace_back();
          if (!(*pair)[axis].is_string()) continue;
          sum = read(field.element((*pair)[axis]));
          pair->replace(pair->cbegin() + static_cast<std::ptrdiff_t>(axis), stand_in);
        }
      }
    }
    return sums;
  }

 private:
  static bool is_word(const toml::table& table, std::string_view key, std::string_view word) {
    return to_lower(table[key].value_or(std::string_view{})) == word;
  }

  void take_tile(toml::table& tile, const TomlField& field) {
    for (const auto& [key, member] :
         {std::pair("damage", &Tile::damage), {"heal", &Tile::heal}, {"cost", &Tile::cost}}) {
      if (!tile[key].is_string()) continue;
      const char32_t symbol = read_symbol(field, field.key());
      take(tile, key, fmt::format("the {} of {}", key, quote(symbol)), 0,
           [symbol, member = member](Rules& rules, std::int64_t to) {
             rules.tiles[rules.find_tile(symbol).value()].*member = to;
           });
    }
  }

  void take_turns(toml::table& turns) {
    for (const auto& [key, member] : {std::pair("straight", &Turns::straight),
                                      {"quarter", &Turns::quarter},
                                      {"back", &Turns::back}}) {
      if (is_word(turns, key, "never")) continue;
      take(turns, key, fmt::format("the turn {}", quote(key)), 0,
           [member = member](Rules& rules, std::int64_t to) { rules.turns.value().*member = to; });
    }
  }

  void take_kind(toml::table& kind, std::size_t index) {
    take(kind, "cost", "the cost of a move", 0,
         [index](Rules& rules, std::int64_t to) { rules.movement.edit()[index].cost = to; });
    take(kind, "uses", "the uses of a move", 0,
         [index](Rules& rules, std::int64_t to) { rules.movement.edit()[index].uses = to; });
    toml::array* range = kind["range"].as_array();
    if (range == nullptr || range->size() != 2) return;
    const auto take_end = [&](std::size_t end, auto MoveKind::* member, std::int64_t value) {
      if (!(*range)[end].is_string()) return;
      add(find_field(kind, "range")->element((*range)[end]), "the range of a move",
          {1, maximum::legs}, [index, member](Rules& rules, std::int64_t to) {
            auto& legs = rules.movement.edit()[index].*member;
            legs = static_cast<std::remove_reference_t<decltype(legs)>>(to);
          });
      range->replace(range->cbegin() + static_cast<std::ptrdiff_t>(end), value);
    };
    take_end(0, &MoveKind::least_legs, stand_in);
    // The stand-in for the most legs must be a range, and no less than the fewest.
    take_end(1, &MoveKind::most_legs, std::max<std::int64_t>((*range)[0].value_or(stand_in), 2));
  }

  void take(toml::table& table, std::string_view key, std::string what, std::int64_t least,
            std::function<void(Rules&, std::int64_t)> set) {
    const auto field = find_field(table, key);
    if (!field || !field->node().is_string()) return;
    add(*field, std::move(what), {least, maximum::amount}, std::move(set));
    table.insert_or_assign(key, stand_in);
  }

  void add(const TomlField& field, std::string what, Interval range,
           std::function<void(Rules&, std::int64_t)> set) {
    Sum sum = read(field);
    if (sum.terms().empty() && !range.contains(sum.constant()))
      field.refuse_value(fmt::format("from {} to {}", range.least, range.most));
    problem_.rule_sums.push_back({std::move(what), std::move(sum), range, std::move(set)});
  }

  [[nodiscard]] Sum read(const TomlField& field) const {
    Sum sum = read_sum(field, problem_.input.names);
    refuse_list_names(field, sum, problem_.input, problem_.input.queries());
    return sum;
  }

  Problem& problem_;
};

}  // namespace

void read_rules_with_sums(toml::table& document, const std::filesystem::path& file,
                          Problem& problem) {
  SumTaker taker(problem);
  taker.take_rules(document);
  std::vector<std::optional<Sum>> places = taker.take_places(document);

  RuleSet set = read_rule_set(document, file);
  problem.rules = std::make_shared<const Rules>(std::move(set.rules));
  problem.linked_files = std::move(set.files);
  places.resize(2 * set.place.things.size());  // An inherited `place` has no sums.
  for (const auto& [thing, point] : set.place.things) {
    const std::size_t row = 2 * problem.placings.size();
    problem.placings.push_back(
        {thing, places[row].value_or(point.y + 1), places[row + 1].value_or(point.x + 1)});
  }
}

}  // namespace tilesolve::contest
