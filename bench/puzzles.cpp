// A puzzle in the user's own code, beside the search that its author would write.
#include <algorithm>
#include <sstream>
#include <unordered_set>

#include <fmt/format.h>
#include <malloc.h>

#include "../examples/puzzles/rush_hour.hpp"
#include "benchmarks.hpp"
#include "measure.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "tilesolve/puzzle.hpp"

namespace tilesolve::bench {
namespace {

template <typename Rules>
std::int64_t plain_search(const Rules& rules) {
  struct Node {
    RushHour::State state;
    int parent;
    int move;
  };
  std::unordered_set<RushHour::State> seen{rules.start()};
  std::vector<Node> queue{{rules.start(), -1, 0}};
  for (std::size_t at = 0; at < queue.size(); ++at) {
    const RushHour::State state = queue[at].state;
    if (rules.is_won(state)) {
      MoveNames backwards;
      for (; at != 0; at = static_cast<std::size_t>(queue[at].parent))
        backwards.push_back(rules.name_of(queue[at].move));
      return std::ssize(backwards);
    }
    rules.moves(state, [&](int move, RushHour::State next) {
      if (seen.insert(next).second) queue.push_back({next, static_cast<int>(at), move});
    });
  }
  return -1;
}

template <typename Rules>
std::int64_t our_search(const Rules& rules) {
  const PuzzleOutcome outcome = solve(rules);
  return outcome.status == Status::Solved ? outcome.cost.moves : -1;
}

std::size_t heap_in_use() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

/// Looks at the heap now and then.
struct WatchedRushHour : RushHour {
  std::size_t* most;

  void moves(State state, auto add) const {
    if (state % 251 == 0) *most = std::max(*most, heap_in_use());
    RushHour::moves(state, add);
  }
};

std::string random_jam(Random& random, int cars) {
  std::string board(36, '.');
  board.replace(12, 2, "AA");
  for (char letter = 'B'; letter < 'A' + cars;) {
    const std::size_t stride = random.percent(50) ? 1 : 6;
    const std::size_t length = random.percent(75) ? 2 : 3;
    const std::size_t lane = random.below(6) * (7 - stride);
    const std::size_t first = lane + random.below(7 - length) * stride;
    bool is_free = lane != 12;
    for (std::size_t i = 0; i < length; ++i) is_free = is_free && board[first + i * stride] == '.';
    for (std::size_t i = 0; is_free && i < length; ++i) board[first + i * stride] = letter;
    if (is_free || random.percent(2)) ++letter;
  }
  return board;
}

std::vector<RushHour> jams_of(std::size_t count, int cars, std::uint64_t fewest_states) {
  Random random(28);
  std::vector<RushHour> jams;
  while (jams.size() < count) {
    const RushHour jam(random_jam(random, cars));
    if (solve(jam).nodes >= fewest_states) jams.push_back(jam);
  }
  return jams;
}

void compare(const std::string& name, const std::vector<RushHour>& jams) {
  const auto on_each = [&](auto search) {
    return call([&jams, search] {
      std::string answers;
      for (const RushHour& jam : jams) answers += fmt::format("{} ", search(jam));
      return answers;
    });
  };
  race(name, "unordered_set BFS", on_each(plain_search<RushHour>), on_each(our_search<RushHour>));
  const auto heap_for = [&](auto search) {
    std::size_t sum = 0;
    for (const RushHour& jam : jams) {
      const std::size_t before = heap_in_use();
      std::size_t most = before;
      search(WatchedRushHour{jam, &most});
      sum += most - before;
    }
    return static_cast<double>(sum);
  };
  fmt::print("    in {:.2f} of its memory\n",
             heap_for(our_search<WatchedRushHour>) / heap_for(plain_search<WatchedRushHour>));
}

}  // namespace

void bench_puzzles(const Files& files) {
  for (const std::filesystem::path file : files) {
    std::vector<RushHour> jams;
    std::istringstream words(read_file(file));
    for (std::string board; words >> board;) {
      if (board.size() == 36) jams.emplace_back(board);
    }
    compare(file.filename(), jams);
  }
  if (!files.empty()) return;
  compare("Rush Hour, 100 boards of 1,000 states or more", jams_of(100, 12, 1000));
  compare("Rush Hour, 5 boards of 50,000 states or more", jams_of(5, 12, 50'000));
}

}  // namespace tilesolve::bench
