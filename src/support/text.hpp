// Helpers for users' text: UTF-8, lines, numbers, and quoting it safely in messages.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "tilesolve/error.hpp"

namespace tilesolve {

/// Turns offsets in a UTF-8 text into lines and columns. It reads on from the last, and never back.
class Locator {
 public:
  Locator(std::string_view text, std::string file) : text_(text), where_{std::move(file), 1, 1} {}

  Location locate(std::size_t offset);

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  Location where_;
};

inline constexpr std::string_view not_utf8 = "this is not UTF-8 text: save the file as UTF-8";

/// Returns the offset of the first byte that is not part of UTF-8 text, or `npos`. A zero byte
/// counts, since text has none and UTF-16 is full of them.
std::size_t find_non_utf8(std::string_view text);
/// Whether such a byte comes near the start of the text, which may be cut off further on.
inline bool starts_as_non_utf8(std::string_view text) {
  return find_non_utf8(text.substr(0, 64)) < 60;
}
/// Throws InputError at the first such byte. Every reader of a file starts with this.
void require_utf8(std::string_view text, const std::string& file);

/// Variation selectors choose how an emoji is drawn. They are invisible, and keyboards differ in
/// whether they add one.
constexpr bool is_variation_selector(char32_t code_point) {
  return code_point >= 0xFE00 && code_point <= 0xFE0F;
}
/// Returns the text of a symbol without the variation selectors that follow it.
std::string_view without_variation_selectors(std::string_view symbol);

/// Removes the first line from the text, and returns it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

std::string to_utf8(char32_t code_point);
std::string_view without_byte_order_mark(std::string_view text);
std::string_view trim(std::string_view text);
/// Changes only ASCII letters.
std::string to_lower(std::string_view text);

/// Parses all of the text as a decimal number. Returns nothing if it is none, or does not fit.
template <typename Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
  return number;
}
/// libc++ has no `from_chars` for `double`.
template <>
std::optional<double> to_number<double>(std::string_view text);

/// Whether the code point would act on a terminal or on the text around it, or is not allowed in
/// XML.
bool is_control(char32_t code_point);
/// Makes users' text safe to show: controls are spelt out, and bad UTF-8 becomes U+FFFD.
std::string printable(std::string_view text);
/// Makes the text printable, cuts it short if it is long, and puts it in quotation marks.
std::string quote(std::string_view text);
std::string quote(char32_t code_point);

/// Writes a count with its noun: "1 move", "2 moves".
std::string count_of(std::int64_t count, std::string_view one, std::string_view many = "");

/// Ends a message about an unknown word with "did you mean", or else with all the known words.
std::string offer_choices(std::string_view word, std::span<const std::string_view> known);

}  // namespace tilesolve
