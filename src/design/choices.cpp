#include "design/choices.hpp"

#include <algorithm>
#include <tuple>

namespace tilesolve {
namespace {

/// All but the pieces. It names every member, so that a new one does not compile until it is here.
auto rest_of(const State& state) {
  const auto& [cell, lives, changed, helpers, crates, filled, switched, facing, has_left, spread,
               phase, used, replaced] = state;
  return std::tie(lives, switched, changed, crates, filled, facing, has_left, spread, phase, used,
                  replaced);
}

}  // namespace

bool differ_only_in_cell(const State& one, const State& other, std::size_t piece) {
  for (std::size_t index = 0; index <= one.helpers.size(); ++index) {
    if (index != piece && one.cell_of(index) != other.cell_of(index)) return false;
  }
  return rest_of(one) == rest_of(other);
}

ChoiceLister::ChoiceLister(const Level& level, Budget& budget)
    : level_(level),
      budget_(budget),
      table_(level.rules()),
      walks_(level.board().size(), {}, budget),
      reached_(budget) {}

std::vector<Choice> ChoiceLister::list(const State& state) {
  for (const Cell cell : reached_) walks_[cell] = {};
  reached_.assign(1, state.cell);
  walks_[state.cell].steps = 0;
  before_ = state;

  std::vector<Choice> choices;
  choices.reserve(table_.size() * (1 + state.helpers.size()));
  for (std::size_t next = 0; next < reached_.size();) {  // It grows on the way.
    before_.cell = reached_[next++];
    std::size_t order = 0;
    table_.for_each_move(state.helpers.size(),
                         [&](Move move) { try_move(move, order++, choices); });
  }
  drop_repeats(choices);
  return choices;
}

void ChoiceLister::try_move(Move move, std::size_t order, std::vector<Choice>& choices) {
  after_ = before_;
  MoveResult result = play(level_, after_, move);
  budget_.spend(16 + result.cost.distance + std::ssize(after_.changed) / 8);
  if (!is_playable(result.ending)) return;

  const bool is_only_a_step = is_step(move, result);
  if (is_only_a_step && before_.helpers.empty()) {
    if (walks_[after_.cell].steps != unreached) return;
    walks_[after_.cell] = {walks_[before_.cell].steps + 1, move.direction};
    reached_.push_back(after_.cell);
    return;
  }
  result.cost += cost_of_walk(before_.cell);
  choices.push_back({before_.cell, move, order, after_, result.cost, is_only_a_step});
}

bool ChoiceLister::is_step(Move move, const MoveResult& result) {
  const auto is_plain = [&](const MoveResult& one) {
    const bool is_dearer = level_.rules().minimize == Objective::Cost && one.cost.cost != 1;
    return one.ending == Ending::Rested && one.cost.distance == 1 && one.cost.damage == 0 &&
           one.cost.pushes == 0 && !is_dearer;
  };
  const Board& board = level_.board();
  if (!is_plain(result) || !differ_only_in_cell(before_, after_, move.piece) ||
      board.point_of(before_.cell_of(move.piece)) + move.direction !=
          board.point_of(after_.cell_of(move.piece)))
    return false;
  const Move back(opposite(move.direction), move.piece);
  if (!level_.is_classic() && !kind_of(level_.rules(), back)) return false;
  back_ = after_;
  return is_plain(play(level_, back_, back)) && back_ == before_;
}

void ChoiceLister::drop_repeats(std::vector<Choice>& choices) const {
  std::erase_if(choices, [&](const Choice& choice) {
    const Cell to = choice.state.cell;
    return walks_[to].steps != unreached && differ_only_in_cell(before_, choice.state) &&
           par_of(level_, cost_of_walk(to)) <= par_of(level_, choice.cost);
  });
  const auto place = [](const Choice& one) { return std::pair(one.from, one.order); };
  std::ranges::sort(choices, [&](const Choice& one, const Choice& other) {
    if (one.state != other.state) return one.state < other.state;
    return std::pair(par_of(level_, one.cost), place(one)) <
           std::pair(par_of(level_, other.cost), place(other));
  });
  choices.erase(std::ranges::unique(choices, {}, &Choice::state).begin(), choices.end());
  std::ranges::sort(choices, {}, place);
}

Moves ChoiceLister::moves_of(const Choice& choice) const {
  const Board& board = level_.board();
  Moves moves{choice.move};
  for (Cell cell = choice.from; walks_[cell].steps > 0;) {
    moves.emplace_back(walks_[cell].last);
    cell = board.cell_at(board.point_of(cell) + opposite(walks_[cell].last));
  }
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace tilesolve
