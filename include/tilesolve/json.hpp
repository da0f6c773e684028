// The objects that `--json` prints, each as one line of ASCII with no line end.
#pragma once

#include <string>
#include <string_view>

#include "tilesolve/analysis.hpp"
#include "tilesolve/suggest.hpp"

namespace tilesolve {

std::string to_json(std::string_view name, const Outcome& outcome);
std::string to_json(std::string_view name, const Level& level, const Analysis& analysis,
                    const Suggestions* suggestions = nullptr);

}  // namespace tilesolve
