#include "contest/judge.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/json_errors.hpp"
#include "cli/shared_options.hpp"
#include "cli/system.hpp"
#include "cli/terminal.hpp"
#include "contest/data_sets.hpp"
#include "contest/marking.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace tilesolve::cli {
namespace {

/// Opens the input so that each read returns what has arrived, where stdio would wait for a full
/// buffer. The file stays open until exit.
contest::JudgeInput open_input(const std::string& file) {
  const auto refuse = [name = display_name(file)] {
    throw InputError({name}, "cannot read the file: " + std::generic_category().message(errno));
  };
  const int descriptor = file == "-" ? STDIN_FILENO : open(file.c_str(), O_RDONLY);
  if (descriptor < 0) refuse();
  const auto read_some = [=](std::span<char> buffer) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count < 0) refuse();
    return static_cast<std::size_t>(count);
  };
  return {read_some, [=] { return would_wait(descriptor); }, display_name(file)};
}

void list_problems(bool as_json) {
  for (const contest::Problem& problem : contest::all_problems()) {
    const std::string limits = contest::describe_limits(problem.input);
    const auto others = std::span(problem.names).subspan(1);
    const std::string aliases =
        others.empty() ? "" : fmt::format(" (also {})", fmt::join(others, ", "));
    print(as_json ? dump({{"name", problem.names.front()},
                          {"names", problem.names},
                          {"title", problem.title},
                          {"limits", limits}}) +
                        '\n'
                  : fmt::format("{:<11}{}{}: {}\n", problem.names.front(), problem.title, aliases,
                                limits));
  }
}

struct Judge {
  std::string problem;
  std::string file = "-";
  bool explains = false;
  bool lists = false;
  bool shows = false;
  std::optional<std::string> output_to_check;
  SearchOptions search;

  void declare(Command& command) {
    command.argument("PROBLEM", problem, "A built-in problem such as curling, or a problem file",
                     Presence::Optional);
    command.argument("FILE", file, "Its input (default: standard input)", Presence::Optional);
    command.flag("--explain", explains, "Show the route, or why there is none");
    command.flag("--list", lists, "List the problems and their limits");
    command.flag("--show", shows, "Print the problem's file, to copy and change");
    command.text({"--check", "OUTPUT", "Say whether this file is a right output for the input"},
                 output_to_check);
    search.declare(command);
  }

  [[nodiscard]] ExitCode run() const {
    if (lists) {
      list_problems(search.json());
      return ExitCode::Yes;
    }
    if (problem.empty()) throw InputError("PROBLEM is required (see tilesolve judge --list)");
    const contest::Problem kind = contest::find_problem(problem);
    if (shows) {
      print(kind.text);
      return ExitCode::Yes;
    }
    contest::require_rules(kind);
    return output_to_check ? check(kind) : judge(kind);
  }

  [[nodiscard]] ExitCode check(const contest::Problem& kind) const {
    if (file == "-" && output_to_check == "-")
      throw InputError("the input and the output cannot both be standard input");
    const auto [answers, marking] = contest::mark_input(
        kind, read_file(file), display_name(file),
        without_byte_order_mark(read_file(*output_to_check)), search.plain_limits(1));
    if (marking.is_right) {
      print(search.json() ? dump({{"right", true}}) + '\n' : "right\n");
      return ExitCode::Yes;
    }
    const auto number = static_cast<std::int64_t>(marking.first_wrong) + 1;
    const std::string cause = contest::describe_wrong_answer(answers, marking);
    print(search.json()
              ? dump({{"right", false}, {"data_set", number}, {"cause", cause}}) + '\n'
              : fmt::format("wrong answer at {}: {}\n", contest::name_of_data_set(number), cause));
    return ExitCode::No;
  }

  [[nodiscard]] ExitCode judge(const contest::Problem& kind) const {
    using Output = contest::JudgeOptions::Output;
    contest::JudgeOptions options{.style = output_style(),
                                  .limits = search.plain_limits(search.threads()),
                                  .threads = search.threads()};
    if (explains) options.output = Output::Explained;
    if (search.json()) options.output = Output::Json;

    const auto [unanswered, leftover_line] = answer(kind, options);
    if (leftover_line) {
      print_error(InputError(
          {display_name(file), *leftover_line, 1},
          "the input goes on after its last data set; as in the contest, the rest is not read"));
    }
    if (!unanswered) return ExitCode::Yes;
    print_error(
        InputError({display_name(file)},
                   fmt::format("{}: unknown ({})", contest::name_of_data_set(unanswered->number),
                               name_of(unanswered->stop))));
    return ExitCode::LimitReached;
  }

  [[nodiscard]] contest::JudgeResult answer(const contest::Problem& kind,
                                            const contest::JudgeOptions& options) const {
    if (!search.json()) return contest::judge(kind, open_input(file), options, print);
    return with_json_error(true, file, [&] {
      std::int64_t answered = 0;  // Each data set has one line.
      try {
        return contest::judge(kind, open_input(file), options, [&](std::string_view lines) {
          print(lines);
          answered += std::ranges::count(lines, '\n');
        });
      } catch (const InputError& error) {
        if (error.where().line == 0) throw;
        throw LevelError(error, contest::name_of_data_set(answered + 1));
      }
    });
  }
};

}  // namespace

void add_judge(CommandLine& line) {
  line.add<Judge>(
      {"judge",
       "Read a contest problem's input and print exactly its expected output",
       {"tilesolve judge curling < input.txt", "tilesolve judge forest input.txt --explain",
        "tilesolve judge --list", "tilesolve judge boj14442 --show > mine.toml"}});
}

}  // namespace tilesolve::cli
