#include <ctime>

#include "shared/host.hpp"

// The linker puts this in the clock's place.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" int __real_clock_gettime(clockid_t clock, timespec* time);
extern "C" int __wrap_clock_gettime(clockid_t clock, timespec* time) {
  if (tilesolve::js::update_flags != nullptr) tilesolve::js::update_flags();
  return __real_clock_gettime(clock, time);
}
// NOLINTEND(readability-identifier-naming)
