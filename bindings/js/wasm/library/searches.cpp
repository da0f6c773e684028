// The longer jobs.
#include <optional>
#include <utility>

#include "library/level_lists.hpp"

namespace tilesolve::js {
namespace {

/// Fixes every cell of the drawing that is not blank.
void keep_drawing(const Json& keep, Order& order) {
  order.ground = tile_of(keep.at("blank").get<std::string>(), *order.rules);
  const Layout drawn =
      merge_placed({order.rules, board_of(keep.at("map").get<std::string>(), *order.rules),
                    placed_of(keep.value("placed", Json()))});
  order.rules = drawn.rules;
  order.width = drawn.board.width();
  order.height = drawn.board.height();
  order.fixed.clear();
  for (const TileId tile : drawn.board.cells())
    order.fixed.push_back(tile == order.ground ? std::nullopt : std::optional(tile));
}

Reply report_on_level(const Call& call) {
  NamedLevel entry = call.level();
  if (call.request.contains("expect"))
    entry.expect = bindings::expect_of(call.request.at("expect"));
  return Reply::written(bindings::report_on(call.request.at("job").get<std::string>(), entry,
                                            call.request.value("moves", ""), call.options,
                                            call.limit_options()));
}

Reply render_levels(const Call& call) {
  return Reply::written("", bindings::render(levels_of(call.request.at("levels")), call.options,
                                             call.limit_options()));
}

Reply generate_levels(const Call& call) {
  const bindings::LimitOptions limits = call.limit_options();
  const Json& keep = call.options.value("keep");
  const bool is_watched = call.options.flag("onProgress") == true;
  GenerateJob job = bindings::generate_job_of(
      rules_of(call.options.text("rules", "").value_or("standard")), call.options);
  if (!keep.is_null()) keep_drawing(keep, job.order);
  GenerateProgress told;
  job.on_progress = [&](const GenerateProgress& progress) {
    if (!is_watched || (progress.found == told.found && progress.longest == told.longest)) return;
    told = progress;
    Call::notify({{"found", progress.found}, {"longest", progress.longest}});
  };
  const Batch batch = run_job(job, bindings::limits_of(limits, job.threads));
  Json answer{{"levels", levels_json(batch.levels)}, {"seed", job.order.seed}};
  if (batch.generated.stop) answer["reason"] = batch.generated.reason();
  if (batch.nearest_miss) answer["nearestMiss"] = levels_json({&*batch.nearest_miss, 1}).at(0);
  return answer;
}

[[gnu::constructor]] void add_job_commands() {
  commands().insert(
      {{"report", report_on_level}, {"render", render_levels}, {"generate", generate_levels}});
}

}  // namespace
}  // namespace tilesolve::js
