#include "tilesolve/version.hpp"

namespace tilesolve {

std::string_view version() { return TILESOLVE_VERSION; }

}  // namespace tilesolve
