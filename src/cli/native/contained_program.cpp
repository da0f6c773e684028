#include "cli/native/contained_program.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <optional>
#include <utility>

#include <sys/resource.h>
#include <sys/wait.h>

#include "cli/interrupt.hpp"
#include "cli/native/child_process.hpp"
#include "cli/native/orphan_reaper.hpp"
#include "cli/reference.hpp"
#include "cli/terminal.hpp"

namespace tilesolve::cli {
namespace {

using contest::Run;
using Clock = std::chrono::steady_clock;

/// An answer may be a whole grid or route, so a program may print this much, and more for each byte
/// that it is given.
constexpr std::size_t most_output = 1 << 20;
constexpr std::size_t output_for_a_byte = 16;
/// How much is kept of the start of standard error, and of its end.
constexpr std::size_t errors_kept = 1 << 15;
/// How long a helper that outlives the program gets to pass on the last of its output.
constexpr Seconds output_grace{0.05};

/// Sets the resource limits that child processes inherit. Judges give a large stack, on which right
/// recursive solutions rely, and hundreds of crashes should not leave hundreds of core files.
void set_judge_limits() {
  constexpr rlim_t stack_bytes = 256 << 20;
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, std::min(stack_bytes, limit.rlim_max));
  setrlimit(RLIMIT_STACK, &limit);
  limit = {};
  setrlimit(RLIMIT_CORE, &limit);
}

struct ContainedProgram {
  std::vector<std::string> command;
  std::uint64_t memory_bytes;
  const std::atomic<bool>& interrupted;
  OrphanReaper orphans;

  Run operator()(std::string_view input, Seconds timeout) const {
    const CleanupGuard guard;
    Run run;
    ChildProcess child(command, input);
    const auto began = Clock::now();
    run.end = watch(child, timeout, most_output + output_for_a_byte * input.size(), run);
    run.time = Clock::now() - began;

    const auto [status, peak_bytes] = child.stop();
    run.peak_bytes = std::max(run.peak_bytes, peak_bytes);
    if (run.end == Run::End::Exited && peak_bytes > memory_bytes) run.end = Run::End::OutOfMemory;
    run.left_processes = orphans.stop_all() && run.end == Run::End::Exited;
    if (run.end == Run::End::Exited) {
      run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
      if (WIFSIGNALED(status)) run.end = Run::End::Signalled;
    }
    return run;
  }

  /// Collects the child's output until it ends, or has to be stopped.
  Run::End watch(ChildProcess& child, Seconds timeout, std::size_t most_bytes, Run& run) const {
    const auto began = Clock::now();
    std::optional<Seconds> exited;
    Seconds next_memory_check{0};
    while (!interrupted) {
      // The clock is read first, so a pause of this process cannot be taken for one of the program.
      const Seconds now = Clock::now() - began;
      if (!exited && child.has_exited()) exited = now;
      if (exited && !child.has_open_pipes()) return Run::End::Exited;

      child.collect(run.output, run.errors);
      if (run.errors.size() > 2 * errors_kept)
        run.errors.erase(errors_kept, run.errors.size() - 2 * errors_kept);
      if (run.output.size() > most_bytes) return Run::End::Flooded;
      if (exited && now > *exited + output_grace) return Run::End::Exited;
      if (!exited && now > timeout) return Run::End::TimedOut;
      if (now > next_memory_check) {
        run.peak_bytes = std::max(run.peak_bytes, peak_resident_bytes(child.id()));
        if (run.peak_bytes > memory_bytes) return Run::End::OutOfMemory;
        next_memory_check = now + Seconds(0.004);
      }
    }
    return Run::End::Cancelled;
  }
};

}  // namespace

contest::Program contained_program(std::vector<std::string> command, std::uint64_t memory_bytes) {
  set_judge_limits();
  const std::atomic<bool>& interrupted = catch_interrupts();
  for (const int number : {SIGTERM, SIGHUP, SIGQUIT}) {
    // Under nohup a hang-up stays ignored.
    if (std::signal(number, [](int) { std::raise(SIGINT); }) == SIG_IGN)
      std::signal(number, SIG_IGN);
  }
  // If the parent left SIGCHLD ignored, the system would throw exit statuses away.
  std::signal(SIGCHLD, SIG_DFL);
  return ContainedProgram{std::move(command), memory_bytes, interrupted};
}

contest::Program reference_program(const std::string& command) {
  if (contest::words_of(command).empty()) throw InputError("--reference needs a command");
  return contained_program({"/bin/sh", "-c", command}, std::uint64_t{2} << 30);
}

}  // namespace tilesolve::cli
