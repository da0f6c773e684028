#include "formats/sokoban/rows.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <utf8.h>

#include "support/text.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve::sokoban {

std::optional<char32_t> alias_of(char32_t symbol) {
  const std::size_t index = std::u32string_view(U"pPbB\u00A0").find(symbol);
  if (index == std::u32string_view::npos) return std::nullopt;
  return std::u32string_view(U"@+$* ")[index];
}

std::string_view without_remark(std::string_view line, const SymbolTable& symbols) {
  const std::size_t end = symbols.find(U';') ? std::string_view::npos : line.find(';');
  const std::string_view row = line.substr(0, end);
  const std::size_t last = row.find_last_not_of(" \t\x1A");
  return last != std::string_view::npos && row[last] == '#' ? row.substr(0, last + 1) : line;
}

namespace {

class Expander {
 public:
  Expander(const SymbolTable& symbols, std::size_t most_cells)
      : symbols_(symbols), most_cells_(most_cells) {}

  ExpandedBoard expand(Lines lines) && {
    for (const std::string_view line : lines) {
      ++where_.line;
      where_.column = 0;
      expand_line(without_remark(line, symbols_));
    }
    return std::move(board_);
  }

 private:
  /// The part of the row from `first` on, which is to stand there `times` times.
  struct Run {
    std::size_t first;
    std::size_t times;
  };

  void expand_line(std::string_view line) {
    for (auto at = line.begin(); at != line.end();) {
      ++where_.column;
      const char32_t symbol = utf8::unchecked::next(at);
      if (symbols_.find(symbol)) {
        add_cell(symbol);
      } else if (symbol >= U'0' && symbol <= U'9') {
        count_ = std::min<std::size_t>(count_.value_or(0) * 10 + (symbol - U'0'), most_cells_ + 1);
      } else if (symbol == U'(') {
        groups_.push_back(begin_run());
        if (groups_.size() > maximum::nesting) refuse("too many brackets are open");
      } else if (symbol == U')') {
        if (groups_.empty()) refuse("this bracket was never opened");
        refuse_unused_count();
        repeat(groups_.back());
        groups_.pop_back();
      } else if (symbol == U'|') {
        end_row();
      } else if (symbol == U'\t') {
        refuse("a tab in a row could stand for any number of cells: use spaces or \"-\"");
      } else {
        add_cell(check_alias(symbol));
      }
    }
    if (!row_.empty() || line.empty() || count_ || !groups_.empty()) end_row();
  }

  [[nodiscard]] char32_t check_alias(char32_t symbol) const {
    if (const auto tile = alias_of(symbol)) return *tile;
    refuse(fmt::format("unknown character {} in a row of the board", quote(symbol)));
  }

  Run begin_run() {
    if (count_ == 0U) refuse("a run length cannot be 0");
    return {row_.size(), std::exchange(count_, std::nullopt).value_or(1)};
  }

  void add_cell(char32_t symbol) {
    const Run run = begin_run();
    row_ += to_utf8(symbol);
    repeat(run);
  }

  void repeat(const Run& run) {
    const std::size_t length = row_.size() - run.first;
    if (run.times == 1 || length == 0) return;
    check_size(run.first + std::uint64_t{length} * run.times);
    for (const std::size_t end = run.first + length * run.times; row_.size() < end;)
      row_.append(row_, run.first, end - row_.size());
  }

  void end_row() {
    refuse_unused_count();
    if (!groups_.empty()) refuse("a bracket is still open at the end of the row");
    board_.width = std::max({board_.width, row_.size(), std::size_t{1}});
    check_size(board_.width);
    // An empty row at the top or bottom would be dropped.
    board_.map += (row_.empty() ? "-" : row_) + '\n';
    board_.line_of_row.push_back(where_.line - 1);
    row_.clear();
  }

  void check_size(std::uint64_t width) const {
    if (width > most_cells_ / (board_.line_of_row.size() + 1))
      refuse(fmt::format("the boards of this file have more than {} cells", maximum::cells));
  }

  void refuse_unused_count() const {
    if (count_) refuse("a run length needs a tile or a bracket after it");
  }

  [[noreturn]] void refuse(const std::string& cause) const { throw InputError(where_, cause); }

  const SymbolTable& symbols_;
  std::size_t most_cells_;
  Location where_;
  ExpandedBoard board_;
  std::string row_;
  /// The run length that has been read, and waits for what it repeats.
  std::optional<std::size_t> count_;
  /// The brackets that are open.
  std::vector<Run> groups_;
};

}  // namespace

ExpandedBoard expand_board(Lines lines, const SymbolTable& symbols, std::size_t most_cells) {
  return Expander(symbols, most_cells).expand(lines);
}

}  // namespace tilesolve::sokoban
