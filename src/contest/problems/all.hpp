#pragma once

#include "contest/problem.hpp"

namespace tilesolve::contest {

Problem curling();
Problem forest();

}  // namespace tilesolve::contest
