#include "contest/problem/problem_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "contest/problem/fields.hpp"
#include "contest/problem/input_table.hpp"
#include "contest/problem/rule_sums.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

TomlField require_table(const toml::table& document, std::string_view key,
                        const std::filesystem::path& file) {
  if (const auto field = find_field(document, key)) return *field;
  throw InputError({display_name(file), 1, 1},
                   fmt::format("a problem file needs an [{}] table", key));
}

/// Lets `judge` read each number only as far as the sums that hold it alone can go, so that a
/// message names the number itself. A first line of zeros stays readable.
void narrow_readable(Problem& problem) {
  InputFormat& format = problem.input;
  const auto narrow = [&](const Sum& sum, Interval range) {
    if (sum.terms().size() != 1 || sum.terms().front().factor != 1) return;
    Interval& readable = format.parameters[sum.terms().front().name].readable;
    readable = {std::max(readable.least, range.least - sum.constant()),
                std::min(readable.most, range.most - sum.constant())};
  };
  narrow(format.height, {1, maximum::cells});
  narrow(format.width, {1, maximum::cells});
  for (const RuleSum& rule : problem.rule_sums) narrow(rule.sum, rule.range);
  if (format.framing != Framing::UntilZeros) return;
  for (Parameter& parameter : std::span(format.parameters).first(format.on_first_line))
    parameter.readable.least = std::min<std::int64_t>(parameter.readable.least, 0);
}

AnswerTemplate read_template(const TomlField& field, const Problem& problem) {
  const std::string& text = field.text();
  return at_value(field, [&] { return AnswerTemplate(text, problem.input.names); });
}

void read_output(const TomlField& output, Problem& problem) {
  require_known_keys(output.table(), {"solved", "unsolvable", "blocked_start"});
  const TomlField solved = require_field(output, "solved", "\"{moves}\"");
  problem.solved = read_template(solved, problem);
  problem.needs_best = problem.solved.needs_best();
  for (const Objective total : {Objective::Distance, Objective::Damage, Objective::Pushes}) {
    if (problem.solved.prints(total) && total != problem.rules->minimize) {
      refuse_at_value(solved, fmt::format("{0} cannot be printed, since best solutions may differ "
                                          "in it; it needs minimize = \"{0}\"",
                                          name_of(total)));
    }
  }
  if (const auto unsolvable = find_field(output.table(), "unsolvable")) {
    problem.unsolvable = read_template(*unsolvable, problem);
    if (problem.unsolvable->needs_best()) {
      refuse_at_value(*unsolvable,
                      "an unsolvable board has no route to print, and no moves or other totals");
    }
  }
  if (const auto blocked = find_field(output.table(), "blocked_start")) {
    constexpr std::array<std::string_view, 2> names{"error", "unsolvable"};
    problem.may_start_blocked = blocked->choice(names) == 1;
    if (problem.may_start_blocked && !problem.unsolvable)
      refuse_at_value(*blocked, "this needs the answer for such a board: add \"unsolvable\"");
  }
}

Noun read_noun(const TomlField& field) {
  if (field.node().is_string()) return {printable(field.text()), printable(field.text()) + 's'};
  const toml::array* forms = field.node().as_array();
  if (forms == nullptr || forms->size() != 2)
    field.refuse_value(R"(a noun, or its two forms as in ["life", "lives"])");
  return {printable(field.element(forms->front()).text()),
          printable(field.element(forms->back()).text())};
}

Words read_words(const toml::table& table) {
  require_known_keys(table, {"piece", "answer", "life", "crossing"});
  Words words;
  if (const auto field = find_field(table, "piece")) words.piece = printable(field->text());
  if (const auto field = find_field(table, "answer")) words.answer = read_noun(*field);
  if (const auto field = find_field(table, "life")) words.life = read_noun(*field);
  if (const auto field = find_field(table, "crossing")) {
    if (words.life) field->refuse_key("damage is told either by \"life\" or by \"crossing\"");
    words.crossing = printable(field->text());
  }
  return words;
}

std::vector<Sample> read_samples(const TomlField& field) {
  const toml::array* list = field.node().as_array();
  if (list == nullptr) field.refuse_value("a list of samples, each under [[sample]]");
  std::vector<Sample> samples;
  for (const toml::node& node : *list) {
    const toml::table& table = field.element(node).table();
    require_known_keys(table, {"input", "output"});
    const auto input = find_field(table, "input");
    const auto output = find_field(table, "output");
    if (!input || !output)
      refuse_at_value(field.element(node), "a sample needs both \"input\" and \"output\"");
    samples.push_back({input->text(), output->text(), location_of(node.source())});
  }
  return samples;
}

void read_heading(const toml::table& document, Problem& problem) {
  const auto title = find_field(document, "title");
  problem.title = title ? title->text() : problem.names.front();
  if (const auto aliases = find_field(document, "aliases")) {
    if (!aliases->node().is_array()) aliases->refuse_value("a list of names");
    for (const toml::node& alias : *aliases->node().as_array())
      problem.names.push_back(aliases->element(alias).text());
  }
  if (const auto field = find_field(document, "time_limit")) {
    const double seconds = field->node().value_or(0.0);
    if (!(seconds > 0 && seconds <= 1e6)) field->refuse_value("a number of seconds");
    problem.time_limit = Seconds(seconds);
  }
  if (const auto field = find_field(document, "memory_limit"))
    problem.memory_limit_mib = field->amount(1);
}

}  // namespace

Problem read_problem(std::string_view text, const std::filesystem::path& file) {
  toml::table document = parse_toml(text, display_name(file));
  const TomlField input = require_table(document, "input", file);
  Problem problem{
      .names = {file.stem().string()}, .text = std::string(text), .input = read_layout(input)};
  read_rules_with_sums(document, file, problem);
  narrow_readable(problem);
  read_cells(input, document["tiles"].as_table(), problem);
  read_output(require_table(document, "output", file), problem);
  read_heading(document, problem);
  if (const auto words = find_field(document, "words")) problem.words = read_words(words->table());
  if (const auto samples = find_field(document, "sample")) problem.samples = read_samples(*samples);
  return problem;
}

}  // namespace tilesolve::contest
