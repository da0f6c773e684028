#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "contest/stress/graded_run.hpp"

namespace tilesolve::contest {

/// The reference crashed, answered nothing in time, or disagreed with the rules or with a sample.
struct ReferenceFailure {
  GradedRun graded;
  bool is_of_sample = false;
};

/// What became of the inputs that a reference did not answer.
struct ReferenceRecord {
  std::int64_t rejected = 0;
  /// The largest board of the lightest input that took it too long. Inputs of about that weight
  /// are left out from then on or, if the problem has rules, not checked.
  std::optional<Size> too_slow_on;
  Seconds timeout{};
};

/// The user's own right program. It gives the answers of a problem with no rules, and is checked
/// against those of any other.
class Reference {
 public:
  /// The exit status by which it says that an input breaks a promise, as a Kattis validator does.
  static constexpr int rejection = 43;

  Reference(Program program, Seconds timeout)
      : program_(std::move(program)), record_{.timeout = timeout} {}

  [[nodiscard]] const ReferenceRecord& record() const { return record_; }
  /// The next runs end after this time at the latest, with OutOfTime once any run has succeeded.
  void stop_after(Seconds time) { time_left_ = time; }

  /// Returns the test with its answers, and perhaps with fewer data sets. Returns nothing if the
  /// reference rejects them all, or is too slow for them. Its answers go into the space's corpus.
  /// `sample_output` is what it must print. Throws ReferenceFailure.
  std::optional<Test> answer(InputSpace& space, Test test,
                             std::optional<std::string_view> sample_output = std::nullopt);

  /// Looks briefly for a smaller input on which it fails in the same way.
  ReferenceFailure shrink(const InputSpace& space, ReferenceFailure failure);

 private:
  GradedRun run(const Problem& problem, Test test);
  /// Returns the first few data sets that it does not reject in a file of their own.
  Input keep_accepted(const InputSpace& space, const Input& input);
  void note_time_out(GradedRun graded);

  Program program_;
  ReferenceRecord record_;
  Seconds time_left_ = Seconds::max();
  /// The weights of the heaviest input that it has answered, and of the heaviest that it is given.
  std::size_t most_answered_ = 0;
  bool has_printed_ = false;
  int silences_ = 0;
  std::size_t most_given_ = SIZE_MAX;
};

/// Throws InputError if neither rules nor a reference can give the answers.
void require_answers(const Problem& problem, bool has_reference);

}  // namespace tilesolve::contest
