// A game in plain words, for a reader who has never seen its rules.
#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/position_text.hpp"
#include "support/text.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/words.hpp"

namespace tilesolve {
namespace {

using Phrases = std::vector<std::string>;

std::string words_for(DirectionSet ways) {
  constexpr std::array names{"up", "down", "left", "right"};
  Phrases words;
  for (const Direction way : all_directions) {
    if (ways.contains(way)) words.emplace_back(names.at(index_of(way)));
  }
  return fmt::format("{}", fmt::join(words, " or "));
}

/// What the tile does, but for who stands on it.
std::string effects_of(const Tile& tile) {
  Phrases effects;
  const auto add = [&](bool holds, std::string effect) {
    if (holds) effects.push_back(std::move(effect));
  };
  DirectionSet arrow;
  if (tile.arrow) arrow.insert(*tile.arrow);
  const std::string item = printable(tile.item);
  add(tile.goal, "a goal");
  add(tile.target, "a target for a crate");
  add(tile.solid, "nothing can enter it");
  add(tile.stops_pieces, "only crates can enter it");
  add(tile.stops_crates, "crates cannot enter it");
  add(tile.has(Feature::Breakable), "it stops a piece, and breaks if that piece was sliding");
  add(tile.has(Feature::Door),
      fmt::format("a piece at rest beside it can open it with a {}, which it {}", item,
                  tile.spends ? "uses up" : "keeps"));
  add(tile.slippery, "a piece slides on across it");
  add(tile.deadly, "entering it loses the game");
  add(tile.fills, "a crate that enters it is gone, and makes it safe");
  add(tile.deadly && !tile.fills, "a crate that enters it is gone");
  add(tile.damage > 0, fmt::format("entering it does {} damage", tile.damage));
  add(tile.heal > 0, fmt::format("entering it heals {}", tile.heal));
  add(tile.cost > 0, fmt::format("entering it costs {}", tile.cost));
  add(tile.has(Feature::Gives), "the first piece to enter it takes a " + item);
  add(tile.has(Feature::Gem), "the first piece to enter it takes a gem");
  add(tile.has(Feature::Crumbles), "it becomes a pit once a piece has left it");
  add(tile.has(Feature::Portal),
      "it sends a piece to the other cell with this character, if that is free");
  add(!arrow.empty(), "it sends a piece on " + words_for(arrow));
  add(tile.enter != DirectionSet::all(), "it can only be entered going " + words_for(tile.enter));
  add(!tile.fence.empty(),
      "a fence bars the way between it and the next cell " + words_for(tile.fence));
  add(!tile.gate.empty(), fmt::format("nothing can enter it while the signal {} is {}",
                                      quote(tile.gate), tile.inverted ? "on" : "off"));
  add(!tile.flips.empty(), "a piece that enters it flips the signal " + quote(tile.flips));
  add(!tile.plate.empty(),
      fmt::format("while a piece or crate is on any such cell, the signal {} is reversed",
                  quote(tile.plate)));
  add(tile.fire,
      "it burns, which loses the game for a piece on it, and after each move fire spreads one "
      "cell");
  add(tile.fireproof, "it never burns");
  if (tile.on_leave) add(true, "it becomes " + quote(*tile.on_leave) + " when a piece leaves it");
  if (tile.on_tick) add(true, "it becomes " + quote(*tile.on_tick) + " after each move");
  return effects.empty() ? "plain floor" : fmt::format("{}", fmt::join(effects, "; "));
}

class Prompt {
 public:
  explicit Prompt(const Game& game)
      : game_(game), level_(game.level()), rules_(level_.rules()), state_(game.record().state) {}

  std::string write() {
    std::string rows;
    for (Cell cell = 0; cell < level_.board().size(); ++cell) {
      rows += sign_of(cell);
      if (level_.board().point_of(cell).x + 1 == level_.board().width()) rows += '\n';
    }
    for (const TileId id : level_.tiles_possible().subspan(level_.tiles_used().size()))
      sign_for(to_utf8(rules_.tiles[id].symbol), effects_of(rules_.tiles[id]));
    add_aim();
    add_pieces();
    add_moves();
    return fmt::format(
        "A puzzle on a grid of {} and {}. The first row is the top.\n\n{}\n{}\n\n{}\n",
        count_of(level_.board().height(), "row"), count_of(level_.board().width(), "column"), rows,
        fmt::join(legend_, "\n"), fmt::join(lines_, "\n"));
  }

 private:
  std::string sign_of(Cell cell) {
    const Tile tile = tile_shown(level_, state_, cell);
    const Sign sign = sign_at(level_, state_, cell);
    std::vector<std::pair<Tile, std::string>>& known = described_[sign.text];
    for (const auto& [other, text] : known) {
      if (other == tile) return text;
    }
    std::string meaning = effects_of(tile);
    if (tile.start) meaning = "you, on this ground: " + meaning;
    if (tile.crate) meaning = "a crate, on this ground: " + meaning;
    if (tile.helper) meaning = fmt::format("helper {}, on this ground: {}", sign.text, meaning);
    if (tile.has(Feature::Portal)) meaning += fmt::format(" (pair {})", quote(tile.symbol));
    return known.emplace_back(tile, sign_for(sign.text, meaning)).second;
  }

  /// Each meaning has one character of its own, which is never a space.
  std::string sign_for(std::string wanted, const std::string& meaning) {
    if (const auto known = signs_.find(meaning); known != signs_.end()) return known->second;
    const auto is_taken = [&] {
      return std::ranges::any_of(signs_, [&](const auto& one) { return one.second == wanted; });
    };
    if (wanted == " ") wanted = "-";
    if (wanted.size() > 1 && wanted.front() >= '0' && wanted.front() <= '9') wanted = "a";
    for (char32_t spare = U'a'; is_taken(); spare = spare == U'z' ? U'\u0100' : spare + 1)
      wanted = to_utf8(spare);
    legend_.push_back(wanted + "  " + meaning);
    return signs_[meaning] = wanted;
  }

  void add(bool holds, std::string line) {
    if (holds) lines_.push_back(std::move(line));
  }

  void add_aim() {
    Phrases aims;
    if (rules_.win.gems && gems_left(level_, state_) > 0)
      aims.emplace_back("every gem must be taken");
    if (rules_.win.targets && level_.target_count() > 0)
      aims.emplace_back("every target must hold a crate");
    if (rules_.win.goal) {
      aims.emplace_back(rules_.edge == Edge::Exit
                            ? "you must leave the grid, or end a move on a goal"
                            : "you must end a move on a goal");
    }
    add(!aims.empty(), fmt::format("To win, {}.", fmt::join(aims, ", and ")));
    constexpr std::array totals{"fewest moves", "fewest cells entered", "least damage",
                                "fewest pushes", "least cost"};
    add(true,
        fmt::format("The best win has the {}{}.",
                    totals.at(static_cast<std::size_t>(rules_.minimize)),
                    rules_.minimize == Objective::Moves ? "" : ", and then the fewest moves"));
    if (rules_.max_moves)
      add(true, fmt::format("You have at most {}.",
                            count_of(*rules_.max_moves - game_.record().cost.moves, "move")));
    add(true, rules_.edge == Edge::Fall
                  ? "Going over the edge of the grid loses the game."
                  : fmt::format("The edge of the grid is a wall{}.",
                                rules_.edge == Edge::Exit ? ", until leaving would win" : ""));
  }

  void add_pieces() {
    if (rules_.lives && level_.has([](const Tile& tile) { return tile.damage > 0; })) {
      add(true, fmt::format("You have {} of at most {} lives. Damage takes lives, and losing the "
                            "last loses the game.",
                            state_.lives, *rules_.lives));
    }
    for (const auto& [item, count] : game_.items())
      add(count > 0, fmt::format("You hold {} of the item {}.", count, quote(item)));
    for (std::size_t signal = 0; signal < level_.signals().size(); ++signal) {
      add(true, fmt::format("Unless something reverses it, the signal {} is now {}.",
                            quote(level_.signals()[signal]),
                            (state_.switched >> signal & 1U) != 0 ? "on" : "off"));
    }
    constexpr std::array travels{"moves one cell, and on across cells where a piece would slide",
                                 "moves one cell", "slides until something stops it"};
    add(!state_.crates.empty(),
        fmt::format("A piece at rest that moves into a crate pushes it, and {}. The crate {}. It "
                    "cannot be pulled, or push another.",
                    rules_.push == Push::Follow ? "follows it" : "stays where it is",
                    travels.at(static_cast<std::size_t>(rules_.crate_travel))));
    add(!state_.helpers.empty(),
        "Helpers are pieces that move as you do, and pieces stop each other. Write 1:U to move "
        "helper 1 up.");
  }

  void add_moves() {
    for (std::size_t index = 0; index < rules_.movement.size(); ++index) {
      const MoveKind& kind = rules_.movement[index];
      Phrases steps;
      for (const Offset step : kind.steps) steps.push_back(to_string({Move(step)}));
      std::string line = fmt::format("Moves: {}.", fmt::join(steps, ", "));
      if (kind.most_legs > 1)
        line += fmt::format(" One move makes such a step {} to {} times, written as in Rx{}.",
                            kind.least_legs, kind.most_legs, kind.most_legs);
      if (kind.uses)
        line += fmt::format(" You can make {} of these.", *kind.uses - state_.used.at(index));
      if (rules_.minimize == Objective::Cost) line += fmt::format(" Each costs {}.", kind.cost);
      add(true, line);
      add(std::ranges::any_of(kind.steps, &Offset::is_jump),
          "Brackets are one jump: [2UL] lands two rows up and one column left.");
      add(std::ranges::any_of(kind.steps, &Offset::is_wait), "W waits.");
    }
    if (const auto& turns = rules_.turns) {
      const auto price = [](std::optional<std::int64_t> cost) {
        return cost ? fmt::format("adds {} to the cost", *cost) : "is not allowed";
      };
      add(true, fmt::format("You face the way of your last move. Going straight on {}, a quarter "
                            "turn {}, and turning back {}.",
                            price(turns->straight), price(turns->quarter), price(turns->back)));
      if (state_.facing) add(true, fmt::format("You now face {}.", letter_of(*state_.facing)));
    }
    add(true,
        "U, D, L and R are up, down, left and right. A move that is blocked at once is not "
        "allowed.");
    add(true, "Answer with only the moves, in order, with spaces between them.");
  }

  const Game& game_;
  const Level& level_;
  const Rules& rules_;
  const State& state_;
  /// By meaning.
  std::map<std::string, std::string> signs_;
  /// By a cell's usual sign, the tiles that have been put into words, and their signs here.
  std::map<std::string, std::vector<std::pair<Tile, std::string>>> described_;
  Phrases legend_;
  Phrases lines_;
};

}  // namespace

std::string to_prompt(const Game& game) {
  if (game.level().board().size() > maximum::picture_cells)
    throw InputError(fmt::format("a prompt shows at most {} cells", maximum::picture_cells));
  if (game.standing() != Standing::Playing)
    throw InputError(
        fmt::format("the game is over ({}), so there is nothing to ask", name_of(game.standing())));
  return Prompt(game).write();
}

}  // namespace tilesolve
