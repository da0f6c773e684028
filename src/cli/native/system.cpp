#include "cli/system.hpp"

#include <algorithm>
#include <csignal>

#include <poll.h>
#include <pthread.h>
#include <sys/resource.h>

#include "cli/interrupt.hpp"
#include "support/ordered_jobs.hpp"

namespace tilesolve::cli {

void prepare_process() {
  // A write past the limit on file size then fails like any other, and its temporary file is
  // removed.
  std::signal(SIGXFSZ, SIG_IGN);
  handle_interrupts();
#ifdef __GLIBC__  // Other C libraries give threads a fixed size.
  // By default each thread's stack is as large as `ulimit -s`, which contest programmers set to
  // hundreds of megabytes, and all of it counts against `ulimit -v`.
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 8 << 20);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
#endif
}

unsigned affordable_threads(unsigned wanted) {
  // A thread's stack and heap reserve 72 MiB of addresses. This leaves most to the searches.
  constexpr rlim_t bytes_a_thread = 256 << 20;
  static const rlim_t address_space = [] {
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
  }();
  return static_cast<unsigned>(
      std::clamp<rlim_t>(address_space / bytes_a_thread, 1, count_threads(wanted)));
}

bool would_wait(int descriptor) {
  // A fast pipe is often empty for an instant, which is no reason to drain the threads.
  constexpr int milliseconds = 1;
  pollfd request{descriptor, POLLIN, 0};
  return poll(&request, 1, milliseconds) == 0;
}

std::string portable_path(const std::string& word) { return word; }

std::vector<std::string> expand_wildcards(const std::string& path) { return {path}; }

}  // namespace tilesolve::cli
