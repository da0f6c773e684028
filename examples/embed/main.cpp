#include <iostream>

#include <tilesolve/tilesolve.hpp>

int main() {
  const auto level = tilesolve::read_map("1 0 2 1 1 3", tilesolve::load_rules("curling"));
  const auto outcome = tilesolve::solve(level, {.time = tilesolve::Seconds(1)});
  std::cout << name_of(outcome.status) << ": " << to_string(outcome.solution) << '\n';
}
