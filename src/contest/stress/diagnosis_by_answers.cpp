#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "contest/data/traps.hpp"
#include "contest/stress/diagnosis.hpp"

namespace tilesolve::contest {
namespace {

/// Fewer wrong answers than this could match by chance.
constexpr int least_wrong = 6;

struct Suspect {
  const Mistake* mistake;
  const Model* model;
  /// The answers that it foretold, and how many of them were wrong.
  int matched = 0;
  int matched_wrong = 0;
};

class Inquiry {
 public:
  Inquiry(Examiner& examiner, BoardMaker& maker, std::span<const Mistake> mistakes)
      : examiner_(examiner),
        maker_(maker),
        mistakes_(mistakes),
        batch_(std::min<std::size_t>(full_count(examiner.problem().format), 20)) {
    for (const Mistake& mistake : mistakes) {
      for (const Model& model : mistake.models) suspects_.push_back({&mistake, &model});
    }
  }

  std::optional<Cause> run(const Trial& failure) {
    weigh(failure);
    // These tell a limit that is off by one from one that is off by more.
    for (const DataSet& rung : maker_.ladder()) probe(1, [&] { return rung; });
    // Where runs are dear, as each has one data set, fewer must do.
    const int rounds = batch_ > 1 ? 3 : 1;
    for (int round = 0; round < rounds; ++round) {
      for (const Mistake& mistake : mistakes_) {
        probe(2, [&] { return trap_for(maker_.random().pick(mistake.models)); });
      }
      probe(10, [&] { return trap_for(*maker_.random().pick(suspects_).model); });
      probe(12, [&] { return maker_.small(); });
      probe(3, [&] { return maker_.make(maker_.size_up_to(12)); });
    }
    run_waiting();

    const auto is_rival = [&](const Suspect& other) {
      return other.mistake != suspects_.front().mistake;
    };
    if (suspects_.empty() || std::ranges::any_of(suspects_, is_rival)) return std::nullopt;
    const auto& [mistake, model, matched, wrong] = suspects_.front();
    if (wrong < least_wrong) return std::nullopt;
    return Cause{
        mistake->name, mistake->description,
        fmt::format("That mistake gives all {} answers that were compared, {} of them wrong.",
                    matched, wrong),
        *model};
  }

 private:
  DataSet trap_for(const Model& model) {
    const auto trap = find_trap(maker_, model, 3000);
    return trap ? *trap : maker_.small();
  }

  void probe(int count, const std::function<DataSet()>& make) {
    for (; count > 0 && !suspects_.empty(); --count) {
      DataSet set = make();
      if (std::ranges::find(asked_, set) != asked_.end()) continue;
      asked_.push_back(set);
      waiting_.push_back(std::move(set));
      if (waiting_.size() == batch_) run_waiting();
    }
  }

  void run_waiting() {
    if (!waiting_.empty()) weigh(examiner_.examine(std::exchange(waiting_, {})));
  }

  /// Clears the suspects that would have answered otherwise.
  void weigh(const Trial& trial) {
    if (!trial.has_an_answer_for_each()) suspects_.clear();
    for (std::size_t i = 0; i < trial.test.input.size() && !suspects_.empty(); ++i) {
      const DataSet& set = trial.test.input[i];
      const Level level = level_of(examiner_.problem(), set);
      std::vector<Suspect> left;
      for (Suspect suspect : suspects_) {
        if (const auto foretold = (*suspect.model)(set, level)) {
          if (*foretold != trial.printed[i]) continue;
          ++suspect.matched;
          if (*foretold != trial.test.answers[i]) ++suspect.matched_wrong;
        }
        left.push_back(suspect);
      }
      suspects_ = std::move(left);
    }
  }

  Examiner& examiner_;
  BoardMaker& maker_;
  std::span<const Mistake> mistakes_;
  std::size_t batch_;
  std::vector<Suspect> suspects_;
  Input asked_;
  Input waiting_;
};

}  // namespace

std::optional<Cause> match_mistake(Examiner& examiner, BoardMaker& maker,
                                   std::span<const Mistake> mistakes, const Trial& failure) {
  return Inquiry(examiner, maker, mistakes).run(failure);
}

}  // namespace tilesolve::contest
