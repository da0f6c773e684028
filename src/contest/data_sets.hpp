#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/problem.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve::contest {

/// Data sets that were set aside unread, for another thread.
struct Excerpt {
  Scanner scanner;
  /// Their numbers in the input.
  std::int64_t first;
  std::int64_t last;
};

/// The data sets of one input, read one at a time.
class DataSets {
 public:
  DataSets(const Problem& problem, Scanner& scanner)
      : problem_(problem), scanner_(scanner), boards_(scanner) {}
  DataSets(const Problem& problem, Excerpt& excerpt) : DataSets(problem, excerpt.scanner) {
    begun_ = handed_out_ = excerpt.first - 1;
    count_ = excerpt.last;
  }

  /// Nothing after the last. Throws InputError, which names the data set.
  std::optional<Level> next();
  /// Passes over the next data sets, as many as have arrived whole. There may be none.
  Excerpt set_aside();

 private:
  std::optional<Level> read();

  const Problem& problem_;
  Scanner& scanner_;
  BoardReader boards_;
  /// How many were begun, and how many the input said there are.
  std::int64_t begun_ = 0;
  std::optional<std::int64_t> count_;
  /// Fewer than were begun, after reading ahead.
  std::int64_t handed_out_ = 0;
  /// Read ahead to settle a doubt about the one before.
  std::optional<Level> ahead_;
  bool has_ended_ = false;
};

std::string name_of_data_set(std::int64_t number);

/// All the data sets of a text.
std::vector<NamedLevel> read_data_sets(const Problem& problem, std::string_view text,
                                       const std::string& file);

}  // namespace tilesolve::contest
