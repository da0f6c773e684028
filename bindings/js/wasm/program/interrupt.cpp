// Ctrl-C under Node.js. The program runs in a worker, and only the main thread hears of signals, so
// the two share the flags that src/program/shared.ts describes.
#include "cli/interrupt.hpp"

#include <ctime>
#include <utility>

#include "shared/host.hpp"

namespace tilesolve::cli {
namespace {

std::atomic<bool> interrupt_flag = false;
bool is_flag_watched = false;
std::string last_line = "tilesolve: interrupted\n";

}  // namespace

const std::atomic<bool>& catch_interrupts() {
  if (!std::exchange(is_flag_watched, true)) js::host().call<void>("catchInterrupts");
  was_interrupted();
  return interrupt_flag;
}

bool was_interrupted() { return interrupt_flag = js::host().call<bool>("wasInterrupted"); }

const std::string& interrupt_message() { return last_line; }

void set_interrupt_message(std::string line) {
  last_line = std::move(line);
  js::host().call<void>("setInterruptMessage", last_line);
}

CleanupGuard::CleanupGuard() { js::host().call<void>("addGuards", 1); }
CleanupGuard::~CleanupGuard() { js::host().call<void>("addGuards", -1); }

}  // namespace tilesolve::cli

// No other thread can set a flag in WebAssembly's memory. But whatever watches the flag also reads
// the clock, so the linker puts this in the clock's place, to bring the flag up to date.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" int __real_clock_gettime(clockid_t clock, timespec* time);
extern "C" int __wrap_clock_gettime(clockid_t clock, timespec* time) {
  if (tilesolve::cli::is_flag_watched) tilesolve::cli::was_interrupted();
  return __real_clock_gettime(clock, time);
}
// NOLINTEND(readability-identifier-naming)
