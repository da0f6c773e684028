#include "helpers/sandbox.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include <sys/wait.h>

#include "support/files.hpp"

namespace tilesolve::test {

namespace fs = std::filesystem;

Sandbox::Sandbox() {
  std::string pattern = fs::temp_directory_path() / "tilesolve-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  folder_ = pattern;
  fs::create_directory(path(""));
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void Sandbox::write(const std::string& name, std::string_view text) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << text;
}

std::string Sandbox::read(const std::string& name) const { return read_file(path(name)); }

Ran Sandbox::run(const std::string& script, std::string_view input) const {
  write("../script", script);
  write("../in", input);
  const std::string command = "cd '" + path("").string() +
                              "' && PATH='" TILESOLVE_BINARY_DIR ":" TILESOLVE_BINARY_DIR
                              "/tests':\"$PATH\" bash ../script <../in >../out 2>../err";
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

fs::path project_path(const std::string& name) { return fs::path(TILESOLVE_SOURCE_DIR) / name; }

}  // namespace tilesolve::test
