// The searches that a game needs.
#include "common/hints.hpp"

#include "play/values.hpp"

namespace tilesolve::js {
namespace {

/// A level is not made into a game, which would take as long as a small search.
Reply solve_level(const Call& call) {
  const Level level = call.level().level;
  const Limits limits = call.watched_limits();
  const bool is_game = call.request.contains("position");
  return Reply::written(to_json(
      "level", level, is_game ? solve(game_at(call, level), limits) : solve(level, limits)));
}

Reply find_hint(const Call& call) {
  Game game = game_of(call);
  game.plans = bindings::plans_for(0);
  const Outcome outcome = hint(game, call.watched_limits());
  return Reply::written(to_json("level", game.level(), outcome),
                        bindings::next_move(game.level(), outcome).value_or(""));
}

Reply decide_game(const Call& call) {
  return Reply::written(bindings::report_decision("level", game_of(call), call.watched_limits()));
}

Reply value_moves(const Call& call) {
  return Reply::written(bindings::values_json(move_values(game_of(call), call.limits())));
}

[[gnu::constructor]] void add_hint_commands() {
  commands().insert({{"solve", solve_level},
                     {"hint", find_hint},
                     {"decide", decide_game},
                     {"moveValues", value_moves}});
}

}  // namespace
}  // namespace tilesolve::js
