#include "contest/kattis/package.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "contest/kattis/programs.hpp"
#include "formats/toml_values.hpp"
#include "support/files.hpp"

namespace tilesolve::contest {
namespace {

bool is_source_file(const std::filesystem::path& file) {
  constexpr std::array<std::string_view, 12> extensions{
      ".c", ".cc", ".cpp", ".cs", ".go", ".hs", ".java", ".js", ".kt", ".py", ".rb", ".rs"};
  return std::ranges::count(extensions, file.extension().string()) > 0;
}

std::string write_metadata(const Problem& problem) {
  // YAML reads a string that is quoted as TOML quotes it.
  std::string text = fmt::format("name: {}\n", toml_string(problem.title));
  text +=
      problem.solved.prints_route() ? "validation: custom\n" : "validator_flags: case_sensitive\n";
  if (problem.memory_limit_mib)
    text += fmt::format("limits:\n  memory: {}\n", *problem.memory_limit_mib);
  return text;
}

}  // namespace

std::vector<PackageFile> kattis_package(const Problem& problem,
                                        const std::vector<std::filesystem::path>& solutions) {
  std::vector<PackageFile> files{
      {.path = "problem.yaml", .text = write_metadata(problem), .is_draft = true},
      {.path = "problem_statement/problem.en.tex",
       .text = draft_statement(problem),
       .is_draft = true},
      {"input_validators/validate.cpp", write_input_validator(problem)}};
  if (problem.solved.prints_route())
    files.push_back({"output_validators/check_route.cpp", write_output_validator(problem)});

  const std::filesystem::path accepted = "submissions/accepted";
  const auto solution = std::ranges::find_if(solutions, is_source_file);
  if (solution != solutions.end()) {
    files.push_back({accepted / solution->filename(), read_file(*solution)});
  } else if (problem.has_rules) {
    files.push_back({accepted / "plain_search.cpp", write_solution(problem)});
  }
  return files;
}

}  // namespace tilesolve::contest
