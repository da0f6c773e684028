// What the system knows about the processes that this one starts. Only Linux tells all of it.
#pragma once

#include <cstdint>
#include <vector>

#include <sys/types.h>

namespace tilesolve::cli {

/// Makes this process the parent of every orphan among its descendants, so that none gets away by
/// leaving its process group.
class OrphanReaper {
 public:
  OrphanReaper();

  /// Kills and reaps what is left after a run. Returns true if anything was still running.
  [[nodiscard]] bool stop_all() const;

 private:
  /// Children that a shell left to this process, and that are none of its business.
  std::vector<pid_t> inherited_;
};

/// Returns the most memory that a running process has held, or 0 if that is not known.
std::uint64_t peak_resident_bytes(pid_t process);

}  // namespace tilesolve::cli
