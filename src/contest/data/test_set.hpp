#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "contest/data/stated_limits.hpp"
#include "contest/data/test.hpp"
#include "contest/stress/reference.hpp"

namespace tilesolve::contest {

struct NamedTest {
  /// The name begins with the test's number, so that judges run the easy tests first.
  std::string name;
  std::string purpose;
  bool is_sample;
  Test test;
};

struct TestSet {
  std::vector<NamedTest> tests;
  std::vector<Shortfall> shortfalls;
};

/// Tests that catch every form of every known mistake, and reach the contest's limits. A problem
/// with no rules needs a reference. Throws ReferenceFailure, with its input shrunk.
TestSet make_test_set(const Problem& problem, std::uint64_t seed, Reference* reference = nullptr);

}  // namespace tilesolve::contest
