// Each command declares its options through this, and `--help`, the man page and the completion all
// follow from that. Only command_line.cpp includes CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/exit_code.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace tilesolve::cli {

/// A name or value with FILE, OUT, DIR, MAP or PROBLEM in it takes a path, as the system writes
/// one.
struct Parameter {
  /// "FILE" for an argument; "--rules" or "-o,--output" for an option.
  std::string name;
  /// What an option's value is called. Empty for a flag or an argument.
  std::string value;
  std::string help;
};

struct CommandInfo {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Parameter> parameters;
  /// Where the words after `--` go, if they are not this command's own.
  std::vector<std::string>* other_command = nullptr;
};

enum class Presence : std::uint8_t { Required, Optional };

/// Declares what one command takes. The targets must live until it has run.
class Command {
 public:
  Command(CLI::App& app, CommandInfo& info) : app_(app), info_(info) {}

  void argument(const std::string& name, std::string& target, const std::string& help,
                Presence presence = Presence::Required);
  void arguments(const std::string& name, std::vector<std::string>& target, const std::string& help,
                 Presence presence = Presence::Required);
  /// Another program's command line: all that follows `--`, exactly as it is.
  void other_command(const std::string& name, std::vector<std::string>& target,
                     const std::string& help);
  /// Takes any words, for a command that reads none of them.
  void ignore_the_rest();
  void flag(const std::string& name, bool& target, const std::string& help);
  void text(const Parameter& option, std::optional<std::string>& target,
            Presence presence = Presence::Optional);
  void number(const Parameter& option, std::optional<std::uint64_t>& target, std::uint64_t least,
              std::uint64_t most);
  void seconds(const Parameter& option, std::optional<Seconds>& target);

 private:
  CLI::App& app_;
  CommandInfo& info_;
};

class CommandLine {
 public:
  CommandLine();
  ~CommandLine();

  /// `Options` has `declare(Command&)`, and `run()`, which returns an ExitCode.
  template <typename Options>
  void add(CommandInfo info) {
    commands_.push_back(std::move(info));
    declarers_.push_back([](Command& command) -> Action {
      auto options = std::make_shared<Options>();
      options->declare(command);
      return [options] { return options->run(); };
    });
  }

  ExitCode run(int count, const char* const* arguments);

 private:
  using Action = std::function<ExitCode()>;

  /// Tells CLI11 of the command with this index, and returns what runs it.
  Action declare(std::size_t index);

  std::unique_ptr<CLI::App> app_;
  std::vector<CommandInfo> commands_;
  /// For each command, the function that declares its options.
  std::vector<Action (*)(Command&)> declarers_;
};

}  // namespace tilesolve::cli
