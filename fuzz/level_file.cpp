#include "harness.hpp"

namespace tilesolve::fuzz {

void read_input(std::string_view input) {
  ExpectUpdates updates;
  for (const NamedLevel& entry : read_levels(input, "fuzz.toml").levels) {
    use(entry);
    if (const auto passing = check(entry, quick).passing) updates[entry.position] = *passing;
  }
  update_expect(input, "fuzz.toml", updates);
}

}  // namespace tilesolve::fuzz
