#include "cli/native/orphan_reaper.hpp"

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace tilesolve::cli {
namespace {

std::vector<pid_t> list_children() {
  std::vector<pid_t> children;
  // Most often there is no child, which waitid tells far sooner than reading /proc does.
  if (siginfo_t info{}; waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return children;

  std::error_code no_such_folder;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_such_folder)) {
    // "ID (NAME) STATE PARENT ...", where the name may hold anything.
    std::string line;
    if (!std::getline(std::ifstream(entry.path() / "stat"), line, '\0') ||
        line.find(')') == std::string::npos)
      continue;
    char state = 0;
    pid_t parent = 0;
    std::istringstream(line.substr(line.rfind(')') + 1)) >> state >> parent;
    if (parent == getpid()) children.push_back(std::stoi(line));
  }
  return children;
}

}  // namespace

OrphanReaper::OrphanReaper() : inherited_(list_children()) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

bool OrphanReaper::stop_all() const {
  bool any_was_running = false;
  // Killing a child makes its own children ours, so repeat until none is left.
  while (true) {
    std::vector<pid_t> children = list_children();
    std::erase_if(children, [&](pid_t child) { return std::ranges::count(inherited_, child) > 0; });
    std::erase_if(children, [](pid_t child) { return kill(child, SIGKILL) != 0; });
    if (children.empty()) return any_was_running;
    for (const pid_t child : children) {
      int status = 0;
      waitpid(child, &status, 0);
      any_was_running = any_was_running || WIFSIGNALED(status);
    }
  }
}

std::uint64_t peak_resident_bytes(pid_t process) {
  constexpr std::string_view key = "VmHWM:";
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(key)) return std::stoull(line.substr(key.size())) << 10;
  }
  return 0;
}

}  // namespace tilesolve::cli
