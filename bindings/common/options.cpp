#include "common/options.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "tilesolve/error.hpp"

namespace tilesolve::bindings {
namespace {

template <typename Value>
std::optional<Value> typed(const char* name, const Json& value, bool has_type, const char* type) {
  if (value.is_null()) return std::nullopt;
  if (has_type) return value.get<Value>();
  throw InputError(fmt::format("{} must be {}, not {}", name, type, value.dump()));
}

std::string spell(const Json& value, const char* separator, const char* inner_separator = "") {
  if (value.is_string()) return value;
  if (!value.is_structured()) return value.dump();
  std::vector<std::string> parts;
  for (const auto& [key, part] : value.items())
    parts.push_back((value.is_object() ? key + "=" : "") + spell(part, inner_separator));
  return fmt::format("{}", fmt::join(parts, separator));
}

}  // namespace

const Json& Options::value(const char* name) {
  static const Json absent;
  if (given_.empty()) return absent;
  known_.emplace_back(name);
  return given_.contains(name) ? given_.at(name) : absent;
}

std::optional<bool> Options::flag(const char* name) {
  const Json& found = value(name);
  return typed<bool>(name, found, found.is_boolean(), "true or false");
}

std::optional<double> Options::number(const char* name) {
  const Json& found = value(name);
  return typed<double>(name, found, found.is_number(), "a number");
}

std::optional<std::uint64_t> Options::whole_number(const char* name) {
  const Json& found = value(name);
  return typed<std::uint64_t>(name, found, found.is_number_unsigned(), "a whole number from 0 up");
}

std::optional<std::string> Options::text(const char* name, const char* separator,
                                         const char* inner_separator) {
  const Json& found = value(name);
  return found.empty() ? std::nullopt : std::optional(spell(found, separator, inner_separator));
}

void Options::refuse_the_rest() const {
  if (given_.empty()) return;
  for (const auto& [name, value] : given_.items()) {
    if (std::ranges::count(known_, name) > 0) continue;
    throw InputError(fmt::format("unknown option {}; the choices are {}", Json(name).dump(),
                                 fmt::join(known_, ", ")));
  }
}

}  // namespace tilesolve::bindings
