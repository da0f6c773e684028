#include "contest/split_data_sets.hpp"

#include <algorithm>
#include <optional>

#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

/// Returns how many tokens the numbers and their grid are, if it could fit into so many bytes.
std::optional<std::size_t> count_tokens(const InputFormat& format, const Numbers& numbers,
                                        std::size_t bytes) {
  const std::int64_t width = format.width(numbers);
  const std::int64_t height = format.rows(numbers);
  const Interval fitting{1, static_cast<std::int64_t>(bytes)};
  if (format.is_closing(numbers) || !fitting.contains(width) || !fitting.contains(height))
    return std::nullopt;
  return numbers.size() +
         static_cast<std::size_t>(format.notation.is_spaced() ? width * height : height);
}

/// Takes the numbers before a grid off the text, and returns how many tokens they and the grid are.
std::optional<std::size_t> take_header(std::string_view& text, const InputFormat& format,
                                       Numbers& numbers) {
  for (std::int64_t& number : numbers) {
    const auto begin = std::ranges::find_if_not(text, is_space);
    const auto end = std::find_if(begin, text.end(), is_space);
    const auto read = to_number<std::int32_t>({begin, end});
    if (!read) return std::nullopt;
    number = *read;
    text = {end, text.end()};
  }
  try {
    return count_tokens(format, numbers, text.size());
  } catch (const InputError&) {
    return std::nullopt;  // The reader reports a sum that is too large.
  }
}

std::optional<Extent> measure_data_set(std::string_view text, const InputFormat& format,
                                       Numbers& numbers) {
  std::string_view board = text;
  const auto tokens = take_header(board, format, numbers);
  const auto extent = tokens ? measure_tokens(text, *tokens) : std::nullopt;
  if (!extent) return std::nullopt;
  // A board that starts a line but does not end one is suspect until BoardReader has read the next,
  // so the text cannot be split after it.
  std::size_t end = extent->bytes;
  while (is_space(text[end - 1])) --end;
  if (!line_goes_on(board) && line_goes_on(text.substr(end))) return std::nullopt;

  const std::size_t after_grid = format.names.size() - numbers.size();
  if (after_grid == 0) return extent;
  const auto rest = measure_tokens(text.substr(extent->bytes), after_grid);
  if (!rest) return std::nullopt;
  return Extent{extent->bytes + rest->bytes, extent->line_ends + rest->line_ends};
}

}  // namespace

DataSetSplit split_data_sets(std::string_view text, const InputFormat& format, std::int64_t most) {
  DataSetSplit split;
  // Rows with spaces have no set number of tokens, and whether a grid starts a line shows only
  // after a header.
  if (most == 0 || format.notation.has_space_cells()) return split;
  Numbers numbers(
      std::ranges::find(format.layout, LayoutItem::Kind::Grid, &LayoutItem::kind)->names.first);
  if (numbers.empty()) return split;
  for (; split.data_sets < most; ++split.data_sets) {
    const auto extent = measure_data_set(text.substr(split.extent.bytes), format, numbers);
    if (!extent) break;
    split.extent.bytes += extent->bytes;
    split.extent.line_ends += extent->line_ends;
  }
  return split;
}

}  // namespace tilesolve::contest
