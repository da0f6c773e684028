#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace tilesolve::bindings {

using Json = nlohmann::ordered_json;

/// Reads a job's options from a JSON object, which must outlive it. An option that is null counts
/// as left out. Each reader throws InputError, with the option's name, for a value of another type.
class Options {
 public:
  explicit Options(const Json& given) : given_(given) {}

  const Json& value(const char* name);
  std::optional<bool> flag(const char* name);
  std::optional<double> number(const char* name);
  std::optional<std::uint64_t> whole_number(const char* name);
  /// Spells the option as the program takes it, so that the library's one reader checks it. A list
  /// has `separator` between its parts, and a list inside it `inner_separator`.
  std::optional<std::string> text(const char* name, const char* separator,
                                  const char* inner_separator = "");

  /// Throws InputError for an option that nothing has read: ignoring it could change an answer.
  void refuse_the_rest() const;

 private:
  const Json& given_;
  std::vector<std::string_view> known_;
};

}  // namespace tilesolve::bindings
