#include "contest/kattis/programs.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "contest/kattis/source_text.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

/// The files of standalone/. Each needs only those before it.
enum class Part : std::uint8_t { Input, Level, Game, Search, Routes };
constexpr std::array<std::string_view, 5> standalone_parts{
#include "standalone_parts.inc"
};

/// Joins the files up to `last` into one, and adds the problem's reader.
std::string program_start(const Problem& problem, std::string_view purpose, Part last) {
  std::string text =
      fmt::format("// {} It was written by tilesolve, and needs only C++17.\n\n", purpose);
  for (std::string_view part :
       std::span(standalone_parts).first(static_cast<std::size_t>(last) + 1)) {
    while (!part.empty()) {
      const std::string_view line = take_line(part);
      if (line != "#pragma once" && !line.starts_with("#include \""))
        text += fmt::format("{}\n", line);
    }
    text += '\n';
  }
  return text + cpp_reader(problem) + (last >= Part::Level ? cpp_level_maker(problem) : "");
}

/// Writes an expression of type std::string. It reads `n`, and `route` if the text has one.
std::string cpp_text(const SumText& text) {
  std::string source = "std::string()";
  for (const auto& [plain, sum, ends_in_route] : text.pieces()) {
    if (!plain.empty()) source += " + " + cpp_string(plain);
    if (sum) source += fmt::format(" + std::to_string({})", cpp_sum(*sum));
    if (ends_in_route) source += " + route";
  }
  return source;
}

std::string cpp_route_format(const Problem& problem) {
  const RouteFormat& format = problem.solved.route_format();
  const auto is_long = [](Move move) { return to_string(Moves{move}).size() > 1; };
  const bool has_spaces =
      format.is_standard() && (problem.can_have(Thing::Helper) || problem.input.floors ||
                               std::ranges::any_of(moves_of(*problem.rules), is_long));
  std::string text = "RouteFormat make_route_format() {\n  RouteFormat format;\n";
  if (format.cell)
    text += fmt::format("  format.cell = [](const Numbers& n) {{ return {}; }};\n",
                        cpp_text(*format.cell));
  for (const auto& [move, name] : format.names)
    text += fmt::format("  format.names[{}] = {};\n", cpp_string(move), cpp_string(name));
  return text + fmt::format(
                    "  format.separator = {};\n  format.is_separator_optional = {};\n"
                    "  format.accepts_any = {};\n  return format;\n}}\n\n",
                    cpp_string(has_spaces ? " " : format.between()), has_spaces,
                    format.accepts_any);
}

std::string cpp_answer(const Problem& problem) {
  return fmt::format(R"(/// With no totals, it is the answer for a board that has no solution.
std::string write_answer(const Level& level, const DataSet& set, Number number, Number query,
                         const Totals* totals, [[maybe_unused]] const std::string& route) {{
  const Totals all = totals == nullptr ? Totals{{}} : *totals;
  const Tile& start = level.first_tile(level.start);
  Numbers n{{all[0], all[1], all[2], all[3], all[4], number, query, start.damage, start.cost}};
  for (const Number value : set.numbers) n.push_back(value);
  if (totals == nullptr) return {};
  return {};
}}

)",
                     cpp_text(problem.unsolvable ? problem.unsolvable->text() : SumText()),
                     cpp_text(problem.solved.text()));
}

}  // namespace

std::string write_input_validator(const Problem& problem) {
  Part last = problem.has_rules ? Part::Level : Part::Input;
  std::string check = problem.has_rules ? "    make_level(in, set, places);\n" : "";
  if (problem.has_rules && !problem.unsolvable) {
    last = Part::Search;
    check =
        "    in.require(Search(make_level(in, set, places), false).run().has_value(), \"a "
        "solution\");\n";
  }
  return program_start(problem,
                       "Exits with 42 if standard input is a valid input, and with 43 if not.",
                       last) +
         fmt::format(R"(int main() {{
  Input in(std::cin);
  read_input(in, [&]({0}const DataSet& set, {0}const std::vector<int>& places, Number, Number) {{
{1}  }});
  return 42;
}}
)",
                     check.empty() ? "[[maybe_unused]] " : "", check);
}

std::string write_solution(const Problem& problem) {
  const bool has_route = problem.solved.prints_route();
  return program_start(problem, "A plain search that solves the problem.",
                       has_route ? Part::Routes : Part::Search) +
         (has_route ? cpp_route_format(problem) : "") + cpp_answer(problem) +
         fmt::format(
             R"(int main() {{
  std::ios::sync_with_stdio(false);
  Input in(std::cin);
  read_input(in, [&](const DataSet& set, const std::vector<int>& places, Number number, Number query) {{
    const Level level = make_level(in, set, places);
    const std::optional<Solution> best = Search(level, {}).run();
    const std::string route{};
    std::cout << write_answer(level, set, number, query, best ? &best->totals : nullptr, route) << '\n';
  }});
}}
)",
             has_route,
             has_route ? " = best ? make_route_format().write(level, best->moves) : \"\"" : "");
}

std::string write_output_validator(const Problem& problem) {
  return "#include <fstream>\n" +
         program_start(problem,
                       "Exits with 42 if standard input is a right output, and with 43 if not.",
                       Part::Routes) +
         cpp_route_format(problem) + cpp_answer(problem) +
         R"(/// The arguments are the input, the judge's answer, and the folder for feedback.
int main(int count, char** arguments) {
  if (count < 4) return 1;
  std::ifstream file(arguments[1]);
  Input in(file);
  Output output(std::cin);
  const auto reject = [&](const std::string& message) {
    std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << message << '\n';
    std::exit(43);
  };
  read_input(in, [&](const DataSet& set, const std::vector<int>& places, Number number, Number query) {
    const Level level = make_level(in, set, places);
    const std::optional<Solution> best = Search(level, false).run();
    const auto write = [&](const Totals& totals, const std::string& route) {
      return write_answer(level, set, number, query, &totals, route);
    };
    if (best ? !output.accept_route(level, make_route_format(), best->totals, write)
             : !output.accept(write_answer(level, set, number, query, nullptr, "")))
      reject("wrong answer at data set " + std::to_string(number));
  });
  if (!output.is_at_end()) reject("the output goes on after its last answer");
  return 42;
}
)";
}

}  // namespace tilesolve::contest
