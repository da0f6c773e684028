#include "formats/toml_values.hpp"

#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include "formats/toml_mistakes.hpp"
#include "support/text.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {
namespace {

/// Returns the length of the string or comment at the start of the text.
std::size_t length_of_literal(std::string_view text) {
  if (text.front() == '#') return std::min(text.find('\n'), text.size());
  const bool is_long = text.starts_with("'''") || text.starts_with(R"(""")");
  const std::string_view quotes = text.substr(0, is_long ? 3 : 1);
  std::size_t at = quotes.size();
  while (at < text.size() && !text.substr(at).starts_with(quotes)) {
    at += text[at] == '\\' && quotes.front() == '"' ? 2U : 1U;
  }
  // A long string may end in quotation marks of its own.
  return std::min(is_long ? text.find_first_not_of(quotes.front(), at) : at + 1, text.size());
}

/// Refuses deep nesting, since toml++ recurses for each part of a dotted key without a limit.
void check_nesting(std::string_view text, const std::string& file) {
  std::size_t brackets = 0;
  std::size_t dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    switch (text[at]) {
      case '#':
      case '"':
      case '\'': at += length_of_literal(text.substr(at)) - 1; break;
      case '[':
      case '{': ++brackets; break;
      case ']':
      case '}': brackets -= brackets > 0 ? 1 : 0; break;
      case '.': ++dots; break;
      case ',':
      case '\n': dots = 0; break;
      default: break;
    }
    if (brackets + dots > maximum::nesting) {
      throw InputError(
          {file, Locator(text, file).locate(at).line, 1},
          fmt::format("keys or values are nested more than {} deep", maximum::nesting));
    }
  }
}

std::string describe(const toml::node& node) {
  if (const auto* text = node.as_string()) return quote(text->get());
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (node.is_floating_point()) return "a decimal number";
  if (node.is_array()) return "an array";
  return node.is_table() ? "a table" : "a date or time";
}

}  // namespace

toml::table parse_toml(std::string_view text, const std::string& file) {
  if (text.size() > maximum::toml_bytes) {
    throw InputError({file}, fmt::format("the file is too large: the limit is {} MiB",
                                         maximum::toml_bytes >> 20));
  }
  require_utf8(text, file);
  check_nesting(text, file);
  try {
    return toml::parse(text, file);
  } catch (const toml::parse_error& error) {
    const auto advice = advise_on_syntax(text, error.source().begin.line);
    throw InputError(location_of(error.source()), advice.value_or(printable(error.description())));
  }
}

Location location_of(const toml::source_region& source) {
  return {source.path ? *source.path : "", source.begin.line, source.begin.column};
}

bool TomlField::flag() const {
  if (!node_->is_boolean()) refuse_value("true or false");
  return node_->as_boolean()->get();
}

const std::string& TomlField::text() const {
  if (!node_->is_string()) refuse_value("a string");
  return node_->as_string()->get();
}

const toml::table& TomlField::table() const {
  if (!node_->is_table()) refuse_value("a table");
  return *node_->as_table();
}

std::int64_t TomlField::amount(std::int64_t least) const {
  return amount_or("", least).value_or(least);
}

std::optional<std::int64_t> TomlField::amount_or(std::string_view word, std::int64_t least) const {
  if (!word.empty() && node_->is_string() && to_lower(text()) == word) return std::nullopt;
  const auto number = node_->value_exact<std::int64_t>();
  if (!number || *number < least || *number > maximum::amount) {
    refuse_value(fmt::format("a whole number from {} to {}{}", least, maximum::amount,
                             word.empty() ? "" : " or " + quote(word)));
  }
  return number;
}

std::size_t TomlField::choice(std::span<const std::string_view> choices) const {
  const auto found =
      std::ranges::find(choices, to_lower(node_->value_or(std::string_view{})), to_lower);
  if (found == choices.end()) {
    refuse_value(fmt::format("\"{}\" or \"{}\"",
                             fmt::join(choices.first(choices.size() - 1), "\", \""),
                             choices.back()));
  }
  return static_cast<std::size_t>(found - choices.begin());
}

void TomlField::refuse_value(std::string_view wanted) const {
  throw InputError(location_of(node_->source()),
                   fmt::format("{} must be {}, not {}", quote(key()), wanted, describe(*node_)));
}

void TomlField::refuse_key(const std::string& cause) const {
  throw InputError(location_of(key_->source()), cause);
}

void TomlField::refuse_unknown_key(std::span<const std::string_view> known) const {
  refuse_key(fmt::format("unknown key {}; {}", quote(key()), offer_choices(key(), known)));
}

std::vector<TomlField> fields_of(const toml::table& table) {
  std::vector<TomlField> fields;
  for (const auto& [key, node] : table) fields.emplace_back(key, node);
  std::ranges::stable_sort(fields, [](const TomlField& one, const TomlField& other) {
    return one.key_source().begin < other.key_source().begin;
  });
  return fields;
}

std::optional<TomlField> find_field(const toml::table& table, std::string_view key) {
  const auto found = table.find(key);
  if (found == table.end()) return std::nullopt;
  return TomlField(found->first, found->second);
}

std::string toml_string(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') escaped += '\\';
    escaped += byte;
  }
  return '"' + printable(escaped) + '"';  // It spells controls as TOML does.
}

std::string toml_key(std::string_view text) {
  const auto is_bare = [](unsigned char byte) {
    return byte < 0x80 && (std::isalnum(byte) != 0 || byte == '_');
  };
  return !text.empty() && std::ranges::all_of(text, is_bare) ? std::string(text)
                                                             : toml_string(text);
}

std::string inline_table(const std::vector<std::string>& entries) {
  return entries.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(entries, ", "));
}

}  // namespace tilesolve
