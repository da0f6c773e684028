// What each engine, bound and pruning earns: the workload on which switching it off costs most.
#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "families.hpp"
#include "level_sets.hpp"
#include "measure.hpp"
#include "search/engines/engine.hpp"
#include "workloads.hpp"

namespace tilesolve::bench {
namespace {

/// A level is left out if it takes longer than this, and so are a workload's later levels once it
/// has taken this long. With a technique off, it is given up at four times this.
constexpr double seconds_each = 0.2;

struct Workload {
  std::string name;
  bool (*is_settled)(const Level&, const Limits&);
  std::vector<Level> levels;
  double seconds = 0;
};

std::vector<Level> levels_under(std::string_view rules, const std::vector<std::string>& maps) {
  return levels_in(read_levels(level_file(rules, maps)));
}

void add_questions(std::vector<Workload>& all, const std::string& name,
                   const std::vector<Level>& levels) {
  for (Workload workload :
       {Workload{name + ", best",
                 [](const Level& level, const Limits& limits) {
                   return solve(level, limits).status != Status::Unknown;
                 }},
        Workload{name + ", any win",
                 [](const Level& level, const Limits& limits) {
                   return solvability(level, limits).status != Status::Unknown;
                 }},
        Workload{name + ", dead ends", [](const Level& level, const Limits& limits) {
                   return analyze(level, limits, {.dead_ends = true}).dead_ends.has_value();
                 }}}) {
    int misses = 0;
    for (auto level = levels.begin();
         level != levels.end() && workload.seconds < seconds_each && misses < 3; ++level) {
      const Usage usage = call([&] {
        return workload.is_settled(*level, {.time = Seconds(seconds_each)}) ? "" : "unknown";
      })();
      if (!usage.output.empty()) {
        ++misses;
        continue;
      }
      workload.levels.push_back(*level);
      workload.seconds += usage.cpu_seconds;
    }
    // Less than this is lost in the clock's noise.
    if (workload.seconds > 0.001) all.push_back(std::move(workload));
  }
}

std::vector<Workload> list_workloads(const Files& files) {
  std::vector<Workload> all;
  for (const Family& family : hard_families()) {
    Random random(1);
    std::vector<std::string> maps(32);
    std::ranges::generate(maps, [&] { return family.draw(random); });
    add_questions(all, std::string(family.name), levels_under(family.rules, maps));
  }
  const auto boards = random_maps(2000, 20, 10, 60, curling_symbols);
  add_questions(all, "Curling, 20x20", levels_under("extends = 'curling'", boards));
  add_questions(all, "knight jumps, 60x60",
                levels_under("movement = [{ steps = 'straight' }, { steps = 'knight', uses = 9 }]",
                             random_maps(200, 60, 10, 40, ice_symbols)));
  add_questions(all, "knight jumps and some ice, 60x60",
                levels_under("movement = [{ steps = 'straight' }, { steps = 'knight', uses = 9 }]",
                             random_maps(50, 60, 10, 30, {'.', "#########~", 'S', 'G'})));
  add_questions(all, "Curling with no move limit",
                levels_under("extends = 'curling'\nmax_moves = 'none'", boards));
  const auto forests = random_maps(2000, 38, 20, 50, forest_symbols);
  add_questions(all, "forests, 38x38", levels_under("extends = 'forest'", forests));
  add_questions(
      all, "forests with a key and no door",
      levels_under("extends = 'forest'\ntiles.a = {goal = true, gives = 'key'}", forests));
  add_questions(all, "ice, 200x200",
                levels_under("extends = 'ice'", random_maps(50, 200, 5, 15, ice_symbols)));
  add_questions(all, "robots, 16x16", rinks_of_10_to_13_moves(8, 16, 3));
  add_questions(all, "Sokoban, 12x12", random_warehouses(20, 12, 6));
  for (const std::filesystem::path file : files)
    add_questions(all, file.filename(), levels_in(file, "sokoban"));
  return all;
}

/// Its output says whether it was given up.
Contender run_of(const Workload& workload, Tuning tuning) {
  return call([&workload, tuning = std::move(tuning)] {
    const TimeShare time(
        {.time = Seconds(4 * seconds_each + 2 * workload.seconds), .tuning = &tuning});
    const auto is_settled = [&](const Level& level) {
      return !time.stop() && workload.is_settled(level, time.take());
    };
    return std::ranges::all_of(workload.levels, is_settled) ? "" : "over ";
  });
}

}  // namespace

void bench_techniques(const Files& files) {
  const std::vector<Workload> workloads = list_workloads(files);
  for (const Technique& technique : all_techniques) {
    const Tuning off{.off = {technique.name}};
    // One run of each finds the few workloads that are worth timing well.
    std::vector<std::pair<double, const Workload*>> costs;
    for (const Workload& workload : workloads) {
      const Level& first = workload.levels.front();
      if (!active_mechanics(first, query_of(first), {}).has_only(technique.supports)) continue;
      costs.emplace_back(run_of(workload, off)().cpu_seconds / workload.seconds, &workload);
      if (costs.back().first > 10) break;
    }
    std::ranges::sort(costs, std::greater{});
    std::pair<double, std::string> most;
    for (const auto& [guess, workload] :
         std::span(costs).first(std::min<std::size_t>(costs.size(), 3))) {
      const auto usage = measure({run_of(*workload, {}), run_of(*workload, off)}, 3);
      const double cost = usage[1].cpu_seconds / usage[0].cpu_seconds;
      most = std::max(
          most, {cost, fmt::format("{:>5}{:>7.2f}x  {}", usage[1].output, cost, workload->name)});
      if (cost > 2) break;
    }
    fmt::print("  {:<20}{}\n", technique.name, most.second);
    std::fflush(stdout);
  }
}

}  // namespace tilesolve::bench
