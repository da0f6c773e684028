#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "search/heuristic/lone_crate_moves.hpp"

namespace tilesolve::crates {

/// The cheapest way to give each crate a home of its own, by the Hungarian method. It keeps the
/// matching of the last arrangement that it was asked about, and matches anew only the crates that
/// differ.
class Matching {
 public:
  /// Each arrangement's first matching takes time in the cube of the crates.
  static constexpr std::int64_t most_crates = 1024;

  Matching(const LoneCrateMoves& lone_moves, Budget& budget);

  /// The sum of the distances. Nothing if some crate is left without a home that it can reach.
  std::optional<int> cost_of(const Word* arrangement);

 private:
  using Cost = std::int64_t;
  static constexpr Square nobody = 0xFFFF;

  struct Home {
    Square crate = nobody;
    /// A crate is always matched to a home for which its distance plus the price is least.
    Cost price = 0;
    /// While a crate is added: the cost of the cheapest chain of displacements that ends here,
    /// plus the number of the home before this one in it.
    Cost chain = 0;
    /// The greatest cost once that chain is final.
    Cost settled = std::numeric_limits<Cost>::min();
  };

  void add(Square crate);

  const LoneCrateMoves& lone_moves_;
  Budget& budget_;
  Arrangement arrangement_;
  std::vector<Home> homes_;
  bool is_whole_ = true;
};

}  // namespace tilesolve::crates
