#pragma once

#include <cstdint>
#include <string>

#include "contest/stress/stress.hpp"
#include "report/board_text.hpp"

namespace tilesolve::contest {

/// False if the search was interrupted, the reference failed, or no input was got through.
inline bool has_verdict(const StressResult& result) {
  return result.finding ||
         (result.inputs > 0 && !result.stop.is_interrupt && !result.reference_failure);
}

/// Names a fault as reports do, such as "wrong answer" or "crash".
std::string_view name_of(Fault fault);

std::string describe_reference_failure(const ReferenceFailure& failure, Style style);
/// Tells of the inputs that the reference did not answer. It is empty if there were none.
std::string describe_reference(const Problem& problem, const ReferenceRecord& record);

std::string describe_stress(const Problem& problem, const StressResult& result, std::uint64_t seed,
                            Style style);

/// Writes the result as one line of JSON, with no line end.
std::string stress_json(const Problem& problem, const StressResult& result, std::uint64_t seed);

}  // namespace tilesolve::contest
