#include "contest/problem/problem_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "contest/problem/fields.hpp"
#include "contest/problem/input_table.hpp"
#include "contest/problem/output_table.hpp"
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
    if (sum.terms().size() != 1 || sum.terms().front() != Sum::Term{*sum.last_name(), 1}) return;
    Interval& readable = format.parameters[sum.terms().front().name].readable;
    readable = {std::max(readable.least, range.least - sum.constant()),
                std::min(readable.most, range.most - sum.constant())};
  };
  narrow(format.height, {1, maximum::cells});
  narrow(format.width, {1, maximum::cells});
  if (format.floors) narrow(*format.floors, {1, maximum::cells});
  for (const List& list : format.lists) {
    // With no length to go by, an empty list could not be told from a missing one.
    const bool needs_an_entry = list.has_queries || (list.measured_name && !format.is_json);
    narrow(list.length, {needs_an_entry ? 1 : 0, maximum::cells});
  }
  for (const RuleSum& rule : problem.rule_sums) narrow(rule.sum, rule.range);
  if (format.framing != Framing::UntilZeros) return;
  for (Parameter& parameter : std::span(format.parameters).first(format.layout.front().names.end))
    parameter.readable.least = std::min<std::int64_t>(parameter.readable.least, 0);
}

void check_floors(const TomlField& input, const Problem& problem) {
  const auto floors = find_field(input.table(), "floors");
  if (floors && (problem.rules->edge != Edge::Wall || problem.rules->turns))
    floors->refuse_key("floors need edge = \"wall\", and no \"turns\"");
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
  const auto output = find_field(document, "output");
  Problem problem{.names = {file.stem().string()},
                  .text = std::string(text),
                  .has_rules = output.has_value(),
                  .input = read_layout(input)};
  read_limits(input, problem.input);
  read_rules_with_sums(document, file, problem);
  narrow_readable(problem);
  read_cells(document, problem);
  if (problem.has_rules) {
    check_floors(input, problem);
    read_output(*output, problem);
  }
  read_heading(document, problem);
  if (const auto words = find_field(document, "words")) problem.words = read_words(words->table());
  if (const auto samples = find_field(document, "sample")) problem.samples = read_samples(*samples);
  return problem;
}

}  // namespace tilesolve::contest
