#include "families.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace tilesolve::bench {
namespace {

constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

char capital(char letter) { return static_cast<char>(letter - 'a' + 'A'); }

/// Digs by depth-first search, and returns the places of the open cells in the order of digging.
std::vector<std::size_t> dig_maze(Random& random, std::string& map, int size) {
  const std::size_t pitch = map.find('\n') + 1;
  const auto place = [&](int x, int y) {
    return static_cast<std::size_t>(y) * pitch + static_cast<std::size_t>(x);
  };
  std::vector<std::size_t> dug{place(1, 1)};
  map[dug.front()] = '.';
  for (std::vector<std::pair<int, int>> path{{1, 1}}; !path.empty();) {
    const auto [x, y] = path.back();
    std::array<std::pair<int, int>, 4> nexts{{{x - 2, y}, {x + 2, y}, {x, y - 2}, {x, y + 2}}};
    random.shuffle(nexts);
    const auto* next = std::ranges::find_if(nexts, [&](auto cell) {
      const auto [least, most] = std::minmax(cell.first, cell.second);
      return least > 0 && most < size - 1 && map[place(cell.first, cell.second)] == '#';
    });
    if (next == nexts.end()) {
      path.pop_back();
      continue;
    }
    const std::size_t room = place(next->first, next->second);
    for (const std::size_t cell : {(place(x, y) + room) / 2, room})
      map[dug.emplace_back(cell)] = '.';
    path.push_back(*next);
  }
  return dug;
}

}  // namespace

std::string mixed_map(Random& random, int width, int height, std::string_view fill,
                      std::string_view things) {
  std::string cells(things);
  while (std::ssize(cells) < std::ptrdiff_t{width} * height) cells += random.pick(fill);
  random.shuffle(cells);
  std::string map;
  const auto row_length = static_cast<std::size_t>(width);
  for (std::size_t row = 0; row < cells.size(); row += row_length) {
    map.append(cells, row, row_length) += '\n';
  }
  return map;
}

std::string key_maze(Random& random, int size, std::string_view keys) {
  std::string map = mixed_map(random, size, size, "#", "");
  const std::vector<std::size_t> dug = dig_maze(random, map, size);
  map[dug.front()] = '@';
  map[map.size() - static_cast<std::size_t>(size) - 4] = '!';
  // The way to a cell runs through cells that were dug before it, so a key comes before its door.
  for (const char key : keys) {
    std::size_t one = 0;
    std::size_t other = 0;
    while (one >= other || map[dug[one]] != '.' || map[dug[other]] != '.') {
      one = random.below(dug.size());
      other = random.below(dug.size());
    }
    map[dug[one]] = key;
    map[dug[other]] = capital(key);
  }
  return map;
}

std::string key_maze_rules(bool takes_all) {
  std::string rules =
      "extends = 'none'\ntiles.'.' = {}\ntiles.'#' = {solid = true}\ntiles.'@' = {start = true}\n";
  rules += takes_all ? "win = ['gems']\ntiles.'!' = {}\n" : "tiles.'!' = {goal = true}\n";
  for (const char key : alphabet) {
    rules += fmt::format("tiles.{0} = {{gives = '{0}', gem = {2}}}\ntiles.{1} = {{door = '{0}'}}\n",
                         key, capital(key), takes_all);
  }
  return rules;
}

std::vector<Family> hard_families() {
  const std::string curling = "extends = 'curling'\nmax_moves = 'none'\n";
  return {
      {"Curling, 60x60, half blocks", curling,
       [](Random& random) { return mixed_map(random, 60, 60, "01", "23"); }},
      {"the same with 36 rocks", curling + "tiles.'#' = {solid = true}",
       [](Random& random) { return mixed_map(random, 60, 60, "01", "23" + std::string(36, '#')); }},
      {"the same with a walled edge", curling + "edge = 'wall'",
       [](Random& random) { return mixed_map(random, 60, 60, "01", "23"); }},
      {"28 gems, 15x15", "",
       [](Random& random) {
         return mixed_map(random, 15, 15, "........#", "SG" + std::string(28, '*'));
       }},
      {"dungeons, 20x20, 12 gems", "",
       [](Random& random) {
         return mixed_map(random, 20, 20, "..~#",
                          "SG" + std::string(12, '*') + std::string(20, 'B') +
                              std::string(20, '%') + std::string(20, '!'));
       }},
      {"thin ice, 10x10, a key and 3 gems", "",
       [](Random& random) {
         return mixed_map(random, 10, 10, "%%%%%#", "SK***.....") + "#########D\n#########G\n";
       }},
      {"26 keys, 41x41 maze", key_maze_rules(false),
       [](Random& random) { return key_maze(random, 41, alphabet); }},
      {"take all 26 keys, 81x81 maze", key_maze_rules(true),
       [](Random& random) { return key_maze(random, 81, alphabet); }},
      {"every cell once, 10x10",
       "win = ['gems']\ntiles.'*' = {gem = true, crumbles = true}\n"
       "tiles.S = {start = true, crumbles = true}",
       [](Random& random) { return mixed_map(random, 10, 10, "*", "S"); }},
      {"20 gems on ice, 16x16", "extends = 'ice'\ntiles.'*' = {gem = true, slippery = true}",
       [](Random& random) {
         return mixed_map(random, 16, 16, "....#", "SG" + std::string(20, '*'));
       }},
      {"3 crates and their targets, 9x9, with ice", "",
       [](Random& random) { return mixed_map(random, 9, 9, "......~~#", "SG$$$:::"); }},
      {"4 crates, 8 holes and 3 gems, 9x9", "",
       [](Random& random) { return mixed_map(random, 9, 9, "..#", "SG$$$$((((((((***"); }},
      {"2 helpers and 5 gems, 12x12",
       "extends = 'robots'\ntiles.'*' = {gem = true, slippery = true}",
       [](Random& random) { return mixed_map(random, 12, 12, ".......#", "SGHH*****"); }},
      {"hazards and hearts, 30x30, 200 lives",
       "lives = 200\ntiles.'!' = {damage = 40}\ntiles.'+' = {heal = 3}",
       [](Random& random) { return mixed_map(random, 30, 30, "....!!!!#", "SG++++++**"); }},
  };
}

}  // namespace tilesolve::bench
