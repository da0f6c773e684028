// A priority queue for a search whose keys never fall, and rise by only a few different amounts.
//
// Labels that rose by the same amount come in the order of their keys, so each amount has a plain
// first-in, first-out line, and only the lines' heads need a heap. A label is written once and read
// once. The method is that of Orlin, Madduri, Subramani and Williamson (2010).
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

/// A label has a `key`. If `dives`, the newest of those whose key did not rise goes first.
template <typename Label, bool dives>
class MonotoneQueue {
  using Key = decltype(Label::key);

 public:
  MonotoneQueue(Key first, Budget& budget) : budget_(budget), key_(first), level_(budget) {}

  /// That of the label which was taken last.
  [[nodiscard]] Key key() const { return key_; }

  [[gnu::always_inline]] void push(const Label& label) {
    const Key rise = label.key - key_;
    if (rise == 0) return level_.labels.push_back(label);
    auto& [known, line] = recent_[std::uint64_t{rise} * 0x9E3779B97F4A7C15U >> 58];
    if (known != rise) line = &lines_.try_emplace(known = rise, budget_).first->second;
    if (line->labels.empty() && line != current_) add_head(label.key, line);
    line->labels.push_back(label);
  }

  /// False if there is none.
  [[gnu::always_inline]] bool pop(Label& label) {
    if (!level_.labels.empty()) {
      label = dives ? level_.labels.pop_back() : level_.take();
      return true;
    }
    const bool goes_on = current_ != nullptr && current_->starts_with(key_);
    if (!goes_on && !choose_line()) return false;
    label = current_->take();
    return true;
  }

 private:
  struct Line {
    explicit Line(Budget& budget) : labels(budget) {}

    [[nodiscard]] bool starts_with(Key key) const {
      return !labels.empty() && labels[first].key == key;
    }
    [[gnu::always_inline]] Label take() {
      const Label label = labels[first++];
      if (first == labels.size() || (first >= 1024 && first >= labels.size() / 4 * 3))
        labels.erase_first(std::exchange(first, 0));
      return label;
    }

    Array<Label> labels;
    std::size_t first = 0;
  };

  void add_head(Key key, Line* line) {
    // Ties go by the order of arrival, since that of addresses differs from run to run.
    heads_.push_back({key, arrivals_++, line});
    std::ranges::push_heap(heads_, std::greater{}, &Head::order);
  }

  bool choose_line() {
    if (current_ != nullptr && !current_->labels.empty())
      add_head(current_->labels[current_->first].key, current_);
    current_ = nullptr;
    if (heads_.empty()) return false;
    std::ranges::pop_heap(heads_, std::greater{}, &Head::order);
    key_ = heads_.back().key;
    current_ = heads_.back().line;
    heads_.pop_back();
    return true;
  }

  struct Head {
    Key key;
    std::uint64_t arrival;
    Line* line;

    [[nodiscard]] std::pair<Key, std::uint64_t> order() const { return {key, arrival}; }
  };

  Budget& budget_;
  Key key_;
  /// The labels whose key did not rise.
  Line level_;
  std::map<Key, Line> lines_;
  /// A cache of `lines_`.
  std::array<std::pair<Key, Line*>, 64> recent_{};
  /// Of each line that has a label, but for the one that is being read.
  std::vector<Head> heads_;
  Line* current_ = nullptr;
  std::uint64_t arrivals_ = 0;
};

}  // namespace tilesolve
