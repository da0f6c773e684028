// Tiled's layer data is decompressed by src/decompression.ts.
#include "tiled/decompression.hpp"

#include "shared/host.hpp"

namespace tilesolve::tiled {
namespace {

Inflated inflate(const char* method, std::span<const unsigned char> packed,
                 std::span<unsigned char> output) {
  using emscripten::typed_memory_view;
  using enum Inflated::Status;
  const auto result =
      js::host().call<emscripten::val>(method, typed_memory_view(packed.size(), packed.data()),
                                       typed_memory_view(output.size(), output.data()));
  if (result.isNumber()) return {Whole, result.as<std::size_t>()};
  const auto fault = result.as<std::string>();
  if (fault == "too long") return {TooLong};
  return {fault == "cut short" ? CutShort : Damaged};
}

}  // namespace

Inflated inflate_zlib(std::span<const unsigned char> packed, std::span<unsigned char> output) {
  return inflate("inflateZlib", packed, output);
}

Inflated inflate_zstd(std::span<const unsigned char> packed, std::span<unsigned char> output) {
  return inflate("inflateZstd", packed, output);
}

}  // namespace tilesolve::tiled
