#include "report/analysis_text.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/narration.hpp"
#include "report/totals.hpp"
#include "support/text.hpp"

namespace tilesolve {
namespace {

constexpr std::size_t most_cells_listed = 8;
constexpr std::size_t most_decisions_listed = 12;
constexpr std::size_t most_tempting_listed = 4;
constexpr std::size_t longest_moves_shown = 120;

template <typename Element, typename Describe>
std::string list_of(const std::vector<Element>& elements, Describe describe,
                    std::size_t most = 1000) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < std::min(elements.size(), most); ++i)
    parts.push_back(describe(elements[i]));
  if (elements.size() > most) parts.push_back(fmt::format("and {} more", elements.size() - most));
  return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string short_moves(const Level& level, const Moves& moves) {
  const std::string letters = to_string(level, moves);
  return letters.size() > longest_moves_shown ? letters.substr(0, longest_moves_shown) + "..."
                                              : letters;
}

std::string short_count(const std::string& digits) {
  return digits.size() <= 9
             ? digits
             : fmt::format("{}.{}e{}", digits[0], digits.substr(1, 2), digits.size() - 1);
}

std::string describe_cells(const Level& level, const std::vector<Cell>& cells) {
  const auto describe = [&](Cell cell) {
    const Point point = level.board().point_of(cell);
    return fmt::format("{} ({},{})", printable(name_of(level.tile_at(cell))), point.y + 1,
                       point.x + 1);
  };
  return list_of(cells, describe, most_cells_listed);
}

std::string describe_solutions(const Level& level, const BestSolutions& best, Style style) {
  if (best.is_unique()) return style.paint(Tone::Good, "1") + ", unique";
  const auto describe = [&](const Moves& moves) { return short_moves(level, moves); };
  const bool lists_all = best.count == std::to_string(best.first.size());
  return fmt::format("{}: {}{}", style.paint(Tone::Warning, best.count),
                     list_of(best.first, describe), lists_all ? "" : ", ...");
}

std::string describe_dead_ends(const Level& level, const DeadEnds& found, Style style) {
  if (!found.can_get_stuck) return style.paint(Tone::Good, "never");
  return style.paint(Tone::Bad, "yes") + (found.stuck_after.empty()
                                              ? ", from the start"
                                              : ", after " + to_string(level, found.stuck_after));
}

/// Names the route if it is not the solution that the report began with.
std::string describe_decisions(const Level& level, const Challenge& challenge, const Moves& shown) {
  std::vector<std::size_t> places;
  for (const TemptingMove& move : challenge.tempting) {
    if (places.empty() || places.back() != move.after + 1) places.push_back(move.after + 1);
  }
  if (places.empty()) return "0";
  const auto number = [](std::size_t place) { return std::to_string(place); };
  return fmt::format("{}, at {} {}{}", places.size(), places.size() == 1 ? "move" : "moves",
                     list_of(places, number, most_decisions_listed),
                     challenge.route == shown ? "" : " of " + short_moves(level, challenge.route));
}

std::string describe_tempting(const Level& level, const Challenge& challenge, bool are_traps) {
  std::vector<TemptingMove> moves = challenge.tempting;
  std::erase_if(moves, [&](const TemptingMove& move) { return move.is_trap != are_traps; });
  const auto describe = [&](const TemptingMove& move) {
    return fmt::format("{} at move {}", short_moves(level, move.moves), move.after + 1);
  };
  if (moves.empty()) return "none";
  return fmt::format("{}: {}", moves.size(), list_of(moves, describe, most_tempting_listed));
}

std::string describe_suggestion(const Level& level, const Suggestion& edit) {
  const auto tile = [](const Tile& one) {
    return fmt::format("{} {}", printable(name_of(one)), quote(one.symbol));
  };
  std::string facts = describe_cost(level, edit.cost);
  if (edit.solutions)
    facts += *edit.solutions == "1" ? ", unique"
                                    : fmt::format(", {} solutions", short_count(*edit.solutions));
  if (edit.can_get_stuck) facts += *edit.can_get_stuck ? ", can get stuck" : ", never stuck";
  if (const auto& origin = edit.moved_from) {
    return fmt::format(
        "    {}: move the {} to {}: {}\n", describe_cell(level.board(), origin->cell),
        printable(name_of_moved(level, *origin)), describe_cell(level.board(), edit.cell), facts);
  }
  return fmt::format("    {}: {} to {}: {}\n", describe_cell(level.board(), edit.cell),
                     tile(level.tile_at(edit.cell)), tile(level.rules().tiles[edit.tile]), facts);
}

std::string draw_known_win(const Level& level, const Outcome& outcome, Style style) {
  if (outcome.status == Status::Unknown && !outcome.best_found) return "";
  const Moves& win = outcome.known_win();
  return lurd_line(level, initial_state(level), win) + draw_route(level, win, style);
}

}  // namespace

std::string describe_analysis(const Level& level, const Analysis& analysis, Style style) {
  const bool is_solved = analysis.outcome.status == Status::Solved;
  std::string text = analysis.outcome.status == Status::Unsolvable
                         ? explain(level, analysis.outcome, style)
                         : draw_known_win(level, analysis.outcome, style);
  const PartStops& stops = analysis.stops;
  const auto line = [&](std::string_view label, const auto& part, std::optional<Stop> stop,
                        auto describe) {
    const std::string unknown = stop ? fmt::format("unknown ({})", name_of(*stop)) : "unknown";
    text += fmt::format("  {:<18}{}\n", label,
                        part ? describe(*part) : style.paint(Tone::Faint, unknown));
  };
  const auto tile_name = [&](TileId tile) { return printable(name_of(level.rules().tiles[tile])); };
  const auto trade_off = [](TradeOff one) {
    return fmt::format("{} with damage {}", count_of(one.moves, "move"), one.damage);
  };

  if (analysis.outcome.status != Status::Unsolvable) {
    line("best solutions", analysis.solutions, stops.solutions,
         [&](const auto& best) { return describe_solutions(level, best, style); });
  }
  line("getting stuck", analysis.dead_ends, stops.dead_ends,
       [&](const auto& found) { return describe_dead_ends(level, found, style); });
  line("states", analysis.census, stops.census, [](const auto& all) {
    return fmt::format("{} reachable, {} stuck", all.reachable, all.stuck);
  });
  line("never touched", analysis.census, stops.census,
       [&](const auto& all) { return describe_cells(level, all.untouched); });
  if (!is_solved) return text;

  line("decisions", analysis.challenge, stops.challenge, [&](const auto& challenge) {
    return describe_decisions(level, challenge, analysis.outcome.solution);
  });
  if (const auto& challenge = analysis.challenge; challenge && challenge->decisions() > 0) {
    for (const bool are_traps : {true, false}) {
      line(are_traps ? "traps" : "detours", challenge, stops.challenge,
           [&](const auto& found) { return describe_tempting(level, found, are_traps); });
    }
  }
  line("difficulty", analysis.challenge, stops.challenge,
       [](const auto& challenge) { return std::to_string(challenge.difficulty()); });
  const auto& used = analysis.used_mechanics;
  const auto names_but = [&](std::vector<TileId> tiles, const std::vector<TileId>& listed) {
    std::erase_if(tiles, [&](TileId tile) { return std::ranges::count(listed, tile) > 0; });
    return list_of(tiles, tile_name);
  };
  line("every win uses", used, stops.used_mechanics,
       [&](const auto& use) { return names_but(use.by_every_win, {}); });
  line("best wins also", used, stops.used_mechanics,
       [&](const auto& use) { return names_but(use.by_every_best_win, use.by_every_win); });
  line(used ? "only changes par" : "changes par", analysis.needed_mechanics, stops.needed_mechanics,
       [&](const auto& tiles) {
         return names_but(tiles, used.value_or(MechanicUse{}).by_every_best_win);
       });
  line("unused mechanics", analysis.solutions, stops.solutions,
       [&](const auto& best) { return list_of(best.unused_mechanics, tile_name); });
  line("removable", analysis.removable, stops.removable,
       [&](const auto& cells) { return describe_cells(level, cells); });
  if (level.has([](const Tile& tile) { return tile.damage > 0; })) {
    line("trade-offs", analysis.trade_offs, stops.trade_offs,
         [&](const auto& front) { return list_of(front, trade_off); });
  }
  return text;
}

std::string describe_suggestions(const Level& level, const Analysis& analysis,
                                 const Suggestions& suggestions, Style style) {
  std::string text;
  const auto section = [&](std::string_view aim, const std::vector<Suggestion>& edits) {
    if (!edits.empty()) text += fmt::format("  {}\n", style.paint(Tone::Strong, aim));
    for (const Suggestion& edit : edits) text += describe_suggestion(level, edit);
  };
  section("To make it solvable", suggestions.make_solvable);
  const auto cures = [&](std::string_view aim, const std::vector<Suggestion>& edits,
                         bool is_flawed) {
    section(aim, edits);
    if (!edits.empty() || !is_flawed || analysis.outcome.status != Status::Solved) return;
    text += fmt::format(
        "  {}\n    no edit that was tried does it and keeps half the par and the mechanics\n",
        style.paint(Tone::Strong, aim));
  };
  cures("To make the solution unique", suggestions.make_unique,
        analysis.solutions && !analysis.solutions->is_unique());
  cures("To remove the dead ends", suggestions.remove_dead_ends,
        analysis.dead_ends && analysis.dead_ends->can_get_stuck);
  const Objective objective = level.rules().minimize;
  section(objective != Objective::Moves && objective != Objective::Distance
              ? fmt::format("To raise its {}, or else its moves", name_of(objective))
              : "To lengthen it",
          suggestions.lengthen);
  const std::string found = text.empty() && suggestions.unsettled == 0 ? ", and none helps" : "";
  const std::string open =
      suggestions.unsettled == 0
          ? ""
          : fmt::format("; a limit left {} more unsettled", suggestions.unsettled);
  const auto settled = static_cast<std::int64_t>(suggestions.edits - suggestions.unsettled);
  return fmt::format("\n{}  Tried {}{}{}.\n", text, count_of(settled, "edit"), found, open);
}

PackTable::PackTable(std::span<const NamedLevel> levels, Style style) : style_(style) {
  constexpr std::size_t longest_name = 40;
  for (const NamedLevel& entry : levels) {
    name_width_ = std::clamp(printable(entry.name).size(), name_width_, longest_name);
    has_pushes_ = has_pushes_ || reports_pushes(entry.level);
    has_cost_ = has_cost_ || entry.level.rules().minimize == Objective::Cost;
  }
}

std::string PackTable::join(const std::array<std::string, 10>& cells) const {
  const auto& [name, size, moves, pushes, cost, solutions, states, decisions, difficulty, stuck] =
      cells;
  return fmt::format("{:<{}}  {:>7}  {:>10}{}{}  {:>9}  {:>9}  {:>9}  {:>10}  {}", name,
                     name_width_, size, moves, has_pushes_ ? fmt::format("  {:>6}", pushes) : "",
                     has_cost_ ? fmt::format("  {:>8}", cost) : "", solutions, states, decisions,
                     difficulty, stuck);
}

std::string PackTable::heading() const {
  return style_.paint(Tone::Strong, join({"level", "size", "moves", "pushes", "cost", "solutions",
                                          "states", "decisions", "difficulty", "stuck"})) +
         '\n';
}

std::string PackTable::row(const NamedLevel& entry, const Analysis& analysis) const {
  constexpr std::int64_t longest_bar = 40;
  const Outcome& outcome = analysis.outcome;
  const bool is_solved = outcome.status == Status::Solved;
  std::string stuck = "?";
  if (const auto& found = analysis.dead_ends)
    stuck = found->can_get_stuck ? fmt::format("in {}", found->stuck_after.size()) : "never";
  std::string bar;
  const std::int64_t difficulty = analysis.challenge ? analysis.challenge->difficulty() : 0;
  for (std::int64_t mark = 0; mark < std::min(difficulty, longest_bar); ++mark) bar += "■";
  if (difficulty > longest_bar) bar += "…";
  if (!bar.empty()) stuck = fmt::format("{:<7}{}", stuck, style_.paint(Tone::Route, bar));

  const Board& board = entry.level.board();
  const std::string status(outcome.best_found ? "solvable" : name_of(outcome.status));
  return join({printable(entry.name), fmt::format("{}x{}", board.width(), board.height()),
               is_solved ? std::to_string(outcome.cost.moves) : status,
               is_solved ? std::to_string(outcome.cost.pushes) : "",
               is_solved && entry.level.rules().minimize == Objective::Cost
                   ? std::to_string(outcome.cost.cost)
                   : "",
               analysis.solutions ? short_count(analysis.solutions->count) : "?",
               analysis.census ? std::to_string(analysis.census->reachable) : "?",
               analysis.challenge ? std::to_string(analysis.challenge->decisions()) : "?",
               analysis.challenge ? std::to_string(difficulty) : "?", stuck}) +
         '\n';
}

}  // namespace tilesolve
