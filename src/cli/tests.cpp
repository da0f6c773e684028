#include <filesystem>
#include <limits>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/reference.hpp"
#include "cli/terminal.hpp"
#include "contest/data/test_set.hpp"
#include "contest/kattis/package.hpp"
#include "contest/stress/report.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace tilesolve::cli {
namespace {

namespace fs = std::filesystem;

bool is_taken(const fs::path& path) {
  std::error_code missing;
  return fs::exists(fs::symlink_status(path, missing));
}

struct Tests {
  std::string problem;
  std::optional<std::string> folder;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> reference;
  std::optional<Seconds> timeout;
  bool kattis = false;
  bool force = false;
  bool json = false;

  void declare(Command& command) {
    command.argument("PROBLEM", problem, "A problem file, or a name from tilesolve judge --list");
    command.text({"-o,--output", "DIR", "The folder to write to"}, folder, Presence::Required);
    command.number({"--seed", "S", "Another seed gives other tests (default: 1)"}, seed, 0,
                   std::numeric_limits<std::uint64_t>::max());
    command.text({"--reference", "COMMAND",
                  "A right program, which gives the answers or is checked against the rules"},
                 reference);
    command.seconds({"--timeout", "SECONDS", "Time for one run of the reference (default: 20)"},
                    timeout);
    command.flag("--kattis", kattis, "Write a whole Kattis problem package");
    command.flag("--force", force, "Overwrite files of the same names");
    command.flag("--json", json, "Print one JSON object for each test");
  }

  [[nodiscard]] ExitCode run() const {
    const contest::Problem kind = contest::find_problem(problem);
    if (folder->empty()) throw InputError("the folder's name is empty: write . for this one");
    std::optional<contest::Reference> right;
    if (reference) right.emplace(reference_program(*reference), timeout.value_or(Seconds(20)));
    contest::TestSet made;
    try {
      made = contest::make_test_set(kind, seed.value_or(1), right ? &*right : nullptr);
    } catch (const contest::ReferenceFailure& failure) {
      print_note(contest::describe_reference_failure(failure, {}) + "\nNothing was written.");
      return ExitCode::BadInput;
    } catch (const contest::OutOfTime&) {
      throw Interrupted{};
    }
    const std::vector<contest::NamedTest>& tests = made.tests;

    std::vector<contest::PackageFile> files;
    if (kattis) files = contest::kattis_package(kind, files_in_command(reference.value_or("")));
    for (const contest::NamedTest& entry : tests) {
      files.push_back({path_of(entry, ".in"), entry.test.text});
      files.push_back(
          {path_of(entry, kattis ? ".ans" : ".out"), contest::write_answers(entry.test.answers)});
      if (kattis) files.push_back({path_of(entry, ".desc"), entry.purpose + ".\n"});
    }
    for (contest::PackageFile& file : files) file.path = *folder / file.path;
    std::erase_if(files, [](const contest::PackageFile& file) {
      return file.is_draft && is_taken(file.path);
    });
    write(files);
    report(kind, tests);
    std::string notes = right ? contest::describe_reference(kind, right->record()) : "";
    if (kattis && !is_taken(fs::path(*folder) / "submissions/accepted"))
      notes += "The package needs a solution: put its source in submissions/accepted.\n";
    if (!made.shortfalls.empty()) notes += contest::describe_shortfalls(made.shortfalls) + '\n';
    if (!notes.empty()) json ? print_note(std::string(trim(notes))) : print(notes);
    return ExitCode::Yes;
  }

  void write(const std::vector<contest::PackageFile>& files) const {
    for (const contest::PackageFile& file : files) {
      if (!force && is_taken(file.path))
        throw InputError({file.path.string()},
                         "the file exists, so nothing was written; --force overwrites it");
    }
    std::vector<FileText> texts;
    std::error_code error;
    for (const contest::PackageFile& file : files) {
      fs::create_directories(file.path.parent_path(), error);
      if (error)
        throw InputError({file.path.parent_path().string()},
                         "cannot make the folder: " + error.message());
      texts.push_back({file.path, file.text});
    }
    save_files(texts);
  }

  /// Returns a path from the output folder.
  [[nodiscard]] fs::path path_of(const contest::NamedTest& entry,
                                 const std::string& extension) const {
    fs::path path;
    if (kattis) path /= entry.is_sample ? "data/sample" : "data/secret";
    return path / (entry.name + extension);
  }

  void report(const contest::Problem& kind, const std::vector<contest::NamedTest>& tests) const {
    if (json) {
      for (const contest::NamedTest& entry : tests)
        print(dump({{"name", entry.name},
                    {"file", (*folder / path_of(entry, ".in")).string()},
                    {"purpose", entry.purpose}}) +
              '\n');
      return;
    }
    print(fmt::format("wrote {} to {}\n", count_of(std::ssize(tests), "test"), printable(*folder)));
    if (!kind.input.caveat.empty())
      print(fmt::format("Limits: {}.\n", contest::describe_limits(kind.input)));
  }
};

}  // namespace

void add_tests(CommandLine& line) {
  line.add<Tests>(
      {"tests",
       "Write test data that catches a contest problem's classic mistakes",
       {"tilesolve tests curling -o test", "tilesolve tests forest -o forest --kattis --seed 7"}});
}

}  // namespace tilesolve::cli
