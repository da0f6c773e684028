#include <algorithm>

#include "contest/judge.hpp"
#include "harness.hpp"

namespace tilesolve::fuzz {
namespace {

/// The answers, and whether an error ended them, when the input arrives `piece` bytes at a time.
std::string judged(const contest::Problem& problem, std::string_view input, std::size_t piece) {
  const contest::Source whole = contest::source_of(input);
  const auto source = [&](std::span<char> buffer) {
    return whole(buffer.first(std::min(buffer.size(), piece)));
  };
  std::string output;
  try {
    contest::judge(problem, {source, nullptr, ""}, {.limits = quick},
                   [&](std::string_view answers) { output += answers; });
  } catch (const InputError&) {
    return "";
  }
  return output;
}

}  // namespace

void read_input(std::string_view input) {
  for (const contest::Problem& problem : contest::all_problems()) {
    // Whole lines take the vector path, and single bytes never do.
    const std::string fast = judged(problem, input, input.size() + 1);
    if (!fast.empty() && fast != judged(problem, input, 1))
      throw std::logic_error("the two paths disagree");
  }
}

}  // namespace tilesolve::fuzz
