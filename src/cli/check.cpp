#include "tilesolve/check.hpp"

#include <array>
#include <atomic>
#include <deque>
#include <utility>
#include <variant>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_errors.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "formats/expect.hpp"
#include "formats/level_file.hpp"
#include "report/narration.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"

namespace tilesolve::cli {
namespace {

enum class Result : std::uint8_t { Passed, Updated, Failed, Unknown };

struct ResultInfo {
  std::string_view word;
  std::string_view label;
  Tone tone;
  ExitCode code;
};

constexpr std::array<ResultInfo, 4> results{
    {{name_of(Match::Same), "ok", Tone::Good, ExitCode::Yes},
     {"updated", "updated", Tone::Route, ExitCode::Yes},
     {name_of(Match::Differs), "FAIL", Tone::Bad, ExitCode::No},
     {name_of(Match::Unknown), "unknown", Tone::Warning, ExitCode::LimitReached}}};

std::string describe_field(const FieldCheck& field, bool is_outcome_unknown) {
  const std::string expected = write_expected_value(field.expected);
  if (field.match == Match::Same) return fmt::format("{} = {}", field.field, expected);
  if (field.match == Match::Unknown)
    return fmt::format("{}: expected {}, not settled", field.field, expected);
  if (is_outcome_unknown && field.found.empty())
    return fmt::format("{}: expected {}, found less", field.field, expected);
  return fmt::format("{}: expected {}, found {}", field.field, expected,
                     field.found.empty() ? "none" : write_expected_value(field.found));
}

bool is_newly_unsolvable(const Check& found) {
  return found.outcome.status == Status::Unsolvable && found.match == Match::Differs &&
         !found.passing;
}

std::string check_text(const NamedLevel& entry, const Check& found, const ResultInfo& result) {
  const Style style = output_style();
  std::vector<std::string> parts;
  const bool is_unknown = found.outcome.status == Status::Unknown;
  for (const FieldCheck& field : found.fields) {
    if (is_unknown ? field.match == Match::Differs : !entry.expect.empty())
      parts.push_back(describe_field(field, is_unknown));
  }
  if (is_unknown) {
    parts.push_back(describe_outcome(entry.level, found.outcome, {}));
  } else if (entry.expect.empty()) {
    parts.push_back(found.stopped_at_a_win ? "solvable"
                                           : summarize_outcome(entry.level, found.outcome, {}));
  }
  if (is_newly_unsolvable(found) && !entry.expect.empty() &&
      std::ranges::count(found.fields, "status", &FieldCheck::field) == 0)
    parts.emplace_back("the level is unsolvable");
  if (found.has_shortcut)
    parts.push_back("shortcut: " + to_string(entry.level, found.outcome.solution));
  std::string text =
      fmt::format("{} {}: {}\n", style.paint(result.tone, fmt::format("{:<7}", result.label)),
                  printable(entry.name), fmt::join(parts, "; "));
  if (found.has_shortcut && is_drawable(entry.level.board()))
    text += draw_route(entry.level, found.outcome.solution, style);
  return text;
}

Result result_of(const Check& found) {
  if (found.match == Match::Unknown) return Result::Unknown;
  return found.match == Match::Differs ? Result::Failed : Result::Passed;
}

struct CheckedLevel {
  const NamedLevel* entry;
  Check found;
};

/// A level file under `--update`, from when it is read until its results are printed.
struct FileUpdate {
  std::string file;
  std::string old_text;
  LevelSet set;
  /// In the order of the file.
  std::vector<std::variant<CheckedLevel, LevelError>> results;
  /// Emptied if the file cannot be written.
  ExpectUpdates updates;
  std::string new_text;
};

/// Writes the files that have updates, in one step so that Ctrl-C leaves all of them as they were.
ExitCode write_updates(std::deque<FileUpdate>& files) {
  ExitCode code = ExitCode::Yes;
  std::vector<FileText> texts;
  for (FileUpdate& update : files) {
    if (update.updates.empty() || was_interrupted()) continue;
    try {
      update.new_text = update_expect(update.old_text, update.file, update.updates);
      if (read_file(update.file) != update.old_text) {
        throw InputError({update.file},
                         "the file changed while it was being checked, so it was not updated");
      }
      texts.push_back({update.file, update.new_text});
    } catch (const InputError& error) {
      print_error(error);
      update.updates.clear();
      code = ExitCode::BadInput;
    }
  }
  try {
    save_files(texts);
    return code;
  } catch (const InputError& error) {
    print_error(error);
    code = ExitCode::BadInput;
  } catch (const Interrupted&) {
    code = worst(code, ExitCode::LimitReached);
  }
  print_note("tilesolve: no file was updated\n");
  for (FileUpdate& update : files) update.updates.clear();
  return code;
}

class CheckCommand {
 public:
  void declare(Command& command) {
    command.arguments("FILE", files_, level_files_help);
    command.flag("--update", update_, "Write the found values into each level's expect");
    input_.declare(command);
    search_.declare(command);
  }

  ExitCode run() {
    const ExitCode code = update_ ? update_all() : check_all();
    if (!search_.json()) print(summary(code));
    return code;
  }

 private:
  ExitCode check_all() {
    const LevelSet set = input_.read(files_);
    return report_each(set, search_.threads(), search_.json(), [&](const NamedLevel& entry) {
      const Check found = check(entry, search_.limits(entry.name, set.levels.size()));
      return record(entry, found, result_of(found));
    });
  }

  /// Prints the results only once the files are written, so that "updated" is true.
  ExitCode update_all() {
    ExitCode code = ExitCode::Yes;
    std::deque<FileUpdate> updates;
    for (const std::string& file : files_) {
      if (!was_interrupted())
        code = worst(code, find_updates(updates.emplace_back(FileUpdate{file})));
    }
    code = worst(code, write_updates(updates));
    for (const FileUpdate& update : updates) code = worst(code, print_results(update));
    return code;
  }

  ExitCode find_updates(FileUpdate& update) const {
    update.set = input_.read({update.file}, [&](const std::string& file) {
      if (file != "-") update.old_text = read_file(file);
      require_utf8(update.old_text, file);
      if (file == "-" || !is_level_file(update.old_text, file)) {
        throw InputError({display_name(file)},
                         "--update needs a TOML level file: make one with tilesolve convert");
      }
      return read_levels(update.old_text, file, input_.read_options());
    });
    const auto check_one = [&](const NamedLevel& entry) {
      Check found = check(entry, search_.limits(entry.name, update.set.levels.size()),
                          {.wants_totals = true});
      return [&update, &entry, found = std::move(found)]() mutable {
        if (found.passing && (found.match == Match::Differs || entry.expect.empty()))
          update.updates[entry.position] = *found.passing;
        update.results.emplace_back(CheckedLevel{&entry, std::move(found)});
      };
    };
    return for_each_level(update.set, search_.threads(), check_one,
                          [&](const LevelError& error) { update.results.emplace_back(error); });
  }

  ExitCode print_results(const FileUpdate& update) {
    ExitCode code = ExitCode::Yes;
    for (const auto& result : update.results) {
      if (const auto* error = std::get_if<LevelError>(&result)) {
        if (search_.json()) print_json_error(*error);
        continue;
      }
      const auto& [entry, found] = std::get<CheckedLevel>(result);
      const bool is_open = !found.passing && found.outcome.status != Status::Unsolvable;
      const Result unchanged = is_open ? Result::Unknown : result_of(found);
      const LevelReport line = record(
          *entry, found, update.updates.contains(entry->position) ? Result::Updated : unchanged);
      print(line.text);
      if (is_newly_unsolvable(found)) {
        print_note(fmt::format(
            "{}: not updated; if it is meant to be unsolvable, expect status = \"unsolvable\"\n",
            printable(entry->name)));
      }
      code = worst(code, line.code);
    }
    return code;
  }

  LevelReport record(const NamedLevel& entry, const Check& found, Result result) {
    const ResultInfo& info = results.at(static_cast<std::size_t>(result));
    ++counts_.at(static_cast<std::size_t>(result));
    return {search_.json() ? to_json(entry.name, entry.level, found, info.word) + '\n'
                           : check_text(entry, found, info),
            info.code};
  }

  [[nodiscard]] std::string summary(ExitCode code) const {
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < results.size(); ++i) {
      const bool is_always_shown = results[i].word == "passed" || results[i].word == "failed";
      if (is_always_shown || counts_[i] > 0)
        parts.push_back(fmt::format("{} {}", counts_[i].load(), results[i].word));
    }
    if (code == ExitCode::BadInput) parts.emplace_back("and some input was bad");
    return fmt::format("{}{}\n", fmt::join(parts, ", "), was_interrupted() ? " before Ctrl-C" : "");
  }

  std::vector<std::string> files_;
  bool update_ = false;
  LevelOptions input_;
  SearchOptions search_;
  std::array<std::atomic<std::size_t>, results.size()> counts_{};
};

}  // namespace

void add_check(CommandLine& line) {
  line.add<CheckCommand>({"check",
                          "Compare every level with its expect; a level with none must be solvable",
                          {"tilesolve check levels/*.toml", "tilesolve check pack.toml --update"}});
}

}  // namespace tilesolve::cli
