#include "support/simd.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace tilesolve {
namespace {

InstructionSet widest_instruction_set() {
#if defined(__x86_64__)
  __builtin_cpu_init();
  const auto has = [](auto... features) { return (static_cast<bool>(features) && ...); };
  if (!has(__builtin_cpu_supports("ssse3"))) return InstructionSet::Baseline;
  // Highway compiles a copy with every feature in its HWY_TARGET_STR, so each is asked for. Older
  // Clang has no name for F16C.
  unsigned features = 0;
  unsigned unused = 0;
  __get_cpuid(1, &unused, &unused, &features, &unused);
  if (!has(__builtin_cpu_supports("sse4.1"), __builtin_cpu_supports("sse4.2"),
           __builtin_cpu_supports("popcnt"), __builtin_cpu_supports("pclmul"),
           __builtin_cpu_supports("aes"), __builtin_cpu_supports("avx"),
           __builtin_cpu_supports("avx2"), __builtin_cpu_supports("bmi"),
           __builtin_cpu_supports("bmi2"), __builtin_cpu_supports("fma"), features & bit_F16C))
    return InstructionSet::Ssse3;
  if (!has(__builtin_cpu_supports("avx512f"), __builtin_cpu_supports("avx512cd"),
           __builtin_cpu_supports("avx512vl"), __builtin_cpu_supports("avx512dq"),
           __builtin_cpu_supports("avx512bw")))
    return InstructionSet::Avx2;
  return InstructionSet::Avx512;
#else
  return InstructionSet::Baseline;
#endif
}

}  // namespace

std::atomic<InstructionSet>& instruction_set() {
  static std::atomic<InstructionSet> set = widest_instruction_set();
  return set;
}

}  // namespace tilesolve
