// Levels that mix mechanics.
#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "families.hpp"
#include "measure.hpp"
#include "tilesolve/order_text.hpp"
#include "tilesolve/tilesolve.hpp"
#include "workloads.hpp"

namespace tilesolve::bench {
namespace {

std::vector<NamedLevel> levels_of(std::string_view rules, const std::vector<std::string>& maps) {
  return read_levels(level_file(rules, maps)).levels;
}

void settle(std::string_view name, const std::vector<NamedLevel>& levels) {
  std::array<int, 3> counts{};
  std::vector<double> times;
  for (const NamedLevel& entry : levels) {
    const auto solver = [&] {
      ++counts.at(static_cast<std::size_t>(solve(entry.level, {.time = Seconds(0.25)}).status));
      return "";
    };
    times.push_back(1e3 * call(solver)().cpu_seconds);
  }
  std::ranges::sort(times);
  fmt::print("  {:<36}{:>4} solved{:>4} unsolvable{:>4} unknown; median{:>7.2f} ms, most{:>7.1f}\n",
             name, counts[0], counts[1], counts[2], times[times.size() / 2], times.back());
}

Contender solver_of(std::vector<NamedLevel> levels) {
  return call([levels = std::move(levels)] {
    for (const NamedLevel& entry : levels) {
      if (solve(entry.level).status == Status::Unknown) throw std::runtime_error("no answer");
    }
    return "";
  });
}

/// The maps with these symbols in place of random cells of ground.
std::vector<std::string> with(std::vector<std::string> maps, std::string_view symbols,
                              char ground) {
  Random random(3);
  for (std::string& map : maps) {
    for (const char symbol : symbols) {
      map[map.find(ground, random.below(map.size() / 2))] = symbol;
    }
  }
  return maps;
}

void compare(std::string_view workload, std::vector<NamedLevel> plain,
             std::vector<NamedLevel> varied) {
  const auto usage = measure({solver_of(std::move(plain)), solver_of(std::move(varied))});
  fmt::print("  {:<46}{:>9.1f} ms  {:<19}{:>9.1f} ms {:>8.2f}x\n", workload,
             1e3 * usage[1].cpu_seconds, "the plain board", 1e3 * usage[0].cpu_seconds,
             usage[1].cpu_seconds / usage[0].cpu_seconds);
}

}  // namespace

void bench_hard(const Files& files) {
  for (const Family& family : hard_families()) {
    Random random(1);
    std::vector<std::string> maps(32);
    std::ranges::generate(maps, [&] { return family.draw(random); });
    settle(family.name, levels_of(family.rules, maps));
  }
  for (const std::filesystem::path file : files) {
    settle(file.filename().string(), open_levels(file).levels);
  }
}

void bench_cliffs(const Files&) {
  const std::string curling = "extends = 'curling'\ntiles.'#' = {solid = true}\n";
  const auto boards = random_maps(2000, 20, 10, 60, curling_symbols);
  compare("2,000 Curling boards, one rock", levels_of(curling, boards),
          levels_of(curling, with(boards, "#", '0')));
  compare("2,000 Curling boards, a walled edge", levels_of(curling, boards),
          levels_of(curling + "edge = 'wall'", boards));

  const std::string ice = "tiles.S = {start = true, slippery = true}";
  const std::vector rink{shaped_map(Shape::Random, 2000, 10, {'~', "#", 'S', 'G'})};
  compare("ice, 2000x2000, one arrow", levels_of(ice, rink), levels_of(ice, with(rink, ">", '~')));
  compare("ice, 2000x2000, one gem", levels_of(ice, rink), levels_of(ice, with(rink, "*", '~')));

  const std::vector forest{shaped_map(Shape::Random, 1000, 30, forest_symbols)};
  std::vector two_goals = forest;
  two_goals[0][two_goals[0].size() - 1001] = 'a';  // The other bottom corner.
  compare("forest, 1000x1000, 1,000 lives, two goals", levels_of("extends = 'forest'", forest),
          levels_of("extends = 'forest'\nlives = 1000", two_goals));

  const auto maze = [](std::string_view keys) {
    Random random(1);
    return levels_of(key_maze_rules(false), {key_maze(random, 1001, keys)});
  };
  compare("maze, 1001x1001, one key and door", maze(""), maze("a"));
}

void bench_states(const Files&) {
  Random random(1);
  for (const auto& [name, map] :
       {std::pair("a cracked room, 6x5", mixed_map(random, 6, 5, "%", "SG")),
        std::pair("16 gems, 8x8", mixed_map(random, 8, 8, ".", "SG" + std::string(16, '*')))}) {
    const Level level = levels_of("", {map}).front().level;
    const auto count = [&](const Limits& limits) {
      return analyze(level, limits, {.census = true}).census;
    };
    const auto states = static_cast<double>(count({}).value().reachable);
    const Usage usage = measure({call([&] { return count({}) ? "" : "open"; })}, 3).front();
    int bytes = 12;
    while (!count({.memory_bytes = static_cast<std::uint64_t>(bytes * states)})) bytes += 2;
    fmt::print("  {:<24}{:>10.0f} states, {:.1f} million a second, within {} bytes each\n", name,
               states, states / usage.cpu_seconds / 1e6, bytes);
  }
}

void bench_suggest(const Files&) {
  Random random(1);
  std::string map = key_maze(random, 33, "abc");
  for (const auto& [from, to] : {std::pair("abc", 'K'), {"ABC", 'D'}, {"@", 'S'}, {"!", 'G'}}) {
    for (const char symbol : std::string_view(from)) std::ranges::replace(map, symbol, to);
  }
  const Level level = levels_of("", with({map}, "********", '.')).front().level;
  const Analysis analysis = analyze(level, {}, {.solutions = true, .dead_ends = true});
  SuggestOptions options{.limits = {.time = Seconds(5)}, .threads = 1};
  const auto run = [&](std::string_view edits) {
    Suggestions lists;
    const Usage usage = call([&] {
      lists = suggest(level, analysis, options);
      return "";
    })();
    fmt::print("  a 33x33 maze with 3 keys and 8 gems, {}: {:.0f} edits a second\n", edits,
               static_cast<double>(lists.edits - lists.unsettled) / usage.cpu_seconds);
  };
  run("the usual edits");
  options.tiles = read_tile_list("all", level.rules());
  options.allows_moving = false;
  run("every tile and no moves");
}

}  // namespace tilesolve::bench
