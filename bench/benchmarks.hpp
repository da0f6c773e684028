#pragma once

#include <string>
#include <vector>

namespace tilesolve::bench {

/// What follows the benchmark's name on the command line.
using Files = std::vector<std::string>;

void bench_contest(const Files&);
void bench_judge(const Files&);
void bench_throws(const Files&);
void bench_threads(const Files&);
/// Also settles the levels of each of the files.
void bench_hard(const Files& files);
/// Also on the levels of each of the files.
void bench_techniques(const Files& files);
/// Or on the levels of the files.
void bench_pairs(const Files& files);
void bench_cliffs(const Files&);
void bench_states(const Files&);
void bench_suggest(const Files&);
void bench_walk(const Files&);
void bench_moves(const Files&);
/// Also times each of the files, as a plain map under the ice rules.
void bench_ice(const Files& files);
/// Both time the levels of the files in place of their own, if there are any.
void bench_robots(const Files& files);
void bench_sokoban(const Files& files);
/// Or on the Rush Hour boards of the files, which are words of 36 characters.
void bench_puzzles(const Files& files);
void bench_growth(const Files&);
void bench_generate(const Files&);

}  // namespace tilesolve::bench
