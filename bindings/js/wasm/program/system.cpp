// What the program asks of its system, under Node.js. src/program/worker.ts gives the answers.
#include "cli/system.hpp"

#include <cerrno>
#include <climits>
#include <cstring>

#include <sys/stat.h>

#include "cli/commands.hpp"
#include "shared/host.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve::cli {
namespace {

struct Stress {
  static void declare(Command& command) { command.ignore_the_rest(); }

  [[nodiscard]] static ExitCode run() {
    throw InputError("stress runs other programs, so it needs the native tilesolve");
  }
};

}  // namespace

void add_stress(CommandLine& line) {
  line.add<Stress>({"stress", "Only in the native program, since it runs other programs", {}});
}

void prepare_process() {}

unsigned affordable_threads(unsigned /*wanted*/) { return 1; }

bool would_wait(int descriptor) {
  struct stat status{};
  return fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode);
}

std::string portable_path(const std::string& word) {
  return js::host().call<std::string>("portablePath", word);
}

std::vector<std::string> expand_wildcards(const std::string& path) {
  return emscripten::vecFromJSArray<std::string>(
      js::host().call<emscripten::val>("expandWildcards", path));
}

}  // namespace tilesolve::cli

// The linker puts these in the place of the C library's. Its `realpath` knows no Windows drive, and
// its `fsync` does nothing.
extern "C" char* __wrap_realpath(const char* path, char* resolved) {
  const auto found = tilesolve::js::host().call<emscripten::val>("realPath", std::string(path));
  if (found.isString()) {
    const auto text = found.as<std::string>();
    return resolved == nullptr ? strdup(text.c_str())
                               : std::strcpy(resolved, text.substr(0, PATH_MAX - 1).c_str());
  }
  errno = ENOENT;
  return nullptr;
}

extern "C" int __wrap_fsync(int descriptor) {
  if (tilesolve::js::host().call<bool>("sync", descriptor)) return 0;
  errno = EIO;
  return -1;
}
