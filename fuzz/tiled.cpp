#include "harness.hpp"

namespace tilesolve::fuzz {

void read_input(std::string_view input) { use(read_tiled_map(input, "fuzz.tmx", {})); }

}  // namespace tilesolve::fuzz
