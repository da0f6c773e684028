#include <algorithm>
#include <fstream>

#include <unistd.h>

#include "support/ordered_jobs.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve {
namespace {

/// Returns the machine's memory in bytes, or a container's share of it.
std::uint64_t machine_memory() {
  const auto machine = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                       static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
#ifdef __linux__
  if (std::uint64_t container = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> container)
    return std::min(machine, container);
#endif
  return machine;
}

}  // namespace

std::uint64_t default_memory(std::size_t searches) {
  static const std::uint64_t memory = machine_memory();
  return std::min(Limits{}.memory_bytes, memory / 2 / (searches > 0 ? searches : count_threads(0)));
}

}  // namespace tilesolve
