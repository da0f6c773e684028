#include "contest/problem/sum_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "support/text.hpp"

namespace tilesolve::contest {

SumText::SumText(std::string_view text, std::span<const std::string> names) {
  Piece piece;
  while (!text.empty()) {
    const bool is_doubled = text.starts_with("{{") || text.starts_with("}}");
    if (is_doubled || (text.front() != '{' && text.front() != '}')) {
      piece.text += text.front();
      text.remove_prefix(is_doubled ? 2 : 1);
      continue;
    }
    const std::size_t close = text.find('}');
    if (close == 0 || close == std::string_view::npos) {
      throw InputError(
          fmt::format("this {0} has no partner; to print a brace, write {0}{0}", text.front()));
    }
    const std::string_view inside = trim(text.substr(1, close - 1));
    if (inside != "route") {
      piece.sum = Sum(inside, names);
    } else if (has_route()) {
      throw InputError("an answer prints its route only once");
    }
    piece.ends_in_route = !piece.sum;
    pieces_.push_back(std::exchange(piece, {}));
    text.remove_prefix(close + 1);
  }
  if (!piece.text.empty()) pieces_.push_back(std::move(piece));
}

bool SumText::uses(std::size_t name) const {
  return std::ranges::any_of(
      pieces_, [&](const Piece& piece) { return piece.sum && piece.sum->uses(name); });
}

bool SumText::has_route() const { return std::ranges::any_of(pieces_, &Piece::ends_in_route); }

}  // namespace tilesolve::contest
