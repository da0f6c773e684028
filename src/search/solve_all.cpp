#include "support/ordered_jobs.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve {

std::vector<Outcome> solve_all(std::span<const Level* const> levels, const Limits& limits,
                               unsigned threads) {
  std::vector<Outcome> outcomes(levels.size(), {.stop = Stop::Cancelled});
  for_each_index(levels.size(), threads, limits.cancel,
                 [&](std::size_t index) { outcomes[index] = solve(*levels[index], limits); });
  return outcomes;
}

}  // namespace tilesolve
