#include <algorithm>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "formats/text.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::cli {
namespace {

struct ShowRules {
  std::string name;

  void declare(Command& command) {
    command.argument("NAME", name,
                     "A built-in rule set, or a rule file to print with all that it extends",
                     Presence::Optional);
  }

  [[nodiscard]] ExitCode run() const {
    const auto all = built_in_rules();
    if (name.empty()) {
      for (const auto& [built_in, text] : all)
        print(fmt::format("{:<10}{}\n", built_in, text.substr(2, text.find('\n') - 2)));
    } else if (const auto found = std::ranges::find(all, to_lower(name), &BuiltInRules::name);
               found != all.end()) {
      print(found->text);
    } else {
      print(write_rules(*load_rules(name)));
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
