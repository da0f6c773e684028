#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "contest/tokens.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve::contest {

/// Fills some of the buffer, waiting if it must, and returns how much. 0 is the end of the input.
using Source = std::function<std::size_t(std::span<char>)>;

/// The text must outlive the source.
Source source_of(std::string_view text);

/// Reads tokens as a contest program does: any white space separates them. It fills one buffer,
/// and asks for more only when it needs the next byte.
class Scanner {
 public:
  /// `file` is for messages.
  Scanner(Source source, std::string file);
  /// Scans a text, which must outlive the scanner. A short text gets only the buffer that it needs.
  Scanner(std::string_view text, std::string file);

  /// Skips white space. Returns false at the end of the input.
  bool find_token();
  /// The same, but it also returns false at a line end, and stays before it. It is for input whose
  /// lines matter, so it refuses a line that ends with CR alone.
  bool find_token_on_line();
  /// The same, but it also returns false at a blank line.
  bool find_token_on_next_line() {
    const std::size_t before = line_;
    return find_token() && line_ <= before + 1;
  }
  /// The next byte of the token, or -1 if it has ended.
  int take_byte() {
    if ((at_ == end_ && !refill()) || is_space(buffer_[at_])) return -1;
    return static_cast<unsigned char>(buffer_[at_++]);
  }
  /// The same, but the byte stays unread.
  int peek_byte() {
    if ((at_ == end_ && !refill()) || is_space(buffer_[at_])) return -1;
    return static_cast<unsigned char>(buffer_[at_]);
  }
  /// Skips white space, and then the byte if it comes next.
  bool accept(char byte);
  /// Skips the text, with any white space in or before it. Throws InputError if it is not there.
  void expect(std::string_view text);
  /// Skips the commas and the label, as in "k = ", that LeetCode shows before a value.
  void skip_label();
  /// The rest of the token, cut short if it is long.
  std::string take_token();
  /// `what` is for messages: "the width".
  std::int64_t read_number(std::string_view what, std::int64_t least, std::int64_t most);
  /// The same for a number that punctuation may follow.
  std::int64_t read_digits(std::string_view what, std::int64_t least, std::int64_t most);

  /// The buffered text that is not yet read. Board::padding more bytes may be looked at.
  [[nodiscard]] std::string_view buffered() const { return {&buffer_[at_], end_ - at_}; }
  /// Skips whole lines of the buffered text. The last token starts `indent` bytes after the first
  /// token of its line.
  void skip_lines(Extent extent, std::size_t indent);
  /// Skips buffered bytes, and returns a scanner of just those bytes that knows their place in the
  /// input. Any thread may read from it, but this thread has to destroy it.
  Scanner split_off(Extent extent);
  /// Whether an unread token is in the buffer, and whether one is on this line. Neither waits for
  /// input.
  [[nodiscard]] bool has_buffered_token() const;
  [[nodiscard]] bool line_goes_on() const { return contest::line_goes_on(buffered()); }

  /// Whether a token has just been read, and no other has been found since.
  [[nodiscard]] bool is_after_token() const {
    return token_line_ == line_ && token_column_ < column();
  }

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] std::size_t column() const {
    return static_cast<std::size_t>(consumed_ + at_ - line_start_) + 1;
  }
  [[nodiscard]] Location place(std::size_t line, std::size_t column) const {
    return {file_, line, column};
  }
  /// The line and column of the token that was found last.
  [[nodiscard]] std::pair<std::size_t, std::size_t> token_start() const {
    return {token_line_, token_column_};
  }
  /// Throws InputError for the token that was found last, or for the end of the input.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  Scanner() = default;
  Scanner(Source source, std::string file, std::size_t capacity);

  [[nodiscard]] std::size_t capacity() const;
  [[nodiscard]] std::int64_t to_amount(const std::string& token, std::string_view what,
                                       std::int64_t least, std::int64_t most) const;
  bool refill();
  void take_free_buffer(std::size_t size);
  void skip_byte_order_mark();

  Source source_;
  std::string file_;
  /// The current buffer comes first. Older ones stay while scanners that were split off still read
  /// them.
  std::vector<std::shared_ptr<char>> buffers_;
  /// The bytes of the current buffer.
  std::span<char> buffer_;
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  bool has_ended_ = false;
  /// The offsets in the input of the buffer and of the current line.
  std::uint64_t consumed_ = 0;
  std::uint64_t line_start_ = 0;
  std::size_t line_ = 1;
  std::size_t token_line_ = 1;
  std::size_t token_column_ = 1;
};

}  // namespace tilesolve::contest
