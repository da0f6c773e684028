#include "contest/scanner.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <new>
#include <utility>

#include <fmt/format.h>

#include "support/text.hpp"
#include "tilesolve/board.hpp"

namespace tilesolve::contest {
namespace {

/// The buffer is small enough to stay in the processor's cache between being filled and being
/// parsed.
constexpr std::size_t buffer_bytes = 1 << 18;
constexpr std::size_t longest_token = 64;

}  // namespace

Source source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

Scanner::Scanner(Source source, std::string file)
    : Scanner(std::move(source), std::move(file), buffer_bytes) {}

Scanner::Scanner(std::string_view text, std::string file)
    : Scanner(source_of(text), std::move(file), std::min(text.size(), buffer_bytes)) {}

Scanner::Scanner(Source source, std::string file, std::size_t capacity)
    : source_(std::move(source)), file_(std::move(file)) {
  take_free_buffer(capacity + Board::padding);
  skip_byte_order_mark();
}

std::size_t Scanner::capacity() const { return buffer_.size() - Board::padding; }

void Scanner::take_free_buffer(std::size_t size) {
  auto free = std::ranges::find_if(buffers_, [](const auto& one) { return one.use_count() == 1; });
  if (free == buffers_.end()) {
    // calloc leaves fresh pages untouched, so a short input pays only for those that it fills.
    const std::shared_ptr<char> bytes(static_cast<char*>(std::calloc(size, 1)), std::free);
    if (!bytes) throw std::bad_alloc();
    free = buffers_.insert(free, bytes);
  }
  free->swap(buffers_.front());
  buffer_ = {buffers_.front().get(), size};
}

void Scanner::skip_byte_order_mark() {
  // A pipe may deliver the mark a byte at a time. If only part of it is there, that part is later
  // refused as a token.
  for (const char byte : std::string_view("\xEF\xBB\xBF")) {
    if (at_ == end_) end_ += source_({&buffer_[end_], capacity() - end_});
    has_ended_ = at_ == end_;
    if (has_ended_ || buffer_[at_] != byte) {
      at_ = 0;
      return;
    }
    ++at_;
  }
  line_start_ = at_;
}

bool Scanner::refill() {
  if (has_ended_) return false;
  consumed_ += end_;
  at_ = end_ = 0;
  take_free_buffer(buffer_.size());
  end_ = source_({buffer_.data(), capacity()});
  has_ended_ = end_ == 0;
  return !has_ended_;
}

bool Scanner::find_token() {
  for (; at_ < end_ || refill(); ++at_) {
    if (!is_space(buffer_[at_])) {
      token_line_ = line_;
      token_column_ = column();
      return true;
    }
    if (buffer_[at_] == '\n') {
      ++line_;
      line_start_ = consumed_ + at_ + 1;
    }
  }
  return false;
}

bool Scanner::find_token_on_line() {
  for (bool is_after_return = false; (at_ < end_ || refill()) && buffer_[at_] != '\n'; ++at_) {
    is_after_return = is_after_return || buffer_[at_] == '\r';
    if (is_space(buffer_[at_])) continue;
    find_token();
    if (is_after_return) refuse("a line ends with CR alone: save the file with LF or CRLF");
    return true;
  }
  return false;
}

std::string Scanner::take_token() {
  std::string token;
  for (int byte = 0; token.size() < longest_token && (byte = take_byte()) >= 0;)
    token += static_cast<char>(byte);
  return token;
}

std::int64_t Scanner::read_number(std::string_view what, std::int64_t least, std::int64_t most) {
  if (!find_token()) refuse(fmt::format("the input ends where {} should be", what));
  // Nearly every number is short, in range and wholly in the buffer, and needs no copy.
  const std::string_view text = buffered().substr(0, longest_token);
  std::int64_t plain = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), plain);
  const auto length = static_cast<std::size_t>(stop - text.data());
  if (error == std::errc{} && length < text.size() && is_space(*stop) && plain >= least &&
      plain <= most) {
    at_ += length;
    return plain;
  }

  return to_amount(take_token(), what, least, most);
}

std::int64_t Scanner::read_digits(std::string_view what, std::int64_t least, std::int64_t most) {
  if (!find_token()) refuse(fmt::format("the input ends where {} should be", what));
  std::string token(1, static_cast<char>(take_byte()));
  while (token.size() < longest_token && std::isdigit(peek_byte()) != 0)
    token += static_cast<char>(take_byte());
  if (std::isdigit(static_cast<unsigned char>(token.back())) == 0) token += take_token();
  return to_amount(token, what, least, most);
}

bool Scanner::accept(char byte) {
  if (!find_token() || buffer_[at_] != byte) return false;
  ++at_;
  return true;
}

void Scanner::expect(std::string_view text) {
  for (const char byte : text) {
    if (is_space(byte) || accept(byte)) continue;
    refuse(fmt::format("expected {}, but found {}", quote(trim(text)),
                       find_token() ? quote(take_token()) : "the end of the input"));
  }
}

void Scanner::skip_label() {
  accept(',');
  if (!find_token() || std::isalpha(peek_byte()) == 0) return;
  while (std::isalnum(peek_byte()) != 0 || peek_byte() == '_') ++at_;
  expect("=");
}

std::int64_t Scanner::to_amount(const std::string& token, std::string_view what, std::int64_t least,
                                std::int64_t most) const {
  const auto number =
      to_number<std::int64_t>(std::string_view(token).substr(token.front() == '+' ? 1 : 0));
  if (!number || token.size() == longest_token || *number < least || *number > most) {
    if (starts_as_non_utf8(token)) refuse(std::string(not_utf8));
    refuse(fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most,
                       quote(token)));
  }
  return *number;
}

void Scanner::skip_lines(Extent extent, std::size_t indent) {
  token_column_ = (extent.line_ends == 1 ? column() : 1) + indent;
  at_ += extent.bytes;
  line_ += extent.line_ends;
  line_start_ = consumed_ + at_;
  token_line_ = line_ - 1;
}

Scanner Scanner::split_off(Extent extent) {
  const std::string_view text = buffered().substr(0, extent.bytes);
  Scanner part;
  part.file_ = file_;
  part.buffers_ = {buffers_.front()};
  part.buffer_ = buffer_;
  part.at_ = at_;
  part.end_ = at_ + text.size();
  part.has_ended_ = true;
  part.consumed_ = consumed_;
  part.line_start_ = line_start_;
  part.line_ = line_;

  if (extent.line_ends > 0) line_start_ = consumed_ + at_ + text.rfind('\n') + 1;
  at_ += extent.bytes;
  line_ += extent.line_ends;
  return part;
}

bool Scanner::has_buffered_token() const { return !std::ranges::all_of(buffered(), is_space); }

void Scanner::refuse(const std::string& cause) const {
  throw InputError(place(token_line_, token_column_), cause);
}

}  // namespace tilesolve::contest
