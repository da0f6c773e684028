#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/problem/sum.hpp"

namespace tilesolve::contest {

/// A text with sums in braces, and perhaps `{route}`: "Case {case}: {moves + 1}".
class SumText {
 public:
  /// Plain text, and then perhaps a sum or the route.
  struct Piece {
    std::string text;
    std::optional<Sum> sum;
    bool ends_in_route = false;
  };

  SumText() = default;
  /// Throws InputError, with no location.
  SumText(std::string_view text, std::span<const std::string> names);

  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
  [[nodiscard]] bool uses(std::size_t name) const;
  [[nodiscard]] bool has_route() const;

  /// Appends to the text. Returns the offset at which the route starts, if there is one.
  template <typename ValueOf>
  std::optional<std::size_t> write(ValueOf value_of, std::string_view route,
                                   std::string& text) const {
    std::optional<std::size_t> route_start;
    for (const Piece& piece : pieces_) {
      text += piece.text;
      if (piece.sum) append_number(piece.sum->evaluate(value_of), text);
      if (!piece.ends_in_route) continue;
      route_start = text.size();
      text += route;
    }
    return route_start;
  }

 private:
  std::vector<Piece> pieces_;
};

}  // namespace tilesolve::contest
