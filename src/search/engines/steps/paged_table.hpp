#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "search/array.hpp"

namespace tilesolve {

/// A large table that takes memory only for the pages that are written.
template <typename Entry>
class PagedTable {
 public:
  PagedTable(std::uint64_t size, Entry blank, Budget& budget)
      : pages_(static_cast<std::size_t>(size / page + 1), 0, budget),
        entries_(page, blank, budget) {}

  Entry operator[](std::uint64_t index) const {
    return entries_[std::size_t{pages_[static_cast<std::size_t>(index / page)]} * page +
                    index % page];
  }
  [[gnu::always_inline]] void set(std::uint64_t index, Entry entry) {
    std::uint32_t& number = pages_[static_cast<std::size_t>(index / page)];
    if (number == 0) number = add_page();
    entries_[std::size_t{number} * page + index % page] = entry;
  }

 private:
  static constexpr std::size_t page = 256;

  [[gnu::noinline]] std::uint32_t add_page() {
    const Entry blank = entries_[0];
    std::fill_n(entries_.extend(page), page, blank);
    return static_cast<std::uint32_t>(entries_.size() / page - 1);
  }

  /// Page 0 stays blank, and stands for all that are not yet written.
  Array<std::uint32_t> pages_;
  Array<Entry> entries_;
};

}  // namespace tilesolve
