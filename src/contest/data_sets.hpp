#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/board_reader.hpp"
#include "contest/problem.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve::contest {

/// The unparsed text of some whole data sets, for another thread to parse.
struct DataSetChunk {
  Scanner scanner;
  /// The numbers of its first and last data sets, counted from 1 in the whole input.
  std::int64_t first;
  std::int64_t last;
};

/// The data sets of one input, read one at a time.
class DataSets {
 public:
  /// Throws InputError if the problem has no rules.
  DataSets(const Problem& problem, Scanner& scanner);
  DataSets(const Problem& problem, DataSetChunk& chunk) : DataSets(problem, chunk.scanner) {
    begun_ = returned_ = chunk.first - 1;
    count_ = chunk.last;
  }

  /// Returns the next data set or, if the problem has queries, the next query. Returns nothing
  /// after the last. Throws InputError, which names the data set.
  std::optional<Instance> next();
  /// Skips the data sets that are wholly in the buffer, and returns their text. There may be none.
  DataSetChunk split_off_chunk();

  /// If set, it is given each data set as the input has it.
  std::function<void(const Numbers&, const Lists&, const Board&)> on_read;

 private:
  std::optional<Instance> read();
  /// Returns nothing for the closing zeros.
  std::optional<Instance> read_data_set();
  Instance make_instance(Board board, std::int64_t query);
  Instance next_query();
  Board read_grid();
  void read_line(NameRange names);
  void read_list(const List& list);
  /// Reads what comes before the next entry of a list, and returns whether there is one.
  bool find_entry(const List& list, std::int64_t index);
  void check_lists();
  void check_numbers() const;
  void check_under(const Board& board) const;

  const Problem& problem_;
  Scanner& scanner_;
  BoardReader boards_;
  /// The numbers of the data set that is being read, and the line and column of each.
  Numbers numbers_;
  std::vector<std::pair<std::size_t, std::size_t>> number_starts_;
  Lists lists_;
  bool is_plain_;
  bool answers_print_numbers_;
  /// The board of a data set that has queries left, and how many of them have been asked.
  std::optional<Board> queried_board_;
  std::size_t queries_asked_ = 0;
  /// The line and column of each query.
  std::vector<std::pair<std::size_t, std::size_t>> query_starts_;
  /// How many data sets have been started on, and how many the input says that it has.
  std::int64_t begun_ = 0;
  std::optional<std::int64_t> count_;
  /// How many data sets the caller has been given. It is one less than `begun_` after a look ahead.
  std::int64_t returned_ = 0;
  /// The next data set, if it was read early to learn whether a suspect line was an error.
  std::optional<Instance> lookahead_;
  bool has_ended_ = false;
};

std::string name_of_data_set(std::int64_t number);
/// The same, with the number of the query if it is one.
std::string name_of(const Instance& instance);
/// Returns the error with the data set's name before its cause.
InputError in_data_set(std::int64_t number, const InputError& error);

/// Reads all the data sets of a text.
std::vector<NamedLevel> read_data_sets(const Problem& problem, std::string_view text,
                                       const std::string& file);

}  // namespace tilesolve::contest
