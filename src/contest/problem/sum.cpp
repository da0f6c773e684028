#include "contest/problem/sum.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "support/text.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve::contest {
namespace {

constexpr std::ptrdiff_t most_terms = 1000;
/// No sum is larger, so the difference of two never overflows.
constexpr std::int64_t most_total = maximum::total;

bool is_operator(char byte) { return byte == '+' || byte == '-' || byte == '*'; }

std::int64_t checked(bool has_overflowed, std::int64_t value) {
  if (has_overflowed || value > most_total || value < -most_total)
    throw InputError("a sum is too large to work out");
  return value;
}

std::int64_t read_amount(std::string_view word, std::string_view sum) {
  if (word.empty() || word.find_first_not_of("0123456789") != word.npos) {
    throw InputError(fmt::format(
        "{} is no sum: write names and whole numbers, joined by +, - and *", quote(sum)));
  }
  const auto number = to_number<std::int64_t>(word);
  if (!number || *number > maximum::amount)
    throw InputError(fmt::format("{} is more than {}", quote(word), maximum::amount));
  return *number;
}

std::size_t find_name(std::string_view word, std::span<const std::string> names) {
  const auto name = static_cast<std::size_t>(std::ranges::find(names, word) - names.begin());
  if (name < names.size()) return name;
  std::vector<std::string_view> known(names.begin(), names.end());
  std::erase(known, "");
  throw InputError(fmt::format("unknown name {}; {}", quote(word),
                               known.empty() ? "the layout has none" : offer_choices(word, known)));
}

}  // namespace

void append_number(std::int64_t number, std::string& text) {
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
}

bool is_name(std::string_view word) {
  const auto is_allowed = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  return !word.empty() && std::ranges::all_of(word, is_allowed) && word.front() > '9';
}

Sum::Sum(std::string_view text, std::span<const std::string> names) {
  if (std::ranges::count_if(text, is_operator) >= most_terms)
    throw InputError(fmt::format("a sum has at most {} terms", most_terms));
  std::string_view rest = trim(text);
  do {
    std::int64_t factor = rest.starts_with('-') ? -1 : 1;
    std::vector<std::size_t> factors;
    bool has_operator = rest.starts_with('-') || rest.starts_with('+');
    do {
      rest.remove_prefix(std::exchange(has_operator, true) ? 1 : 0);
      const std::string_view part = rest.substr(0, rest.find_first_of("+-*"));
      rest.remove_prefix(part.size());
      if (const std::string_view word = trim(part); is_name(word)) {
        factors.push_back(find_name(word, names));
      } else {
        factor = multiply(factor, read_amount(word, text));
      }
    } while (rest.starts_with('*'));
    add_term(factor, std::move(factors));
  } while (!rest.empty());
  std::erase_if(terms_, [](const Term& term) { return term.factor == 0; });
}

std::int64_t Sum::add(std::int64_t one, std::int64_t other) { return checked(false, one + other); }

std::int64_t Sum::multiply(std::int64_t one, std::int64_t other) {
  std::int64_t product = 0;
  const bool has_overflowed = __builtin_mul_overflow(one, other, &product);
  return checked(has_overflowed, product);
}

void Sum::add_term(std::int64_t factor, std::vector<std::size_t> names) {
  if (names.empty()) {
    constant_ = add(constant_, factor);
    return;
  }
  std::ranges::sort(names);
  const std::size_t name = names.back();
  names.pop_back();
  auto term = std::ranges::find_if(terms_, [&](const Term& one) {
    return std::tie(one.name, one.times) >= std::tie(name, names);
  });
  if (term == terms_.end() || term->name != name || term->times != names)
    term = terms_.insert(term, {name, 0, std::move(names)});
  term->factor = add(term->factor, factor);
}

bool Sum::uses(std::size_t name) const {
  return std::ranges::any_of(terms_, [&](const Term& term) {
    return term.name == name || std::ranges::count(term.times, name) > 0;
  });
}

std::string Sum::write(std::span<const std::string> names) const {
  std::string text;
  const auto append = [&](bool is_negative, std::string_view word) {
    if (text.empty()) {
      text = is_negative ? "-" : "";
    } else {
      text += is_negative ? " - " : " + ";
    }
    text += word;
  };
  for (const auto& [name, factor, times] : terms_) {
    std::string product = std::abs(factor) == 1 ? "" : fmt::format("{} * ", std::abs(factor));
    for (const std::size_t other : times) product += names[other] + " * ";
    append(factor < 0, product + names[name]);
  }
  if (constant_ != 0 || text.empty()) append(constant_ < 0, std::to_string(std::abs(constant_)));
  return text;
}

void Sum::aim(std::int64_t wanted, std::size_t name, Numbers& numbers) const {
  const std::int64_t now = (*this)(numbers);
  const std::int64_t slope =
      evaluate([&](std::size_t other) { return numbers[other] + (other == name ? 1 : 0); }) - now;
  if (slope != 0) numbers[name] += (wanted - now) / slope;
}

}  // namespace tilesolve::contest
