#include <nlohmann/json.hpp>

#include "contest/stress/excerpt.hpp"
#include "contest/stress/report.hpp"
#include "contest/stress/schedule.hpp"
#include "report/json_report.hpp"

namespace tilesolve::contest {
namespace {

void add_run(Json& report, const GradedRun& graded) {
  constexpr std::size_t most_output = 4096;
  report["fault"] = name_of(graded.fault);
  if (graded.fault == Fault::Crash)
    report[graded.run.end == Run::End::Exited ? "exit_status" : "signal"] = graded.run.code;
  if (graded.fault == Fault::TimeOut) report["timeout"] = graded.timeout.count();
  report["input"] = graded.test.text;
  report["expected"] = write_answers(graded.test.answers);
  report["output"] = graded.run.output.substr(0, most_output);
  report["errors"] = excerpt_of_errors(graded.run.errors);
}

void add_finding(Json& report, const Problem& problem, const Finding& finding) {
  const GradedRun& graded = finding.graded;
  add_run(report, graded);
  const std::size_t place = graded.marking.first_wrong;
  report["data_set"] = place + 1;
  report["solution"] = nullptr;
  if (problem.has_rules) {
    const DataSet& set = graded.test.input[place];
    const Level level = level_of(problem, set);
    const Outcome outcome = solve(level, test_limits(set));
    if (outcome.status == Status::Solved) report["solution"] = to_string(level, outcome.solution);
  }
  report["repeatable"] = finding.is_repeatable;
  report["complete"] = finding.is_complete;
  report["diagnosis"] = nullptr;
  if (const auto& cause = finding.cause)
    report["diagnosis"] = {
        {"name", cause->name}, {"description", cause->description}, {"evidence", cause->evidence}};
}

void add_worst_run(Json& report, const Problem& problem, const StressResult& result) {
  report["every_kind"] = result.inputs >= first_pass;
  for (const auto& [name, limit, reached] : result.shortfalls)
    report["limits_not_reached"].push_back(
        {{"name", name}, {"limit", limit}, {"reached", reached}});
  if (!problem.has_rules) report["different_answers"] = result.different_answers;
  report["slowest_run"] = result.slowest_run.count();
  report["peak_bytes"] = result.peak_bytes > 0 ? Json(result.peak_bytes) : Json();
  if (problem.time_limit) report["time_limit"] = problem.time_limit->count();
  if (problem.memory_limit_mib) report["memory_limit"] = *problem.memory_limit_mib;
}

}  // namespace

std::string stress_json(const Problem& problem, const StressResult& result, std::uint64_t seed) {
  const char* unfailed = has_verdict(result) ? "passed" : "unknown";
  Json report{{"problem", problem.names.front()},
              {"status", result.finding ? "failed" : unfailed},
              {"seed", seed},
              {"inputs", result.inputs},
              {"data_sets", result.data_sets},
              {"left_processes", result.record.runs_that_left_processes > 0}};
  if (!has_verdict(result))
    report["reason"] = name_of(result.stop.is_interrupt ? Stop::Cancelled : Stop::Time);
  if (result.reference_failure) {
    report["reason"] = "reference";
    add_run(report["reference"], result.reference_failure->graded);
  }
  if (result.reference.rejected > 0) report["reference"]["rejected"] = result.reference.rejected;
  if (const auto& size = result.reference.too_slow_on)
    report["reference"]["too_slow_on"] = {{"width", size->width}, {"height", size->height}};
  if (result.has_unfinished_run()) report["unfinished_after"] = result.stop.cut_off_after.count();
  if (result.finding) {
    add_finding(report, problem, *result.finding);
  } else {
    add_worst_run(report, problem, result);
  }
  return dump(report);
}

}  // namespace tilesolve::contest
