#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace tilesolve {

/// A place in a user's text. Lines and columns count from 1, in code points; 0 is "not known".
struct Location {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
};

/// The one way that the library reports bad input. `what()` is "file:line:column: cause".
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::string cause) : InputError({}, std::move(cause)) {}
  InputError(Location where, std::string cause, std::string missing_file = "");

  [[nodiscard]] const Location& where() const { return where_; }
  [[nodiscard]] const std::string& cause() const { return cause_; }
  /// The path of a file that the text names and that was not found. It is empty for other faults.
  [[nodiscard]] const std::string& missing_file() const { return missing_file_; }

 private:
  Location where_;
  std::string cause_;
  std::string missing_file_;
};

}  // namespace tilesolve
