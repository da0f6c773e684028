// A diagnosis must survive inputs that are chosen to refute it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "contest/data/board_maker.hpp"
#include "contest/data/mistakes.hpp"
#include "contest/stress/examiner.hpp"

namespace tilesolve::contest {

struct Cause {
  std::string_view name;
  /// A clause with no full stop.
  std::string_view description;
  /// A sentence.
  std::string evidence;
  /// What imitates the program, if anything does.
  Model model;
};

/// The one mistake that gives all of the program's answers, right and wrong, if there is just one.
std::optional<Cause> match_mistake(Examiner& examiner, BoardMaker& maker,
                                   std::span<const Mistake> mistakes, const Trial& failure);

/// For causes that show in where a program fails, and not in what it then prints.
std::optional<Cause> match_pattern(Examiner& examiner, BoardMaker& maker, const Trial& failure);

}  // namespace tilesolve::contest
