// The names of a puzzle's moves.
#include <algorithm>
#include <deque>

#include <boost/unordered/unordered_flat_map.hpp>

#include "support/text.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/puzzle.hpp"

namespace tilesolve {
namespace {

constexpr std::string_view between_names = " \t\n\v\f\r";

/// A route of thousands of moves would bury the cause.
std::string describe_route(const MoveNames& moves) {
  constexpr std::ptrdiff_t most_at_each_end = 50;
  if (moves.empty()) return "at the start";
  if (std::ssize(moves) <= 2 * most_at_each_end) return "after \"" + to_string(moves) + '"';
  return "after the " + std::to_string(moves.size()) + " moves \"" +
         to_string(MoveNames(moves.begin(), moves.begin() + most_at_each_end)) + " ... " +
         to_string(MoveNames(moves.end() - most_at_each_end, moves.end())) + '"';
}

}  // namespace

PuzzleError::PuzzleError(MoveNames after, const std::string& cause)
    : InputError(describe_route(after) + ": " + cause), after_(std::move(after)) {}

std::string to_string(const MoveNames& moves) {
  std::string text;
  for (const std::string& name : moves) (text += text.empty() ? "" : " ") += name;
  return text;
}

MoveNames read_move_names(std::string_view text) {
  MoveNames moves;
  for (std::size_t at = 0; (at = text.find_first_not_of(between_names, at)) < text.size();
       at += moves.back().size()) {
    moves.emplace_back(text.substr(at, text.find_first_of(between_names, at) - at));
  }
  return moves;
}

struct MoveList::Names {
  /// The keys of `numbers` point into these.
  std::deque<std::string> by_number;
  boost::unordered_flat_map<std::string_view, std::uint32_t> numbers;
  std::uint64_t bytes = 0;
};

MoveList::MoveList(std::size_t words) : words_(words), names_(std::make_unique<Names>()) {}
MoveList::~MoveList() = default;

std::uint32_t MoveList::number_of(std::string_view name) {
  if (const auto known = names_->numbers.find(name); known != names_->numbers.end())
    return known->second;
  if (name.empty()) throw PuzzleError("a move has an empty name");
  if (name.find_first_of(between_names) != std::string_view::npos) {
    throw PuzzleError("the name " + quote(name) +
                      " has a space, but spaces stand between the moves of a solution");
  }
  const auto number = static_cast<std::uint32_t>(names_->by_number.size());
  names_->numbers.emplace(names_->by_number.emplace_back(name), number);
  constexpr std::size_t table_entry = 96;
  names_->bytes += table_entry + name.size();
  return number;
}

const std::string& MoveList::name_of(std::uint32_t number) const {
  return names_->by_number.at(number);
}

void MoveList::grow() {
  const std::size_t size = entries_.size();
  if (size == maximum::puzzle_moves)
    throw PuzzleError("moves gave more than " + std::to_string(size) + " moves from one state");
  entries_.resize(std::max<std::size_t>(2 * size, 16));
  next_ = entries_.data() + size;
  end_ = entries_.data() + entries_.size();
  states_.resize(entries_.size() * words_);
  for (std::size_t i = 0; i < entries_.size(); ++i) entries_[i].state = &states_[i * words_];
}

std::uint64_t MoveList::bytes_held() const {
  return names_->bytes + entries_.size() * sizeof(Entry) + states_.size() * sizeof(std::uint64_t);
}

}  // namespace tilesolve
