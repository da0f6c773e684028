#include "tilesolve/jobs.hpp"

#include <atomic>
#include <utility>

#include <fmt/format.h>

#include "report/narration.hpp"
#include "report/verification.hpp"
#include "support/ordered_jobs.hpp"
#include "tilesolve/order_text.hpp"
#include "tilesolve/svg.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve {
namespace {

Rendering render_sheet(const RenderJob& job, std::span<const NamedLevel> entries,
                       const Limits& limits) {
  if (job.animates || job.shows_analysis) {
    throw InputError(fmt::format("there are {} levels, and an {} shows one: choose it with --level",
                                 entries.size(), job.animates ? "animation" : "analysis"));
  }
  check_sheet_size(entries);
  Rendering rendering;
  std::vector<SheetEntry> sheet;
  std::atomic<bool> is_cancelled = false;
  OrderedJobs jobs(job.threads);
  for (const NamedLevel& entry : entries) {
    jobs.add([&]() -> OrderedJobs::Delivery {
      if (is_cancelled && &entry != entries.data()) return [] {};
      Analysis analysis = analyze(entry.level, limits, {.challenge = true});
      if (limits.cancel != nullptr && *limits.cancel) is_cancelled = true;
      return [&, analysis = std::move(analysis)] {
        // A level after a gap would take the place of another's outcome.
        if (&entry != &entries[sheet.size()]) return;
        sheet.push_back({entry.name, entry.level, analysis});
        rendering.outcomes.push_back(analysis.outcome);
      };
    });
  }
  jobs.finish();
  rendering.svg = render_sheet_svg(job.title, sheet);
  return rendering;
}

/// Such as "ice, crate and hole".
std::string title_of(const Rules& rules, const std::vector<TileId>& lesson) {
  std::string title;
  for (const TileId tile : lesson) {
    if (!title.empty()) title += tile == lesson.back() ? " and " : ", ";
    title += name_of(rules.tiles[tile]);
  }
  return title;
}

}  // namespace

Verification verify(const Level& level, const Moves& moves, const Limits& limits) {
  Verification found{.record = replay(level, moves, Keep::LastMove), .is_best = false};
  found.message = describe_verdict(level, found.record);
  grade(found, level, moves, limits, [&] {
    const Cost& cost = found.record.cost;
    const Objective objective = level.rules().minimize;
    // Moves that meet the lower bound settle what the search left open.
    if (found.best.status == Status::Unknown && objective == Objective::Moves &&
        cost.moves == found.best.lower_bound)
      found.best = {.status = Status::Solved, .solution = moves, .cost = cost};
    judge_win(found, moves,
              [&](const Cost& totals) { return std::pair(totals[objective], totals.moves); });
  });
  return found;
}

Review run_job(const AnalyzeJob& job, const Level& level, Limits limits) {
  limits.time = limits.time.value_or(job.suggests ? time_to_review : time_to_analyze);
  if (!job.suggests) return {analyze(level, limits, job.parts)};
  SuggestOptions options{
      .limits = std::move(limits), .threads = job.threads, .on_progress = job.on_progress};
  if (job.tiles) options.tiles = read_tile_list(*job.tiles, level.rules());
  if (job.locked) options.locked = read_cells(*job.locked, level.board());
  return review(level, std::move(options));
}

Rendering run_job(const RenderJob& job, std::span<const NamedLevel> entries, Limits limits) {
  if (entries.empty()) throw InputError("there is no level to draw");
  if (entries.size() > 1 || job.shows_analysis) limits.time = limits.time.value_or(time_to_analyze);
  if (entries.size() > 1) return render_sheet(job, entries, limits);
  const NamedLevel& entry = entries.front();
  if (!job.shows_solution && !job.shows_analysis && !job.animates)
    return {render_svg(entry.name, entry.level)};
  check_picture_size(entry.level.board());
  const Analysis analysis = analyze(entry.level, limits, {.cells = job.shows_analysis});
  return {render_svg(entry.name, entry.level, analysis, {job.animates}), {analysis.outcome}};
}

Batch run_job(const GenerateJob& job, const Limits& limits) {
  if (limits.nodes) throw InputError("generate has no limit on nodes: give it attempts");
  Batch batch{
      generate(job.order, {limits.time.value_or(GenerateOptions{}.time), limits.memory_bytes,
                           limits.cancel, job.threads, job.on_progress, job.attempts})};
  batch.levels = name_generated(batch.generated.levels, job.order.seed);
  for (std::size_t index = 0; index < batch.generated.lessons.size(); ++index) {
    batch.levels[index].name = fmt::format(
        "{}. {}", index + 1, title_of(*job.order.rules, batch.generated.lessons[index]));
  }
  if (const auto& miss = batch.generated.nearest_miss)
    batch.nearest_miss = name_generated({&*miss, 1}, job.order.seed).front();
  return batch;
}

}  // namespace tilesolve
