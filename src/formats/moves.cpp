// Reads moves: letters or words, `[2UL]` for a jump, `Rx3` for three legs, `2:U` for a helper's,
// and the run lengths and groups of Sokoban's LURD.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <utf8.h>

#include "support/text.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {
namespace {

constexpr char32_t end_of_text = 0;

constexpr bool is_digit(char32_t symbol) { return symbol >= U'0' && symbol <= U'9'; }

std::optional<Direction> direction_of_symbol(char32_t symbol) {
  return symbol < 0x80 ? direction_of(static_cast<char>(symbol)) : std::nullopt;
}

class MoveReader {
 public:
  explicit MoveReader(std::string_view text) : rest_(text) { advance(); }

  Moves read() {
    for (skip(separators); symbol_ != end_of_text; skip(separators)) {
      if (is_digit(symbol_)) {
        read_numbered();
      } else if (symbol_ == U')') {
        close_group();
      } else if (!read_repeated(1, where_)) {
        throw InputError(where_, fmt::format("{} is no move: use U, D, L and R", quote(symbol_)));
      }
    }
    if (!groups_.empty()) throw InputError(groups_.back().where, "this bracket is never closed");
    return std::move(moves_);
  }

 private:
  static constexpr std::u32string_view separators = U" \t\r\n,;-.";

  /// The moves from `first` on, which are to be played `times` times.
  struct Run {
    std::size_t first;
    std::size_t times;
    Location where;
  };

  void advance() {
    if (symbol_ == U'\n') where_ = {where_.file, where_.line + 1, 0};
    ++where_.column;
    auto at = rest_.begin();
    symbol_ = rest_.empty() ? end_of_text : utf8::unchecked::next(at);
    rest_.remove_prefix(static_cast<std::size_t>(at - rest_.begin()));
  }

  void skip(std::u32string_view symbols) {
    while (symbols.find(symbol_) != std::u32string_view::npos) advance();
  }

  std::string read_digits() {
    std::string digits;
    for (; is_digit(symbol_); advance()) digits += static_cast<char>(symbol_);
    return digits;
  }
  static std::size_t count_of(const std::string& digits) {
    return to_number<std::size_t>(digits).value_or(SIZE_MAX);
  }

  /// Reads what starts with a number: a helper's move if a colon follows, or else a run.
  void read_numbered() {
    const Location start = where_;
    const std::string digits = read_digits();
    const std::size_t number = count_of(digits);
    if (symbol_ == U':') return read_helper_move(number, digits, start);
    skip(U"\r\n");  // A long solution is wrapped at any character.
    if (number == 0 || !read_repeated(number, start)) {
      throw InputError(start, fmt::format("{} is no move: write 2R for two moves right, or 2:R to "
                                          "move helper 2",
                                          quote(digits)));
    }
  }

  void read_helper_move(std::size_t number, const std::string& digits, const Location& start) {
    if (number == 0 || number >= maximum::pieces) {
      throw InputError(start, fmt::format("there is no helper {}: helpers count from 1 to at most "
                                          "{}, and the hero's moves have no number",
                                          quote(digits), maximum::pieces - 1));
    }
    advance();
    skip(U" ");
    if (!read_move(static_cast<std::uint8_t>(number)))
      throw InputError(start, fmt::format("U, D, L or R must follow \"{}:\"", number));
  }

  /// Returns false if no move comes next.
  bool read_move(std::uint8_t piece) {
    Offset step;
    if (const auto direction = direction_of_symbol(symbol_)) {
      step = *direction;
    } else if (symbol_ == U'[') {
      step = read_jump();
    } else if (symbol_ != U'W' && symbol_ != U'w') {
      return false;
    }
    skip_rest_of_word();
    advance();
    moves_.emplace_back(step, piece, symbol_ == U'x' || symbol_ == U'X' ? read_legs() : 1);
    return true;
  }

  /// Each of these words has a letter that is no move, so none can be meant as several moves.
  void skip_rest_of_word() {
    for (const std::string_view word : {"up", "down", "left", "right", "wait"}) {
      if ((symbol_ | 0x20U) != static_cast<char32_t>(word[0]) || rest_.empty() ||
          (rest_[0] | 0x20) != word[1] ||
          to_lower(rest_.substr(0, word.size() - 1)) != word.substr(1))
        continue;
      for (std::size_t letter = 1; letter < word.size(); ++letter) advance();
      return;
    }
  }

  /// Adds up the letters as far as the closing bracket.
  Offset read_jump() {
    const Location start = where_;
    Point sum;
    for (advance(), skip(U" "); symbol_ != U']'; advance(), skip(U" ")) {
      const std::size_t cells = is_digit(symbol_) ? count_of(read_digits()) : 1;
      const auto direction = direction_of_symbol(symbol_);
      if (!direction) {
        throw InputError(start,
                         "a jump is its rows and columns in square brackets, as in [UL] for "
                         "a diagonal or [2UL] for a knight's");
      }
      for (std::size_t left = std::min<std::size_t>(cells, 2 * maximum::offset + 1); left > 0;
           --left)
        sum = sum + *direction;
      if (std::max(std::abs(sum.x), std::abs(sum.y)) > maximum::offset) {
        throw InputError(start,
                         fmt::format("a jump goes at most {} rows or columns", maximum::offset));
      }
    }
    return {sum.y, sum.x};
  }

  std::uint16_t read_legs() {
    const Location start = where_;
    advance();
    const std::size_t legs = is_digit(symbol_) ? count_of(read_digits()) : 0;
    if (legs == 0 || legs > maximum::legs) {
      throw InputError(start, fmt::format("a number of legs from 1 to {} must follow x, as in Rx3",
                                          maximum::legs));
    }
    return static_cast<std::uint16_t>(legs);
  }

  /// Reads a move or an opening bracket. Returns false if neither comes next.
  bool read_repeated(std::size_t times, const Location& start) {
    if (read_move(0)) {
      if (times > 1) repeat({moves_.size() - 1, times, start});
      return true;
    }
    if (symbol_ != U'(') return false;
    if (groups_.size() == maximum::nesting) {
      throw InputError(where_,
                       fmt::format("brackets are nested more than {} deep", maximum::nesting));
    }
    groups_.push_back({moves_.size(), times, start});
    advance();
    return true;
  }

  void close_group() {
    if (groups_.empty()) throw InputError(where_, "this bracket was never opened");
    repeat(groups_.back());
    groups_.pop_back();
    advance();
  }

  void repeat(const Run& run) {
    const std::size_t length = moves_.size() - run.first;
    if (length == 0 || run.times == 1) return;
    const std::size_t room = maximum::repeated_moves - std::min(run.first, maximum::repeated_moves);
    if (run.times > room / length) {
      throw InputError(run.where, fmt::format("the repeats come to more than {} moves",
                                              maximum::repeated_moves));
    }
    // Growing by halves would for a moment hold most of a long run twice.
    if (run.times * length > 2 * moves_.capacity())
      moves_.reserve(run.first + run.times * length + rest_.size() + 1);
    for (std::size_t copied = 0; copied < (run.times - 1) * length; ++copied)
      moves_.push_back(moves_[run.first + copied]);
  }

  std::string_view rest_;
  /// The next character, and its place.
  char32_t symbol_ = end_of_text;
  Location where_{"moves", 1, 0};
  Moves moves_;
  /// The brackets that are open.
  std::vector<Run> groups_;
};

}  // namespace

Moves read_moves(std::string_view text) {
  require_utf8(text, "moves");
  return MoveReader(without_byte_order_mark(text)).read();
}

}  // namespace tilesolve
