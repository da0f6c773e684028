// How the searches call a puzzle's own code. A C++ program needs none of this: `Puzzle` builds it
// from the program's rules. A binding to another language implements `PuzzleCode` itself.
#pragma once

#include <concepts>
#include <cstdint>
#include <cstring>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "tilesolve/error.hpp"

namespace tilesolve {

using MoveNames = std::vector<std::string>;

/// A mistake in a puzzle's code. That code throws it with a cause, and the library adds the moves.
class PuzzleError : public InputError {
 public:
  explicit PuzzleError(std::string cause) : InputError(std::move(cause)) {}
  PuzzleError(MoveNames after, const std::string& cause);

  /// The moves from the start to the state at which it showed.
  [[nodiscard]] const MoveNames& after() const { return after_; }

 private:
  MoveNames after_;
};

/// Takes the moves from one state, and numbers their names for as long as a job lasts.
class MoveList {
 public:
  struct Entry {
    std::uint64_t* state;
    /// The number of its name.
    std::uint32_t action;
    std::int64_t cost;
  };

  explicit MoveList(std::size_t words);
  MoveList(const MoveList&) = delete;
  ~MoveList();

  /// Equal names have one number. Throws PuzzleError for a name that is empty or has a space.
  std::uint32_t number_of(std::string_view name);
  [[nodiscard]] const std::string& name_of(std::uint32_t number) const;
  /// Adds a move, and returns where to write the words of the state that it leads to.
  std::uint64_t* add(std::uint32_t name, std::int64_t cost = 1) {
    if (next_ == end_) grow();
    Entry& entry = *next_++;
    entry.action = name;
    entry.cost = cost;
    return entry.state;
  }

 private:
  friend class PuzzleSpace;
  struct Names;

  void grow();
  [[nodiscard]] std::uint64_t bytes_held() const;

  std::size_t words_;
  std::vector<Entry> entries_;
  /// The entries that are not in use.
  Entry* next_ = nullptr;
  Entry* end_ = nullptr;
  std::vector<std::uint64_t> states_;
  std::unique_ptr<Names> names_;
};

/// A puzzle for the length of one job. A state is a fixed number of words, and equal states have
/// equal words. Code whose states do not fit that keeps each once, and hands out their numbers.
class PuzzleCode {
 public:
  virtual ~PuzzleCode() = default;

  virtual std::vector<std::uint64_t> start() = 0;
  virtual void list_moves(const std::uint64_t* state, MoveList& moves) = 0;
  virtual bool is_won(const std::uint64_t* state) = 0;
  /// Each of these two gives a number for every state, or for none.
  virtual std::optional<double> lower_bound(const std::uint64_t* state) = 0;
  virtual std::optional<double> estimate(const std::uint64_t* state) = 0;
  /// For a picture. It may be empty.
  virtual std::string describe(const std::uint64_t* state) = 0;
  /// The memory that the states which it keeps take. It counts against the limit.
  virtual std::uint64_t bytes_held() = 0;
};

/// What a C++ puzzle must have. docs/puzzles.md has the rest.
template <typename Rules>
concept PuzzleRules = requires(Rules rules) {
  { rules.is_won(rules.start()) } -> std::convertible_to<bool>;
} && std::copy_constructible<Rules>;

namespace detail {

/// States that are nothing but their bytes.
template <typename State>
struct PlainStates {
  static_assert(std::has_unique_object_representations_v<State>,
                "a state with padding, floats or containers needs key(state) in its rules");
  static constexpr std::size_t words = (sizeof(State) + 7) / 8;

  static void store(auto& /*rules*/, const State& state, std::uint64_t* into) {
    into[words - 1] = 0;
    std::memcpy(into, &state, sizeof(State));
  }
  static State load(const std::uint64_t* from) {
    State state;
    std::memcpy(static_cast<void*>(&state), from, sizeof(State));
    return state;
  }
  static std::string key_of(auto& /*rules*/, const State& /*state*/) { return {}; }

  static constexpr std::uint64_t bytes = 0;
};

/// States that are told apart by a string, and known to the searches by number.
template <typename State>
struct KeyedStates {
  static constexpr std::size_t words = 1;

  void store(auto& rules, const State& state, std::uint64_t* into) {
    std::string key = key_of(rules, state);
    auto known = numbers.find(key);
    if (known != numbers.end()) {
      *into = known->second;
      return;
    }
    // The state comes first: if memory runs out, no key must name one that is not there.
    *into = states.size();
    states.push_back(state);
    known = numbers.emplace(std::move(key), *into).first;
    constexpr std::size_t table_entry = 96;
    bytes += table_entry + known->first.size() + sizeof(State);
    if constexpr (requires { rules.bytes(state); }) {
      bytes += rules.bytes(state);
    } else if constexpr (requires {
                           state.size();
                           *state.begin();
                         }) {
      bytes += state.size() * sizeof(*state.begin());
    } else {
      bytes += known->first.size();
    }
  }
  const State& load(const std::uint64_t* from) const {
    return states[static_cast<std::size_t>(*from)];
  }
  static std::string key_of(auto& rules, const State& state) {
    if constexpr (requires { rules.key(state); }) {
      return rules.key(state);
    } else {
      return state;
    }
  }

  std::unordered_map<std::string, std::size_t> numbers;
  /// A state stays where it is while its own moves add more.
  std::deque<State> states;
  std::uint64_t bytes = 0;
};

template <PuzzleRules Rules>
class CodeOf final : public PuzzleCode {
  using State = std::remove_cvref_t<decltype(std::declval<Rules&>().start())>;
  static constexpr bool is_keyed =
      std::same_as<State, std::string> || requires(Rules rules, State state) { rules.key(state); };

 public:
  explicit CodeOf(Rules rules) : rules_(std::move(rules)) {}

  std::vector<std::uint64_t> start() override {
    std::vector<std::uint64_t> words(states_.words);
    states_.store(rules_, rules_.start(), words.data());
    return words;
  }
  void list_moves(const std::uint64_t* state, MoveList& moves) override {
    const State& from = states_.load(state);
    auto add = [&]<std::integral Cost = int>(const auto& name, const State& next, Cost cost = 1) {
      states_.store(rules_, next,
                    moves.add(number_of(name, moves), static_cast<std::int64_t>(cost)));
    };
    rules_.moves(from, add);
  }
  bool is_won(const std::uint64_t* state) override { return rules_.is_won(states_.load(state)); }
  std::optional<double> lower_bound(const std::uint64_t* state) override {
    if constexpr (requires { rules_.lower_bound(rules_.start()); })
      return static_cast<double>(rules_.lower_bound(states_.load(state)));
    return std::nullopt;
  }
  std::optional<double> estimate(const std::uint64_t* state) override {
    if constexpr (requires { rules_.estimate(rules_.start()); })
      return static_cast<double>(rules_.estimate(states_.load(state)));
    return std::nullopt;
  }
  std::string describe(const std::uint64_t* state) override {
    if constexpr (requires { rules_.describe(rules_.start()); })
      return rules_.describe(states_.load(state));
    return states_.key_of(rules_, states_.load(state));
  }
  std::uint64_t bytes_held() override { return states_.bytes; }

 private:
  static constexpr std::uint32_t unnamed = ~std::uint32_t{0};

  template <typename Name>
  std::uint32_t number_of(const Name& name, MoveList& moves) {
    if constexpr (std::convertible_to<const Name&, std::string_view>) {
      return moves.number_of(name);
    } else if constexpr (std::same_as<Name, char>) {
      return moves.number_of({&name, 1});
    } else {
      const auto index = static_cast<std::size_t>(name);
      if (index < numbers_.size() && numbers_[index] != unnamed) return numbers_[index];
      return name_first_time(name, moves);
    }
  }
  /// Apart, so that the rules' loops stay small.
  [[gnu::noinline]] std::uint32_t name_first_time(auto move, MoveList& moves) {
    constexpr std::size_t most_remembered = 1 << 16;
    const std::uint32_t number = moves.number_of(rules_.name_of(move));
    const auto index = static_cast<std::size_t>(move);
    if (index >= most_remembered) return number;
    if (index >= numbers_.size()) numbers_.resize(index + 1, unnamed);
    return numbers_[index] = number;
  }

  Rules rules_;
  std::conditional_t<is_keyed, KeyedStates<State>, PlainStates<State>> states_;
  /// By the rules' own number for a move, that of its name.
  std::vector<std::uint32_t> numbers_;
};

}  // namespace detail
}  // namespace tilesolve
