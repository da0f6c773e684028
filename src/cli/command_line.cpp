#include "cli/command_line.hpp"

#include <array>
#include <cstdlib>
#include <map>
#include <sstream>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/manual.hpp"
#include "cli/system.hpp"
#include "cli/terminal.hpp"
#include "support/text.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/version.hpp"

namespace tilesolve::cli {
namespace {

std::string footer_of(const std::vector<std::string>& examples) {
  return fmt::format("Examples:\n  {}", fmt::join(examples, "\n  "));
}

/// Whether what is typed for this placeholder may be a path.
bool takes_path(std::string_view placeholder) {
  constexpr std::array words{"FILE", "OUT", "DIR", "MAP", "PROBLEM"};
  return std::ranges::any_of(
      words, [&](const char* word) { return placeholder.find(word) != std::string_view::npos; });
}

std::string only_file(const std::string& word) {
  const std::vector<std::string> files = expand_wildcards(portable_path(word));
  if (files.size() == 1) return files.front();
  throw CLI::ValidationError(
      fmt::format("{} stands for {} files, but only one can go here", quote(word), files.size()));
}

/// CLI11 takes a word such as [UL] for a list, and drops its brackets. A zero byte at the end,
/// which no argument can hold, keeps it whole.
std::string guarded(std::string word) {
  if (word.starts_with('[') && word.ends_with(']')) word += '\0';
  return word;
}

std::string unguarded(const std::string& word) { return word.substr(0, word.find('\0')); }

CLI::Option* add_option(CLI::App& app, CommandInfo& info, const Parameter& option,
                        const std::function<void(const std::string&)>& read) {
  info.parameters.push_back(option);
  const auto read_word = [read](const std::string& word) { read(unguarded(word)); };
  return app.add_option_function<std::string>(option.name, read_word, option.help)
      ->type_name(option.value);
}

}  // namespace

void Command::argument(const std::string& name, std::string& target, const std::string& help,
                       Presence presence) {
  add_option(app_, info_, {name, "", help},
             [&target, is_path = takes_path(name)](const std::string& text) {
               target = is_path ? only_file(text) : text;
             })
      ->required(presence == Presence::Required);
}

void Command::arguments(const std::string& name, std::vector<std::string>& target,
                        const std::string& help, Presence presence) {
  info_.parameters.push_back({name + "...", "", help});
  const auto read = [&target, is_path = takes_path(name)](const std::vector<std::string>& words) {
    for (const std::string& given : words) {
      const std::string word = unguarded(given);
      std::ranges::move(is_path ? expand_wildcards(portable_path(word)) : std::vector{word},
                        std::back_inserter(target));
    }
  };
  app_.add_option_function<std::vector<std::string>>(name, read, help)
      ->type_name("")
      ->required(presence == Presence::Required);
}

void Command::other_command(const std::string& name, std::vector<std::string>& target,
                            const std::string& help) {
  arguments(name, target, help, Presence::Optional);
  info_.other_command = &target;
}

void Command::ignore_the_rest() { app_.prefix_command(); }

void Command::flag(const std::string& name, bool& target, const std::string& help) {
  info_.parameters.push_back({name, "", help});
  app_.add_flag(name, target, help);
}

void Command::text(const Parameter& option, std::optional<std::string>& target, Presence presence) {
  add_option(app_, info_, option,
             [&target, is_path = takes_path(option.value)](const std::string& text) {
               target = is_path ? portable_path(text) : text;
             })
      ->required(presence == Presence::Required);
}

void Command::number(const Parameter& option, std::optional<std::uint64_t>& target,
                     std::uint64_t least, std::uint64_t most) {
  // Always decimal, where CLI11 would read 010 as eight.
  add_option(app_, info_, option, [=, &target](const std::string& text) {
    target = to_number<std::uint64_t>(text);
    if (target >= least && target <= most) return;
    throw CLI::ValidationError(option.name, fmt::format("{} is not a whole number from {} to {}",
                                                        quote(text), least, most));
  });
}

void Command::seconds(const Parameter& option, std::optional<Seconds>& target) {
  add_option(app_, info_, option, [=, &target](const std::string& text) {
    char* stop = nullptr;
    const double count = std::strtod(text.c_str(), &stop);
    target = Seconds(count);
    if (*stop == '\0' && count > 0 && count <= 1e9) return;
    throw CLI::ValidationError(option.name,
                               fmt::format("{} is not a number of seconds above 0", quote(text)));
  });
}

CommandLine::CommandLine()
    : app_(std::make_unique<CLI::App>(std::string(program_summary), "tilesolve")) {
  app_->set_version_flag("--version", fmt::format("tilesolve {}", version()));
  app_->require_subcommand(0, 1);
  app_->footer(fmt::format("{}\n\n{}",
                           footer_of({"tilesolve solve level.txt", "tilesolve solve --help"}),
                           exit_summary));
}

CommandLine::~CommandLine() = default;

CommandLine::Action CommandLine::declare(std::size_t index) {
  CommandInfo& info = commands_[index];
  Command command(*app_->add_subcommand(info.name, info.summary)->footer(footer_of(info.examples)),
                  info);
  return declarers_[index](command);
}

ExitCode CommandLine::run(int count, const char* const* arguments) {
  // The build asks for these, so they are left out of the help.
  bool wants_man_page = false;
  bool wants_completion = false;
  app_->add_flag("--man-page", wants_man_page)->group("");
  app_->add_flag("--completion", wants_completion)->group("");

  std::vector<std::string_view> names;
  std::ranges::transform(commands_, std::back_inserter(names),
                         [](const CommandInfo& info) { return std::string_view(info.name); });
  if (count > 1 && arguments[1][0] != '-' && std::ranges::count(names, arguments[1]) == 0) {
    throw InputError(fmt::format("unknown command {}; {}", quote(arguments[1]),
                                 offer_choices(arguments[1], names)));
  }
  const auto named =
      std::ranges::find(commands_, count > 1 ? arguments[1] : "", &CommandInfo::name);
  // Declaring every command would take longer than a small job does, so a named one is enough.
  std::map<std::string, Action> actions;
  for (std::size_t i = 0; i < commands_.size(); ++i) {
    if (named == commands_.end() || &commands_[i] == &*named)
      actions[commands_[i].name] = declare(i);
  }
  // Another program's command line is passed on as it is.
  const char* const* end = arguments + count;
  auto* const other_command = named == commands_.end() ? nullptr : named->other_command;
  const auto* const dashes =
      other_command == nullptr ? end : std::find(arguments, end, std::string_view("--"));
  std::vector<std::string> last_first;
  for (const auto* word = dashes; word - arguments > 1;) last_first.push_back(guarded(*--word));
  try {
    app_->parse(std::move(last_first));
    if (dashes != end) other_command->insert(other_command->end(), dashes + 1, end);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app_->exit(request, text);
    print(text.str());
    return ExitCode::Yes;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app_->get_subcommands();
    throw InputError(fmt::format("{} (see tilesolve {}--help)", error.what(),
                                 chosen.empty() ? "" : chosen.front()->get_name() + " "));
  }
  for (const auto& [name, action] : actions) {
    if (app_->got_subcommand(name)) return action();
  }
  if (!wants_man_page && !wants_completion) {
    print_note(app_->help());
    return ExitCode::BadInput;
  }
  print(wants_man_page ? man_page(commands_) : bash_completion(commands_));
  return ExitCode::Yes;
}

}  // namespace tilesolve::cli
