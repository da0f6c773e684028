// Each distinct state once, behind a number.
//
// A state is packed as variable-length integers: its cell, its lives, then the gaps between its
// changed cells. So its size follows what the player has changed, not the size of the board: about
// 4 bytes plus 1 a changed cell, and 25 more for its address and its place in the index. Hashes
// only find candidates; whole states are compared.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <string>
#include <string_view>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include "search/budget.hpp"
#include "search/paged.hpp"

namespace tilesolve {

/// Numbers count up from 0 in the order of first insertion.
using StateId = std::uint32_t;

class StateTable {
 public:
  struct Inserted {
    StateId id;
    bool is_new;
  };

  explicit StateTable(Budget& budget);

  Inserted insert(const State& state) { return insert(state, state.lives); }
  /// One number for all the states that differ only in lives.
  Inserted insert_ignoring_lives(const State& state) { return insert(state, 0); }
  void load(StateId id, State& state) const;
  [[nodiscard]] StateId size() const { return static_cast<StateId>(packed_.size()); }

 private:
  /// Carries its hash, so that growing the index reads no states.
  struct Entry {
    std::uint32_t hash;
    StateId id;
  };
  struct Hash {
    std::size_t operator()(Entry entry) const { return entry.hash; }
  };
  struct SameState {
    const StateTable* table;
    bool operator()(Entry one, Entry other) const;
  };
  using Shard =
      boost::unordered_flat_set<Entry, Hash, SameState, std::pmr::polymorphic_allocator<Entry>>;

  Inserted insert(const State& state, std::int64_t lives);
  [[nodiscard]] std::string_view bytes_of(StateId id) const;
  const char* keep(std::string_view bytes);

  Budget& budget_;
  /// In shards, so that no single growth step is long or large.
  std::vector<Shard> index_;
  Paged<const char*> packed_;
  std::pmr::vector<std::pmr::vector<char>> pages_;
  /// The state that is being looked up, which answers to the next free number.
  std::string candidate_;
};

}  // namespace tilesolve
