// Boards and maps are searched with `memchr`. Emscripten's reads four bytes at a time, and this one
// takes its place with sixteen.
#include <bit>
#include <cstddef>

#include <wasm_simd128.h>

// NOLINTNEXTLINE(readability-identifier-naming): the linker asks for this name.
extern "C" const void* __wrap_memchr(const void* memory, int value, std::size_t size) {
  const auto* bytes = static_cast<const unsigned char*>(memory);
  const auto wanted = static_cast<unsigned char>(value);
  for (; size >= sizeof(v128_t); size -= sizeof(v128_t), bytes += sizeof(v128_t)) {
    const v128_t matches = wasm_i8x16_eq(wasm_v128_load(bytes), wasm_u8x16_splat(wanted));
    if (wasm_v128_any_true(matches)) return bytes + std::countr_zero(wasm_i8x16_bitmask(matches));
  }
  for (; size > 0; --size, ++bytes) {
    if (*bytes == wanted) return bytes;
  }
  return nullptr;
}
