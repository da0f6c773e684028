#include "tilesolve/decompression.hpp"

#include <new>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace tilesolve::tiled {

Inflated inflate_zlib(std::span<const unsigned char> packed, std::span<unsigned char> output) {
  using enum Inflated::Status;
  z_stream stream{.next_in = packed.data(),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = output.data(),
                  .avail_out = static_cast<uInt>(output.size())};
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status == Z_BUF_ERROR) return {stream.avail_in == 0 ? CutShort : TooLong};
  if (status != Z_STREAM_END || stream.avail_in > 0) return {Damaged};
  return {Whole, stream.total_out};
}

Inflated inflate_zstd(std::span<const unsigned char> packed, std::span<unsigned char> output) {
  using enum Inflated::Status;
  const std::size_t size =
      ZSTD_decompress(output.data(), output.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return {TooLong};
  if (ZSTD_getErrorCode(size) == ZSTD_error_memory_allocation) throw std::bad_alloc();
  if (ZSTD_isError(size) != 0) return {Damaged};
  return {Whole, size};
}

}  // namespace tilesolve::tiled
