#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tilesolve/error.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {

[[noreturn, gnu::cold]] inline void refuse_amount(std::string_view name, std::int64_t least,
                                                  std::int64_t most) {
  throw InputError(std::string(name) + " must be from " + std::to_string(least) + " to " +
                   std::to_string(most));
}

inline void check_amount(std::string_view name, std::int64_t amount, std::int64_t least,
                         std::int64_t most = maximum::amount) {
  if (amount < least || amount > most) refuse_amount(name, least, most);
}

}  // namespace tilesolve
