// The contest kit. A Problem says how to read a data set as a Level, and how to print its Outcome;
// the library does the search. Every problem comes from a problem file, which problem/ reads, and
// the built-in ones are the files in the project's problems/ folder.
//
// judge.hpp answers whole inputs, which it reads with scanner.hpp, board_reader.hpp and
// data_sets.hpp. marking.hpp compares a program's output with the answers. data/ makes, shrinks and
// validates inputs, and models the classic mistakes. kattis/ writes packages for a judge. stress/
// uses all of that to test a contestant's program.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/problem/answer_template.hpp"
#include "contest/problem/input_format.hpp"

namespace tilesolve::contest {

/// A rule or a tile's property that each data set decides.
struct RuleSum {
  /// The key that it has in the file, such as "lives".
  std::string key;
  Sum sum;
  Interval range;
  std::function<void(Rules&, std::int64_t)> set;
};

/// One entry of `place`. Rows and columns count from 1.
struct Placing {
  Thing thing;
  Sum row;
  Sum column;

  /// The numbers must have no fault.
  Point operator()(const Numbers& numbers) const {
    return {static_cast<int>(column(numbers) - 1), static_cast<int>(row(numbers) - 1)};
  }
};

struct Noun {
  std::string one;
  std::string many;
};

/// The statement's own words, for explanations.
struct Words {
  std::string piece = "piece";
  /// What the answer counts, such as cells on the route.
  std::optional<Noun> answer;
  /// What a life is, such as a minute.
  std::optional<Noun> life;
  /// Where lives only count obstacles: what the piece does to one, such as "breaks".
  std::optional<std::string> crossing;
};

struct Sample {
  std::string input;
  std::string output;
  Location where;
};

/// Which of the outermost cells are goals, as far as they can be stood on.
enum class BorderGoals : std::uint8_t { None, All, AllButStart };

/// A contest problem is a way to read a level and a way to print its outcome. It has no search.
struct Problem {
  /// The problem's names, with the usual one first.
  std::vector<std::string> names;
  std::string title;
  /// The text of its file.
  std::string text;
  /// Its file, unless it is built in, and the rule files that it extends.
  std::filesystem::path file;
  std::vector<std::filesystem::path> linked_files;

  /// A problem with no rules has only an input. Its tiles are all plain, and make no level.
  bool has_rules = true;
  /// The rules, with a stand-in for each of `rule_sums`.
  std::shared_ptr<const Rules> rules;
  std::vector<RuleSum> rule_sums;
  std::vector<Placing> placings;
  /// The symbol whose first cell is the start, and whose others are goals.
  std::optional<char> ends;
  BorderGoals border_goals = BorderGoals::None;
  /// Whether the damage of the start's tile is taken before the first move.
  bool start_counts = false;
  /// Whether a board may have nothing to collect, and so be won before any move.
  bool may_start_won = false;
  /// Whether a start that is placed on a solid or deadly tile means "no solution", and is no error.
  bool may_start_blocked = false;
  InputFormat input;

  AnswerTemplate solved;
  /// It is empty if the contest promises that every board has a solution.
  std::optional<AnswerTemplate> unsolvable;
  /// False if the answer says only whether there is a solution.
  bool needs_best = true;

  /// What the contest allows a program.
  std::optional<Seconds> time_limit;
  std::optional<std::int64_t> memory_limit_mib;
  Words words;
  std::vector<Sample> samples;

  /// The tile of one of the input's symbols.
  [[nodiscard]] const Tile& tile_of(char symbol) const {
    return rules->tiles[input.notation.tile_of(symbol).value()];
  }
  [[nodiscard]] bool places(Thing thing) const;
  /// Whether a board can have the thing, by any means.
  [[nodiscard]] bool can_have(Thing thing) const;
};

/// Finds a built-in problem by any of its names, in any letter case, or else reads the problem file
/// at that path and checks its samples. Throws InputError.
Problem find_problem(const std::string& name_or_path);
/// Throws InputError for a problem that has no rules.
void require_rules(const Problem& problem);
/// Reads all the built-in problems.
std::vector<Problem> all_problems();

/// Why the numbers of a data set make no level.
struct NumberFault {
  std::string cause;
  /// The last of the numbers that are to blame.
  std::optional<std::size_t> name;
};
/// Looks for a sum that is out of range, and for a thing that is placed off the board.
std::optional<NumberFault> find_number_fault(const Problem& problem, const Numbers& numbers);

/// The cell that the list's loaded entry puts its tile on. Returns nothing if it is off the board.
std::optional<Point> point_of_entry(const InputFormat& format, const List& list,
                                    const Numbers& numbers);
/// Puts the tiles of the lists on the board. All their entries must be on it.
void put_listed_tiles(const InputFormat& format, Numbers numbers, const Lists& lists, Board& board);

/// Returns the first placed thing that lies on a symbol which `under` does not list, or null.
const Placing* find_misplaced(const Problem& problem, const Numbers& numbers, const Board& board);

/// The numbers must have no fault. `make_level` throws InputError as `Level` does.
std::shared_ptr<const Rules> make_rules(const Problem& problem, const Numbers& numbers);
Level make_level(const Problem& problem, const Numbers& numbers, Board board);

/// The line of a problem file that sets `may_start_blocked`. The error for a blocked start has it.
inline constexpr std::string_view blocked_start_setting = R"(blocked_start = "unsolvable")";

/// Whether `place` refuses to put a start on the tile.
inline bool blocks_start(const Tile& tile) { return !tile.start && (tile.solid || tile.deadly); }
/// Why a board is lost before its first move. `make_level` then makes a level that allows no move.
enum class LostStart : std::uint8_t { Blocked, OutOfLives, NoGoal };
std::optional<LostStart> find_lost_start(const Level& level);

/// Searches only as far as the problem's answer needs.
inline Outcome solve_for(const Problem& problem, const Level& level, const Limits& limits) {
  return problem.needs_best ? solve(level, limits) : solvability(level, limits);
}

/// Returns the template for an outcome that is not unknown. Throws InputError if the problem has
/// none.
const AnswerTemplate& template_for(const Problem& problem, const Outcome& outcome);

}  // namespace tilesolve::contest
