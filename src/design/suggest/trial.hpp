// Tries one edit. All edits get a first look, which solves the edited level. Counting solutions and
// finding dead ends cost more, so only an edit that is about to be listed gets a closer look.
#pragma once

#include "search/budget.hpp"
#include "tilesolve/suggest.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {

/// An edit that leaves the level solvable, and what is known of it so far.
struct TriedEdit {
  Suggestion suggestion;
  /// Two of the level's best solutions are still best.
  bool keeps_two_solutions = false;
  bool had_closer_look = false;
  /// It needs and uses the mechanics that the level did. The closer look settles that.
  bool keeps_mechanics = true;

  /// Before the closer look, these two give the edit the benefit of the doubt.
  [[nodiscard]] bool may_be_unique() const {
    return had_closer_look ? suggestion.solutions == "1" : !keeps_two_solutions;
  }
  [[nodiscard]] bool may_never_be_stuck() const {
    return !suggestion.can_get_stuck.value_or(had_closer_look);
  }
};

struct FirstLook {
  /// Empty unless the edited level was solved, and may be better in some way.
  std::optional<TriedEdit> edit;
  /// No limit was reached.
  bool is_settled = false;
};

class EditTrial {
 public:
  EditTrial(const Level& level, const Analysis& before, const TimeShare& time)
      : level_(level), before_(before), time_(time) {}

  /// Any thread may call these.
  [[nodiscard]] FirstLook take_first_look(Suggestion edit) const;
  /// Returns false if a limit left something open.
  bool take_closer_look(TriedEdit& edit) const;

 private:
  [[nodiscard]] bool only_blocks(const Suggestion& edit) const;
  [[nodiscard]] bool keeps_mechanics(const Level& edited, const Cost& best, Budget& budget) const;

  const Level& level_;
  const Analysis& before_;
  const TimeShare& time_;
};

}  // namespace tilesolve
