#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/problem/route_format.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve::contest {

/// One data set or one of its queries, ready to solve.
struct Instance {
  Level level;
  /// Its place in its file, from 1.
  std::int64_t number = 1;
  /// The numbers of its layout. They may be left out if the answer prints none of them.
  Numbers numbers;
  /// Its place among the queries of its data set, from 1. It is 0 if the problem has no queries.
  std::int64_t query = 0;
};

/// What the sums of an answer may use besides the layout. The totals are in Objective's order.
inline constexpr std::array<std::string_view, 9> answer_names{
    "moves", "distance", "damage", "pushes", "cost", "case", "query", "start_damage", "start_cost"};

/// The text of an answer: "Case {case}: {moves + 1}".
class AnswerTemplate {
 public:
  AnswerTemplate() = default;
  /// A name of the layout hides one of `answer_names`. Throws InputError, with no location.
  AnswerTemplate(std::string_view text, std::span<const std::string> layout_names,
                 RouteFormat route_format = {});

  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] const SumText& text() const { return text_; }
  [[nodiscard]] const RouteFormat& route_format() const { return route_format_; }
  [[nodiscard]] bool prints(Objective total) const {
    return text_.uses(static_cast<std::size_t>(total));
  }
  /// Whether it prints what the start's own tile takes.
  [[nodiscard]] bool prints_start() const {
    return text_.uses(start_damage) || text_.uses(start_cost);
  }
  [[nodiscard]] bool prints_layout_number(std::size_t name) const {
    return text_.uses(answer_names.size() + name);
  }
  [[nodiscard]] bool prints_layout_numbers() const;
  [[nodiscard]] bool prints_route() const { return prints_route_; }
  /// Whether it prints a total or a route, for which some win is not enough.
  [[nodiscard]] bool needs_best() const;

  /// Appends the answer to the text. Returns the offsets at which its route starts and ends, if it
  /// has one.
  using Span = std::pair<std::size_t, std::size_t>;
  std::optional<Span> write(const Instance& instance, const Outcome& outcome,
                            std::string& text) const;
  /// The same for a route that is written already.
  std::optional<Span> write(const Instance& instance, const Cost& cost, std::string_view route,
                            std::string& text) const;

  /// The first sum that holds a total, which is the figure that the problem asks for.
  struct Figure {
    std::string formula;
    std::int64_t value;
  };
  [[nodiscard]] std::optional<Figure> figure(const Instance& instance, const Cost& cost) const;

 private:
  static constexpr std::size_t total_count = objective_names.size();
  static constexpr std::size_t case_number = total_count;
  static constexpr std::size_t query_number = total_count + 1;
  static constexpr std::size_t start_damage = total_count + 2;
  static constexpr std::size_t start_cost = total_count + 3;
  static_assert(start_cost + 1 == answer_names.size());

  static bool has_total(const SumText::Piece& piece);
  static std::int64_t value_of(std::size_t name, const Instance& instance, const Cost& cost);

  std::string source_;
  /// `answer_names`, and then the layout's.
  std::vector<std::string> names_;
  SumText text_;
  RouteFormat route_format_;
  bool prints_route_ = false;
};

}  // namespace tilesolve::contest
