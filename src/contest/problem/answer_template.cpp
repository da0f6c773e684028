#include "contest/problem/answer_template.hpp"

#include <algorithm>
#include <utility>

namespace tilesolve::contest {

AnswerTemplate::AnswerTemplate(std::string_view text, std::span<const std::string> layout_names,
                               RouteFormat route_format)
    : source_(text), route_format_(std::move(route_format)) {
  for (const std::string_view name : answer_names)
    names_.emplace_back(std::ranges::count(layout_names, name) > 0 ? "" : name);
  names_.insert(names_.end(), layout_names.begin(), layout_names.end());
  text_ = SumText(text, names_);
  prints_route_ = text_.has_route();
}

bool AnswerTemplate::has_total(const SumText::Piece& piece) {
  for (std::size_t name = 0; piece.sum && name < total_count; ++name) {
    if (piece.sum->uses(name)) return true;
  }
  return false;
}

bool AnswerTemplate::prints_layout_numbers() const {
  return std::ranges::any_of(text_.pieces(), [](const SumText::Piece& piece) {
    return piece.sum && piece.sum->last_name() >= answer_names.size();
  });
}

bool AnswerTemplate::needs_best() const {
  return prints_route() || std::ranges::any_of(text_.pieces(), has_total);
}

std::int64_t AnswerTemplate::value_of(std::size_t name, const Instance& instance,
                                      const Cost& cost) {
  if (name < total_count) return cost[static_cast<Objective>(name)];
  if (name == case_number) return instance.number;
  if (name == query_number) return instance.query;
  if (name >= answer_names.size()) return instance.numbers[name - answer_names.size()];
  const Tile& start = instance.level.tile_at(instance.level.start());
  return name == start_damage ? start.damage : start.cost;
}

std::optional<AnswerTemplate::Span> AnswerTemplate::write(const Instance& instance,
                                                          const Outcome& outcome,
                                                          std::string& text) const {
  return write(instance, outcome.cost,
               prints_route() ? route_format_.write(instance.level, outcome.solution) : "", text);
}

std::optional<AnswerTemplate::Span> AnswerTemplate::write(const Instance& instance,
                                                          const Cost& cost, std::string_view route,
                                                          std::string& text) const {
  const auto start =
      text_.write([&](std::size_t name) { return value_of(name, instance, cost); }, route, text);
  return start ? std::optional(Span(*start, *start + route.size())) : std::nullopt;
}

std::optional<AnswerTemplate::Figure> AnswerTemplate::figure(const Instance& instance,
                                                             const Cost& cost) const {
  const auto piece = std::ranges::find_if(text_.pieces(), has_total);
  if (piece == text_.pieces().end()) return std::nullopt;
  return Figure{piece->sum->write(names_), piece->sum->evaluate([&](std::size_t name) {
                  return value_of(name, instance, cost);
                })};
}

}  // namespace tilesolve::contest
