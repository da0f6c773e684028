#include "rush_hour.hpp"

#include <iostream>

#include <tilesolve/tilesolve.hpp>

int main() {
  const RushHour jam(
      "..BCCD"
      "..B.ED"
      "AAB.ED"
      "FGGG.."
      "F..HII"
      "JJ.H..");
  const tilesolve::PuzzleAnalysis found = tilesolve::analyze(jam);
  std::cout << tilesolve::to_string(found.outcome.solution) << '\n'
            << found.solutions.value().count << " best solutions among "
            << found.census.value().reachable << " states\n";
}
