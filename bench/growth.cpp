// What ten times the cells costs.
#include <array>
#include <filesystem>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "measure.hpp"
#include "workloads.hpp"

namespace tilesolve::bench {
namespace {

struct Question {
  std::string_view name;
  std::vector<std::string> command;
  Symbols symbols;
  int percent;
};

constexpr std::array<std::pair<Shape, std::string_view>, 4> shapes{
    {{Shape::Random, "random"},
     {Shape::Spiral, "spiral"},
     {Shape::Rows, "snake along rows"},
     {Shape::Columns, "snake along columns"}}};

Usage usage_on(const Question& question, Shape shape, int size, int rounds) {
  const auto write_input = [&] {
    const std::vector maps(1, shaped_map(shape, size, question.percent, question.symbols));
    return save("growth.in", question.command[1] == "judge" ? forest_input(maps) : maps.front());
  };
  const std::string input = write_input();
  Usage usage = measure({process(question.command, input)}, rounds).front();
  std::filesystem::remove(input);
  usage.output = std::string();
  return usage;
}

}  // namespace

void bench_growth(const Files&) {
  const std::array questions{
      Question{
          "reachability", {"tilesolve", "judge", "forest", "--threads", "1"}, forest_symbols, 30},
      Question{"shortest walk",
               {"tilesolve", "solve", "-", "--json", "--rules", "forest"},
               forest_symbols,
               30},
      Question{
          "plain ice", {"tilesolve", "solve", "-", "--json", "--rules", "ice"}, ice_symbols, 10}};
  for (const Question& question : questions) {
    for (const auto& [shape, shape_name] : shapes) {
      const Usage small = usage_on(question, shape, 2001, 3);
      const Usage large = usage_on(question, shape, 6327, 3);
      fmt::print("  {:<36}{:>8.1f} to{:>8.1f} ms {:>5.1f}x {:>6.0f} to{:>5.0f} MB {:>5.1f}x\n",
                 fmt::format("{}, {}", question.name, shape_name), 1e3 * small.cpu_seconds,
                 1e3 * large.cpu_seconds, large.cpu_seconds / small.cpu_seconds,
                 small.peak_bytes / 1e6, large.peak_bytes / 1e6,
                 large.peak_bytes / small.peak_bytes);
    }
  }
  constexpr int largest = 16'384;
  const Usage usage = usage_on(questions.front(), Shape::Random, largest, 1);
  fmt::print("  a random forest of {0}x{0}: {1:.2f} s, {2:.2f} bytes a cell\n", largest,
             usage.cpu_seconds, usage.peak_bytes / largest / largest);
}

}  // namespace tilesolve::bench
