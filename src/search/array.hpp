#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "search/budget.hpp"

namespace tilesolve {

/// The growable array of the searches, charged to a budget. Unlike `std::vector` it grows with
/// `realloc`, which remaps a large block instead of copying it, so growth neither stalls past a
/// time limit nor needs room for two copies.
template <typename T>
class Array {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  explicit Array(Budget& budget) : budget_(&budget) {}
  Array(std::size_t size, const T& value, Budget& budget) : Array(budget) { assign(size, value); }
  Array(Array&& other) noexcept : Array(*other.budget_) { swap(other); }
  Array& operator=(Array&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Array() { budget_->release(data_, capacity_ * sizeof(T)); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  [[nodiscard]] const T* begin() const { return data_; }
  [[nodiscard]] const T* end() const { return data_ + size_; }
  T& operator[](std::size_t index) {
    assert(index < size_);
    return data_[index];
  }
  const T& operator[](std::size_t index) const {
    assert(index < size_);
    return data_[index];
  }
  T& back() { return (*this)[size_ - 1]; }
  [[nodiscard]] const T& back() const { return (*this)[size_ - 1]; }

  [[gnu::always_inline]] void push_back(T value) { *extend(1) = value; }
  T pop_back() {
    assert(size_ > 0);
    return data_[--size_];
  }
  /// Adds elements that are not initialised, and returns the first.
  [[gnu::always_inline]] T* extend(std::size_t count) {
    if (size_ + count > capacity_) grow(size_ + count);
    return data_ + std::exchange(size_, size_ + count);
  }
  void truncate(std::size_t size) {
    assert(size <= size_);
    size_ = size;
  }
  void erase_first(std::size_t count) {
    assert(count <= size_);
    size_ = static_cast<std::size_t>(std::copy(begin() + count, end(), begin()) - begin());
  }
  void clear() { size_ = 0; }
  void assign(std::size_t size, const T& value) {
    clear();
    if (size > capacity_) {
      *this = Array(*budget_);  // Frees the old elements, which `realloc` might copy.
      reserve(size);
    }
    // In pieces, so that the clock is read while gigabytes are filled.
    while (size_ < size) {
      const std::size_t count = std::min<std::size_t>(size - size_, 1 << 20);
      std::fill_n(extend(count), count, value);
      budget_->spend(static_cast<std::int64_t>(count * sizeof(T) / 64));
    }
  }
  void reserve(std::size_t capacity) {
    if (capacity <= capacity_) return;
    // The size in bytes could wrap around where it has 32 bits, as in WebAssembly.
    if (capacity > PTRDIFF_MAX / sizeof(T)) throw LimitReached{Stop::Memory};
    data_ =
        static_cast<T*>(budget_->reallocate(data_, capacity_ * sizeof(T), capacity * sizeof(T)));
    capacity_ = capacity;
  }
  void swap(Array& other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

 private:
  /// Small arrays double. Large ones gain a quarter, so that little of a memory limit lies unused.
  [[gnu::noinline]] void grow(std::size_t least) {
    const bool is_small = capacity_ * sizeof(T) < std::size_t{1} << 22;
    reserve(std::max({least, capacity_ + (is_small ? capacity_ : capacity_ / 4), 512 / sizeof(T)}));
  }

  Budget* budget_;
  T* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace tilesolve
