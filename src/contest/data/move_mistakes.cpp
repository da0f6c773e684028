// The classic mistakes of kinds of move, turning, fire and ticks.
#include <utility>

#include <fmt/format.h>

#include "contest/data/models.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

using Forgets = SearchBugs::Forgets;

bool burns(const Tile& tile) { return tile.fire; }
bool ticks(const Tile& tile) { return tile.on_tick.has_value(); }
bool has_uses(const MoveKind& kind) { return kind.uses.has_value(); }
bool has_range(const MoveKind& kind) { return kind.most_legs > 1; }

RuleChange for_kinds(bool (*test)(const MoveKind&), void (*change)(MoveKind&)) {
  return [=](Rules& rules) {
    for (MoveKind& kind : rules.movement.edit()) {
      if (test(kind)) change(kind);
    }
  };
}

/// Takes out the step with this index among all the steps, if the rules have so many.
RuleChange without_step(std::size_t index) {
  return [index](Rules& rules) {
    std::size_t left = index;
    std::vector<MoveKind>& kinds = rules.movement.edit();
    for (MoveKind& kind : kinds) {
      std::erase_if(kind.steps, [&](Offset step) { return !step.is_wait() && left-- == 0; });
    }
    std::erase_if(kinds, [](const MoveKind& kind) { return kind.steps.empty(); });
  };
}

/// The fire of one cell alone spreads, and that of the others is a wall.
Model with_one_fire(const Problem& problem, bool is_first) {
  return [&problem, is_first](const DataSet&, const Level& level) {
    std::vector<Cell> fires;
    level.for_each_cell(burns, [&](Cell cell) { fires.push_back(cell); });
    std::ranges::sort(fires);
    auto rules = std::make_shared<Rules>(level.rules());
    const TileId wall = rules->define({.symbol = U'█', .solid = true});
    Board board = level.board();
    for (const Cell cell : fires) {
      const bool is_kept = cell == (is_first ? fires.front() : fires.back());
      if (!is_kept && !level.tile_at(cell).start && !level.tile_at(cell).goal) board[cell] = wall;
    }
    return solve_for(problem, {std::move(rules), std::move(board)}, {.nodes = most_model_nodes});
  };
}

class MoveCatalogue {
 public:
  MoveCatalogue(const Problem& problem, std::vector<Mistake>& mistakes)
      : problem_(problem), rules_(*problem.rules), mistakes_(mistakes) {}

  void add_all() {
    if (has_tile(problem_, burns)) add_fire();
    if (rules_.turns) add_turns();
    if (has_tile(problem_, ticks)) {
      add_forgetting("visited-ignores-time", Forgets::Time,
                     "visited cells ignore the time, but a cell is new in another phase, so "
                     "waiting or coming back can pay");
    }
    if (std::ranges::any_of(rules_.movement, has_uses)) add_uses();
    if (std::ranges::any_of(rules_.movement, has_range)) add_ranges();
    if (rules_.movement != straight_movement() || problem_.input.floors) add_missing_steps();
  }

 private:
  void add_fire() {
    const std::string fire = printable(name_of(*std::ranges::find_if(rules_.tiles, burns)));
    add("fire-moves-second",
        fmt::format(
            "the {} moves second, but the {} cannot enter a cell that it reaches in the same turn",
            fire, problem_.words.piece),
        {[](const DataSet&, const Level& level) {
          const Level cold =
              changed(level, for_tiles(burns, [](Tile& tile) { tile.fire = false; }));
          return search_with_bugs({.order = SearchBugs::Order::Cheapest, .lagging_fire = &level},
                                  cold, most_model_nodes);
        }});
    add("fire-stays", fmt::format("the {} never spreads", fire),
        {under(for_tiles(burns, [](Tile& tile) {
          tile.fire = false;
          tile.deadly = true;
        }))});
    const bool has_one_fire =
        std::ranges::any_of(problem_.input.counts, [&](const SymbolCount& count) {
          return burns(problem_.tile_of(count.symbol)) && count.bounds.most == 1;
        });
    if (!has_one_fire) {
      add("one-fire",
          fmt::format("the {} spreads from only one cell, but a board may have several", fire),
          {with_one_fire(problem_, true), with_one_fire(problem_, false)});
    }
    const auto is_proof = [](const Tile& tile) { return tile.fireproof; };
    if (has_tile(problem_, is_proof)) {
      add("fireproof-burns",
          fmt::format("the {} spreads to cells that it should never reach", fire),
          {under(for_tiles(is_proof, [](Tile& tile) { tile.fireproof = false; }))});
    }
  }

  void add_turns() {
    add_forgetting(
        "visited-ignores-facing", Forgets::Facing,
        "visited cells ignore the facing, but a cell is new when it is entered from another side");
    if (rules_.facing) {
      add("any-first-facing",
          "the first move is never a turn, but the facing at the start is given",
          {under([](Rules& rules) { rules.facing.reset(); })});
      return;
    }
    std::vector<Model> models;
    for (const Direction facing : all_directions)
      models.push_back(under([facing](Rules& rules) { rules.facing = facing; }));
    add("fixed-first-facing", "the start has a facing, but the first move is free in any direction",
        std::move(models));
  }

  void add_uses() {
    add_forgetting("visited-ignores-uses", Forgets::Uses,
                   "visited cells ignore the jumps or other special moves that are left, but a "
                   "cell is worth entering again with more");
    add("extra-use", "a special move may be made once too often",
        {under(for_kinds(has_uses, [](MoveKind& kind) { ++*kind.uses; }))});
    add("missing-use", "the last special move that is allowed is never made",
        {under(for_kinds(has_uses, [](MoveKind& kind) { *kind.uses -= *kind.uses > 0 ? 1 : 0; }))});
  }

  void add_ranges() {
    // A range that the input gives may be 1 on some boards.
    const auto is_run = [](const MoveKind&) { return true; };
    add("run-too-long", "a run may be one cell too long",
        {under(for_kinds(rules_.movement.size() == 1 ? +is_run : has_range,
                         [](MoveKind& kind) { ++kind.most_legs; }))});
    add("run-too-short", "the longest run that is allowed is never tried",
        {under(for_kinds(has_range, [](MoveKind& kind) { --kind.most_legs; }))});
    if (rules_.minimize != Objective::Moves || rules_.turns) return;
    std::vector<Model> models;
    for_each_order([&](const auto& directions) {
      models.push_back(searching({.directions = directions, .stops_runs_at_visited = true}));
    });
    add("run-stops-at-visited", "a run stops at a visited cell, but the cells past it may be new",
        std::move(models));
  }

  void add_missing_steps() {
    std::size_t steps = problem_.input.floors ? 2 : 0;
    for (const MoveKind& kind : rules_.movement)
      steps += static_cast<std::size_t>(
          std::ranges::count_if(kind.steps, std::not_fn(&Offset::is_wait)));
    std::vector<Model> models;
    for (std::size_t index = 0; index < steps; ++index)
      models.push_back(under(without_step(index)));
    if (steps > 1) add("missing-direction", "one of the steps is never tried", std::move(models));
  }

  void add_forgetting(std::string_view name, Forgets forgets, std::string description) {
    std::vector<Model> models;
    for_each_order([&](const auto& directions) {
      using enum SearchBugs::Order;
      SearchBugs bugs{.directions = directions, .forgets = forgets};
      if (rules_.minimize == Objective::Moves) return models.push_back(searching(bugs));
      for (const SearchBugs::Order order : {Cheapest, CheapestByCell, FreeFirst, Relaxing}) {
        // Where steps cost too, a plain queue meets the shorter way first, and is hardly ever
        // wrong.
        if (order == Relaxing && !has_unit_turns()) continue;
        bugs.order = order;
        bugs.follows_ties = false;
        models.push_back(searching(bugs));
        // Following ties is enough where a turn costs one and nothing else costs at all.
        bugs.follows_ties = true;
        if (!has_unit_turns()) models.push_back(searching(bugs));
      }
    });
    add(name, std::move(description), std::move(models));
  }

  [[nodiscard]] bool has_unit_turns() const {
    return rules_.turns && rules_.turns->quarter == 1 &&
           std::ranges::all_of(rules_.movement,
                               [](const MoveKind& kind) { return kind.cost == 0; });
  }
  [[nodiscard]] Model under(RuleChange change) const {
    return solving_under(problem_, std::move(change));
  }
  void add(std::string_view name, std::string description, std::vector<Model> models) {
    mistakes_.push_back({name, std::move(description), std::move(models)});
  }

  const Problem& problem_;
  const Rules& rules_;
  std::vector<Mistake>& mistakes_;
};

}  // namespace

void add_move_mistakes(const Problem& problem, std::vector<Mistake>& mistakes) {
  MoveCatalogue(problem, mistakes).add_all();
}

bool has_move_state(const Problem& problem) {
  return problem.rules->turns || has_tile(problem, ticks) ||
         std::ranges::any_of(problem.rules->movement, has_uses);
}

}  // namespace tilesolve::contest
