#include "harness.hpp"
#include "report/narration.hpp"

namespace tilesolve::fuzz {

void read_input(std::string_view input) {
  static const Level level =
      read_map("S~B.!+v\n.K#D%*<\n@~~X^@G\n&$(/[=&\n", load_rules("standard"));
  const Moves moves = read_moves(input);
  if (moves.size() > 1000) return;  // Run lengths make millions, which would take all the time.
  const Replay record = replay(level, moves);
  describe_verdict(level, record);
  explain_route(level, std::span(moves).first(record.tried()), {});
  solve(level, query_after(level, moves), quick);
}

}  // namespace tilesolve::fuzz
