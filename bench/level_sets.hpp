// What the benchmarks of whole sets of levels share.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tilesolve/tilesolve.hpp"

namespace tilesolve::bench {

/// Throws the set's first error, if it has any.
std::vector<Level> levels_in(const LevelSet& set);
/// `rules` are for a file that is not TOML. Throws InputError if the file cannot be read.
std::vector<Level> levels_in(const std::string& file, const std::string& rules);

/// Seeded boards for sliding robots, and Sokoban levels that can be won.
std::vector<Level> rinks_of_10_to_13_moves(std::size_t count, int side, std::size_t helpers);
std::vector<Level> random_warehouses(std::size_t count, int side, std::size_t crates);

/// Prints how many of the levels `answer` settles within 3 seconds each, and in what time. Returns
/// those that were easy enough for a plain search too.
std::vector<Level> count_settled(const std::string& workload, const std::vector<Level>& levels,
                                 const std::function<Outcome(const Level&, const Limits&)>& answer);

/// Races `solve` against a search that returns the fewest moves, or -1.
void race_for_fewest_moves(const std::string& name, const std::vector<Level>& levels,
                           int (*plain_search)(const Level&));

}  // namespace tilesolve::bench
