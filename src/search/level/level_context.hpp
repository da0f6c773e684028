#pragma once

#include <memory>

#include "search/heuristic/heuristic.hpp"
#include "search/level/walks.hpp"

namespace tilesolve {

/// One level from one moment on, and all that searches of it share: the reduced game, its heuristic
/// and its walks. Each is built when first asked for, so a tuned engine pays for none of them.
/// Solving, counting, dead ends and trade-offs are passes over one such context.
class LevelContext {
 public:
  LevelContext(const Level& level, State root, Budget& budget)
      : level_(level), root_(std::move(root)), budget_(budget) {}
  LevelContext(const Level& level, Budget& budget)
      : LevelContext(level, initial_state(level), budget) {}

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const State& root() const { return root_; }
  [[nodiscard]] Budget& budget() const { return budget_; }

  const CompiledLevel& game() {
    if (!game_) {
      game_ =
          std::make_unique<CompiledLevel>(level_, root_, CompiledLevel::Detail::Reduced, budget_);
    }
    return *game_;
  }
  /// Ready to bound this total.
  Heuristic& heuristic(Objective total) {
    if (!heuristic_) heuristic_ = std::make_unique<Heuristic>(game(), budget_);
    heuristic_->prepare(total);
    return *heuristic_;
  }
  Walks& walks() {
    if (!walks_) walks_ = std::make_unique<Walks>(game(), budget_);
    return *walks_;
  }

 private:
  const Level& level_;
  State root_;
  Budget& budget_;
  std::unique_ptr<CompiledLevel> game_;
  std::unique_ptr<Heuristic> heuristic_;
  std::unique_ptr<Walks> walks_;
};

}  // namespace tilesolve
