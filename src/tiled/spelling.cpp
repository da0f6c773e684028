#include "tiled/spelling.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace tilesolve::tiled {
namespace {

/// Words that games use in their own right, and that are one slip from a built-in name.
constexpr std::string_view ordinary_words =
    " became become black blocky burns cast center chart clock coast coat collided colt costs "
    "crane cranked craze creaked create damaged dearly dives doer donor doom extent extents "
    "fading falls fare file files fill fine fired fires firm five flock flood flour gale game "
    "gave gaze germ given giver goat grate head heap hear heard hearth heat heel hell helped "
    "hence hills inserted inter kills late likes lines live lives lock marrow mortal movements "
    "narrow pacing pint place plane plush postal racing rate roles sends slate smart sold "
    "speeds spices spines spokes star stars stat stitch tile tiled times turn twitch walk well "
    "will wind wine wing witch ";

/// Whether one letter was added, dropped or changed, or two neighbours were swapped.
bool is_one_slip(std::string_view typed, std::string_view word) {
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(typed, word).in1 - typed.begin());
  const std::size_t length = word.size();
  typed.remove_prefix(same);
  word.remove_prefix(same);
  if (typed.size() == word.size() && word.size() > 1 && typed[0] == word[1] &&
      typed[1] == word[0] && typed.substr(2) == word.substr(2)) {
    return true;
  }
  // Short words have too many neighbours that are words themselves.
  if (same == 0 && length <= 4) return false;
  if (typed.size() > word.size()) return typed.substr(1) == word;
  if (typed.size() < word.size()) return length > 3 && typed == word.substr(1);
  return length > 3 && !word.empty() && typed.substr(1) == word.substr(1);
}

}  // namespace

std::string plain_spelling(std::string_view name) {
  std::string plain = to_lower(name);
  std::erase_if(plain, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
  constexpr std::string_view no_break_space = "\u00A0";
  for (std::size_t at = 0; (at = plain.find(no_break_space, at)) != std::string::npos;)
    plain.erase(at, no_break_space.size());
  return plain;
}

void Dictionary::add(std::span<const std::string_view> words) {
  for (const std::string_view word : words) by_plain_spelling_.emplace(plain_spelling(word), word);
}

std::optional<std::string_view> Dictionary::find(std::string_view name) const {
  const auto found = by_plain_spelling_.find(plain_spelling(name));
  return found == by_plain_spelling_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string_view> Dictionary::find_near_miss(std::string_view name) const {
  const std::string typed = plain_spelling(name);
  if (by_plain_spelling_.contains(typed) ||
      ordinary_words.find(' ' + typed + ' ') != std::string_view::npos) {
    return std::nullopt;
  }
  for (const auto& [plain, word] : by_plain_spelling_) {
    if (is_one_slip(typed, plain) || (typed.starts_with("is") && typed.substr(2) == plain))
      return word;
  }
  return std::nullopt;
}

}  // namespace tilesolve::tiled
