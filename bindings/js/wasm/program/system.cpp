// What the program asks of its system, under Node.js. src/program/worker.ts gives the answers.
#include "cli/system.hpp"

#include <cerrno>
#include <climits>
#include <cstring>

#include <sys/stat.h>

#include "cli/commands.hpp"
#include "cli/reference.hpp"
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

contest::Program reference_program(const std::string& /*command*/) {
  throw InputError("--reference runs another program, so it needs the native tilesolve");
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

namespace {

/// Returns the path as `realpath` and `getcwd` do: in the buffer, or with none in a new one.
char* hand_over(const emscripten::val& path, char* buffer, std::size_t size) {
  const std::string text = path.isString() ? path.as<std::string>() : "";
  if (text.empty() || (buffer != nullptr && text.size() >= size)) {
    errno = text.empty() ? ENOENT : ERANGE;
    return nullptr;
  }
  if (buffer == nullptr) return strdup(text.c_str());
  return static_cast<char*>(std::memcpy(buffer, text.c_str(), text.size() + 1));
}

}  // namespace

// The linker puts these in the place of the C library's. Its `realpath` and `getcwd` know no
// Windows drive, and its `fsync` does nothing. NOLINTBEGIN(readability-identifier-naming)
extern "C" char* __wrap_realpath(const char* path, char* resolved) {
  return hand_over(tilesolve::js::host().call<emscripten::val>("realPath", std::string(path)),
                   resolved, PATH_MAX);
}

extern "C" char* __wrap_getcwd(char* buffer, std::size_t size) {
  return hand_over(tilesolve::js::host().call<emscripten::val>("realPath", std::string(".")),
                   buffer, size);
}

extern "C" int __wrap_fsync(int descriptor) {
  if (tilesolve::js::host().call<bool>("sync", descriptor)) return 0;
  errno = EIO;
  return -1;
}
// NOLINTEND(readability-identifier-naming)
