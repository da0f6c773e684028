#include "contest/data_sets.hpp"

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
      answers_print_numbers_(problem.solved.prints_layout_numbers() ||
                             (problem.unsolvable && problem.unsolvable->prints_layout_numbers())) {}

std::optional<Instance> DataSets::next() {
  std::optional<Instance> instance = lookahead_ ? std::exchange(lookahead_, std::nullopt) : read();
  // A board that ends in mid-line is sound only if what follows it makes sense.
  if (const auto suspect = boards_.take_suspect_line()) {
    const std::int64_t number = begun_;
    try {
      lookahead_ = read();
    } catch (const InputError&) {
      throw in_data_set(number, *suspect);
    }
    if (!lookahead_ && scanner_.has_buffered_token()) throw in_data_set(number, *suspect);
  }
  if (instance) ++returned_;
  return instance;
}

DataSetChunk DataSets::split_off_chunk() {
  const bool is_next_unread = begun_ > 0 && !lookahead_ && !has_ended_;
  const std::int64_t most = count_ ? *count_ - begun_ : maximum::amount;
  const DataSetSplit split =
      split_data_sets(scanner_.buffered(), problem_.input, is_next_unread ? most : 0);
  begun_ += split.data_sets;
  returned_ += split.data_sets;
  return {scanner_.split_off(split.extent), returned_ - split.data_sets + 1, returned_};
}

std::optional<Instance> DataSets::read() {
  const Framing framing = problem_.input.framing;
  if (has_ended_ || begun_ == count_) return std::nullopt;
  try {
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
  read_numbers(0, format.on_first_line);
  if (format.is_closing(numbers_)) return std::nullopt;
  read_numbers(format.on_first_line, format.before_grid);
  Board board =
      boards_.read_board(format.width(numbers_), format.height(numbers_), format.notation);
  read_numbers(format.before_grid, numbers_.size());
  check_numbers();
  if (format.is_strict_under) check_under(board);
  if (on_read) on_read(numbers_, board);
  try {
    return Instance{make_level(problem_, numbers_, std::move(board)), begun_,
                    answers_print_numbers_ ? numbers_ : Numbers()};
  } catch (const InputError& error) {
    throw InputError(boards_.locate(error.where()), error.cause());
  }
}

void DataSets::read_numbers(std::size_t first, std::size_t end) {
  for (std::size_t name = first; name < end; ++name) {
    const Parameter& parameter = problem_.input.parameters[name];
    numbers_[name] =
        scanner_.read_number(parameter.noun, parameter.readable.least, parameter.readable.most);
    number_starts_[name] = scanner_.token_start();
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

std::vector<NamedLevel> read_data_sets(const Problem& problem, std::string_view text,
                                       const std::string& file) {
  Scanner scanner(text, file);
  DataSets data_sets(problem, scanner);
  std::vector<NamedLevel> levels;
  while (auto instance = data_sets.next())
    levels.push_back({name_of_data_set(instance->number), std::move(instance->level)});
  return levels;
}

}  // namespace tilesolve::contest
