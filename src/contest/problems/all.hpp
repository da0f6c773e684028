#pragma once

#include "contest/problem.hpp"

namespace tilesolve::contest {

Problem curling();
Problem forest();
Problem arc005c();
Problem boj1261();
Problem boj2206();
Problem boj14442();
Problem uva1600();
Problem hdu1072();

}  // namespace tilesolve::contest
