#include <array>
#include <cstdio>
#include <exception>
#include <string_view>

#include <fmt/format.h>

#include "benchmarks.hpp"

namespace tilesolve::bench {
namespace {

struct Benchmark {
  std::string_view name;
  std::string_view method;
  void (*run)(const Files&);
};

constexpr std::array benchmarks{
    Benchmark{"contest", "whole process, CPU time, default options", bench_contest},
    Benchmark{"judge", "whole process, CPU time, one thread", bench_judge},
    Benchmark{"throws", "whole process, CPU time, one thread", bench_throws},
    Benchmark{"walk", "the search alone, CPU time", bench_walk},
    Benchmark{"moves", "from the cells to the answer, CPU time", bench_moves},
    Benchmark{"ice", "the search alone, CPU time", bench_ice},
    Benchmark{"robots", "the search alone, CPU time, 3 s a level", bench_robots},
    Benchmark{"sokoban", "the search alone, CPU time, 3 s a level", bench_sokoban},
    Benchmark{"puzzles", "the search alone, CPU time; and the heap", bench_puzzles},
    Benchmark{"threads", "whole process, wall time", bench_threads},
    Benchmark{"growth", "whole process, 4 million cells and then 40 million", bench_growth},
    Benchmark{"hard", "32 levels of each family, 0.25 s each", bench_hard},
    Benchmark{"pairs", "beside a plain search; CPU time, 1 s a level", bench_pairs},
    Benchmark{"cliffs", "what one more mechanic costs; the search alone, CPU time", bench_cliffs},
    Benchmark{"techniques", "the most that switching each off costs, CPU time", bench_techniques},
    Benchmark{"states", "listing every state, CPU time", bench_states},
    Benchmark{"suggest", "CPU time, one thread", bench_suggest},
    Benchmark{"generate", "levels a second of CPU time, one thread", bench_generate},
};

}  // namespace
}  // namespace tilesolve::bench

int main(int count, char** arguments) try {
  const std::string_view wanted = count > 1 ? arguments[1] : "";
  const tilesolve::bench::Files files(arguments + std::min(count, 2), arguments + count);
  bool has_run = false;
  for (const auto& [name, method, run] : tilesolve::bench::benchmarks) {
    if (name.find(wanted) == std::string_view::npos) continue;
    fmt::print("{} ({})\n", name, method);
    run(files);
    std::fflush(stdout);
    has_run = true;
  }
  if (!has_run) std::fputs("no benchmark has that name\n", stderr);
  return has_run ? 0 : 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
