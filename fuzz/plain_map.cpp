#include "harness.hpp"

namespace tilesolve::fuzz {

void read_input(std::string_view input) {
  static const auto rules = [] {
    auto wide = std::make_shared<Rules>(*load_rules("standard"));
    wide->define({.symbol = U'\u0436', .solid = true});
    wide->define({.symbol = U';', .slippery = true});
    return wide;
  }();
  use({"map", read_map(input, rules)});
}

}  // namespace tilesolve::fuzz
