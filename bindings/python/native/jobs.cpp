// The longer jobs, for tilesolve/_design.py.
#include <thread>
#include <tuple>
#include <vector>

#include <nlohmann/json.hpp>

#include "interruptible.hpp"
#include "module.hpp"

namespace tilesolve::python {
namespace {

using bindings::Json;

/// Seconds, MiB and nodes.
using LimitValues = std::tuple<std::optional<double>, std::optional<double>, std::optional<double>>;

Limits limits_from(const LimitValues& values, std::size_t searches = 1) {
  const auto [seconds, mebibytes, nodes] = values;
  return bindings::limits_of({seconds, mebibytes, nodes}, searches);
}

}  // namespace

void add_jobs(nb::module_& module) {
  module.def("analyze", [](const NamedLevel& entry, std::string_view text,
                           const LimitValues& values) {
    const Json options = Json::parse(text);
    const std::size_t searches = options.at("suggest") ? std::thread::hardware_concurrency() : 1;
    return run_job(limits_from(values, searches), [&](const Limits& limits) {
      return bindings::analyze_job(entry, options, limits);
    });
  });
  module.def("check", [](const NamedLevel& entry, const LimitValues& values) {
    return to_python(run_job(limits_from(values), [&](const Limits& limits) {
      return bindings::check_job(entry, limits)
          .dump(-1, ' ', false, Json::error_handler_t::replace);
    }));
  });
  module.def("render", [](const std::vector<NamedLevel>& entries, std::string_view options,
                          const LimitValues& values) {
    return run_job(limits_from(values), [&](const Limits& limits) {
      return bindings::render_job(entries, Json::parse(options), limits);
    });
  });
  module.def(
      "generate", [](const RulesArgument& rules, std::string_view text, const LimitValues& values) {
        const Json options = Json::parse(text);
        const Order order = bindings::order_of(rules_of(rules), options);
        auto [levels, seed, reason, nearest_miss] = run_job(
            limits_from(values, std::thread::hardware_concurrency()),
            [&](const Limits& limits) { return bindings::generate_job(order, options, limits); });
        return std::tuple(std::move(levels), seed, std::move(reason), std::move(nearest_miss));
      });
}

}  // namespace tilesolve::python
