// The longer jobs, for tilesolve/_design.py.
#include <tuple>
#include <vector>

#include <nlohmann/json.hpp>

#include "interruptible.hpp"
#include "module.hpp"

namespace tilesolve::python {
namespace {

using bindings::Json;
using bindings::LimitOptions;
using bindings::Options;

/// Seconds, MiB and nodes.
using LimitValues = std::tuple<std::optional<double>, std::optional<double>, std::optional<double>>;

/// Defines a job. `run(subject, options, limits)` does it, without the GIL.
template <typename Subject, typename Run>
void def_job(nb::module_& module, const char* name, Run run) {
  const auto job = [run](const Subject& subject, std::string_view text, const LimitValues& values,
                         const CancelEvent& event) {
    const Json given = Json::parse(text);
    return run_job(event, [&](const std::atomic<bool>* cancel) {
      Options options(given);
      return run(
          subject, options,
          LimitOptions{std::get<0>(values), std::get<1>(values), std::get<2>(values), cancel});
    });
  };
  module.def(name, job, "subject"_a, "options"_a, "limits"_a, "cancel"_a.none());
}

}  // namespace

void add_jobs(nb::module_& module) {
  def_job<NamedLevel>(module, "analyze", bindings::analyze_job);
  def_job<std::vector<NamedLevel>>(module, "render", bindings::render_job);
  def_job<NamedLevel>(module, "check", bindings::check_job);
  def_job<RulesArgument>(
      module, "generate",
      [](const RulesArgument& rules, Options& options, const LimitOptions& limits) {
        auto [levels, seed, reason, nearest_miss] =
            bindings::generate_job(bindings::order_of(rules_of(rules), options), options, limits);
        return std::tuple(std::move(levels), seed, std::move(reason), std::move(nearest_miss));
      });
}

}  // namespace tilesolve::python
