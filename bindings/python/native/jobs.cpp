// The longer jobs, for tilesolve/_design.py.
#include <tuple>

#include <nlohmann/json.hpp>

#include "interruptible.hpp"
#include "module.hpp"

namespace tilesolve::python {
namespace {

using bindings::LimitOptions;
using bindings::Options;

/// Calls `job(options, limits)` without the GIL.
template <typename Job>
auto run_with(nb::handle options, nb::handle watch, Job job) {
  const auto given = bindings::Json::parse(text_argument(options, "options"));
  Options reader(given);
  return run_watched(watch_argument(watch),
                     [&](const LimitOptions& limits) { return job(reader, limits); });
}

std::string report_on_level(nb::handle job, nb::handle level, nb::handle moves, nb::handle options,
                            nb::handle watch) {
  const std::string_view name = text_argument(job, "job");
  const NamedLevel& entry = level_argument(level);
  const std::string played(text_argument(moves, "moves"));
  return run_with(options, watch, [&](Options& reader, const LimitOptions& limits) {
    return bindings::report_on(name, entry, played, reader, limits);
  });
}

std::string render_levels(nb::handle levels, nb::handle options, nb::handle watch) {
  const std::vector<NamedLevel> entries = levels_argument(levels);
  return run_with(options, watch, [&](Options& reader, const LimitOptions& limits) {
    return bindings::render(entries, reader, limits);
  });
}

auto generate_levels(nb::handle rules, nb::handle options, nb::handle watch) {
  const auto shared = rules_argument(rules);
  return run_with(options, watch, [&](Options& reader, const LimitOptions& limits) {
    const GenerateJob job = bindings::generate_job_of(shared, reader);
    auto [generated, levels, miss] = run_job(job, bindings::limits_of(limits, job.threads));
    const auto reason = generated.stop ? std::optional(generated.reason()) : std::nullopt;
    return std::tuple(std::move(levels), job.order.seed, reason, std::move(miss));
  });
}

}  // namespace

void add_jobs(nb::module_& module) {
  def(module, "report_on", report_on_level);
  def(module, "render", render_levels);
  def(module, "generate", generate_levels);
}

}  // namespace tilesolve::python
