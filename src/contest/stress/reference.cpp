#include "contest/stress/reference.hpp"

#include <algorithm>

#include "contest/data/shrink.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

bool is_rejected(const GradedRun& graded) {
  return graded.run.end == Run::End::Exited && graded.run.code == Reference::rejection;
}

/// Gives each data set an equal share of the lines. If they cannot be shared so, the first gets
/// all.
std::vector<Answer> split_output(std::string_view output, std::size_t data_sets) {
  std::vector<std::string_view> lines;
  while (!output.empty()) lines.push_back(take_line(output));
  std::vector<Answer> answers(lines.size() % data_sets == 0 && !lines.empty() ? data_sets : 1);
  const std::size_t share = std::max<std::size_t>(lines.size() / answers.size(), 1);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    std::string& text = answers[index / share].text;
    if (index % share > 0) text += '\n';
    text += lines[index];
  }
  return answers;
}

/// Leaves out the number of the data set, so that "Case 2: 5" is the same answer as "Case 3: 5".
std::string without_case_number(const Answer& answer, std::size_t number) {
  std::string text = single_spaced(answer.text);
  const std::size_t at = text.find_first_of("0123456789");
  const std::size_t end = text.find_first_not_of("0123456789", at);
  if (at > 0 && end != std::string::npos && text.substr(at, end - at) == std::to_string(number))
    text.erase(at, end - at);
  return text;
}

}  // namespace

GradedRun Reference::run(const Problem& problem, Test test) {
  GradedRun graded{.test = std::move(test), .timeout = std::min(record_.timeout, time_left_)};
  graded.run = program_(graded.test.text, graded.timeout);
  const bool is_cut_off = graded.run.end == Run::End::TimedOut && graded.timeout < record_.timeout;
  if (graded.run.end == Run::End::Cancelled || (is_cut_off && most_answered_ > 0))
    throw OutOfTime{.is_interrupt = graded.run.end == Run::End::Cancelled};
  const bool has_answers = !graded.test.answers.empty();
  mark_run(problem, graded);
  if (graded.fault == Fault::WrongAnswer && !has_answers) graded.fault = Fault::None;
  return graded;
}

std::optional<Test> Reference::answer(InputSpace& space, Test test,
                                      std::optional<std::string_view> sample_output) {
  const Problem& problem = space.problem();
  if (sample_output) {
    if (!problem.has_rules) test.answers = split_output(*sample_output, 1);
    GradedRun graded = run(problem, std::move(test));
    if (graded.fault != Fault::None) throw ReferenceFailure{std::move(graded), true};
    return std::move(graded.test);
  }
  if (weight_of(test.input) > most_given_) {
    if (problem.has_rules) return test;
    std::size_t weight = 0;
    std::erase_if(test.input,
                  [&](const DataSet& set) { return (weight += set.weight()) > most_given_; });
    if (test.input.empty()) return std::nullopt;
    test = make_test(space, std::move(test.input));
  }

  GradedRun graded = run(problem, std::move(test));
  if (is_rejected(graded)) {
    ++record_.rejected;
    Input kept = graded.test.input.size() > 1 ? keep_accepted(space, graded.test.input) : Input();
    if (kept.empty()) return std::nullopt;
    graded = run(problem, make_test(space, std::move(kept)));
    if (is_rejected(graded)) return std::nullopt;
  }
  if (graded.fault == Fault::TimeOut) {
    note_time_out(graded);
    return problem.has_rules ? std::optional(std::move(graded.test)) : std::nullopt;
  }
  if (graded.fault != Fault::None) throw ReferenceFailure{std::move(graded)};
  most_answered_ = std::max(most_answered_, weight_of(graded.test.input));
  if (problem.has_rules) return std::move(graded.test);

  // Until it has printed something, nothing may be no answer but a sign that it is broken.
  constexpr int most_silences = 10;
  has_printed_ = has_printed_ || !single_spaced(graded.run.output).empty();
  if (!has_printed_ && ++silences_ < most_silences) return std::nullopt;
  if (!has_printed_) throw InputError("the reference prints nothing, whatever its input");

  const Input& input = graded.test.input;
  graded.test.answers = split_output(graded.run.output, input.size());
  for (std::size_t index = 0; index < input.size() && graded.test.answers.size() == input.size();
       ++index)
    space.corpus().add(input[index], without_case_number(graded.test.answers[index], index + 1));
  return std::move(graded.test);
}

Input Reference::keep_accepted(const InputSpace& space, const Input& input) {
  constexpr std::size_t most_tried = 12;
  Input kept;
  for (const DataSet& set : std::span(input).first(std::min(input.size(), most_tried))) {
    if (!is_rejected(run(space.problem(), make_test(space, {set})))) kept.push_back(set);
  }
  return kept;
}

/// A plain search is a good reference, though too slow for large boards. But one that cannot answer
/// even a tiny board is broken.
void Reference::note_time_out(GradedRun graded) {
  constexpr std::size_t tiny = 12;
  const std::size_t weight = weight_of(graded.test.input);
  if (most_answered_ == 0 || weight <= tiny) throw ReferenceFailure{std::move(graded)};
  most_given_ = weight > most_answered_ ? std::max(most_answered_, weight / 4) : weight / 2;
  record_.too_slow_on = std::ranges::max(graded.test.input, {}, &DataSet::weight).size();
}

ReferenceFailure Reference::shrink(const InputSpace& space, ReferenceFailure failure) {
  constexpr Seconds most_time{10};
  if (failure.is_of_sample || is_runaway(failure.graded.fault)) return failure;
  Seconds spent{};
  try {
    contest::shrink(space, failure.graded.test.input, [&](const Input& input) {
      if (spent > most_time) throw OutOfTime{};
      GradedRun graded = run(space.problem(), make_test(space, input));
      spent += graded.run.time;
      if (graded.fault != failure.graded.fault || is_rejected(graded)) return false;
      failure.graded = std::move(graded);
      return true;
    });
  } catch (const OutOfTime&) {
    return failure;
  }
  return failure;
}

void require_answers(const Problem& problem, bool has_reference) {
  if (problem.has_rules || has_reference) return;
  throw InputError({problem.input.limits_place.file},
                   "this problem has no [output], and so no rules: give a program that is right, "
                   "as in --reference 'python3 slow.py'");
}

}  // namespace tilesolve::contest
