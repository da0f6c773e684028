// What outcomes and games share.
#pragma once

#include <string>

#include "module.hpp"

namespace tilesolve::python {

/// Keeps a Python `Level` alive.
class HeldLevel {
 public:
  explicit HeldLevel(nb::handle level)
      : object_(nb::borrow(level)), entry_(&level_argument(level)) {}

  [[nodiscard]] LevelHandle handle() const { return object_.ptr(); }
  [[nodiscard]] const std::string& name() const { return entry_->name; }
  [[nodiscard]] const Level& level() const { return entry_->level; }

 private:
  nb::object object_;
  const NamedLevel* entry_;
};

/// Gives a class the totals. `total(self, objective)` returns one of them.
template <typename Class, typename Total>
void add_totals(nb::class_<Class>& type, Total total) {
  const auto add = [&](const char* name, Objective objective, const char* doc) {
    type.def_prop_ro(name, [=](const Class& self) { return total(self, objective); }, doc);
  };
  add("moves", Objective::Moves, "The number of moves.");
  add("distance", Objective::Distance, "The cells that pieces enter.");
  add("damage", Objective::Damage, "The damage that pieces take.");
  add("pushes", Objective::Pushes, "The number of pushes, which is 0 with no crates.");
  add("cost", Objective::Cost, "What the moves, their turns and the tiles cost.");
}

}  // namespace tilesolve::python
