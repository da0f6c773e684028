// Plays a puzzle in JavaScript for the searches. src/puzzle-player.ts keeps its states, and they
// are known here by number. The calls for each state are plain imports, since `val` would take
// longer than most moves do.
#include <cmath>
#include <vector>

#include <emscripten/em_js.h>

#include "common/hints.hpp"
#include "play/call.hpp"
#include "shared/host.hpp"

// clang-format off
EM_JS(double, ask_player, (int question, unsigned state), {
  return Module["host"].player.answer(question, state);
});
EM_JS(void, take_moves, (double* into, unsigned count), {
  const moves = Module["host"].player.moves;
  for (let i = 0; i < count; ++i) HEAPF64[(into >>> 3) + i] = moves[i];
});
// clang-format on

namespace tilesolve::js {
namespace {

/// As in src/puzzle-player.ts.
enum class Question : std::uint8_t {
  Start,
  Moves,
  IsWon,
  LowerBound,
  Estimate,
  Describe,
  Name,
  Bytes
};

std::string text_of_player() { return host()["player"]["text"].as<std::string>(); }

/// NaN is a failure. The player's text then has the mistake, or is empty if the user's code threw.
double ask(Question question, std::uint64_t subject = 0) {
  const double answer = ask_player(static_cast<int>(question), static_cast<unsigned>(subject));
  if (!std::isnan(answer)) return answer;
  if (std::string mistake = text_of_player(); !mistake.empty())
    throw PuzzleError(std::move(mistake));
  throw InputError("the puzzle's code threw");
}

class ScriptCode final : public PuzzleCode {
 public:
  explicit ScriptCode(const Json& request)
      : has_lower_bound_(request.at("hasLowerBound")), has_estimate_(request.at("hasEstimate")) {}

  std::vector<std::uint64_t> start() override {
    return {static_cast<std::uint64_t>(ask(Question::Start))};
  }
  void list_moves(const std::uint64_t* state, MoveList& moves) override {
    const auto count = static_cast<unsigned>(ask(Question::Moves, *state));
    if (listed_.size() < count) listed_.resize(count);
    take_moves(listed_.data(), count);
    for (std::size_t at = 0; at < count; at += 3) {
      const auto name = static_cast<std::uint32_t>(listed_[at]);
      // Both sides number the names as they first come, but a route to replay is numbered before.
      while (name >= names_.size()) {
        ask(Question::Name, names_.size());
        names_.push_back(moves.number_of(text_of_player()));
      }
      *moves.add(names_[name], static_cast<std::int64_t>(listed_[at + 2])) =
          static_cast<std::uint32_t>(listed_[at + 1]);
    }
  }
  bool is_won(const std::uint64_t* state) override { return ask(Question::IsWon, *state) != 0; }
  std::optional<double> lower_bound(const std::uint64_t* state) override {
    return has_lower_bound_ ? std::optional(ask(Question::LowerBound, *state)) : std::nullopt;
  }
  std::optional<double> estimate(const std::uint64_t* state) override {
    return has_estimate_ ? std::optional(ask(Question::Estimate, *state)) : std::nullopt;
  }
  std::string describe(const std::uint64_t* state) override {
    ask(Question::Describe, *state);
    return text_of_player();
  }
  std::uint64_t bytes_held() override { return static_cast<std::uint64_t>(ask(Question::Bytes)); }

 private:
  bool has_lower_bound_;
  bool has_estimate_;
  /// For each move: its name, its state and its cost.
  std::vector<double> listed_;
  /// By the player's number for a name, the list's.
  std::vector<std::uint32_t> names_;
};

Reply report_on_puzzle(const Call& call) {
  const Json& request = call.request;
  NamedPuzzle entry{request.at("name"),
                    Puzzle(Puzzle::Source([&] { return std::make_unique<ScriptCode>(request); })),
                    bindings::fields_to_expect(request.at("expect"))};
  const std::string job = request.at("job");
  if (job == "hint") entry.puzzle.plans = bindings::plans_for(request.at("key"));
  bindings::LimitOptions given = call.limit_options();
  // The states are on JavaScript's heap, which ends the program if it fills.
  constexpr double usual_mebibytes = 1024;
  given.mebibytes = given.mebibytes.value_or(usual_mebibytes);
  Limits limits = bindings::limits_of(given);
  if (job == "solve" || job == "decide" || job == "hint")
    limits.on_progress = call.progress_listener();
  std::string report = bindings::report_on(job, entry, request.at("moves"), call.options, limits);
  return job == "dot" ? Reply::written("", std::move(report)) : Reply::written(std::move(report));
}

[[gnu::constructor]] void add_puzzle_command() { commands().emplace("puzzle", report_on_puzzle); }

}  // namespace
}  // namespace tilesolve::js
