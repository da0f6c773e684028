// Compares a program's output with the right answers, word by word. Where an answer holds a route,
// any best route is right, or any at all if the problem says so.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "contest/problem.hpp"

namespace tilesolve::contest {

/// The right answer to one data set.
struct Answer {
  /// The answer as `judge` prints it, with no line end.
  std::string text;
  /// The answer that the opposite verdict would have. Its words tell where a wrong answer ends.
  std::string opposite;
  bool is_solved = false;
  Cost cost;
  /// The offsets in `text` at which its route starts and ends, if it has one.
  std::optional<std::pair<std::size_t, std::size_t>> route;
};

/// The outcome must not be unknown. Throws InputError if the problem has no answer for it.
Answer make_answer(const Problem& problem, const Instance& instance, const Outcome& outcome);

/// Adds the answer to one more query of the same data set.
void add_query(Answer& answer, const Answer& more);

/// Writes the answers as `judge` does.
std::string write_answers(std::span<const Answer> answers);

struct Marking {
  bool is_right = false;
  /// Whether the output falls into exactly one answer for each data set.
  bool has_an_answer_for_each = false;
  std::size_t words = 0;
  /// The program's answers, each with single spaces between its words.
  std::vector<std::string> printed;
  /// The index of the first answer that is wrong or missing, or else of the last.
  std::size_t first_wrong = 0;
  /// If only that answer's route is wrong, what it does.
  std::string route_fault;
};

/// `instance_of(index)` is asked only for a data set whose route differs from that of its answer.
Marking mark(const Problem& problem, std::span<const Answer> answers, std::string_view output,
             const std::function<Instance(std::size_t)>& instance_of);

/// Says in a clause how an output differs from the answers.
std::string describe_wrong_answer(std::span<const Answer> answers, const Marking& marking,
                                  std::string_view who = "program");

/// Returns a text's words with single spaces between them.
std::string single_spaced(std::string_view text);
/// The same, but if the problem prints routes, only what all right answers share is left: for a
/// best route in letters, its length.
std::string gist_of(const Problem& problem, std::string_view text);

struct MarkedInput {
  std::vector<Answer> answers;
  Marking marking;
};

/// Answers a whole input, and marks an output for it. Throws InputError for bad input, and if a
/// search reaches a limit.
MarkedInput mark_input(const Problem& problem, std::string_view input, const std::string& file,
                       std::string_view output, const Limits& limits);

}  // namespace tilesolve::contest
