// Reads problem files. A problem file is a rule file with more tables: input_table.hpp reads
// [input], and rule_sums.hpp takes the sums out of the rules, so that formats/ can read the rest.
#pragma once

#include <filesystem>
#include <string_view>

#include "contest/problem.hpp"

namespace tilesolve::contest {

/// Reads a problem, which is named after the file, but does not run its samples. Throws InputError.
Problem read_problem(std::string_view text, const std::filesystem::path& file);

/// Throws InputError for the first sample that the problem does not answer as the file says.
void check_samples(const Problem& problem, const Limits& limits = {});

/// Restates an error in a sample's input as one of the problem file, after the words of `fault`.
InputError in_sample(const Sample& sample, const std::string& fault, const InputError& error);

}  // namespace tilesolve::contest
