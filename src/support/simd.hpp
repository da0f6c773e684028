// Chooses at run time among the copies of a function that Highway compiled, one for each
// instruction set. HWY_DYNAMIC_DISPATCH does the same, but calls into libhwy, which Debian ships
// only as a shared library. The program would need that installed, and loading it takes longer than
// all the rest of the program's start.
#pragma once

#include <atomic>
#include <cstdint>

namespace tilesolve {

/// From the narrowest vectors to the widest. The baseline is what the compiler's flags allow, which
/// on 64-bit Arm is NEON.
enum class InstructionSet : std::uint8_t { Baseline, Ssse3, Avx2, Avx512 };

/// The set in use: the widest that this processor has. Only tests change it, to try the others.
std::atomic<InstructionSet>& instruction_set();

/// A copy that was not compiled is null.
template <typename Function>
Function* choose_copy(Function* baseline, decltype(baseline) ssse3, decltype(baseline) avx2,
                      decltype(baseline) avx512) {
  const InstructionSet set = instruction_set().load(std::memory_order_relaxed);
  if (set >= InstructionSet::Avx512 && avx512 != nullptr) return avx512;
  if (set >= InstructionSet::Avx2 && avx2 != nullptr) return avx2;
  if (set >= InstructionSet::Ssse3 && ssse3 != nullptr) return ssse3;
  return baseline;
}

}  // namespace tilesolve

/// The best copy of a function that is defined in HWY_NAMESPACE.
#define TILESOLVE_DISPATCH(function)                                                   \
  ::tilesolve::choose_copy(&HWY_STATIC_DISPATCH(function), HWY_CHOOSE_SSSE3(function), \
                           HWY_CHOOSE_AVX2(function), HWY_CHOOSE_AVX3(function))
