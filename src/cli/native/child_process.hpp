#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <poll.h>
#include <sys/types.h>

namespace tilesolve::cli {

/// A command that runs in a process group of its own, with its output captured. It uses POSIX
/// directly, since process libraries report no peak memory, and reap a child before its group can
/// be killed safely.
class ChildProcess {
 public:
  /// Starts the command, with no shell. Throws InputError if it cannot be started.
  ChildProcess(std::vector<std::string> command, std::string_view input);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;

  [[nodiscard]] pid_t id() const { return id_; }
  [[nodiscard]] bool has_exited() const;
  /// Whether any process could still write to its output or its errors.
  [[nodiscard]] bool has_open_pipes() const { return pipes_[0].fd >= 0 || pipes_[1].fd >= 0; }

  /// Waits a few milliseconds at most, and appends what the command has written.
  void collect(std::string& output, std::string& errors);

  struct Exit {
    /// The status as waitpid gives it.
    int status;
    /// The most resident memory, or 0 if that cannot be told.
    std::uint64_t peak_bytes;
  };
  /// Kills the whole group.
  Exit stop();

 private:
  pid_t id_ = 0;
  std::array<pollfd, 2> pipes_{};
};

}  // namespace tilesolve::cli
