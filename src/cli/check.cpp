#include "tilesolve/check.hpp"

#include <array>
#include <mutex>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "formats/expect.hpp"
#include "formats/files.hpp"
#include "formats/json_report.hpp"
#include "formats/level_file.hpp"
#include "formats/narration.hpp"
#include "formats/text.hpp"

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
    {{"passed", "ok", Tone::Good, ExitCode::Yes},
     {"updated", "updated", Tone::Route, ExitCode::Yes},
     {"failed", "FAIL", Tone::Bad, ExitCode::No},
     {"unknown", "unknown", Tone::Warning, ExitCode::LimitReached}}};

std::string describe_field(const FieldCheck& field) {
  const std::string expected = write_expected_value(field.expected);
  if (field.match == Match::Same) return fmt::format("{} = {}", field.field, expected);
  if (field.match == Match::Unknown)
    return fmt::format("{}: expected {}, not settled", field.field, expected);
  return fmt::format("{}: expected {}, found {}", field.field, expected,
                     field.found.empty() ? "none" : write_expected_value(field.found));
}

std::string check_text(const NamedLevel& entry, const Check& found, const ResultInfo& result) {
  const Style style = output_style();
  std::vector<std::string> parts;
  for (const FieldCheck& field : found.fields) parts.push_back(describe_field(field));
  if (entry.expect.empty() || found.outcome.status == Status::Unknown) {
    parts = {found.outcome.status == Status::Solved
                 ? "solved in " + describe_cost(entry.level, found.outcome.cost)
                 : describe_outcome(entry.level, found.outcome, {})};
  }
  if (found.has_shortcut) parts.push_back("shortcut: " + to_string(found.outcome.solution));
  std::string text =
      fmt::format("{} {}: {}\n", style.paint(result.tone, fmt::format("{:<7}", result.label)),
                  printable(entry.name), fmt::join(parts, "; "));
  if (found.has_shortcut && is_drawable(entry.level.board()))
    text += draw_route(entry.level, replay(entry.level, found.outcome.solution), style);
  return text;
}

std::string check_json(const NamedLevel& entry, const Check& found, const ResultInfo& result) {
  Json report = report_json(entry.name, found.outcome);
  report["check"] = result.word;
  for (const FieldCheck& field : found.fields) {
    report["expected"][field.field] = Json::parse(field.expected);
    if (!field.found.empty() && !report.contains(field.field))
      report[field.field] = Json::parse(field.found);
  }
  return dump(report) + '\n';
}

class CheckCommand {
 public:
  void declare(Command& command) {
    command.arguments("FILE", files_, "Level files, plain maps or Tiled maps; - is standard input");
    command.flag("--update", update_, "Write the found values into each level's expect");
    input_.declare(command);
    search_.declare(command);
  }

  ExitCode run() {
    ExitCode code = ExitCode::Yes;
    if (update_) {
      for (const std::string& file : files_) code = worst(code, update_file(file));
    } else {
      const auto levels = input_.read(files_, code);
      code = worst(code, check_all(levels));
    }
    if (!search_.json()) print(summary(code));
    return code;
  }

 private:
  ExitCode update_file(const std::string& file) try {
    updates_.clear();
    const std::string text = file == "-" ? "" : read_file(file);
    if (file == "-" || !is_level_file(text, file)) {
      throw InputError({display_name(file)},
                       "--update needs a TOML level file: make one with tilesolve convert");
    }
    LevelSet set = read_levels(text, file, input_.read_options());
    input_.select(set, file);
    ExitCode code = report(set);
    code = worst(code, check_all(set.levels));
    if (updates_.empty()) return code;
    if (read_file(file) != text)
      throw InputError({file},
                       "the file changed while it was being checked, so it was not updated");
    write_file(file, update_expect(text, file, updates_));
    return code;
  } catch (const InputError& error) {
    print_error(error);
    if (!updates_.empty() && !search_.json())
      print(fmt::format("nothing was written to {}\n", printable(file)));
    counts_[static_cast<std::size_t>(Result::Updated)] -= updates_.size();
    counts_[static_cast<std::size_t>(Result::Failed)] += updates_.size();
    return ExitCode::BadInput;
  }

  ExitCode check_all(const std::vector<NamedLevel>& levels) {
    return report_each(levels, search_.threads(), [&](const NamedLevel& entry) -> LevelReport {
      const Check found = check(entry, search_.limits(entry.name, levels.size()));
      const ResultInfo& result = results.at(static_cast<std::size_t>(record(entry, found)));
      return {search_.json() ? check_json(entry, found, result) : check_text(entry, found, result),
              result.code};
    });
  }

  Result record(const NamedLevel& entry, const Check& found) {
    const std::scoped_lock lock(mutex_);
    Result result = found.match == Match::Differs ? Result::Failed : Result::Passed;
    if (found.match == Match::Unknown || (update_ && !found.passing)) result = Result::Unknown;
    if (update_ && found.passing && (result == Result::Failed || entry.expect.empty())) {
      updates_[entry.position] = *found.passing;
      result = Result::Updated;
    }
    ++counts_.at(static_cast<std::size_t>(result));
    return result;
  }

  [[nodiscard]] std::string summary(ExitCode code) const {
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < results.size(); ++i) {
      const bool is_always_shown = results[i].word == "passed" || results[i].word == "failed";
      if (is_always_shown || counts_[i] > 0)
        parts.push_back(fmt::format("{} {}", counts_[i], results[i].word));
    }
    return fmt::format("{}{}\n", fmt::join(parts, ", "),
                       code == ExitCode::BadInput ? ", and some input was bad" : "");
  }

  std::vector<std::string> files_;
  bool update_ = false;
  LevelOptions input_;
  SearchOptions search_;
  /// Guards the two below.
  std::mutex mutex_;
  std::array<std::size_t, results.size()> counts_{};
  ExpectUpdates updates_;
};

}  // namespace

void add_check(CommandLine& line) {
  line.add<CheckCommand>({"check",
                          "Compare every level with its expect; a level with none must be solvable",
                          {"tilesolve check levels/*.toml", "tilesolve check pack.toml --update"}});
}

}  // namespace tilesolve::cli
