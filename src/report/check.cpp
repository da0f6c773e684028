#include "tilesolve/check.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "report/comparison.hpp"
#include "report/json_report.hpp"
#include "tilesolve/replay.hpp"

namespace tilesolve {
namespace {

/// Refuses to compare a total in which best solutions may differ: any but moves and the minimized.
void refuse_open_totals(const NamedLevel& entry) {
  const std::string_view minimized = name_of(entry.level.rules().minimize);
  for (const Expected& expected : entry.expect) {
    const bool may_differ = expected.field == "distance" || expected.field == "damage" ||
                            expected.field == "cost" ||
                            (expected.field == "pushes" && !entry.level.crates().empty());
    if (may_differ && expected.field != minimized) {
      throw InputError(
          expected.where,
          fmt::format("cannot compare {0}: with minimize = \"{1}\", best solutions may differ "
                      "in it. Remove it, or set minimize = \"{0}\"",
                      expected.field, minimized));
    }
  }
}

class LevelReferee : public Referee {
 public:
  LevelReferee(const Level& level, const Limits& limits) : level_(level), limits_(limits) {}

  [[nodiscard]] std::string minimized() const override {
    return std::string(name_of(level_.rules().minimize));
  }
  [[nodiscard]] std::string respell(const std::string& moves) const override {
    return to_string(level_, read_moves(moves));
  }
  [[nodiscard]] std::size_t count(const std::string& moves) const override {
    return read_moves(moves).size();
  }
  [[nodiscard]] Json totals_of_win(const std::string& text) const override {
    const Moves moves = read_moves(text);
    if (!has_all(moves)) return {};
    const Replay record = replay(level_, moves, Keep::LastMove);
    return record.verdict == Verdict::Wins ? cost_json(level_, record.cost) : Json();
  }
  [[nodiscard]] std::optional<bool> get_stuck(const std::string& moves) const override {
    const Moves way = read_moves(moves);
    return has_all(way) ? leads_to_dead_end(level_, way, limits_) : false;
  }

 private:
  /// Expected moves may name a helper or a kind of move that the level has since lost.
  [[nodiscard]] bool has_all(const Moves& moves) const {
    return std::ranges::all_of(moves, [&](Move move) {
      return move.piece <= level_.helpers().size() && kind_of(level_.rules(), move);
    });
  }

  const Level& level_;
  const Limits& limits_;
};

}  // namespace

Check check(const NamedLevel& entry, const Limits& limits, CheckOptions options) {
  refuse_open_totals(entry);
  return check_game(entry.level, entry.expect, limits, options, [&](const Analysis& analysis) {
    Json report = report_json(entry.name, entry.level, analysis);
    // A level with no crates does not report its pushes, but may expect that there are none.
    if (analysis.outcome.status == Status::Solved) report["pushes"] = analysis.outcome.cost.pushes;
    return compare(entry.expect, report, LevelReferee(entry.level, limits));
  });
}

}  // namespace tilesolve
