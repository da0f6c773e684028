#include "search/bit_grid.hpp"

#include <algorithm>
#include <bit>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/bit_grid.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tilesolve::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little);

/// Bit i says whether `cells[i]` is the tile, for at least `count` cells and at most 64.
HWY_INLINE Word compare(const TileId* cells, std::size_t count, TileId tile) {
  const hn::CappedTag<TileId, 64> bytes;
  Word word = 0;
  for (std::size_t x = 0; x < count; x += hn::Lanes(bytes)) {
    Word bits = 0;
    hn::StoreMaskBits(bytes, hn::Eq(hn::LoadU(bytes, cells + x), hn::Set(bytes, tile)),
                      reinterpret_cast<std::uint8_t*>(&bits));
    word |= bits << x;
    if constexpr (hn::MaxLanes(bytes) == 64 && !HWY_HAVE_SCALABLE) break;
  }
  return word;
}

void mark_tile(const TileId* cells, std::size_t width, std::size_t rows, TileId tile, Word* words,
               std::size_t stride) {
  // In bands of rows, so that both the cells and the words are still in the cache when used again.
  constexpr std::size_t band = 64;
  for (std::size_t top = 0; top < rows; top += band) {
    const std::size_t bottom = std::min(top + band, rows);
    for (std::size_t x = 0; x < width; x += 64) {
      const std::size_t count = std::min<std::size_t>(width - x, 64);
      const Word inside = ~Word{0} >> (64 - count);
      Word* strip = words + x / 64 * stride;
      for (std::size_t y = top; y < bottom; ++y) {
        strip[y] |= compare(cells + y * width + x, count, tile) & inside;
      }
    }
  }
}

}  // namespace tilesolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tilesolve {

HWY_EXPORT(mark_tile);

void mark_tile(const TileId* cells, std::size_t width, std::size_t rows, TileId tile, Word* words,
               std::size_t stride) {
  HWY_DYNAMIC_DISPATCH(mark_tile)(cells, width, rows, tile, words, stride);
}

}  // namespace tilesolve
#endif
