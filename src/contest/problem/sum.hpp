#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tilesolve/error.hpp"

namespace tilesolve::contest {

/// The numbers of one data set, in the order of its layout.
using Numbers = std::vector<std::int64_t>;

/// Names and whole numbers that are joined by +, - and *, such as "2 * K + 1".
class Sum {
 public:
  struct Term {
    /// The index of the term's last name, in the list that the sum was parsed with.
    std::size_t name;
    /// The whole number that multiplies the term. It is never 0.
    std::int64_t factor;
    /// The term's other names, in ascending order.
    std::vector<std::size_t> times;

    bool operator==(const Term&) const = default;
  };

  Sum(std::int64_t constant = 0) : constant_(constant) {}
  /// Throws InputError, with no location.
  Sum(std::string_view text, std::span<const std::string> names);
  /// The sum that is one name and nothing more.
  static Sum of(std::size_t name) {
    Sum sum;
    sum.terms_.push_back({name, 1});
    return sum;
  }

  bool operator==(const Sum&) const = default;

  [[nodiscard]] std::int64_t constant() const { return constant_; }
  /// The terms, in ascending order of their names.
  [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }
  [[nodiscard]] bool uses(std::size_t name) const;
  /// Whether the sum is this name and nothing more.
  [[nodiscard]] bool is(std::size_t name) const {
    return constant_ == 0 && terms_.size() == 1 && terms_.front() == Term{name, 1};
  }
  [[nodiscard]] std::optional<std::size_t> last_name() const {
    return terms_.empty() ? std::nullopt : std::optional(terms_.back().name);
  }
  [[nodiscard]] std::string write(std::span<const std::string> names) const;

  /// `value_of(name)` gives each name's value. Throws InputError sooner than overflow.
  template <typename ValueOf>
  [[nodiscard]] std::int64_t evaluate(ValueOf value_of) const {
    std::int64_t total = constant_;
    for (const auto& [name, factor, times] : terms_) {
      std::int64_t part = multiply(factor, value_of(name));
      for (const std::size_t other : times) part = multiply(part, value_of(other));
      total = add(total, part);
    }
    return total;
  }
  std::int64_t operator()(const Numbers& numbers) const {
    return evaluate([&](std::size_t name) { return numbers[name]; });
  }

  /// Changes the number of one of the sum's names, to bring the sum as near to `wanted` as it can.
  void aim(std::int64_t wanted, std::size_t name, Numbers& numbers) const;

 private:
  static std::int64_t add(std::int64_t one, std::int64_t other);
  static std::int64_t multiply(std::int64_t one, std::int64_t other);
  void add_term(std::int64_t factor, std::vector<std::size_t> names);

  std::int64_t constant_ = 0;
  std::vector<Term> terms_;
};

void append_number(std::int64_t number, std::string& text);

/// Whether the word is a letter or "_", followed by any number of those and of digits.
bool is_name(std::string_view word);

}  // namespace tilesolve::contest
