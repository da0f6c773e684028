#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "contest/data/board_maker.hpp"
#include "contest/stress/examiner.hpp"

namespace tilesolve::contest {

/// Keeps the smallest failure of a program. Any method may throw OutOfTime, and loses nothing by
/// it.
class Reducer {
 public:
  Reducer(Examiner& examiner, Trial failure) : examiner_(examiner), failures_{std::move(failure)} {}

  /// The smallest that is sure: a time-out counts only if the wait was a full one.
  [[nodiscard]] const Trial& smallest() const;

  void shrink();
  /// Shrinks this input too, if it fails.
  void try_from(const Input& input);
  /// Shrinking can get stuck where no single cut keeps the failure, so this starts afresh from
  /// random boards that are smaller.
  void try_smaller_boards(BoardMaker& maker);
  /// Gives the time-outs that shrinking found a full wait. False if not even the first failure
  /// recurs.
  bool confirm();

 private:
  bool fails(const Input& input);

  Examiner& examiner_;
  /// Each smaller than the one before.
  std::vector<Trial> failures_;
  /// The place of the last that is sure.
  std::size_t sure_ = 0;
  /// Hashes of the inputs that passed. A collision costs only a chance to shrink.
  std::unordered_set<std::size_t> passed_;
};

}  // namespace tilesolve::contest
