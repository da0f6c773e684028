// Each fuzzer includes this once, and defines `read_input`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "tilesolve/tilesolve.hpp"

namespace tilesolve::fuzz {

/// May throw InputError. Any other exception is a finding.
void read_input(std::string_view input);

inline const Limits quick{.memory_bytes = 16 << 20, .nodes = 200};

/// What was read must be fit to solve, and must read back the same once written.
inline void use(const NamedLevel& entry) {
  if (entry.level.board().size() > 2000) return;
  solve(entry.level, quick);
  const std::string written = write_levels(std::array{entry});
  try {
    const Level again = read_levels(written, "again.toml").levels.at(0).level;
    if (again.board() == entry.level.board() && again.rules() == entry.level.rules()) return;
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
  throw std::logic_error("a level changed when it was written and read:\n" + written);
}

}  // namespace tilesolve::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  tilesolve::fuzz::read_input({reinterpret_cast<const char*>(data), size});
  return 0;
} catch (const tilesolve::InputError&) {
  return 0;
}
