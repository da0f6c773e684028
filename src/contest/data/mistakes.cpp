#include "contest/data/mistakes.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "contest/data/models.hpp"
#include "contest/marking.hpp"

namespace tilesolve::contest {
namespace {

bool is_block(const Tile& tile) { return tile.feature == Feature::Breakable; }
bool is_start(const Tile& tile) { return tile.start; }
bool is_goal(const Tile& tile) { return tile.goal; }
bool is_deadly(const Tile& tile) { return tile.deadly; }
bool is_door(const Tile& tile) { return tile.has(Feature::Door); }
bool keeps_key(const Tile& tile) { return is_door(tile) && !tile.spends; }
bool takes_key(const Tile& tile) { return is_door(tile) && tile.spends; }
bool is_slippery(const Tile& tile) { return tile.slippery; }
/// Whether the tile makes a game's state more than the piece's cell and lives.
bool changes(const Tile& tile) {
  return tile.has(Feature::Breakable | Feature::Gives | Feature::Gem | Feature::Crumbles) ||
         !tile.flips.empty() || tile.on_leave;
}
bool heals(const Tile& tile) { return tile.heal > 0; }
bool hurts(const Tile& tile) { return tile.damage > 0; }

RuleChange only_towards(std::vector<Direction> ways) {
  return [ways = std::move(ways)](Rules& rules) {
    for (Tile& tile : rules.tiles) {
      const DirectionSet before = std::exchange(tile.enter, {});
      for (const Direction way : ways) {
        if (before.contains(way)) tile.enter.insert(way);
      }
    }
  };
}

void swap_ends(Rules& rules) {
  for (Tile& tile : rules.tiles) std::swap(tile.start, tile.goal);
}

class Catalogue {
 public:
  explicit Catalogue(const InputSpace& space)
      : space_(space),
        problem_(space.problem()),
        rules_(*problem_.rules),
        piece_(problem_.words.piece) {}

  std::vector<Mistake> list() && {
    add_swaps();
    if (problem_.may_start_blocked) add_blocked_start();
    if (problem_.start_counts && counts_lives()) add_free_start();
    if (rules_.max_moves) add_move_limit();
    if (has(is_block)) add_blocks();
    if (has(is_slippery)) add_sliding();
    if (counts_lives()) add_lives();
    if (counts_lives() && has(heals)) add_healing();
    if (has(is_door)) add_doors();
    if (can_have(Thing::Crate) && rules_.minimize == Objective::Pushes) add_crates_once();
    // Where a facing, a time or uses are all the state, forgetting that is a mistake of its own.
    const bool moves_have_state = has_move_state(problem_);
    if (has_state() || (rules_.minimize != Objective::Moves && !moves_have_state)) {
      add_visited_once();
    } else if (wants_best() && !moves_have_state) {
      add_depth_first();
    }
    add_move_mistakes(problem_, mistakes_);
    if (has_four_moves()) add_directions();
    if (wants_best() && !has(is_block) && !has_other_movers() && has_four_moves() &&
        !moves_have_state && !has([](const Tile& tile) { return tile.fire || tile.on_leave; }))
      add_memo();
    if (wants_best() && has_four_moves() && is_wall_breaking_walk()) add_early_stop();
    add_miscounts();
    return std::move(mistakes_);
  }

 private:
  void add_swaps() {
    const InputFormat& format = space_.format();
    if (!space_.is_square() && !format.measured_height && !format.measured_width &&
        !format.floors && !format.fill && !space_.format().width.terms().empty() &&
        !space_.format().height.terms().empty()) {
      // The program reads the same cells, in rows of the other length.
      add(swapped_name, std::string(swapped_description),
          {misreading([](DataSet& set) { std::swap(set.width, set.height); })});
    }
    if (!space_.has_coordinates()) return;
    add("swapped-place", "the row and the column of each given place are swapped",
        {misreading([](DataSet& set) {
          for (Point& point : set.places) std::swap(point.x, point.y);
        })});
  }

  void add_blocked_start() {
    add("blocked-start",
        "the start's own cell is never tested, but no route begins on a solid or deadly one",
        {[&space = space_](DataSet set, const Level& level) {
          for (std::size_t index = 0; index < set.places.size(); ++index) {
            if (space.problem().placings[index].thing == Thing::Start &&
                find_lost_start(level) == LostStart::Blocked)
              set[set.places[index]] = space.palette().floor;
          }
          return solve_for(space.problem(), level_of(space.problem(), set),
                           {.nodes = most_model_nodes});
        }});
  }

  void add_free_start() {
    auto careless = std::make_shared<Problem>(problem_);
    careless->start_counts = false;
    add("start-is-free", "the start's own cell takes no lives, but it counts like any other",
        {[careless](const DataSet& set, const Level&) {
          return solve_for(*careless, level_of(*careless, set), {.nodes = most_model_nodes});
        }});
  }

  void add_move_limit() {
    add("limit-too-low", "the limit is off by one: the last move that is allowed is never tried",
        {under([](Rules& rules) { --*rules.max_moves; })});
    add("limit-too-high", "the limit is off by one: one move too many is allowed",
        {under([](Rules& rules) { ++*rules.max_moves; })});
    add("no-limit", "the limit on moves is ignored",
        {under([](Rules& rules) { rules.max_moves.reset(); })});
  }

  void add_blocks() {
    const RuleChange breakable =
        for_tiles(is_start, [](Tile& tile) { tile.feature = Feature::Breakable; });
    add("start-blocks",
        fmt::format("the start is treated as a block, but it is empty once the {} has left",
                    piece_),
        {under(breakable), under(for_tiles(is_start, [](Tile& tile) { tile.solid = true; })),
         under(for_tiles(is_start, [](Tile& tile) { tile.deadly = true; })),
         searching({.breaks_from_rest = is_start}, breakable)});
    add("blocks-never-break", "blocks never break, but one that is hit disappears",
        {under(for_tiles(is_block, [](Tile& tile) { tile.solid = true; }))});
    add("adjacent-block",
        fmt::format("the {} is thrown into an adjacent block, which is not allowed", piece_),
        {searching({.breaks_from_rest = is_block})});
  }

  void add_sliding() {
    const auto flip = for_tiles(is_goal, [](Tile& tile) { tile.slippery = !tile.slippery; });
    const Level level = level_of(problem_, space_.smallest());
    if (rules_.win.goal && level.tile_at(level.first_goal()).slippery) {
      add("pass-over-goal",
          fmt::format("passing over the goal wins, but the {} has to stop on it", piece_),
          {under(flip)});
    } else if (rules_.win.goal) {
      add("stop-on-goal",
          fmt::format("the {} has to stop on the goal, but passing over it is enough", piece_),
          {under(flip)});
    }
    if (rules_.edge == Edge::Fall) {
      add("edge-is-wall",
          fmt::format("the edge is treated as a wall, but a {} that leaves the board is lost",
                      piece_),
          {under([](Rules& rules) { rules.edge = Edge::Wall; })});
    }
  }

  void add_lives() {
    add("extra-life", "one life too many: the limit on what a route may cost is off by one",
        {under([](Rules& rules) {
          ++*rules.lives;
          for_tiles(heals, [](Tile& tile) { ++tile.heal; })(rules);
        })});
    add("missing-life", "one life too few: the limit on what a route may cost is off by one",
        {under([](Rules& rules) { --*rules.lives; })});
    // Leave this mistake out where its answer would always be yes, which tells nothing about the
    // program.
    if (problem_.needs_best || has(is_deadly))
      add("endless-lives", "lives never run out",
          {under([](Rules& rules) { rules.lives.reset(); })});
    if (has(is_deadly)) {
      add("deadly-only-hurts", "a deadly cell costs one life, but it takes them all",
          {under(for_tiles(is_deadly, [](Tile& tile) {
            tile.deadly = tile.fills = false;
            tile.damage = 1;
          }))});
    }
  }

  void add_healing() {
    add("no-refill", "lives are never restored: the limit is applied to the whole route",
        {under(for_tiles(heals, [](Tile& tile) { tile.heal = 0; }))});
    // The remaining mistakes apply only where every step costs a life.
    if (!has([](const Tile& tile) { return heals(tile) && hurts(tile); })) return;
    const auto harmless = [](Tile& tile) { tile.damage = 0; };
    add("late-refill", "one life too many at a refill, which must be reached alive",
        {under(for_tiles(heals, harmless))});
    add("late-exit", "one life too many at the goal, which must be reached alive",
        {under(for_tiles(is_goal, harmless))});
  }

  void add_doors() {
    // A series has one door for each key.
    const auto may_share_key = [&](const Tile& tile) {
      return keeps_key(tile) && !is_one_of(static_cast<char>(tile.symbol), space_.palette().series);
    };
    if (has(may_share_key)) {
      add("keys-used-up", "opening a door uses its key up, but a key may be used again",
          {under(for_tiles(is_door, [](Tile& tile) { tile.spends = true; }))});
    }
    if (has(takes_key)) {
      add("keys-kept", "a key opens any number of doors, but each door uses one up",
          {under(for_tiles(is_door, [](Tile& tile) { tile.spends = false; }))});
    }
    add("doors-stay-shut", "a door never opens, even with its key",
        {under(for_tiles(is_door, [](Tile& tile) { tile.solid = true; }))});
    add("doors-need-no-key", "a door opens without its key",
        {under(for_tiles(is_door, [](Tile& tile) {
          tile.set(Feature::Door, false);
          tile.spends = true;
        }))});
  }

  void add_visited_once() {
    std::vector<Model> models;
    for_each_order([&](const auto& directions) {
      using enum SearchBugs::Order;
      for (const SearchBugs::Order order : {Queue, Stack, Recursion}) {
        if (order != Queue && problem_.needs_best) continue;
        SearchBugs bugs{
            .order = order, .directions = directions, .forgets = SearchBugs::Forgets::AllButCell};
        models.push_back(searching(bugs));
        if (counts_lives() && has_move_state(problem_)) {
          models.push_back(searching(
              {.order = order, .directions = directions, .forgets = SearchBugs::Forgets::Lives}));
        }
        bugs.marks_fatal_cells = true;
        if (counts_lives()) models.push_back(searching(bugs));
      }
    });

    std::string text = "visited cells ignore the cost, but a later way into a cell may be cheaper";
    if (has_state())
      text = "visited cells ignore the rest of the board, but a cell is new once that has changed";
    if (has(is_door))
      text = "visited cells ignore keys, but a cell is worth entering again with more";
    if (counts_lives())
      text = "visited cells ignore lives, but a cell is worth entering again with more left";
    if (has(is_block))
      text = "visited cells ignore broken blocks, but a cell is new on a changed board";
    add("visited-once", text, std::move(models));
  }

  void add_crates_once() {
    std::vector<Model> models;
    for_each_order([&](const auto& directions) {
      models.push_back(searching({.order = SearchBugs::Order::Cheapest,
                                  .directions = directions,
                                  .visits_crates_once = true}));
    });
    add("visited-ignores-pusher",
        "visited states have only the cell of what is pushed, but it matters on which side the "
        "pusher is",
        std::move(models));
  }

  void add_depth_first() {
    std::vector<Model> models;
    for_each_order([&](const auto& directions) {
      for (const auto order : {SearchBugs::Order::Stack, SearchBugs::Order::Recursion})
        models.push_back(searching({.order = order, .directions = directions}));
    });
    add("depth-first",
        "the search is depth-first, and the first route that it finds is not the best",
        std::move(models));
  }

  void add_directions() {
    if (space_.is_corner_to_corner()) {
      add("right-and-down", "routes go only right and down, but the best may turn back",
          {under(only_towards({Direction::Right, Direction::Down}))});
    }
    std::vector<Model> models;
    for (const Direction missing : all_directions) {
      std::vector<Direction> ways(all_directions.begin(), all_directions.end());
      std::erase(ways, missing);
      models.push_back(under(only_towards(std::move(ways))));
    }
    add("missing-direction", "one of the four directions is never tried", std::move(models));
  }

  void add_memo() {
    std::vector<Memo> memos{Memo::RestByState};
    if (has_state())
      memos.insert(memos.end(), {Memo::RestByStateOffPath, Memo::RestByCell, Memo::ArrivalByCell});
    std::vector<Model> models;
    for_each_order([&](const auto& directions) {
      for (const Memo memo : memos) {
        models.emplace_back([=](const DataSet&, const Level& level) {
          return search_with_memo(memo, directions, level, most_model_nodes);
        });
      }
    });
    add("depth-first-memo",
        "a depth-first search keeps a memo, but what it finds at a cell depends on the way there",
        std::move(models));
    mistakes_.back().overlaps = true;  // A memo of cells alone is also "visited-once".
  }

  void add_early_stop() {
    std::vector<Model> models;
    for_each_order([&](const auto& directions) {
      for (const int spare : {0, 1}) {
        const SearchBugs bugs{.directions = directions, .goes_straight_with_lives_over = spare};
        models.push_back(searching(bugs));
        models.push_back(searching(bugs, swap_ends));
      }
    });
    add("early-stop",
        "the search stops once it can afford a straight way to the end, but a later state may be "
        "nearer",
        std::move(models));
  }

  void add_miscounts() {
    if (wants_best() && problem_.solved.prints(Objective::Moves) &&
        rules_.minimize == Objective::Moves) {
      add("count-too-low", "the count is off by one: every route is given as one too short",
          {miscounting([](Cost& cost, const Level&) { --cost.moves; })});
      add("count-too-high", "the count is off by one: every route is given as one too long",
          {miscounting([](Cost& cost, const Level&) { ++cost.moves; })});
    }
    if (problem_.solved.prints(rules_.minimize) && problem_.solved.prints_start() &&
        (rules_.minimize == Objective::Damage || rules_.minimize == Objective::Cost)) {
      add("start-not-counted", "the cost of the start's own cell is left out",
          {miscounting([](Cost& cost, const Level& level) {
            cost.damage -= level.tile_at(level.start()).damage;
            cost.cost -= level.tile_at(level.start()).cost;
          })});
    }
  }

  [[nodiscard]] Model under(RuleChange change) const {
    return solving_under(problem_, std::move(change));
  }

  /// Models a program that takes its input for another, which need not be within the limits.
  [[nodiscard]] Model misreading(void (*change)(DataSet&)) const {
    return [&space = space_, change](DataSet set, const Level&) {
      change(set);
      space.aim_numbers(set);
      if (find_number_fault(space.problem(), set.numbers) ||
          space.format().width(set.numbers) != set.width ||
          space.format().height(set.numbers) != set.height)
        return Outcome{};
      try {
        return solve_for(space.problem(), level_of(space.problem(), set),
                         {.nodes = most_model_nodes});
      } catch (const InputError&) {
        return Outcome{};  // What a program does on a board that is no level cannot be foretold.
      }
    };
  }

  static Model miscounting(void (*change)(Cost&, const Level&)) {
    return [change](const DataSet& set, const Level& level) {
      Outcome outcome = solve(level, test_limits(set));
      change(outcome.cost, level);
      return outcome;
    };
  }

  [[nodiscard]] bool counts_lives() const { return rules_.lives && has(hurts); }
  [[nodiscard]] bool can_have(Thing thing) const { return problem_.can_have(thing); }
  [[nodiscard]] bool wants_best() const {
    return problem_.needs_best && !problem_.solved.route_format().accepts_any;
  }
  [[nodiscard]] bool has_four_moves() const {
    return rules_.movement == straight_movement() && !problem_.input.floors;
  }
  [[nodiscard]] bool has_other_movers() const {
    return can_have(Thing::Crate) || can_have(Thing::Helper);
  }
  /// Whether the piece's cell is not all that a search has to remember.
  [[nodiscard]] bool has_state() const {
    return counts_lives() || has(changes) || can_have(Thing::Gem) || has_other_movers();
  }
  /// Whether a piece can walk anywhere as long as its lives last, and each data set gives those.
  [[nodiscard]] bool is_wall_breaking_walk() const {
    const auto is_more = [](const Tile& tile) {
      return !tile.is_simple() || is_barrier(tile) || tile.slippery || tile.damage > 1 ||
             heals(tile);
    };
    return counts_lives() && !problem_.rule_sums.empty() && rules_.minimize == Objective::Moves &&
           !has(is_more) && !can_have(Thing::Gem) && !has_other_movers();
  }

  [[nodiscard]] bool has(const std::function<bool(const Tile&)>& test) const {
    return has_tile(problem_, test);
  }

  void add(std::string_view name, std::string description, std::vector<Model> models) {
    mistakes_.push_back({name, std::move(description), std::move(models)});
  }

  const InputSpace& space_;
  const Problem& problem_;
  const Rules& rules_;
  const std::string& piece_;
  std::vector<Mistake> mistakes_;
};

}  // namespace

std::vector<Mistake> mistakes_of(const InputSpace& space) {
  return space.problem().has_rules ? Catalogue(space).list() : std::vector<Mistake>();
}

std::optional<std::string> foretell(const Problem& problem, const Instance& instance,
                                    Outcome outcome) {
  if (outcome.status == Status::Unknown ||
      (outcome.status == Status::Unsolvable && !problem.unsolvable))
    return std::nullopt;
  if (problem.solved.prints_route()) {
    if (problem.solved.route_format().accepts_any) outcome.cost = {.moves = 1};
    outcome.solution.resize(static_cast<std::size_t>(std::max<std::int64_t>(outcome.cost.moves, 0)),
                            Direction::Right);
  }
  std::string text;
  template_for(problem, outcome).write(instance, outcome, text);
  return gist_of(problem, text);
}

}  // namespace tilesolve::contest
