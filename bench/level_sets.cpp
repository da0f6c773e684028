#include "level_sets.hpp"

#include <fmt/format.h>

#include "measure.hpp"

namespace tilesolve::bench {

std::vector<Level> levels_in(const LevelSet& set) {
  if (!set.errors.empty()) throw InputError(set.errors.front());
  std::vector<Level> levels;
  for (const NamedLevel& named : set.levels) levels.push_back(named.level);
  return levels;
}

std::vector<Level> levels_in(const std::string& file, const std::string& rules) {
  return levels_in(open_levels(file, file.ends_with(".toml") ? ReadOptions{} : ReadOptions{rules}));
}

std::vector<Level> count_settled(
    const std::string& workload, const std::vector<Level>& levels,
    const std::function<Outcome(const Level&, const Limits&)>& answer) {
  constexpr std::uint64_t few_nodes = 30'000;
  std::vector<Level> easy;
  int settled = 0;
  const Usage usage = call([&] {
    for (const Level& level : levels) {
      const Outcome outcome = answer(level, {.time = Seconds(3)});
      if (outcome.status == Status::Unknown) continue;
      ++settled;
      if (outcome.nodes <= few_nodes) easy.push_back(level);
    }
    return std::string();
  })();
  fmt::print("  {:<46}{:>9.1f} ms  {} of {} settled\n", workload, 1e3 * usage.cpu_seconds, settled,
             levels.size());
  return easy;
}

void race_for_fewest_moves(const std::string& name, const std::vector<Level>& levels,
                           int (*plain_search)(const Level&)) {
  if (levels.empty()) return;
  const auto on_each = [&](auto search) {
    return call([&levels, search] {
      std::string answers;
      for (const Level& level : levels) answers += fmt::format("{} ", search(level));
      return answers;
    });
  };
  const auto ours = [](const Level& level) {
    const Outcome outcome = solve(level);
    return outcome.status == Status::Solved ? outcome.cost.moves : -1;
  };
  race(fmt::format("{} {}", levels.size(), name), "plain BFS", on_each(plain_search), on_each(ours),
       2);
}

}  // namespace tilesolve::bench
