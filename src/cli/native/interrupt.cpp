#include "cli/interrupt.hpp"

#include <csignal>
#include <utility>

#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

#include "cli/exit_code.hpp"

namespace tilesolve::cli {
namespace {

std::atomic<bool> interrupt_flag = false;
std::atomic<bool> is_flag_watched = false;
std::atomic<int> cleanup_guards = 0;
/// Never destroyed, since the timer may go off while the program exits.
std::string& last_line = *new std::string("tilesolve: interrupted\n");

/// The time that a command has to end by itself. After it, the timer tries again every 20 ms.
constexpr itimerval grace_period{.it_interval = {0, 20'000}, .it_value = {0, 750'000}};

void exit_unless_guarded(int /*signal*/) {
  if (cleanup_guards > 0) return;
  // Standard error may be a full pipe, and a write would wait for it.
  if (pollfd errors{STDERR_FILENO, POLLOUT, 0};
      poll(&errors, 1, 0) == 1 && errors.revents == POLLOUT) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, last_line.data(), last_line.size());
  }
  _exit(static_cast<int>(ExitCode::LimitReached));
}

void start_grace_period() {
  std::signal(SIGALRM, exit_unless_guarded);
  setitimer(ITIMER_REAL, &grace_period, nullptr);
}

void on_interrupt(int number) {
  if (interrupt_flag.exchange(true)) return;
  if (!is_flag_watched) exit_unless_guarded(number);
  start_grace_period();
}

}  // namespace

void handle_interrupts() { std::signal(SIGINT, on_interrupt); }

const std::atomic<bool>& catch_interrupts() {
  is_flag_watched = true;
  return interrupt_flag;
}

bool was_interrupted() { return interrupt_flag; }

const std::string& interrupt_message() { return last_line; }

void set_interrupt_message(std::string line) { last_line = std::move(line); }

CleanupGuard::CleanupGuard() { ++cleanup_guards; }

CleanupGuard::~CleanupGuard() {
  // Guarded work may have used up the grace period, and the command has yet to say how it ended.
  if (interrupt_flag) start_grace_period();
  --cleanup_guards;
}

}  // namespace tilesolve::cli
