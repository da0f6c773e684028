// Highway 1.0 calibrates a timer whenever its shared library is loaded, which takes longer than the
// rest of this program's start. Only Highway's own benchmarks use the result, so the program stands
// in for the function. The library does not: a program that embeds it may use those benchmarks.
#include <cstdint>

namespace hwy::platform {

// NOLINTNEXTLINE(readability-identifier-naming)
std::uint64_t TimerResolution() { return 1; }

}  // namespace hwy::platform
