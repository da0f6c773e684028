#include "support/text.hpp"

#include <algorithm>
#include <iterator>
#include <locale>
#include <numeric>
#include <sstream>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

namespace tilesolve {
namespace {

constexpr std::size_t longest_quote = 60;

std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replace = diagonal + (letter == other[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replace, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

/// Returns how much of the text is whole blocks of ASCII. Compilers vectorize the inner loop, so
/// this skips a large map many times as fast as decoding it would.
std::size_t ascii_prefix(std::string_view text) {
  constexpr std::size_t block = 256;
  std::size_t length = 0;
  for (; length + block <= text.size(); length += block) {
    unsigned char bits = 0;
    for (const char byte : text.substr(length, block)) bits |= static_cast<unsigned char>(byte);
    if (bits >= 0x80) break;
  }
  return length;
}

}  // namespace

Location Locator::locate(std::size_t offset) {
  for (; at_ < std::min(offset, text_.size()); ++at_) {
    if (text_[at_] == '\n' || (text_[at_] == '\r' && !text_.substr(at_).starts_with("\r\n"))) {
      ++where_.line;
      where_.column = 1;
    } else if ((text_[at_] & 0xC0) != 0x80) {
      ++where_.column;
    }
  }
  return where_;
}

std::size_t find_non_utf8(std::string_view text) {
  const auto rest = std::find_if(text.begin() + ascii_prefix(text), text.end(),
                                 [](unsigned char byte) { return byte >= 0x80; });
  const auto invalid = utf8::find_invalid(rest, text.end());
  const auto offset = static_cast<std::size_t>(invalid - text.begin());
  return std::min(text.find('\0'), offset == text.size() ? std::string_view::npos : offset);
}

void require_utf8(std::string_view text, const std::string& file) {
  text = without_byte_order_mark(text);
  const std::size_t offset = find_non_utf8(text);
  if (offset != std::string_view::npos)
    throw InputError(Locator(text, file).locate(offset), std::string(not_utf8));
}

std::string_view without_variation_selectors(std::string_view symbol) {
  constexpr std::size_t selector_bytes = 3;
  while (symbol.size() > selector_bytes) {
    const std::string_view last = symbol.substr(symbol.size() - selector_bytes);
    if (!utf8::is_valid(last.begin(), last.end()) ||
        !is_variation_selector(utf8::peek_next(last.begin(), last.end())))
      break;
    symbol.remove_suffix(selector_bytes);
  }
  return symbol;
}

std::string_view take_line(std::string_view& text) {
  // In pieces, so that a text with only one kind of line end is not searched whole for the other.
  constexpr std::size_t piece_length = 256;
  std::string_view line = text;
  for (std::size_t start = 0; start < line.size(); start += piece_length) {
    const std::string_view piece = text.substr(start, piece_length);
    const std::size_t end = std::min(piece.find('\n'), piece.find('\r'));
    if (end != std::string_view::npos) line = text.substr(0, start + end);
  }
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

template <>
std::optional<double> to_number<double>(std::string_view text) {
  // Most are whole, and need no stream.
  if (const auto whole = to_number<std::int64_t>(text)) return static_cast<double>(*whole);
  if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  // Unlike strtod, a stream can ignore the locale of the program that embeds the library.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  if (!(stream >> number) || !stream.eof()) return std::nullopt;
  return number;
}

std::string to_utf8(char32_t code_point) { return utf8::utf32to8(std::u32string(1, code_point)); }

std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  std::use_facet<std::ctype<char>>(std::locale::classic())
      .tolower(lower.data(), lower.data() + lower.size());
  return lower;
}

bool is_control(char32_t code_point) {
  const auto is_in = [&](char32_t first, char32_t last) {
    return code_point >= first && code_point <= last;
  };
  return code_point < 0x20 || is_in(0x7F, 0x9F) || is_in(0x2028, 0x202E) || is_in(0x2066, 0x2069) ||
         code_point == 0xFEFF || is_in(0xFFFE, 0xFFFF);
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const char32_t code_point : utf8::utf8to32(utf8::replace_invalid(std::string(text)))) {
    safe += is_control(code_point) ? fmt::format("\\u{:04X}", std::uint32_t{code_point})
                                   : to_utf8(code_point);
  }
  return safe;
}

std::string quote(std::string_view text) {
  return fmt::format("\"{}{}\"", printable(text.substr(0, longest_quote)),
                     text.size() > longest_quote ? "..." : "");
}

std::string quote(char32_t code_point) { return quote(to_utf8(code_point)); }

std::string count_of(std::int64_t count, std::string_view one, std::string_view many) {
  if (count == 1) return fmt::format("1 {}", one);
  return many.empty() ? fmt::format("{} {}s", count, one) : fmt::format("{} {}", count, many);
}

std::string offer_choices(std::string_view word, std::span<const std::string_view> known) {
  const std::string typed = to_lower(word.substr(0, longest_quote));
  const auto distance = [&](std::string_view choice) {
    return edit_distance(typed, to_lower(choice));
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest != known.end() &&
      distance(*nearest) <= std::min<std::size_t>((nearest->size() + 1) / 2, 3)) {
    return fmt::format("did you mean {}?", quote(*nearest));
  }
  return fmt::format("the choices are {}", printable(fmt::format("{}", fmt::join(known, ", "))));
}

}  // namespace tilesolve
