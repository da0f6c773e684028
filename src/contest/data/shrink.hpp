#pragma once

#include <functional>

#include "contest/data/data_set.hpp"

namespace tilesolve::contest {

/// Takes data sets, rows, columns and obstacles out of an input for as long as it still fails.
/// `fails` sees only valid inputs, each smaller than the last for which it was true.
Input shrink(const Format& format, Input input, const std::function<bool(const Input&)>& fails);

}  // namespace tilesolve::contest
