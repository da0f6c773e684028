// The designer's report in words.
#pragma once

#include <array>
#include <span>
#include <string>

#include "report/board_text.hpp"
#include "tilesolve/read.hpp"
#include "tilesolve/suggest.hpp"

namespace tilesolve {

std::string describe_analysis(const Level& level, const Analysis& analysis, Style style);
std::string describe_suggestions(const Level& level, const Analysis& analysis,
                                 const Suggestions& suggestions, Style style);

/// The table of a pack of levels, with a line for each. It has a column of pushes if any has them.
class PackTable {
 public:
  PackTable(std::span<const NamedLevel> levels, Style style);

  [[nodiscard]] std::string heading() const;
  [[nodiscard]] std::string row(const NamedLevel& entry, const Analysis& analysis) const;

 private:
  [[nodiscard]] std::string join(const std::array<std::string, 10>& cells) const;

  Style style_;
  std::size_t name_width_ = 5;
  bool has_pushes_ = false;
  bool has_cost_ = false;
};

}  // namespace tilesolve
