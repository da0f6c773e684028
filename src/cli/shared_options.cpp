#include "cli/shared_options.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "cli/interrupt.hpp"
#include "cli/json_errors.hpp"
#include "cli/system.hpp"
#include "cli/terminal.hpp"
#include "formats/level_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace tilesolve::cli {
namespace {

/// Whether a level's name is the default one, which is made from its file's name.
bool is_named_after(const std::string& file, const std::string& name, std::size_t position) {
  return name == default_name(file) || name == default_name(file, position);
}

void print_notes(const LevelSet& set) {
  for (const NamedLevel& entry : set.levels) {
    for (const std::string& note : entry.notes)
      print_note(printable(entry.name + ": " + note) + '\n');
  }
}

}  // namespace

void SearchOptions::declare(Command& command, const std::string& time_help) {
  command.flag("--json", json_, "Print one JSON object a line");
  command.number({"--threads", "N", "Threads to use (default: one for each core)"}, threads_, 1,
                 1024);
  command.seconds({"--time-limit", "SECONDS", time_help}, time_);
  command.number({"--memory-limit", "MIB",
                  "Memory for one level's search (default: 2048, or less on a small machine)"},
                 memory_mib_, 1, 1 << 30);
}

unsigned SearchOptions::threads() const {
  return affordable_threads(static_cast<unsigned>(threads_.value_or(0)));
}

Limits SearchOptions::plain_limits(std::size_t jobs) const {
  return {.time = time_,
          .memory_bytes = memory_mib_
                              ? *memory_mib_ << 20
                              : default_memory(std::clamp<std::size_t>(jobs, 1, threads()))};
}

Limits SearchOptions::limits(const std::string& name, std::size_t jobs) const {
  Limits limits = plain_limits(jobs);
  limits.cancel = &catch_interrupts();
  limits.on_progress = [name](const Progress& progress) {
    show_progress(fmt::format("{}: {:.1f} s, {} nodes, best is at least {}", name,
                              progress.elapsed.count(), progress.nodes, progress.lower_bound));
  };
  return limits;
}

void LevelOptions::declare(Command& command) {
  command.text({"--rules", "NAME|FILE", "Rules for a map that names none (default: standard)"},
               read_.rules);
  command.text({"--level", "NAME|N", "Take only this level of a file"}, level_);
}

void LevelOptions::select(LevelSet& set, const std::string& file) const {
  if (!level_) return;
  const bool is_name = std::ranges::count(set.levels, *level_, &NamedLevel::name) > 0 ||
                       std::ranges::count(set.errors, *level_, &LevelError::name) > 0;
  const auto is_other = [&](const std::string& name, std::size_t position) {
    return *level_ != (is_name ? name : std::to_string(position));
  };
  std::erase_if(set.levels,
                [&](const NamedLevel& entry) { return is_other(entry.name, entry.position); });
  std::erase_if(set.errors,
                [&](const LevelError& error) { return is_other(error.name(), error.position()); });
  if (set.levels.empty() && set.errors.empty())
    throw InputError({display_name(file)}, fmt::format("there is no level {}", quote(*level_)));
}

LevelSet LevelOptions::read_with(const std::string& file, const Reader& reader) const {
  LevelSet set;
  try {
    set = reader(file);
    select(set, file);
  } catch (const InputError& error) {
    set = {.errors = {{error, default_name(file)}}};
  }
  std::ranges::for_each(set.errors, print_error);
  return set;
}

LevelSet LevelOptions::read(const std::vector<std::string>& files, const Reader& reader) const {
  std::map<std::string, std::set<std::string>> paths_by_name;
  for (const std::string& file : files) paths_by_name[default_name(file)].insert(file);
  LevelSet all;
  std::size_t last_position = 0;
  for (const std::string& file : files) {
    LevelSet set = read_with(
        file, reader ? reader : [&](const std::string& path) { return open_levels(path, read_); });
    const bool needs_path = paths_by_name[default_name(file)].size() > 1;
    const auto distinct = [&](std::string name, std::size_t position) {
      if (needs_path && is_named_after(file, name, position))
        name.replace(0, default_name(file).size(), file);
      return name;
    };
    const std::size_t offset = last_position;
    for (NamedLevel& entry : set.levels) {
      entry.name = distinct(std::move(entry.name), entry.position);
      entry.position += offset;
      last_position = std::max(last_position, entry.position);
    }
    for (const LevelError& error : set.errors) {
      all.errors.emplace_back(error, distinct(error.name(), error.position()),
                              error.position() + offset);
      last_position = std::max(last_position, all.errors.back().position());
    }
    print_notes(set);
    std::ranges::move(set.levels, std::back_inserter(all.levels));
  }
  return all;
}

NamedLevel LevelOptions::read_one(const std::string& file, bool json) const {
  return with_json_error(json, file, [&] {
    LevelSet set = open_levels(file, read_);
    select(set, file);
    if (!set.errors.empty()) throw LevelError(set.errors.front());
    if (set.levels.size() > 1) {
      throw InputError(
          {display_name(file)},
          fmt::format(
              "there are {} levels: choose one with --level, by number or by a name such as {}",
              set.levels.size(), quote(set.levels.front().name)));
    }
    print_notes(set);
    return std::move(set.levels.front());
  });
}

}  // namespace tilesolve::cli
