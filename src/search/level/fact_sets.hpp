// The facts of sparse states, as trees that share all that they have in common.
//
// A node is four words. In a leaf they are bits, one for each fact. Above that, each word is a
// *set*: the number of a node in its low half, and in its high half how many facts that holds. Each
// node is stored once, so equal sets are equal words, and a change adds only the nodes on its path.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "search/level/facts.hpp"
#include "search/state_registry.hpp"

namespace tilesolve {

class FactSets {
 public:
  static constexpr Word empty = 0;

  FactSets(Fact end, Budget& budget) : nodes_(Node().size(), budget), budget_(budget) {
    while (std::uint64_t{4} << top_ < end) top_ += 2;
    nodes_.insert(Node().data());
  }

  [[nodiscard]] bool has(Word set, Fact fact) const {
    for (int shift = top_; shift >= leaf; shift -= 2) set = node_of(set)[fact >> shift & 3];
    return (set >> fact % 64 & 1) != 0;
  }
  /// How many of its facts come before this one.
  [[nodiscard]] std::uint32_t rank(Word set, Fact end) const {
    if (std::uint64_t{end} >> top_ > 3) return size_of(set, top_ + 2);
    std::uint32_t count = 0;
    for (int shift = top_; shift >= leaf; shift -= 2) {
      const Word* part = node_of(set);
      for (Fact before = end >> shift & 3; before > 0; --before) count += size_of(*part++, shift);
      set = *part;
    }
    return count + size_of(set & ((Word{1} << end % 64) - 1), leaf);
  }
  template <typename Visit>
  void for_each(Word set, FactRange range, Visit& visit) const {
    for_each(set, top_ + 2, 0, range, visit);
  }

  /// The set with each of these facts, which are in ascending order, added or else removed.
  Word toggle(Word set, std::span<const Fact> facts) { return toggle(set, top_ + 2, facts); }

 private:
  using Node = std::array<Word, 4>;
  /// A word at this level is 2^6 bits.
  static constexpr int leaf = 6;

  [[nodiscard]] const Word* node_of(Word set) const { return nodes_[static_cast<StateId>(set)]; }
  static std::uint32_t size_of(Word set, int level) {
    return level == leaf ? static_cast<std::uint32_t>(std::popcount(set))
                         : static_cast<std::uint32_t>(set >> 32);
  }

  template <typename Visit>
  void for_each(Word set, int level, std::uint64_t first, FactRange range, Visit& visit) const {
    if (set == empty || first >= range.end || first + (std::uint64_t{1} << level) <= range.first)
      return;
    for (; level == leaf && set != 0; set &= set - 1) {
      const auto fact = static_cast<Fact>(first) + static_cast<Fact>(std::countr_zero(set));
      if (fact >= range.first && fact < range.end) visit(fact);
    }
    for (std::uint64_t part = 0; level > leaf && part < 4; ++part)
      for_each(node_of(set)[part], level - 2, first + (part << (level - 2)), range, visit);
  }

  Word toggle(Word set, int level, std::span<const Fact> facts) {
    if (facts.empty()) return set;
    if (level == leaf) {
      for (const Fact fact : facts) set ^= Word{1} << fact % 64;
      return set;
    }
    budget_.spend(8);
    Node node;
    std::copy_n(node_of(set), node.size(), node.begin());
    Word size = 0;
    for (Fact part = 0; part < node.size(); ++part) {
      const auto is_later = [&](Fact fact) { return (fact >> (level - 2) & 3) != part; };
      const auto later = std::ranges::find_if(facts, is_later);
      node[part] = toggle(node[part], level - 2, {facts.begin(), later});
      size += size_of(node[part], level - 2);
      facts = {later, facts.end()};
    }
    nodes_.recover();
    return size << 32 | nodes_.insert(node.data()).id;
  }

  StateRegistry nodes_;
  Budget& budget_;
  /// Each word of a root node covers 2^`top_` facts.
  int top_ = leaf;
};

struct SparseFacts {
  const FactSets* sets;
  Word set;

  [[nodiscard]] bool has(Fact fact) const { return sets->has(set, fact); }
  [[nodiscard]] std::uint32_t count(FactRange range) const {
    return range.size() == 0 ? 0 : sets->rank(set, range.end) - sets->rank(set, range.first);
  }
  template <typename Visit>
  void for_each(FactRange range, Visit visit) const {
    sets->for_each(set, range, visit);
  }
};

}  // namespace tilesolve
