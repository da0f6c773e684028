#include "contest/problem/problem_file.hpp"

#include <algorithm>
#include <cstdlib>

#include "contest/data/board_maker.hpp"
#include "contest/data/validate.hpp"
#include "contest/data_sets.hpp"
#include "harness.hpp"

namespace tilesolve::fuzz {
namespace {

/// Whether boards of the problem are quick to make: its limits force no large one, and it promises
/// no solution, which would take a search.
bool is_quick_to_make(const contest::Problem& problem) {
  const auto is_small = [](const contest::Sum& sum) { return std::abs(sum.constant()) <= 8; };
  return (problem.unsolvable || !problem.has_rules) && is_small(problem.input.floors.value_or(1)) &&
         is_small(problem.input.width) && is_small(problem.input.height) &&
         problem.input.cases.least <= 1 &&
         std::ranges::all_of(problem.input.parameters, [&](const contest::Parameter& parameter) {
           return parameter.limits && is_small(parameter.limits->least) &&
                  parameter.limits->most.constant() <= 100;
         });
}

}  // namespace

void read_input(std::string_view input) {
  const contest::Problem problem = contest::read_problem(input, "fuzz.toml");
  contest::check_samples(problem, quick);
  if (!is_quick_to_make(problem)) return;

  // What is made for a problem must pass its validator, and its reader must see the same board.
  const contest::InputSpace space(problem);
  const contest::Input made{contest::BoardMaker(space, Random(1)).small()};
  const std::string text = contest::write_input(problem.input, made);
  try {
    if (contest::validate(problem, text, "") == made &&
        (!problem.has_rules || contest::read_data_sets(problem, text, "").at(0).level.board() ==
                                   contest::level_of(problem, made.front()).board()))
      return;
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
  throw std::logic_error("a data set changed when it was written and read:\n" + text);
}

}  // namespace tilesolve::fuzz
