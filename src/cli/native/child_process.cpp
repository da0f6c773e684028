#include "cli/native/child_process.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/peak_memory.hpp"
#include "support/text.hpp"
#include "tilesolve/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every libc declares it.

namespace tilesolve::cli {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void refuse(std::string_view action, int error, std::string_view hint = "") {
  throw InputError(
      fmt::format("cannot {}: {}{}", action, std::generic_category().message(error), hint));
}

/// Puts the input in a temporary file, as judges do. Fast readers ask for its size, and a pipe
/// would block on a program that does not read.
File file_holding(std::string_view text) {
  File file(std::tmpfile(), std::fclose);
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0)
    refuse("write a temporary file", errno);
  return file;
}

/// Starts the command with these standard streams. Returns 0, or the number of the error.
int spawn(pid_t& id, std::vector<std::string>& command, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int target = STDIN_FILENO;
  for (const int stream : streams) {
    fcntl(stream, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_adddup2(&actions, stream, target++);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  const int error = posix_spawnp(&id, words.front(), &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

std::string hint_for(const std::string& name) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(name, ignored))
    return name.find(' ') == std::string::npos ? ""
                                               : " (no shell is used: give each word on its own)";
  if (name.find('/') == std::string::npos)
    return fmt::format(" (for the file in this folder, write ./{})", name);
  return " (compile a source file first, or put its interpreter before it)";
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command, std::string_view input) {
  const File file = file_holding(input);
  std::array<int, 3> streams{fileno(file.get())};
  for (std::size_t i = 0; i < pipes_.size(); ++i) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) refuse("make a pipe", errno);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    pipes_[i] = {.fd = ends[0], .events = POLLIN};
    streams[i + 1] = ends[1];
  }
  const int error = spawn(id_, command, streams);
  close(streams[1]);
  close(streams[2]);
  if (error == 0) return;
  for (const pollfd& end : pipes_) close(end.fd);
  refuse("start " + quote(command.front()), error, hint_for(command.front()));
}

ChildProcess::~ChildProcess() {
  if (id_ != 0) stop();
  for (const pollfd& end : pipes_) {
    if (end.fd >= 0) close(end.fd);
  }
}

bool ChildProcess::has_exited() const {
  // The child is left unreaped, so that no other process can take its id before stop() uses it.
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         info.si_pid != 0;
}

void ChildProcess::collect(std::string& output, std::string& errors) {
  if (!has_open_pipes()) return std::this_thread::sleep_for(std::chrono::microseconds(100));
  constexpr int milliseconds = 5;
  if (poll(pipes_.data(), pipes_.size(), milliseconds) <= 0) return;
  std::array<char, 1 << 16> chunk;
  for (pollfd& end : pipes_) {
    if (end.revents == 0) continue;
    const ssize_t count = read(end.fd, chunk.data(), chunk.size());
    if (count > 0)
      (&end == pipes_.data() ? output : errors)
          .append(chunk.data(), static_cast<std::size_t>(count));
    if (count == 0) close(std::exchange(end.fd, -1));
  }
}

ChildProcess::Exit ChildProcess::stop() {
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // It may have left its group.
  int status = 0;
  rusage child{};
  wait4(std::exchange(id_, 0), &status, 0, &child);
  // A spawned child inherits this process's peak, so only a peak well above that is the child's
  // own.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  const bool is_its_own = child.ru_maxrss > own.ru_maxrss + own.ru_maxrss / 4;
  return {status, is_its_own ? peak_bytes_of(child) : 0};
}

}  // namespace tilesolve::cli
