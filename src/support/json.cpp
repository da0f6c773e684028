#include "support/json.hpp"

#include <algorithm>
#include <cstdint>

#include <nlohmann/json.hpp>

namespace tilesolve {

Json parse_json(std::string_view text) { return Json::parse(text); }

std::string dump(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string dump_string(std::string_view text) {
  const auto is_plain = [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  };
  return std::ranges::all_of(text, is_plain) ? '"' + std::string(text) + '"' : dump(text);
}

Json count_json(const std::string& decimal) {
  constexpr std::int64_t exact_in_a_double = std::int64_t{1} << 53;
  if (decimal.size() > 16 || std::stoll(decimal) > exact_in_a_double) return decimal;
  return std::stoll(decimal);
}

}  // namespace tilesolve
