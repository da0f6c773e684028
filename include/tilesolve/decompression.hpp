// The compressions of Tiled's layer data, which each platform supplies. The native library uses
// zlib and zstd. WebAssembly cannot link to those, so bindings/js defines these with JavaScript's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace tilesolve::tiled {

struct Inflated {
  enum class Status : std::uint8_t { Whole, TooLong, CutShort, Damaged };

  Status status = Status::Whole;
  /// The bytes that were written.
  std::size_t size = 0;
};

/// Reads zlib's format, or gzip's.
Inflated inflate_zlib(std::span<const unsigned char> packed, std::span<unsigned char> output);
Inflated inflate_zstd(std::span<const unsigned char> packed, std::span<unsigned char> output);

}  // namespace tilesolve::tiled
