// A priority queue for a search whose keys never fall, and rise by only a few different amounts.
//
// Labels that rose by the same amount come in the order of their keys, so each amount has a plain
// first-in, first-out line, and only the lines' heads need a heap. A label is written once and read
// once.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "search/array.hpp"

namespace tilesolve {

/// A label has a `key`.
template <typename Label>
class MonotoneQueue {
  using Key = std::uint64_t;

 public:
  explicit MonotoneQueue(Budget& budget) : budget_(budget) {}

  [[nodiscard]] bool empty() const { return heads_.empty(); }
  /// That of the labels which were taken last.
  [[nodiscard]] Key key() const { return key_; }

  /// Returns the room for a label with this key, which is above `key()`.
  [[gnu::always_inline]] Label& add(Key key) {
    const Key rise = key - key_;
    auto& [known, line] = recent_[rise * 0x9E3779B97F4A7C15U >> 58];
    if (known != rise) line = &find_line(known = rise);
    if (line->labels.empty()) add_head(key, *line);
    return *line->labels.extend(1);
  }

  /// Calls `take(label)` for all those with the least key. It may not add any.
  template <typename Take>
  void take_least(Take take) {
    key_ = heads_.front().key;
    while (!heads_.empty() && heads_.front().key == key_) {
      std::ranges::pop_heap(heads_, std::greater{}, &Head::order);
      Line& line = *heads_.back().line;
      auto& [rise, labels, first] = line;
      heads_.pop_back();
      const Label* label = labels.begin() + first;
      for (const Label* end = labels.end(); label != end && label->key == key_; ++label)
        take(*label);
      first = static_cast<std::size_t>(label - labels.begin());
      if (4 * first >= 3 * labels.size()) labels.erase_first(std::exchange(first, 0));
      if (!labels.empty()) add_head(labels[first].key, line);
    }
  }

 private:
  struct Line {
    Key rise;
    Array<Label> labels;
    std::size_t first = 0;
  };
  struct Head {
    Key key;
    Line* line;

    [[nodiscard]] std::pair<Key, Key> order() const { return {key, line->rise}; }
  };

  [[gnu::noinline]] Line& find_line(Key rise) {
    return lines_.try_emplace(rise, Line{rise, Array<Label>(budget_)}).first->second;
  }
  [[gnu::noinline]] void add_head(Key key, Line& line) {
    heads_.push_back({key, &line});
    std::ranges::push_heap(heads_, std::greater{}, &Head::order);
  }

  Budget& budget_;
  Key key_ = 0;
  std::map<Key, Line> lines_;
  /// A cache of `lines_`.
  std::array<std::pair<Key, Line*>, 64> recent_{};
  /// Of each line that has a label.
  std::vector<Head> heads_;
};

}  // namespace tilesolve
