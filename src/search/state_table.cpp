#include "search/state_table.hpp"

#include <algorithm>
#include <functional>

namespace tilesolve {
namespace {

constexpr std::size_t shard_bits = 5;
constexpr std::size_t first_page_bytes = 1024;
constexpr std::size_t page_doublings = 8;

// Numbers are written 7 bits a byte, and as one more than they are, so that no byte is 0 and a
// packed state is a C string.
void append(std::string& bytes, std::uint64_t number) {
  for (++number; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

std::uint64_t take(const char*& bytes) {
  std::uint64_t number = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<std::uint8_t>(*bytes++);
    number |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return number - 1;
  }
}

}  // namespace

StateTable::StateTable(Budget& budget) : budget_(budget), packed_(&budget), pages_(&budget) {
  index_.reserve(std::size_t{1} << shard_bits);
  while (index_.size() < std::size_t{1} << shard_bits) {
    index_.emplace_back(0, Hash{}, SameState{this}, &budget);
  }
}

bool StateTable::SameState::operator()(Entry one, Entry other) const {
  return one.hash == other.hash && table->bytes_of(one.id) == table->bytes_of(other.id);
}

std::string_view StateTable::bytes_of(StateId id) const {
  return id == size() ? std::string_view(candidate_) : packed_[id];
}

StateTable::Inserted StateTable::insert(const State& state, std::int64_t lives) {
  candidate_.clear();
  append(candidate_, state.cell);
  append(candidate_, static_cast<std::uint64_t>(lives));
  Cell previous = 0;
  for (const Cell cell : state.changed) append(candidate_, cell - std::exchange(previous, cell));
  budget_.spend(static_cast<std::int64_t>(candidate_.size()));

  const auto hash = static_cast<std::uint32_t>(std::hash<std::string>{}(candidate_));
  const auto [entry, is_new] = index_[hash >> (32 - shard_bits)].insert({hash, size()});
  if (is_new) packed_.push_back(keep(candidate_));
  return {entry->id, is_new};
}

const char* StateTable::keep(std::string_view bytes) {
  if (pages_.empty() || pages_.back().capacity() - pages_.back().size() <= bytes.size()) {
    const std::size_t usual = first_page_bytes << std::min(pages_.size(), page_doublings);
    pages_.emplace_back().reserve(std::max(usual, bytes.size() + 1));
  }
  auto& page = pages_.back();
  const char* kept = page.data() + page.size();
  page.insert(page.end(), bytes.begin(), bytes.end());
  page.push_back('\0');
  return kept;
}

void StateTable::load(StateId id, State& state) const {
  const char* bytes = packed_[id];
  state.cell = static_cast<Cell>(take(bytes));
  state.lives = static_cast<std::int64_t>(take(bytes));
  state.changed.clear();
  for (Cell cell = 0; *bytes != '\0';)
    state.changed.push_back(cell += static_cast<Cell>(take(bytes)));
}

}  // namespace tilesolve
