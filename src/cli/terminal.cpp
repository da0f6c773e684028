#include "cli/terminal.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <vector>

#include <fmt/format.h>
#include <unistd.h>

#include "cli/interrupt.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace tilesolve::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

struct ProgressLine {
  std::mutex mutex;
  bool is_shown = false;
  Clock::time_point next_update = Clock::now() + 400ms;
};

ProgressLine progress_line;

bool is_smart_terminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

/// Erases the progress line. No thread can draw it again while the returned lock is held.
std::unique_lock<std::mutex> wipe_progress() {
  std::unique_lock lock(progress_line.mutex);
  if (std::exchange(progress_line.is_shown, false)) std::fputs("\r\x1B[K", stderr);
  return lock;
}

}  // namespace

Style output_style() {
  const char* no_color = std::getenv("NO_COLOR");
  return {.colour = is_smart_terminal(STDOUT_FILENO) && (no_color == nullptr || *no_color == '\0')};
}

void print(std::string_view text) {
  const auto lock = wipe_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw InputError("cannot write the output: " + std::generic_category().message(errno));
  }
}

void print_to(const std::optional<std::string>& file, std::string_view text) {
  file && *file != "-" ? save_files(std::array{FileText{*file, text}}) : print(text);
}

void save_files(std::span<const FileText> files) {
  // A device or a pipe may keep us waiting, and leaves nothing to clean up.
  std::optional<CleanupGuard> guard;
  if (std::error_code missing; files.size() != 1 || !is_other(status(files.front().path, missing)))
    guard.emplace();
  if (!write_files(files, &catch_interrupts())) throw Interrupted{};
  if (!guard) guard.emplace();
  std::vector<std::filesystem::path> paths;
  for (const FileText& file : files) paths.push_back(file.path);
  note_written(paths);
}

void note_written(std::span<const std::filesystem::path> files) {
  if (files.empty()) return;
  const std::string others =
      files.size() > 1 ? fmt::format(" and {} were", count_of(std::ssize(files) - 1, "other file"))
                       : " was";
  set_interrupt_message(fmt::format("tilesolve: interrupted, but {}{} already written\n",
                                    printable(files.front().string()), others));
}

void print_note(std::string_view text) {
  const auto lock = wipe_progress();
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void print_error(const InputError& error) {
  print_note(fmt::format("{}{}\n", error.where().file.empty() ? "tilesolve: " : "",
                         printable(error.what())));
}

void show_progress(std::string_view text) {
  static const bool is_terminal = is_smart_terminal(STDERR_FILENO);
  if (!is_terminal) return;
  const std::scoped_lock lock(progress_line.mutex);
  if (Clock::now() < progress_line.next_update) return;
  progress_line.next_update = Clock::now() + 80ms;
  progress_line.is_shown = true;
  // With wrapping off, a long line cannot spill onto one that would not be wiped.
  std::fputs(fmt::format("\r\x1B[?7l{}\x1B[K\x1B[?7h", printable(text)).c_str(), stderr);
}

void show_progress(double done, std::string_view text) {
  constexpr int width = 24;
  const auto filled = static_cast<std::size_t>(std::clamp(done, 0.0, 1.0) * width);
  show_progress(fmt::format("[{:<{}}] {}", std::string(filled, '#'), width, text));
}

void clear_progress() { wipe_progress(); }

}  // namespace tilesolve::cli
