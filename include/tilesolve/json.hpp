// The objects that `--json` prints, each as one line of ASCII with no line end.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tilesolve/check.hpp"
#include "tilesolve/jobs.hpp"

namespace tilesolve {

std::string to_json(std::string_view name, const Level& level, const Outcome& outcome);
/// Without the level there is no `cost`, `pushes` is there only if the solution has some, and the
/// moves stand apart only if one of them takes more than a letter.
std::string to_json(std::string_view name, const Outcome& outcome);
std::string to_json(std::string_view name, const Level& level, const Analysis& analysis,
                    const Suggestions* suggestions = nullptr);
std::string to_json(std::string_view name, const Level& level, const Review& review);
std::string to_json(std::string_view name, const Level& level, const Verification& verification);
/// `result` replaces the word for the check's match, as "updated" does.
std::string to_json(std::string_view name, const Level& level, const Check& check,
                    std::string_view result = "");
/// The totals that the level's reports have.
std::string to_json(const Level& level, const Cost& cost);
/// The level itself, as `convert --json` prints it.
std::string to_json(const NamedLevel& entry);
std::string to_json(std::span<const Expected> expect);

}  // namespace tilesolve
