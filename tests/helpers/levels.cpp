#include "helpers/levels.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <vector>

#include <gtest/gtest.h>

#include "formats/rule_file.hpp"
#include "support/simd.hpp"

namespace tilesolve::test {
namespace {

std::shared_ptr<const Rules> rules_of(const std::string& text) {
  static std::map<std::string, std::shared_ptr<const Rules>> parsed;
  auto& rules = parsed[text];
  if (!rules) rules = std::make_shared<Rules>(read_rule_set(parse_toml(text, "rules")).rules);
  return rules;
}

TileId first_tile(const Rules& rules, bool Tile::* property) {
  return static_cast<TileId>(std::ranges::find(rules.tiles, true, property) - rules.tiles.begin());
}

}  // namespace

Level level_of(std::string_view rows, const std::string& rules) {
  std::string map(rows);
  std::ranges::replace(map, '/', '\n');
  return read_map(map, rules_of(rules));
}

Level random_board(Random& random, const std::string& rules, int width, int height,
                   std::string_view fill) {
  const auto parsed = rules_of(rules);
  std::vector<TileId> choices;
  for (const char symbol : fill)
    choices.push_back(parsed->find_tile(static_cast<char32_t>(symbol)).value());
  Board board(width, height, 0);
  for (Cell cell = 0; cell < board.size(); ++cell) board[cell] = random.pick(choices);
  const Cell start = random.below(board.size());
  board[start] = first_tile(*parsed, &Tile::start);
  board[(start + 1 + random.below(board.size() - 1)) % board.size()] =
      first_tile(*parsed, &Tile::goal);
  return {parsed, board};
}

std::string show(const Level& level) {
  return write_levels(std::array{NamedLevel{"failing", level}});
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

void for_each_vector_target(const std::function<void()>& action) {
  const InstructionSet widest = instruction_set();
  for (int set = 0; set <= static_cast<int>(widest); ++set) {
    SCOPED_TRACE(testing::Message() << "instruction set " << set);
    instruction_set() = static_cast<InstructionSet>(set);
    action();
  }
  instruction_set() = widest;
}

}  // namespace tilesolve::test
