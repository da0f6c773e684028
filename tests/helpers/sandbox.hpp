#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tilesolve::test {

struct Ran {
  int status;
  std::string out;
  std::string err;
};

/// A scratch folder in which to use the program as a user would.
class Sandbox {
 public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;

  [[nodiscard]] std::filesystem::path path(const std::string& name) const {
    return folder_ / "work" / name;
  }
  void write(const std::string& name, std::string_view text) const;
  [[nodiscard]] std::string read(const std::string& name) const;

  /// Runs a bash script there, with the built `tilesolve` and contestants first on the PATH.
  [[nodiscard]] Ran run(const std::string& script, std::string_view input = "") const;

 private:
  std::filesystem::path folder_;
};

/// A file of the project, such as "examples".
std::filesystem::path project_path(const std::string& name);

}  // namespace tilesolve::test
