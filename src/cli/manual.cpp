#include "cli/manual.hpp"

#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "contest/problem.hpp"
#include "tilesolve/read.hpp"
#include "tilesolve/version.hpp"

namespace tilesolve::cli {
namespace {

std::string roff(std::string_view plain) {
  std::string text(plain);
  boost::replace_all(text, "\\", "\\e");
  boost::replace_all(text, "-", "\\-");
  boost::replace_all(text, "'", "\\(aq");
  return "\\&" + text;
}

bool is_option(const Parameter& parameter) { return parameter.name.starts_with('-'); }

std::string man_section(const CommandInfo& command) {
  std::string usage = command.name;
  std::string entries;
  for (const Parameter& parameter : command.parameters) {
    if (!is_option(parameter)) usage += " " + parameter.name;
    entries += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(parameter.name),
                           roff(parameter.value), roff(parameter.help));
  }
  std::string examples;
  for (const std::string& example : command.examples) examples += roff(example) + '\n';
  return fmt::format(".SS {}\n{}.\n{}.PP\n.EX\n{}.EE\n", roff(usage), roff(command.summary),
                     entries, examples);
}

std::string completion_case(const CommandInfo& command, const std::string& problems,
                            const std::string& rule_sets) {
  std::string options = "--help";
  std::string first_argument;
  for (const Parameter& parameter : command.parameters) {
    if (is_option(parameter)) options += " " + boost::replace_all_copy(parameter.name, ",", " ");
    if (parameter.name == "PROBLEM") first_argument = problems;
    if (parameter.name == "NAME|FILE") first_argument = rule_sets;
  }
  return fmt::format("    {}) options='{}' first='{}' ;;\n", command.name, options, first_argument);
}

}  // namespace

std::string man_page(std::span<const CommandInfo> commands) {
  std::string page = fmt::format(
      ".TH TILESOLVE 1 \"\" \"tilesolve {}\"\n.SH NAME\ntilesolve \\- {}\n"
      ".SH SYNOPSIS\n.B tilesolve\n.I COMMAND\n.RI [ OPTIONS ]\n.I ARGUMENTS\n"
      ".SH DESCRIPTION\nA solution is a best one, \"unsolvable\" is a proof, and all else is "
      "\"unknown\".\n"
      "A file may be a plain map, a TOML level file or a Tiled map; \\- is standard "
      "input.\n.PP\n{}\n.SH COMMANDS\n",
      version(), program_summary, exit_summary);
  for (const CommandInfo& command : commands) page += man_section(command);
  return page +
         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n.SH SEE ALSO\nThe manual, in "
         "share/doc/tilesolve.\n";
}

std::string bash_completion(std::span<const CommandInfo> commands) {
  std::string problems;
  for (const contest::Problem& problem : contest::all_problems())
    problems += fmt::format("{} ", fmt::join(problem.names, " "));
  std::string rule_sets;
  for (const BuiltInRules& rules : built_in_rules()) rule_sets += fmt::format("{} ", rules.name);
  std::string names;
  std::string cases;
  for (const CommandInfo& command : commands) {
    names += command.name + ' ';
    cases += completion_case(command, problems, rule_sets);
  }
  return fmt::format(R"(_tilesolve() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} options='' first='' choices=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  if ((COMP_CWORD == 1)); then choices='{}--help --version'
  elif [[ $word == -* ]]; then choices=$options
  elif [[ $before == --rules ]]; then choices='{}'
  elif [[ $before == --problem ]]; then choices='{}'
  elif ((COMP_CWORD == 2)); then choices=$first
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}}
complete -o default -F _tilesolve tilesolve
)",
                     cases, names, rule_sets, problems);
}

}  // namespace tilesolve::cli
