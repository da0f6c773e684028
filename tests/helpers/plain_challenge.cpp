#include "helpers/plain_challenge.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "helpers/brute_force.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve::test {
namespace {

struct Option {
  PlainState state;
  Moves moves;
  Par cost;
  /// Breaks ties: the cell of the hero before the last move, and that move's place among all.
  std::pair<Cell, std::size_t> place;
  bool is_step = false;
};

/// Unlike the state's own key, it tells helpers apart.
std::string exact_key(const PlainState& state) {
  std::string key = state.key();
  for (const Cell cell : state.pieces) key += ',' + std::to_string(cell);
  return key;
}

std::string key_without_hero(PlainState state) {
  state.pieces[0] = 0;
  return exact_key(state);
}

class PlainPlayer {
 public:
  explicit PlainPlayer(const Level& level)
      : level_(level), game_(level), par_from_(brute_force_pars(level)) {}

  Challenge run() {
    for (PlainState state = game_.first_state(); !game_.has_won(state);) state = take_turn(state);
    return challenge_;
  }

 private:
  PlainState take_turn(const PlainState& state) {
    const auto made = std::ssize(challenge_.route);
    const auto par_after = [&](const Option& one) {
      return par_from_(one.state, made + one.cost.second);
    };
    const auto is_right = [&, par = par_from_(state, made)](const Option& one) {
      const auto rest = par_after(one);
      return rest && Par(rest->first + one.cost.first, rest->second + one.cost.second) == par;
    };
    const auto look_of = [&](const Option& one) {
      const Par look = look_at(one.state);
      return Par(look.first, look.second + one.cost.second);
    };
    std::vector<Option> options = options_from(state);
    std::ranges::sort(options, {},
                      [&](const Option& one) { return std::pair(look_of(one), one.place); });
    const Option right = *std::ranges::find_if(options, is_right);
    for (const Option& option : options) {
      const bool looks_good =
          look_of(option) < look_of(right) ||
          (look_of(option) == look_of(right) && look_at(option.state) < look_at(state));
      const bool is_in_time =
          made + option.cost.second <= level_.rules().max_moves.value_or(INT64_MAX);
      const bool goes_back =
          turns_.contains(exact_key(option.state)) || walked_.contains(exact_key(option.state));
      if (looks_good && is_in_time && !option.is_step && !goes_back && !is_right(option))
        challenge_.tempting.push_back({challenge_.route.size(), option.moves, !par_after(option)});
    }
    challenge_.route.insert(challenge_.route.end(), right.moves.begin(), right.moves.end());
    turns_.insert(exact_key(state));
    if (key_without_hero(state) != key_without_hero(right.state)) walked_.clear();
    return right.state;
  }

  [[nodiscard]] bool is_step(const PlainState& before, Move there) const {
    const Board& board = level_.board();
    PlainState state = before;
    for (const Move move : {there, Move(opposite(there.direction), there.piece)}) {
      if (there.legs > 1 || std::ranges::count(moves_, move) == 0) return false;
      const Point next = board.point_of(state.pieces[move.piece]) + move.direction;
      PlainState expected = state;
      expected.pieces[move.piece] = board.cell_at(next);
      const std::optional<Cost> cost = game_.play(state, move);
      if (!cost) return false;
      const std::int64_t paid = level_.rules().minimize == Objective::Cost ? 1 : cost->cost;
      if (cost != Cost{.moves = 1, .distance = 1, .cost = paid} || game_.has_won(state) ||
          exact_key(state) != exact_key(expected))
        return false;
    }
    return true;
  }

  std::vector<Option> options_from(const PlainState& first) {
    std::vector<Option> walks{{first}};
    std::map<std::string, Par> walk_costs{{exact_key(first), {}}};
    std::map<std::string, Option> cheapest;
    for (std::size_t at = 0; at < walks.size(); ++at) {
      for (std::size_t move = 0; move < moves_.size(); ++move) {
        Option next = walks[at];
        next.place = {next.state.pieces[0], move};
        next.is_step = is_step(next.state, moves_[move]);
        const auto cost = game_.play(next.state, moves_[move]);
        if (!cost) continue;
        next.moves.push_back(moves_[move]);
        next.cost = {next.cost.first + (*cost)[level_.rules().minimize], next.cost.second + 1};
        if (next.is_step && first.pieces.size() == 1) {
          if (walk_costs.emplace(exact_key(next.state), next.cost).second) walks.push_back(next);
          continue;
        }
        Option& known = cheapest.emplace(exact_key(next.state), next).first->second;
        if (std::tie(next.cost, next.place) < std::tie(known.cost, known.place)) known = next;
      }
    }
    for (const auto& [key, cost] : walk_costs) walked_.insert(key);
    std::vector<Option> options;
    for (const auto& [key, option] : cheapest) {
      if (!walk_costs.contains(key) || option.cost < walk_costs[key]) options.push_back(option);
    }
    return options;
  }

  /// The aims that are left, and the distance.
  [[nodiscard]] Par look_at(const PlainState& state) const {
    const Board& board = level_.board();
    const WinConditions& win = level_.rules().win;
    const auto nearest = [&](Cell from, auto test) {
      std::set<std::int64_t> distances;
      for (Cell cell = 0; cell < board.size(); ++cell) {
        if (!test(cell)) continue;
        distances.insert(std::abs(board.point_of(cell).x - board.point_of(from).x) +
                         std::abs(board.point_of(cell).y - board.point_of(from).y));
      }
      return distances.empty() ? 0 : *distances.begin();
    };
    const auto has_gem = [&](Cell cell) { return win.gems && game_.has_gem(state, cell); };
    const auto has_loose_crate = [&](Cell cell) {
      return state.is(cell, PlainState::Crate) && !level_.tile_at(cell).target;
    };
    Par look{0, nearest(state.pieces[0], has_gem)};
    for (Cell cell = 0; cell < board.size(); ++cell) {
      if (has_gem(cell)) ++look.first;
      if (!win.targets || !level_.tile_at(cell).target || state.is(cell, PlainState::Crate))
        continue;
      look = {look.first + 1, look.second + nearest(cell, has_loose_crate)};
    }
    if (look.first > 0 || !win.goal || state.has_left) return look;
    const auto to_goal =
        nearest(state.pieces[0], [&](Cell cell) { return level_.tile_at(cell).goal; });
    if (level_.rules().edge != Edge::Exit) return {0, to_goal};
    const auto [x, y] = board.point_of(state.pieces[0]);
    const int to_exit = 1 + std::min({x, y, board.width() - 1 - x, board.height() - 1 - y});
    const bool has_goal = level_.tile_at(level_.first_goal()).goal;
    return {0, has_goal ? std::min<std::int64_t>(to_goal, to_exit) : to_exit};
  }

  const Level& level_;
  PlainGame game_;
  Moves moves_ = game_.all_moves();
  ParFrom par_from_;
  /// The states at earlier turns, and those in walking reach since the board last changed.
  std::set<std::string> turns_;
  std::set<std::string> walked_;
  Challenge challenge_;
};

}  // namespace

Challenge plain_challenge(const Level& level) { return PlainPlayer(level).run(); }

std::vector<TileId> plain_needed_mechanics(const Level& level) {
  const Truth truth = brute_force(level);
  std::vector<TileId> needed;
  for (const TileId id : level.tiles_used()) {
    const Tile& old = level.rules().tiles[id];
    if (!is_mechanic(old)) continue;
    const bool is_on_ice = level.rules().tiles[ground_of(level).value_or(id)].slippery;
    auto rules = std::make_shared<Rules>(level.rules());
    const TileId plain =
        rules->define({.symbol = U'?',
                       .start = old.start,
                       .goal = old.goal,
                       .slippery = is_on_ice && !old.is_ground() && (old.slippery || !old.goal)});
    Board board = level.board();
    for (Cell cell = 0; cell < board.size(); ++cell) {
      if (board[cell] == id) board[cell] = plain;
    }
    try {
      const Truth without = brute_force(Level(rules, board));
      if (without.is_solvable && Par(without.total, without.moves) == Par(truth.total, truth.moves))
        continue;
    } catch (const InputError& error) {
      if (!error.cause().starts_with("the board has no")) throw;
    }
    needed.push_back(id);
  }
  return needed;
}

}  // namespace tilesolve::test
