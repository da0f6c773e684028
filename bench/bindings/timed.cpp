// Times the C++ library on the workloads that timed.py and timed.js repeat through the bindings.
// Each line is JSON: a workload's rules and maps, the seconds to read and solve them all, and their
// moves.
#include <algorithm>
#include <chrono>
#include <iostream>

#include <nlohmann/json.hpp>

#include "../workloads.hpp"
#include "tilesolve/tilesolve.hpp"

namespace tilesolve::bench {
namespace {

void time_workload(std::string_view name, const std::string& rules_name,
                   const std::vector<std::string>& maps) {
  const auto rules = load_rules(rules_name);
  std::vector<std::int64_t> moves;
  Seconds least = Seconds::max();
  for (int round = 0; round < 5; ++round) {
    moves.clear();
    const auto start = std::chrono::steady_clock::now();
    for (const std::string& map : maps) {
      const Outcome outcome = solve(read_map(map, rules));
      moves.push_back(outcome.status == Status::Solved ? outcome.cost.moves : -1);
    }
    least = std::min<Seconds>(least, std::chrono::steady_clock::now() - start);
  }
  const nlohmann::json line{{"name", name},
                            {"rules", rules_name},
                            {"maps", maps},
                            {"seconds", least.count()},
                            {"moves", moves}};
  std::cout << line << '\n';
}

void time_workloads() {
  constexpr Symbols mixed_symbols{'.', "###~~~~BB!KD*%", 'S', 'G'};
  time_workload("10,000 mixed levels, 8 x 8", "standard",
                random_maps(10'000, 8, 20, 40, mixed_symbols));
  time_workload("10,000 Curling boards, 20 x 20", "curling",
                random_maps(10'000, 20, 10, 60, curling_symbols));
  time_workload("10,000 Curling boards, 6 x 6", "curling",
                random_maps(10'000, 6, 10, 60, curling_symbols));
  time_workload("10,000 ice levels, 12 x 12", "ice", random_maps(10'000, 12, 10, 25, ice_symbols));
  time_workload("a forest, 2000 x 2000", "forest",
                {shaped_map(Shape::Random, 2000, 20, forest_symbols)});
  time_workload("open ice, 4000 x 4000", "ice", {shaped_map(Shape::Random, 4000, 1, ice_symbols)});
}

}  // namespace
}  // namespace tilesolve::bench

int main() try { tilesolve::bench::time_workloads(); } catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
