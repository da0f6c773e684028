#include <fmt/format.h>

#include "contest/marking.hpp"
#include "contest/problem/problem_file.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

/// Puts the start of a text on one line, as a TOML string would hold it.
std::string on_one_line(std::string_view text) {
  constexpr std::size_t most_bytes = 300;
  std::string line;
  for (const char byte : text.substr(0, most_bytes))
    line += byte == '\n' ? "\\n" : std::string(1, byte);
  return fmt::format("\"{}{}\"", printable(line), text.size() > most_bytes ? "..." : "");
}

}  // namespace

InputError in_sample(const Sample& sample, const std::string& fault, const InputError& error) {
  const Location& inside = error.where();
  const std::string place =
      inside.line == 0 ? "on" : fmt::format("at line {}, column {} of", inside.line, inside.column);
  return {sample.where, fmt::format("{} {} its input {}: {}", fault, place,
                                    on_one_line(sample.input), error.cause())};
}

void check_samples(const Problem& problem, const Limits& limits) {
  if (!problem.has_rules) return;
  std::size_t number = 0;
  for (const Sample& sample : problem.samples) {
    const std::string name = fmt::format("sample {}", ++number);
    MarkedInput marked;
    try {
      marked = mark_input(problem, sample.input, "", sample.output, limits);
    } catch (const InputError& error) {
      // The file does not say what such a board means, which must not keep it from answering
      // others.
      if (error.cause().find(blocked_start_setting) != std::string::npos) continue;
      throw in_sample(sample, name + " fails", error);
    }
    if (marked.marking.is_right) continue;
    throw InputError(
        sample.where,
        fmt::format("{} fails: for the input {} its output is {}, but the rules give {}", name,
                    on_one_line(sample.input), on_one_line(sample.output),
                    on_one_line(write_answers(marked.answers))));
  }
}

}  // namespace tilesolve::contest
