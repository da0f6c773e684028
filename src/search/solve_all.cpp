#include <algorithm>

#include "support/ordered_jobs.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve {

std::vector<Outcome> solve_all(std::span<const Level* const> levels, const Limits& limits,
                               unsigned threads) {
  std::vector<Outcome> outcomes(levels.size(), {.stop = Stop::Cancelled});
  // Each thread takes the next level itself, since a hand-over costs as much as a small search.
  std::atomic<std::size_t> next = 0;
  const auto work = [&]() -> OrderedJobs::Delivery {
    for (std::size_t index = next++; index < levels.size(); index = next++) {
      if (limits.cancel != nullptr && *limits.cancel) break;
      outcomes[index] = solve(*levels[index], limits);
    }
    return [] {};
  };
  OrderedJobs jobs(threads);
  for (std::size_t job = std::min<std::size_t>(count_threads(threads), levels.size()); job > 0;
       --job)
    jobs.add(work);
  jobs.finish();
  return outcomes;
}

}  // namespace tilesolve
