#include "contest/data_sets.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "contest/split_data_sets.hpp"
#include "report/board_text.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve::contest {

DataSets::DataSets(const Problem& problem, Scanner& scanner)
    : problem_(problem),
      scanner_(scanner),
      boards_(scanner),
      numbers_(problem.input.names.size()),
      number_starts_(numbers_.size()),
      lists_(problem.input.lists.size()),
      is_plain_(problem.input.is_plain()),
      answers_print_numbers_(problem.solved.prints_layout_numbers() ||
                             (problem.unsolvable && problem.unsolvable->prints_layout_numbers())) {
  require_rules(problem);
}

std::optional<Instance> DataSets::next() {
  std::optional<Instance> instance = lookahead_ ? std::exchange(lookahead_, std::nullopt) : read();
  // A board that ends in mid-line is sound only if what follows it makes sense.
  if (const auto suspect = boards_.take_suspect_line(); suspect && !queried_board_) {
    const std::int64_t number = begun_;
    try {
      lookahead_ = read();
    } catch (const InputError&) {
      throw in_data_set(number, *suspect);
    }
    if (!lookahead_ && scanner_.has_buffered_token()) throw in_data_set(number, *suspect);
  }
  if (instance) returned_ = instance->number;
  return instance;
}

DataSetChunk DataSets::split_off_chunk() {
  const bool is_next_unread = is_plain_ && begun_ > 0 && !lookahead_ && !has_ended_;
  const std::int64_t most = count_ ? *count_ - begun_ : maximum::amount;
  const DataSetSplit split =
      split_data_sets(scanner_.buffered(), problem_.input, is_next_unread ? most : 0);
  begun_ += split.data_sets;
  returned_ += split.data_sets;
  return {scanner_.split_off(split.extent), returned_ - split.data_sets + 1, returned_};
}

std::optional<Instance> DataSets::read() {
  const Framing framing = problem_.input.framing;
  if (!queried_board_ && (has_ended_ || begun_ == count_)) return std::nullopt;
  try {
    if (queried_board_) return next_query();
    if (begun_++ == 0) {
      if (!scanner_.find_token()) scanner_.refuse("the input is empty");
      if (framing == Framing::One) count_ = 1;
      if (framing == Framing::Counted)
        count_ = scanner_.read_number("the number of data sets", 0, maximum::amount);
    }
    const bool is_over = count_ == 0 || (framing >= Framing::UntilZeros && !scanner_.find_token());
    std::optional<Instance> instance = is_over ? std::nullopt : read_data_set();
    has_ended_ = !instance;
    return instance;
  } catch (const InputError& error) {
    const auto suspect = boards_.take_suspect_line();
    throw in_data_set(
        begun_,
        suspect ? InputError(error.where(), fmt::format("{} ({})", error.cause(), suspect->cause()))
                : error);
  }
}

std::optional<Instance> DataSets::read_data_set() {
  const InputFormat& format = problem_.input;
  std::optional<Board> board;
  for (const LayoutItem& item : format.layout) {
    if (format.is_json) scanner_.skip_label();
    switch (item.kind) {
      case LayoutItem::Kind::Line: read_line(item.names); break;
      case LayoutItem::Kind::Grid: board = read_grid(); break;
      case LayoutItem::Kind::List: read_list(format.lists[item.list]); break;
    }
    if (&item == format.layout.data() && format.is_closing(numbers_)) return std::nullopt;
  }
  if (format.fill) board = read_grid();
  if (on_read) on_read(numbers_, lists_, *board);
  if (!lists_.empty()) {
    check_lists();
    put_listed_tiles(format, numbers_, lists_, *board);
  }
  if (format.queries() == nullptr) return make_instance(std::move(*board), 0);
  queried_board_ = std::move(board);
  queries_asked_ = 0;
  return next_query();
}

Instance DataSets::make_instance(Board board, std::int64_t query) {
  check_numbers();
  if (problem_.input.is_strict_under) check_under(board);
  try {
    return {make_level(problem_, numbers_, std::move(board)), begun_,
            answers_print_numbers_ ? numbers_ : Numbers(), query};
  } catch (const InputError& error) {
    throw InputError(boards_.locate(error.where()), error.cause());
  }
}

Instance DataSets::next_query() {
  const List& list = *problem_.input.queries();
  const Numbers& entries = lists_[problem_.input.index_of(list)];
  list.load(entries, queries_asked_, numbers_);
  std::fill_n(&number_starts_[list.names.first], list.names.size(), query_starts_[queries_asked_]);
  Board board = *queried_board_;
  if (++queries_asked_ == list.length_of(entries)) queried_board_.reset();
  return make_instance(std::move(board), static_cast<std::int64_t>(queries_asked_));
}

Board DataSets::read_grid() {
  const InputFormat& format = problem_.input;
  const Notation& notation = format.notation;
  if (format.fill) {
    try {
      check_board_size(format.width(numbers_), format.rows(numbers_));
    } catch (const InputError& error) {
      scanner_.refuse(error.cause());
    }
    return {static_cast<int>(format.width(numbers_)), static_cast<int>(format.rows(numbers_)),
            notation.tile_of(*format.fill).value()};
  }
  if (!format.is_json && !format.measured_height && !format.measured_width)
    return boards_.read_board(format.width(numbers_), format.rows(numbers_), notation);

  const auto height =
      format.measured_height ? std::nullopt : std::optional(format.height(numbers_));
  Board board = boards_.adopt(format.is_json ? read_json_grid(scanner_, notation)
                                             : read_text_grid(scanner_, notation, height));
  if (format.measured_height) numbers_[*format.measured_height] = board.height();
  if (format.measured_width) numbers_[*format.measured_width] = board.width();
  for (const auto name : {format.measured_height, format.measured_width}) {
    if (name) number_starts_[*name] = {boards_.locate({}).line, boards_.locate({}).column};
  }
  if (format.height(numbers_) == board.height() && format.width(numbers_) == board.width())
    return board;
  throw InputError(
      boards_.locate({}),
      fmt::format("the grid is {} wide and {} high, but should be {} wide and {} high",
                  board.width(), board.height(), format.width(numbers_), format.height(numbers_)));
}

void DataSets::read_line(NameRange names) {
  const InputFormat& format = problem_.input;
  // JSON may also give the numbers of one line as values of their own.
  const bool are_apart = format.is_json && !format.parameters[names.first].list &&
                         scanner_.find_token() && scanner_.peek_byte() != '[';
  for (std::size_t name = names.first; name < names.end; ++name) {
    const Parameter& parameter = format.parameters[name];
    const auto [least, most] = parameter.readable;
    if (are_apart) scanner_.skip_label();
    if (!is_plain_ && !are_apart) scanner_.expect(parameter.before);
    numbers_[name] = is_plain_ ? scanner_.read_number(parameter.noun, least, most)
                               : scanner_.read_digits(parameter.noun, least, most);
    number_starts_[name] = scanner_.token_start();
    if (!is_plain_ && !are_apart) scanner_.expect(parameter.after);
  }
}

void DataSets::read_list(const List& list) {
  Numbers& entries = lists_[problem_.input.index_of(list)];
  entries.clear();
  if (list.has_queries) query_starts_.clear();
  scanner_.expect(list.before);
  std::int64_t length = 0;
  for (; find_entry(list, length); ++length) {
    read_line(list.names);
    list.append(numbers_, entries);
    if (list.has_queries) query_starts_.push_back(number_starts_[list.names.first]);
  }
  scanner_.expect(list.after);
  if (list.measured_name) {
    numbers_[*list.measured_name] = length;
    number_starts_[*list.measured_name] = scanner_.token_start();
  }
  if (list.length(numbers_) != length)
    scanner_.refuse(fmt::format("a list cannot have {} entries", list.length(numbers_)));
  if (list.has_queries && length == 0) scanner_.refuse("the data set has no query");
}

bool DataSets::find_entry(const List& list, std::int64_t index) {
  if (!list.measured_name) {
    if (index >= list.length(numbers_)) return false;
  } else if (problem_.input.is_json) {
    if (scanner_.find_token() && scanner_.peek_byte() == ']') return false;
  } else if (index > 0) {
    if (!(list.between == "\n" ? scanner_.find_token_on_next_line()
                               : scanner_.find_token_on_line()))
      return false;
  }
  if (index > 0) scanner_.expect(list.between);
  return true;
}

void DataSets::check_lists() {
  const InputFormat& format = problem_.input;
  for (const List& list : format.lists) {
    const Numbers& entries = lists_[format.index_of(list)];
    for (std::size_t index = 0; list.tile && index < list.length_of(entries); ++index) {
      list.load(entries, index, numbers_);
      if (point_of_entry(format, list, numbers_)) continue;
      scanner_.refuse(fmt::format("entry {} of the list is off the board, at row {}, column {}",
                                  index + 1, list.row(numbers_), list.column(numbers_)));
    }
  }
}

void DataSets::check_numbers() const {
  const auto fault = find_number_fault(problem_, numbers_);
  if (!fault) return;
  if (!fault->name) throw InputError(boards_.locate({}), fault->cause);
  const auto [line, column] = number_starts_[*fault->name];
  throw InputError(scanner_.place(line, column), fault->cause);
}

void DataSets::check_under(const Board& board) const {
  const Placing* placing = find_misplaced(problem_, numbers_, board);
  if (placing == nullptr) return;
  const Cell cell = board.cell_at((*placing)(numbers_));
  const auto cause = [&](std::string_view name) {
    return fmt::format("the {} is the {}, and must be {}", name, name_of(placing->thing),
                       fmt::join(problem_.input.symbols_under(placing->thing), " or "));
  };
  if (cell == 0) throw InputError(boards_.locate({}), cause("top left cell"));
  scanner_.refuse(cause(cell == board.size() - 1 ? "bottom right cell"
                                                 : "cell at " + describe_cell(board, cell)));
}

InputError in_data_set(std::int64_t number, const InputError& error) {
  return {error.where(), fmt::format("{}: {}", name_of_data_set(number), error.cause())};
}

std::string name_of_data_set(std::int64_t number) { return fmt::format("data set {}", number); }

std::string name_of(const Instance& instance) {
  return name_of_data_set(instance.number) +
         (instance.query > 0 ? fmt::format(", query {}", instance.query) : "");
}

std::vector<NamedLevel> read_data_sets(const Problem& problem, std::string_view text,
                                       const std::string& file) {
  Scanner scanner(text, file);
  DataSets data_sets(problem, scanner);
  std::vector<NamedLevel> levels;
  while (auto instance = data_sets.next())
    levels.push_back({name_of(*instance), std::move(instance->level)});
  return levels;
}

}  // namespace tilesolve::contest
