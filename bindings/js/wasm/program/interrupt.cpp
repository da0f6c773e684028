// Ctrl-C under Node.js. The program runs in a worker, and only the main thread hears of signals, so
// the two share the flags that src/program/shared.ts describes.
#include "cli/interrupt.hpp"

#include <utility>

#include "shared/host.hpp"

namespace tilesolve::cli {
namespace {

std::atomic<bool> interrupt_flag = false;
std::string last_line = "tilesolve: interrupted\n";

}  // namespace

const std::atomic<bool>& catch_interrupts() {
  if (js::update_flags == nullptr) js::host().call<void>("catchInterrupts");
  js::update_flags = [] { was_interrupted(); };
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
