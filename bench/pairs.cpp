// Levels with each pair of mechanics, under each objective that they give a meaning, beside a plain
// search on the same step function.
#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "families.hpp"
#include "level_sets.hpp"
#include "measure.hpp"
#include "search/breadth_first_states.hpp"
#include "search/level/level_space.hpp"
#include "search/open_list.hpp"
#include "workloads.hpp"

namespace tilesolve::bench {
namespace {

struct Ingredient {
  std::string_view name;
  /// Drawn for the ground, beside twelve of floor and two of wall.
  std::string_view fill;
  /// Each is placed once.
  std::string_view things;
  std::string_view objective = "moves";
  std::string_view rules;
  /// A kind of move besides the straight steps.
  std::string_view kind;
};

constexpr std::array ingredients{
    Ingredient{"ice", "~~~~~~~~~~~~~~~~~~~~~~~~###", "", "distance"},
    Ingredient{"blocks", "BBB~~~~~~~~", "", "distance"},
    Ingredient{"spikes", "!!!!", "++", "damage"},
    Ingredient{"keys", "#", "KKKDDDD"},
    Ingredient{"gems", "", "********"},
    Ingredient{"cracks", "%%%%%%%%", "**"},
    Ingredient{"portals", "#", "@@"},
    Ingredient{"arrows", "^v<>", "", "distance"},
    Ingredient{"crates", "", "$$$::", "pushes"},
    Ingredient{"holes", "(((((", "$$$$*", "pushes"},
    Ingredient{"helpers", "", "&&"},
    Ingredient{"fences", "||__", ""},
    Ingredient{"switches", "[[]]", "//"},
    Ingredient{"plates", "[[", "==$$"},
    Ingredient{"one-way", "hw", "", "moves", "tiles.h = {enter = 'R'}\ntiles.w = {enter = 'U'}\n"},
    Ingredient{"jumps", "###", "", "moves", "", "{steps = 'knight', uses = 3}"},
    Ingredient{"diagonals", "###", "", "cost", "", "{steps = 'diagonal', cost = 2}"},
    Ingredient{"turning", "", "", "cost", "turns = {quarter = 3, back = 'never'}\n"},
    Ingredient{"fire", "#", "F", "moves", "tiles.F = {fire = true}\n"},
    Ingredient{"ticks", "ab", "", "moves",
               "tiles.a = {becomes = {tick = 'b'}}\n"
               "tiles.b = {deadly = true, becomes = {tick = 'a'}}\n",
               "{steps = 'wait'}"},
    Ingredient{"thick ice", "112222", "**", "moves",
               "tiles.1 = {becomes = {leave = '#'}}\ntiles.2 = {becomes = {leave = '1'}}\n"},
};

constexpr int levels_each = 4;
Limits one_second() { return {.time = Seconds(1)}; }
/// A level that both sides answer sooner says nothing of cliffs.
constexpr double least_seconds = 0.01;

std::optional<Score> breadth_first(LevelSpace& space) {
  for (BreadthFirstStates states(space); states.advance();) {
    const std::span<const Successor> moves = states.moves();
    if (std::ranges::any_of(moves, LevelSpace::wins))
      return Score{states.depth() + 1, states.depth() + 1};
    states.add(moves);
  }
  return std::nullopt;
}

std::optional<Score> dijkstra(LevelSpace& space, Objective objective) {
  struct Label {
    StateId state;
    bool has_won;
  };
  Budget& budget = space.budget();
  StateRegistry states(space.start().size(), budget);
  Array<Score> least(1, {}, budget);
  Array<Label> labels(1, {states.insert(space.start().data()).id, false}, budget);
  OpenList open(budget);
  for (open.push({}, 0); !open.empty();) {
    const Score score = open.least();
    const Label label = labels[open.pop()];
    if (label.has_won) return score;
    if (least[label.state] < score) continue;
    states.insert_each(space.expand(states[label.state]), [&](const Successor& move, auto next) {
      const Score sum{score.total + move.cost[objective], score.moves + 1};
      if (next.is_new) least.push_back(no_win);
      if (sum >= least[next.id]) return;
      open.push(least[next.id] = sum, static_cast<std::uint32_t>(labels.size()));
      labels.push_back({next.id, LevelSpace::wins(move)});
    });
  }
  return std::nullopt;
}

std::string text_of(std::optional<Score> best) {
  return best ? fmt::format("{} in {}", best->total, best->moves) : "unsolvable";
}

/// Both give an empty answer if they reach the limit.
std::string plain_answer(const Level& level) {
  std::string answer;
  run_within(one_second(), [&](Budget& budget) {
    const CompiledLevel game(level, initial_state(level), CompiledLevel::Detail::Full, budget);
    LevelSpace space(game, budget);
    const Objective objective = level.rules().minimize;
    answer =
        text_of(objective == Objective::Moves ? breadth_first(space) : dijkstra(space, objective));
  });
  return answer;
}

std::string our_answer(const Level& level) {
  const Outcome outcome = solve(level, one_second());
  if (outcome.status == Status::Unknown) return "";
  const Score score{outcome.cost[level.rules().minimize], outcome.cost.moves};
  return text_of(outcome.status == Status::Solved ? std::optional(score) : std::nullopt);
}

class Tally {
 public:
  /// `text` is saved if the plain search wins, so that the level can be profiled.
  void add(const std::string& name, const Level& level, const std::string& text = "") {
    if (has_won(level, initial_state(level))) return;
    const std::vector sides{call([&] { return our_answer(level); }),
                            call([&] { return plain_answer(level); })};
    ++levels_;
    const Usage ours = sides[0]();
    if (ours.cpu_seconds < least_seconds) return;
    ++slow_;
    Usage plain = sides[1]();
    if (!ours.output.empty() && !plain.output.empty() && ours.output != plain.output)
      throw std::runtime_error(name + ": the answers differ");
    unknown_ += ours.output.empty() ? 1 : 0;
    plain_unknown_ += plain.output.empty() ? 1 : 0;
    if (plain.output.empty() || plain.cpu_seconds > ours.cpu_seconds) return;

    const std::vector<Usage> usage = measure(sides, 2);
    const double ratio = usage[0].cpu_seconds / usage[1].cpu_seconds;
    if (!text.empty()) save(fmt::format("pair-{}.toml", levels_), text);
    losses_.emplace(ratio, fmt::format("{:<40}{:>6}{:>9.1f} ms, plain{:>8.1f} ms", name, levels_,
                                       1e3 * usage[0].cpu_seconds, 1e3 * usage[1].cpu_seconds));
  }

  void print() const {
    fmt::print(
        "  {} levels, of which {} take over 10 ms. Unknown: {} of those, and {} to the plain "
        "search.\n",
        levels_, slow_, unknown_, plain_unknown_);
    fmt::print("  The plain search wins on {}:\n", losses_.size());
    for (const auto& [ratio, line] : losses_) fmt::print("  {}{:>7.2f}x\n", line, ratio);
  }

 private:
  int levels_ = 0;
  int slow_ = 0;
  int unknown_ = 0;
  int plain_unknown_ = 0;
  std::multimap<double, std::string, std::greater<>> losses_;
};

void draw_levels(const Ingredient& one, const Ingredient& other, std::string_view objective,
                 Random& random, Tally& tally) {
  std::string rules = fmt::format("minimize = '{}'\n{}{}movement = [{{steps = 'straight'}}",
                                  objective, one.rules, other.rules);
  for (const std::string_view kind : {one.kind, other.kind})
    rules += kind.empty() ? "" : fmt::format(", {}", kind);
  rules += "]\n";
  const std::string fill = fmt::format("............##{}{}", one.fill, other.fill);
  const std::string things = fmt::format("SG{}{}", one.things, other.things);
  for (int round = 0; round < levels_each; ++round) {
    const int side = random.between(8, 15);
    const std::string text = level_file(rules, {mixed_map(random, side, side, fill, things)});
    tally.add(fmt::format("{} and {}, {}", one.name, other.name, objective),
              levels_in(read_levels(text)).front(), text);
  }
}

}  // namespace

void bench_pairs(const Files& files) {
  Tally tally;
  for (const std::filesystem::path file : files) {
    for (const NamedLevel& entry : open_levels(file).levels) tally.add(entry.name, entry.level);
  }
  Random random(1);
  for (const auto* one = ingredients.begin(); files.empty() && one != ingredients.end(); ++one) {
    for (const auto* other = one + 1; other != ingredients.end(); ++other) {
      // The rules allow turning only with straight steps.
      if (!one->kind.empty() && other->name == "turning") continue;
      for (const std::string_view objective :
           std::set<std::string_view>{"moves", one->objective, other->objective})
        draw_levels(*one, *other, objective, random, tally);
    }
  }
  tally.print();
}

}  // namespace tilesolve::bench
