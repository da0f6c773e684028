#include <algorithm>
#include <array>
#include <limits>
#include <random>

#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/native/contained_program.hpp"
#include "cli/reference.hpp"
#include "cli/terminal.hpp"
#include "contest/stress/report.hpp"
#include "support/files.hpp"
#include "support/ordered_jobs.hpp"

namespace tilesolve::cli {
namespace {

struct Stress {
  std::string problem;
  std::vector<std::string> program;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> save;
  std::optional<std::string> reference;
  std::optional<Seconds> time;
  std::optional<Seconds> timeout;
  std::optional<std::uint64_t> inputs;
  std::optional<std::uint64_t> memory_mib;
  std::optional<std::uint64_t> threads;
  bool json = false;

  void declare(Command& command) {
    command.argument("PROBLEM", problem, "A problem file, or a name from tilesolve judge --list");
    command.other_command("COMMAND", program, "After --: the program and its arguments");
    command.number({"--seed", "S", "Repeat an earlier run (default: a new seed)"}, seed, 0,
                   std::numeric_limits<std::uint64_t>::max());
    command.text({"--reference", "COMMAND",
                  "A right program, which gives the answers or is checked against the rules"},
                 reference);
    command.text({"--save", "FILE", "Write the failing input there"}, save);
    command.seconds(
        {"--time-limit", "SECONDS",
         "Time for the whole run (default: 10 to 30 to search, and 30 more for a failure)"},
        time);
    command.seconds({"--timeout", "SECONDS",
                     "Time for one run of the program (default: from 2, by the size of the input)"},
                    timeout);
    command.number({"--inputs", "N", "Stop searching after this many inputs"}, inputs, 1,
                   1'000'000'000);
    command.number({"--memory-limit", "MIB", "Memory for the program (default: 2048)"}, memory_mib,
                   1, 1 << 30);
    command.number(
        {"--threads", "N", "Threads that prepare inputs (default: one for each core, up to 4)"},
        threads, 1, 1024);
    command.flag("--json", json, "Print one JSON object");
  }

  [[nodiscard]] ExitCode run() const {
    const contest::Problem kind = contest::find_problem(problem);
    if (program.empty())
      throw InputError("give the program after --, as in: tilesolve stress curling -- ./a.out");
    refuse_overwriting(program, save);
    refuse_overwriting(std::array{kind.file}, save);
    refuse_overwriting(kind.linked_files, save);

    const std::uint64_t memory_bytes = memory_mib.value_or(2048) << 20;
    std::optional<contest::Reference> right;
    if (reference) {
      refuse_overwriting(files_in_command(*reference), save);
      right.emplace(reference_program(*reference), timeout.value_or(Seconds(5)));
    }

    // Ctrl-C only ends the shrinking, so a failure is reported and saved however long that takes.
    std::optional<CleanupGuard> failure_guard;
    const contest::StressOptions options{
        .seed = seed.value_or(std::random_device{}() % 1'000'000),
        .time = time,
        .timeout = timeout,
        .most_inputs = inputs,
        .threads = static_cast<unsigned>(threads.value_or(std::min(count_threads(0), 4U))),
        .cancel = &catch_interrupts(),
        .on_failure = [&] { failure_guard.emplace(); },
        .on_progress = [](double done, std::string_view text) { show_progress(done, text); },
        .reference = right ? &*right : nullptr};
    const contest::StressResult result =
        contest::stress(kind, contained_program(program, memory_bytes), options);

    print(json ? contest::stress_json(kind, result, options.seed) + '\n'
               : contest::describe_stress(kind, result, options.seed, output_style()));
    if (result.reference_failure) {
      save_input(result.reference_failure->graded.test.text);
      return ExitCode::BadInput;
    }
    if (!result.finding)
      return contest::has_verdict(result) ? ExitCode::Yes : ExitCode::LimitReached;
    save_input(result.finding->graded.test.text);
    return ExitCode::No;
  }

  void save_input(const std::string& text) const {
    if (save == "-") {
      print(text);
    } else if (save) {
      write_file(*save, text);
      note_written(std::array<std::filesystem::path, 1>{*save});
    }
  }
};

}  // namespace

void add_stress(CommandLine& line) {
  line.add<Stress>({"stress",
                    "Find a small input that a contest program gets wrong, and say why",
                    {"tilesolve stress curling -- ./a.out",
                     "tilesolve stress forest --save failing.in -- python3 forest.py",
                     "tilesolve stress mine.toml --reference 'python3 slow.py' -- ./a.out"}});
}

}  // namespace tilesolve::cli
