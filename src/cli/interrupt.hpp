// Ctrl-C. Whatever a command is doing, it ends within a second with exit status 3.
//
// Until a command asks to hear of Ctrl-C, it has nothing to report, and the handler ends the
// program at once. After that the handler only sets a flag, on which searches stop and print what
// they know. A timer ends the program if that takes too long, as it may in a parser or at a full
// pipe.
#pragma once

#include <atomic>
#include <string>

namespace tilesolve::cli {

/// Installs the handler.
void handle_interrupts();

/// Makes Ctrl-C set a flag from now on, and returns the flag.
const std::atomic<bool>& catch_interrupts();

bool was_interrupted();

/// The line that the program ends with after Ctrl-C, by itself or by the timer. Set it only under a
/// `CleanupGuard`.
const std::string& interrupt_message();
void set_interrupt_message(std::string line);

/// Thrown in place of writing a file after Ctrl-C.
struct Interrupted {};

/// While one exists, Ctrl-C only sets the flag. It covers work that must clean up after itself,
/// such as temporary files and child processes, and that work must watch the flag.
class CleanupGuard {
 public:
  CleanupGuard();
  CleanupGuard(const CleanupGuard&) = delete;
  ~CleanupGuard();
};

}  // namespace tilesolve::cli
