#pragma once

#include <emscripten/val.h>

namespace tilesolve::js {

/// Returns the object through which C++ calls JavaScript. `Host`, in src/host.ts, has its methods.
inline emscripten::val host() { return emscripten::val::module_property("host"); }

}  // namespace tilesolve::js
