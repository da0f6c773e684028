#include "tilesolve/error.hpp"

#include <utility>

namespace tilesolve {
namespace {

std::string describe(const Location& where, const std::string& cause) {
  std::string place = where.file;
  if (where.line > 0) {
    if (!place.empty()) place += ':';
    place += std::to_string(where.line);
    if (where.column > 0) place += ':' + std::to_string(where.column);
  }
  return place.empty() ? cause : place + ": " + cause;
}

}  // namespace

InputError::InputError(Location where, std::string cause, std::string missing_file)
    : std::runtime_error(describe(where, cause)),
      where_(std::move(where)),
      cause_(std::move(cause)),
      missing_file_(std::move(missing_file)) {}

}  // namespace tilesolve
