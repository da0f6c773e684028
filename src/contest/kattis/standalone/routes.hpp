// Writes routes, and checks those of a submission.
#pragma once

#include <cctype>
#include <cstdlib>
#include <functional>
#include <map>
#include <sstream>
#include <string>

#include "search.hpp"

struct RouteFormat {
  /// If set, it writes a cell from its row and its column, and a route is its cells.
  std::function<std::string(const Numbers&)> cell;
  std::map<std::string, std::string> names;
  std::string separator;
  /// Whether a submission may leave the separator out.
  bool is_separator_optional = false;
  bool accepts_any = false;

  [[nodiscard]] std::string write_start(const Level& level) const {
    return cell ? write_move(level, {}, level.start) : "";
  }

  [[nodiscard]] std::string write_move(const Level& level, const Move& move, int end) const {
    if (cell) return cell({end / level.width + 1, end % level.width + 1});
    const auto part = [](int count, const char* back, const char* on) {
      if (count == 0) return std::string();
      return (std::abs(count) > 1 ? std::to_string(std::abs(count)) : "") + (count < 0 ? back : on);
    };
    int gap = 1;
    for (const MoveKind& kind : level.rules.movement) {
      for (const Step step : kind.steps) gap = std::max(gap, std::abs(step.down));
    }
    const int down = move.step.down + move.step.floors * (level.height + gap);
    std::string text =
        move.step.is_wait() ? "W" : part(down, "U", "D") + part(move.step.right, "L", "R");
    if (text.size() > 1) text = '[' + text + ']';
    if (move.legs > 1) text += 'x' + std::to_string(move.legs);
    if (move.piece > 0) text = std::to_string(move.piece) + ':' + text;
    return names.count(text) > 0 ? names.at(text) : text;
  }

  [[nodiscard]] std::string write(const Level& level, const std::vector<Move>& moves) const {
    Game game(level);
    State state = game.start();
    std::string text = write_start(level);
    for (const Move& move : moves) {
      game.play(State(state), move, [&](const State& next, Number) {
        state = next;
        return true;
      });
      text += (text.empty() ? "" : separator) + write_move(level, move, state.hero);
    }
    return text;
  }
};

/// A submission's output, with one space after each of its words.
class Output {
 public:
  explicit Output(std::istream& stream) {
    for (std::string word; stream >> word;) text_ += word + ' ';
  }

  [[nodiscard]] bool is_at_end() const { return at_ == text_.size(); }

  /// Skips the words of the answer, if they come next.
  bool accept(const std::string& answer) {
    std::istringstream stream(answer);
    const std::string words = Output(stream).text_;
    if (text_.compare(at_, words.size(), words) != 0) return false;
    at_ += words.size();
    return true;
  }

  /// Skips an answer whose route wins and, unless any is right, is as good as `best`.
  /// `write(totals, route)` writes an answer.
  bool accept_route(const Level& level, const RouteFormat& format, const Totals& best,
                    const std::function<std::string(const Totals&, const std::string&)>& write) {
    const std::string marked = write(best, "\x01");
    std::string before = squeezed(marked.substr(0, marked.find('\x01')));
    if (!before.empty() && before.front() == ' ') before.erase(0, 1);
    const std::size_t start = skip_like(before);
    const std::string first = squeezed(format.write_start(level));
    if (start > text_.size() || text_.compare(start, first.size(), first) != 0) return false;

    Game game(level);
    std::vector<std::pair<std::size_t, Totals>> wins;
    std::size_t end = start + first.size();
    State state = game.start();
    do {
      const Total total = level.rules.minimize;
      if (!game.is_won(state)) continue;
      if (format.accepts_any ||
          (state.totals[total] == best[total] && state.totals[Moves] == best[Moves]))
        wins.emplace_back(end, state.totals);
      if (!format.accepts_any) break;
    } while (read_move(level, format, game, end > start, state, end));
    // Only the last few moves that were read can belong to the words after the route.
    for (std::size_t back = 1; back <= std::min<std::size_t>(wins.size(), 8); ++back) {
      const auto& [stop, totals] = wins[wins.size() - back];
      if (accept(write(totals, text_.substr(start, stop - start)))) return true;
    }
    return false;
  }

 private:
  static std::string squeezed(const std::string& text) {
    std::string result;
    for (const char byte : text) {
      const bool is_space = std::isspace(static_cast<unsigned char>(byte)) != 0;
      if (!is_space || result.empty() || result.back() != ' ') result += is_space ? ' ' : byte;
    }
    return result;
  }

  /// Returns where the pattern would end, if it came next with other values for its numbers.
  [[nodiscard]] std::size_t skip_like(const std::string& pattern) const {
    const char* digits = "0123456789";
    std::size_t end = at_;
    for (std::size_t index = 0; index < pattern.size() && end < text_.size();) {
      const bool is_number = std::isdigit(static_cast<unsigned char>(pattern[index])) != 0;
      end = is_number ? text_.find_first_not_of(digits, end) : end + 1;
      index = is_number ? pattern.find_first_not_of(digits, index) : index + 1;
    }
    return end;
  }

  /// Plays the move with the longest text that stands at `end`, if any does.
  bool read_move(const Level& level, const RouteFormat& format, Game& game, bool needs_separator,
                 State& state, std::size_t& end) const {
    const State from = state;
    const std::size_t start = end;
    const bool skips_separator = format.is_separator_optional && text_[start] != ' ';
    const std::string separator = needs_separator && !skips_separator ? format.separator : "";
    for (Move move : longest_moves(level.rules, game.pieces())) {
      game.play(from, Move(move), [&](const State& next, Number legs) {
        move.legs = legs;
        const std::string word = squeezed(separator + format.write_move(level, move, next.hero));
        if (start + word.size() <= end || text_.compare(start, word.size(), word) != 0) return true;
        end = start + word.size();
        state = next;
        return true;
      });
    }
    return end > start;
  }

  std::string text_;
  std::size_t at_ = 0;
};
