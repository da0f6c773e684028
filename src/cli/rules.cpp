#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/json_errors.hpp"
#include "cli/terminal.hpp"
#include "formats/rule_file.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::cli {
namespace {

std::string text_of(const std::string& name) {
  const auto all = built_in_rules();
  const auto found = std::ranges::find(all, to_lower(name), &BuiltInRules::name);
  if (found != all.end()) return std::string(found->text);
  const RuleSet set = load_rule_set(name);
  const std::vector<Placed>& placed = set.place.things;
  return write_rules(set.rules) + (placed.empty() ? "" : "place = " + write_place(placed) + '\n');
}

struct ShowRules {
  std::string name;
  bool json = false;

  void declare(Command& command) {
    command.argument("NAME|FILE", name,
                     "A built-in rule set, or a rule file to print with all that it extends",
                     Presence::Optional);
    command.flag("--json", json, "Print one JSON object a line");
  }

  [[nodiscard]] ExitCode run() const {
    if (!name.empty()) {
      const std::string text = with_json_error(json, name, [&] { return text_of(name); });
      print(json ? dump({{"name", name}, {"text", text}}) + '\n' : text);
      return ExitCode::Yes;
    }
    for (const auto& [built_in, text] : built_in_rules()) {
      const std::string_view summary = text.substr(2, text.find('\n') - 2);
      print(json ? dump({{"name", built_in}, {"summary", summary}}) + '\n'
                 : fmt::format("{:<10}{}\n", built_in, summary));
    }
    return ExitCode::Yes;
  }
};

}  // namespace

void add_rules(CommandLine& line) {
  line.add<ShowRules>({"rules",
                       "List the built-in rule sets, or print one",
                       {"tilesolve rules", "tilesolve rules curling > my-rules.toml"}});
}

}  // namespace tilesolve::cli
