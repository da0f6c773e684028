#include "search/state_registry.hpp"

#include <array>

namespace tilesolve {

void StateRegistry::grow() {
  if (mask_ >= 1U << 30) throw LimitReached{Stop::Memory};
  mask_ = mask_ * 2 + 1;
  build_index();
}

/// From the states, so that the old index can be freed first.
void StateRegistry::build_index() {
  is_indexed_ = false;
  slots_.assign(std::size_t{mask_} + 1, 0);

  constexpr StateId batch = 32;
  std::array<std::uint64_t, batch> hashes{};
  for (StateId first = 0; first < size_; first += batch) {
    const StateId count = std::min(batch, size_ - first);
    for (StateId i = 0; i < count; ++i) prefetch(hashes[i] = hash_of((*this)[first + i]));
    for (StateId i = 0; i < count; ++i) {
      std::uint32_t place = home_of(hashes[i]);
      while (slots_[place] != 0) place = (place + 1) & mask_;
      slots_[place] = tag_of(hashes[i]) | (first + i + 1);
    }
    budget_.spend(count);
  }
  is_indexed_ = true;
}

}  // namespace tilesolve
