#include "contest/problem/route_format.hpp"

#include <algorithm>
#include <utility>

#include "contest/tokens.hpp"

namespace tilesolve::contest {
namespace {

std::string name_of(const RouteFormat& format, const Level& level, Move move) {
  std::string text = to_string(level, {move});
  const auto name = format.names.find(text);
  return name == format.names.end() ? text : name->second;
}

std::string name_of(const SumText& format, const Level& level, Cell cell) {
  const Point point = level.board().point_of(cell);
  std::string text;
  format.write([&](std::size_t name) { return (name == 0 ? point.y : point.x) + 1; }, "", text);
  return text;
}

/// Puts one space for each run of white space.
std::string squeezed(std::string text) {
  std::ranges::replace_if(text, is_space, ' ');
  const auto are_spaces = [](char one, char other) { return one == ' ' && other == ' '; };
  text.erase(std::unique(text.begin(), text.end(), are_spaces), text.end());
  return text;
}

RouteFormat::Reading read_cells(const RouteFormat& format, const Level& level,
                                std::string_view text) {
  const std::string start = squeezed(name_of(*format.cell, level, level.start()));
  if (!text.starts_with(start)) return {};
  RouteFormat::Reading reading{.lengths = {start.size()}};
  const Moves moves = moves_of(level.rules());
  for (State state = initial_state(level);;) {
    const std::string_view rest = text.substr(reading.lengths.back());
    std::optional<Move> chosen;
    State after;
    std::size_t length = 0;
    for (const Move move : moves) {
      State next = state;
      if (!is_playable(play(level, next, move).ending)) continue;
      const std::string word = squeezed(format.between() + name_of(*format.cell, level, next.cell));
      if (word.size() <= length || !rest.starts_with(word)) continue;
      chosen = move;
      after = std::move(next);
      length = word.size();
    }
    if (!chosen) return reading;
    state = std::move(after);
    reading.moves.push_back(*chosen);
    reading.lengths.push_back(reading.lengths.back() + length);
  }
}

RouteFormat::Reading read_names(const RouteFormat& format, const Level& level,
                                std::string_view text) {
  std::vector<std::pair<std::string, Move>> words;
  for (Move move : moves_of(level.rules())) {
    for (std::size_t piece = 0; piece <= level.helpers().size(); ++piece) {
      move.piece = static_cast<std::uint8_t>(piece);
      words.emplace_back(squeezed(name_of(format, level, move)), move);
    }
  }
  std::ranges::stable_sort(words, std::greater(), [](const auto& one) { return one.first.size(); });
  // `solve` sets moves apart unless all are letters, and a program may leave those spaces out.
  const bool may_have_spaces = format.is_standard() && words.front().first.size() > 1;
  const std::string separator = squeezed(format.between());

  RouteFormat::Reading reading{.lengths = {0}};
  while (true) {
    std::string_view rest = text.substr(reading.lengths.back());
    if (!reading.moves.empty()) {
      if (!rest.starts_with(separator)) return reading;
      rest.remove_prefix(may_have_spaces && rest.starts_with(' ') ? 1 : separator.size());
    }
    const auto word =
        std::ranges::find_if(words, [&](const auto& one) { return rest.starts_with(one.first); });
    if (word == words.end()) return reading;
    reading.moves.push_back(word->second);
    reading.lengths.push_back(text.size() - rest.size() + word->first.size());
  }
}

}  // namespace

std::string RouteFormat::write(const Level& level, const Moves& moves) const {
  if (is_standard()) return to_string(level, moves);
  std::string text = cell ? name_of(*cell, level, level.start()) : "";
  State state = initial_state(level);
  bool is_alive = true;  // A model of a mistake gives moves that only have the right number.
  for (const Move& move : moves) {
    if (cell || &move != moves.data()) text += between();
    if (cell && is_alive)
      is_alive = kind_of(level.rules(), move) && !loses(play(level, state, move).ending);
    text += cell ? name_of(*cell, level, state.cell) : name_of(*this, level, move);
  }
  return text;
}

RouteFormat::Reading RouteFormat::read(const Level& level, std::string_view text) const {
  return cell ? read_cells(*this, level, text) : read_names(*this, level, text);
}

}  // namespace tilesolve::contest
