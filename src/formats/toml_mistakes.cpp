#include "formats/toml_mistakes.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include <fmt/format.h>
#include <toml++/toml.h>
#include <utf8.h>

#include "support/text.hpp"

namespace tilesolve {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_toml(std::string_view text) try {
  std::ignore = toml::parse(text);
  return true;
} catch (const toml::parse_error&) {
  return false;
}

/// The key of a `key = value` line, without the quotation marks around it.
std::string_view key_of(std::string_view line) {
  if (line.starts_with('"') || line.starts_with('\'')) {
    const std::size_t close = line.find(line.front(), 1);
    if (close != npos && trim(line.substr(close + 1)).starts_with('='))
      return line.substr(1, close - 1);
  }
  return trim(line.substr(0, line.find('=')));
}

/// The line repeats a key or a table header if that is sound alone, but not below the lines above.
std::optional<std::string> advise_on_repeat(std::string_view above, std::string_view line) {
  const std::string_view key = key_of(line);
  const bool is_header = line.starts_with('[');
  const std::string probe =
      is_header ? std::string(line)
                : fmt::format(
                      "{} = 0",
                      line.substr(0, line.find('=', key.size() + (line.starts_with(key) ? 0 : 1))));
  if (!is_toml(probe) || !is_toml(above) || is_toml(std::string(above) + probe))
    return std::nullopt;
  std::size_t earlier = 0;
  for (std::size_t number = 1; !above.empty(); ++number) {
    if (key_of(trim(take_line(above))) == key) earlier = number;
  }
  if (earlier == 0) return std::nullopt;
  return is_header
             ? fmt::format("{} already begins on line {}: add to it there", printable(key), earlier)
             : fmt::format("{} is already defined on line {}: change that line, or remove it",
                           quote(key), earlier);
}

/// Whether the line has one of the quotation marks that word processors put for straight ones.
bool has_curly_quote(std::string_view line) {
  for (std::size_t at = 0; at < line.size() && line[at] != '#'; ++at) {
    for (const char* curly : {"“", "”", "„", "‘", "’", "‚", "«", "»"}) {
      if (line.substr(at).starts_with(curly)) return true;
    }
    if (line[at] != '"' && line[at] != '\'') continue;
    if (const std::size_t close = line.find(line[at], at + 1); close != npos) at = close;
  }
  return false;
}

/// The first value on the line that is a word with no quotation marks.
std::optional<std::string_view> find_bare_word(std::string_view line) {
  for (std::size_t at = 0; at < line.size() && line[at] != '#'; ++at) {
    if (line[at] == '"' || line[at] == '\'') {
      at = std::min(line.find(line[at], at + 1), line.size());
    } else if (line[at] == '=') {
      const std::string_view rest = line.substr(at + 1);
      const std::string_view value = trim(rest.substr(0, rest.find_first_of(",}#")));
      const auto first = static_cast<unsigned char>(value.empty() ? ' ' : value.front());
      const bool is_word =
          (first >= 0x80 || std::isalpha(first) != 0) && value.find_first_of("=\"'") == npos;
      if (is_word && value != "true" && value != "false") return value;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> advise_on_syntax(std::string_view text, std::size_t number) {
  text = without_byte_order_mark(text);
  std::string_view rest = text;
  for (; number > 1; --number) take_line(rest);
  const std::string_view above = text.substr(0, text.size() - rest.size());
  const std::string_view line = trim(take_line(rest));
  if (has_curly_quote(line))
    return R"(this line has a curly quotation mark: type a straight one, " or ')";
  if (auto advice = advise_on_repeat(above, line)) return advice;
  if (const auto word = find_bare_word(line)) {
    const std::string lower = to_lower(*word);
    if (lower == "true" || lower == "false") return fmt::format("write {} in lower case", lower);
    return fmt::format("text needs quotation marks: write {}", quote(*word));
  }
  const std::string_view key = key_of(line);
  if (line.starts_with(key) && key != line && utf8::distance(key.begin(), key.end()) == 1 &&
      !is_toml(fmt::format("{} = 0", key)))
    return fmt::format("this key needs quotation marks: write {}", quote(key));
  return std::nullopt;
}

}  // namespace tilesolve
