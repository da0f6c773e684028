// Tiled's layer data is decompressed by src/decompression.ts.
#include "tilesolve/decompression.hpp"

#include <boost/endian/conversion.hpp>
#define XXH_INLINE_ALL
#include <xxhash.h>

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
  const Inflated inflated = inflate("inflateZstd", packed, output);
  // fzstd skips a frame's checksum. The flag for one is in its fifth byte, and it comes last.
  constexpr unsigned has_checksum = 4;
  if (inflated.status != Inflated::Status::Whole || packed.size() < 9 ||
      (packed[4] & has_checksum) == 0)
    return inflated;
  const auto checksum = static_cast<std::uint32_t>(XXH64(output.data(), inflated.size, 0));
  return checksum == boost::endian::load_little_u32(packed.last(4).data())
             ? inflated
             : Inflated{Inflated::Status::Damaged};
}

}  // namespace tilesolve::tiled
