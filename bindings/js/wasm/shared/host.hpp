#pragma once

#include <emscripten/val.h>

namespace tilesolve::js {

/// Returns the object through which C++ calls JavaScript. `Host`, in src/host.ts, has its methods.
inline emscripten::val host() { return emscripten::val::module_property("host"); }

/// No other thread can set a flag in WebAssembly's memory. But whatever watches a flag also reads
/// the clock, and each such read calls this.
inline void (*update_flags)() = nullptr;

}  // namespace tilesolve::js
