#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "report/json_report.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve {

NamedLevel name_generated(const GeneratedLevel& generated, std::string name) {
  const Json report = report_json(name, generated.level, generated.analysis);
  NamedLevel entry{std::move(name), generated.level};
  const std::string_view minimized = name_of(generated.level.rules().minimize);
  for (const auto& [field, value] : report.items()) {
    const bool is_wanted = field == "status" || field == "moves" || field == minimized ||
                           field == "solutions" || field == "can_get_stuck" ||
                           field == "decisions" || field == "difficulty";
    if (is_wanted && !value.is_null()) entry.expect.push_back({field, dump(value)});
  }
  return entry;
}

std::vector<NamedLevel> name_generated(std::span<const GeneratedLevel> levels, std::uint64_t seed) {
  std::vector<NamedLevel> entries;
  for (const GeneratedLevel& level : levels) {
    entries.push_back(name_generated(level, fmt::format("{}-{}", seed, entries.size() + 1)));
    entries.back().position = entries.size();
  }
  return entries;
}

}  // namespace tilesolve
