#include "report/narration.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/move_text.hpp"
#include "report/names.hpp"
#include "report/position_text.hpp"
#include "report/totals.hpp"
#include "support/text.hpp"
#include "tilesolve/analysis.hpp"
#include "tilesolve/words.hpp"

namespace tilesolve {
namespace {

/// Puts an amount of one total in words: "3 pushes", or "damage 3".
std::string describe_total(Objective objective, std::int64_t amount) {
  if (objective == Objective::Moves) return count_of(amount, "move");
  if (objective == Objective::Pushes) return count_of(amount, "push", "pushes");
  return fmt::format("{} {}", name_of(objective), amount);
}

std::string describe_bounds(const Level& level, const Outcome& outcome) {
  const Objective objective = level.rules().minimize;
  const std::string least = describe_total(objective, outcome.lower_bound);
  if (!outcome.best_found) return "any solution takes at least " + least;
  const Cost& found = outcome.best_found->cost;
  if (objective != Objective::Moves && found[objective] == outcome.lower_bound) {
    return fmt::format("solvable; the best has {}, and at most {}", least,
                       count_of(found.moves, "move"));
  }
  const bool is_count = objective == Objective::Moves || objective == Objective::Pushes;
  return fmt::format("solvable; the best is between {} and {} {}{}", outcome.lower_bound,
                     found[objective], is_count ? "" : "in ", name_of(objective));
}

/// What winning moves would have to do, such as "end on a goal with every gem taken".
std::string describe_win(const Level& level) {
  const WinConditions& win = level.rules().win;
  std::vector<std::string> needs;
  if (win.gems && level.has([](const Tile& tile) { return tile.has(Feature::Gem); }))
    needs.emplace_back("every gem taken");
  if (win.targets && level.target_count() > 0)
    needs.push_back(with_article(name_of_crates(level)) + " on every target");
  std::string end = win.goal ? "end on a goal" : "end";
  if (level.rules().edge == Edge::Exit)
    end = (level.has(std::mem_fn(&Tile::goal)) ? end + " or " : "") + "leave the board";
  return fmt::format("{}{}{}", end, needs.empty() ? "" : " with ", fmt::join(needs, " and "));
}

/// With helpers or crates the board is drawn as it is now, and only its bare ground is dotted.
std::string draw_reach(const Level& level, const Query& query, const Diagnosis& diagnosis,
                       Style style) {
  const State shown = has_one_mover(level) ? initial_state(level) : query.from;
  Marks marks;
  for (Cell cell = 0; cell < level.board().size(); ++cell) {
    if (!diagnosis.reached[cell]) continue;
    const Tile tile = tile_shown(level, shown, cell);
    const bool is_dotted = has_one_mover(level) ? !tile.start : tile.is_ground();
    marks[cell] = {Tone::Route, is_dotted ? "•" : ""};
  }
  const std::string within = query.max_moves ? " within " + count_of(*query.max_moves, "move") : "";
  const std::string key = fmt::format("      • can be reached{}{}", within,
                                      diagnosis.reached_is_complete ? "" : " (and perhaps more)");
  return draw_board(level, shown, marks, style) + style.paint(Tone::Faint, key) + '\n';
}

/// Says that the safest way takes `needed` damage, which is more than is `allowed`.
std::string explain_damage(const Level& level, std::int64_t allowed, std::int64_t needed,
                           const DamageWords& words) {
  const bool heals = level.has([](const Tile& tile) { return tile.heal > 0; });
  if (!words.crossing.empty()) {
    return heals ? fmt::format("  Every route {} more in a row than the {} allowed.\n",
                               words.crossing, allowed)
                 : fmt::format("  Every route {} at least {}, and the limit is {}.\n",
                               words.crossing, needed, allowed);
  }
  const std::string_view lives = words.lives.empty() ? "lives" : words.lives;
  if (heals)
    return fmt::format("  The {} run out: every way takes too much damage before it heals.\n",
                       lives);
  return fmt::format("  The {} run out: {} {} damage, and the safest way takes {}.\n", lives,
                     level.helpers().empty() ? "the piece survives" : "the pieces survive", allowed,
                     needed);
}

std::string explain_unsolvable(const Level& level, const Query& query, Style style) {
  const Diagnosis diagnosis = diagnose(level, query);
  std::string text = is_drawable(level.board()) ? draw_reach(level, query, diagnosis, style) : "";
  if (level.rules().win.targets && query.from.crates.size() < level.target_count()) {
    return text + fmt::format("  There are too few crates: {} for {}.\n", query.from.crates.size(),
                              count_of(static_cast<std::int64_t>(level.target_count()), "target"));
  }
  if (diagnosis.moves_needed) {
    text += fmt::format("  The moves run out: {} allowed, and a win takes {}.\n",
                        query.max_moves.value_or(0), *diagnosis.moves_needed);
  }
  if (diagnosis.damage_needed)
    text += explain_damage(level, query.from.lives - 1, *diagnosis.damage_needed, style.damage);
  if (!diagnosis.moves_needed && !diagnosis.damage_needed) {
    text += fmt::format("  No moves{} {}.\n", query.max_moves ? " within the limit" : "",
                        describe_win(level));
  }
  return text;
}

std::string describe_unfinished(const Level& level, const State& state) {
  const std::string left = describe_what_is_left(level, state);
  const bool misses_goal = level.rules().win.goal && !level.tile_at(state.cell).goal;
  const std::string_view miss =
      level.rules().edge == Edge::Exit ? ", still on the board" : ", which is no goal";
  return fmt::format("{} ends at {}{}{}", describe_piece(level, 0),
                     describe_cell(level.board(), state.cell), misses_goal ? miss : "",
                     left.empty() ? "" : ", with " + left);
}

}  // namespace

std::string describe_cost(const Level& level, const Cost& cost) {
  const Objective objective = level.rules().minimize;
  std::vector<std::string> others;
  if (objective != Objective::Moves && objective != Objective::Pushes)
    others.push_back(describe_total(objective, cost[objective]));
  if (reports_pushes(level)) others.push_back(describe_total(Objective::Pushes, cost.pushes));
  return fmt::format("{}{}{}", count_of(cost.moves, "move"), others.empty() ? "" : " with ",
                     fmt::join(others, " and "));
}

std::string summarize_outcome(const Level& level, const Outcome& outcome, Style style) {
  if (outcome.status == Status::Unsolvable) return style.paint(Tone::Bad, "unsolvable");
  if (outcome.status == Status::Unknown) {
    return fmt::format("{} ({}): {}", style.paint(Tone::Warning, "unknown"), name_of(outcome.stop),
                       describe_bounds(level, outcome));
  }
  return style.paint(Tone::Good, "solved") + " in " + describe_cost(level, outcome.cost);
}

std::string summarize(const Level& level, const Outcome& outcome) {
  return summarize_outcome(level, outcome, {});
}

std::string describe_outcome(const Level& level, const Outcome& outcome, Style style) {
  std::string text = summarize_outcome(level, outcome, style);
  if (outcome.best_found) text += "; found " + describe_cost(level, outcome.best_found->cost);
  const Moves& win = outcome.known_win();
  return win.empty() ? text : text + ": " + to_string(level, win);
}

std::string lurd_line(const Level& level, const State& from, const Moves& moves) {
  if (level.crates().empty() || !level.helpers().empty()) return "";
  const auto is_letter = [](Move move) { return move.direction.is_straight() && move.legs == 1; };
  if (!std::ranges::all_of(moves, is_letter)) return "";
  State state = from;
  std::string letters;
  for (const Move move : moves) {
    const bool is_push = play(level, state, move).cost.pushes > 0;
    letters += (is_push ? "UDLR" : "udlr")[index_of(move.direction)];
  }
  return letters == to_lower(letters) ? "" : fmt::format("  LURD: {}\n", letters);
}

std::string describe_verdict(const Level& level, const Replay& record) {
  const std::size_t count = record.tried();
  const auto last_move = [&](std::string_view what) {
    const PlayedMove& last = record.played.back();
    return fmt::format("move {} ({}) {}: {}", count, to_string({last.move()}), what,
                       describe_ending(level, last, record.state));
  };
  switch (record.verdict) {
    case Verdict::Wins: return "wins in " + describe_cost(level, record.cost);
    case Verdict::Loses: return last_move("loses");
    case Verdict::NoMove: return last_move("is no move");
    case Verdict::MovesAfterWin:
      return fmt::format("move {} is one too many: the game is already won", count + 1);
    case Verdict::TooLong:
      return fmt::format("move {} is past the limit of {}", count + 1,
                         count_of(record.cost.moves, "move"));
    case Verdict::Unfinished: break;
  }
  return "does not win: " + describe_unfinished(level, record.state);
}

std::string explain_route(const Level& level, std::span<const Move> route, Style style,
                          std::span<const Move> played) {
  std::string board = draw_route(level, route, style, played);
  if (played.size() + route.size() > most_moves_listed) return board;
  Moves all(played.begin(), played.end());
  all.insert(all.end(), route.begin(), route.end());
  return board + list_moves(level, replay(level, all), style, played.size());
}

std::string explain(const Level& level, const Outcome& outcome, Style style, const Moves& played) {
  if (outcome.status == Status::Unknown && !outcome.best_found) return "";
  const Query query = query_after(level, played);
  if (outcome.status == Status::Unsolvable) return explain_unsolvable(level, query, style);
  const Moves& win = outcome.known_win();
  std::string lurd = lurd_line(level, query.from, win);
  if (played.size() + win.size() > most_moves_listed && !is_drawable(level.board())) return lurd;
  return lurd + explain_route(level, win, style, played);
}

}  // namespace tilesolve
