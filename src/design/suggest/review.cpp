// Divides one time limit between the analysis of a level and the search for edits.
#include "tilesolve/suggest.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {

Review review(const Level& level, SuggestOptions options) {
  constexpr double share_before_suggesting = 0.1;
  const TimeShare time(options.limits);
  Analysis analysis = analyze(level, time.take(share_before_suggesting));
  // The level itself comes first, and with no outcome there is nothing to suggest.
  const bool is_unknown = analysis.outcome.status == Status::Unknown;
  if (!analysis.is_settled() && (is_unknown ? analysis.outcome.stop : analysis.stop) == Stop::Time)
    analysis = analyze(level, time.take(is_unknown ? 1 : 0.5));
  if (analysis.outcome.status == Status::Unknown) return {std::move(analysis)};

  options.limits = time.take();
  options.limits.on_progress = nullptr;
  Suggestions suggestions = suggest(level, analysis, options);
  return {std::move(analysis), std::move(suggestions)};
}

}  // namespace tilesolve
