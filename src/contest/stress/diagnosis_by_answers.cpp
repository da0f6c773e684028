#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "contest/data/counterexamples.hpp"
#include "contest/stress/diagnosis.hpp"

namespace tilesolve::contest {
namespace {

/// Fewer wrong answers than this could match by chance.
constexpr int least_wrong = 6;
constexpr int most_duels = 20;

struct Suspect {
  const Mistake* mistake;
  const Model* model;
  /// How many of the program's answers this mistake predicted, and how many of those were wrong
  /// answers.
  int matched = 0;
  int matched_wrong = 0;
};

class Inquiry {
 public:
  Inquiry(Grader& grader, BoardMaker& maker, std::span<const Mistake> mistakes)
      : grader_(grader),
        maker_(maker),
        mistakes_(mistakes),
        batch_(std::min<std::size_t>(grader.space().full_count(), 20)) {
    for (const Mistake& mistake : mistakes) {
      for (const Model& model : mistake.models) suspects_.push_back({&mistake, &model});
    }
  }

  std::optional<Cause> run(const GradedRun& failure) {
    weigh(failure);
    // The ladder's boards tell a limit that is off by one from a limit that is off by more.
    for (const DataSet& rung : maker_.ladder()) probe(1, [&] { return rung; });
    // If a file holds one data set, every board costs a run of the program, so try fewer.
    const int rounds = batch_ > 1 ? 3 : 1;
    for (int round = 0; round < rounds; ++round) {
      for (const Mistake& mistake : mistakes_) {
        probe(2, [&] { return counterexample_for(maker_.random().pick(mistake.models)); });
      }
      probe(10, [&] { return counterexample_for(*maker_.random().pick(suspects_).model); });
      probe(12, [&] { return maker_.small(); });
      probe(3, [&] { return maker_.make(maker_.size_up_to(12)); });
    }
    run_waiting();

    // Some mistakes agree on nearly every board, so look for those on which they do not.
    for (int duel = 0; duel < most_duels && find_rival() != nullptr; ++duel) {
      const Suspect& rival = *find_rival();
      if (const auto board = find_disagreement(*suspects_.front().model, *rival.model)) {
        weigh(grader_.grade(Input{*board}));
      } else if (const Mistake* same = rival.mistake; same->overlaps) {
        std::erase_if(suspects_, [&](const Suspect& other) { return other.mistake == same; });
      } else {
        break;
      }
    }
    if (suspects_.empty() || find_rival() != nullptr) return std::nullopt;
    const auto& [mistake, model, matched, wrong] = suspects_.front();
    if (wrong < least_wrong) return std::nullopt;
    return Cause{
        mistake->name, mistake->description,
        fmt::format("That mistake gives all {} answers that were compared, {} of them wrong.",
                    matched, wrong),
        *model};
  }

 private:
  /// Returns a suspect whose mistake is not that of the first, or null.
  [[nodiscard]] const Suspect* find_rival() const {
    const auto rival = std::ranges::find_if(suspects_, [&](const Suspect& other) {
      return other.mistake != suspects_.front().mistake;
    });
    return rival == suspects_.end() ? nullptr : &*rival;
  }

  std::optional<DataSet> find_disagreement(const Model& one, const Model& other) {
    const Problem& problem = grader_.problem();
    for (int tries = 0; tries < 3000; ++tries) {
      DataSet set = maker_.small();
      const Instance instance = instance_of(problem, set);
      const auto first = foretell(problem, instance, one(set, instance.level));
      const auto second = foretell(problem, instance, other(set, instance.level));
      if (first && second && first != second) return set;
    }
    return std::nullopt;
  }

  DataSet counterexample_for(const Model& model) {
    const auto counterexample = find_counterexample(maker_, model, 3000);
    return counterexample ? *counterexample : maker_.small();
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
    if (!waiting_.empty()) weigh(grader_.grade(std::exchange(waiting_, {})));
  }

  /// Rules out the mistakes that would have given other answers in this run.
  void weigh(const GradedRun& graded) {
    const Problem& problem = grader_.problem();
    if (!graded.has_an_answer_for_each()) suspects_.clear();
    for (std::size_t i = 0; i < graded.test.input.size() && !suspects_.empty(); ++i) {
      const DataSet& set = graded.test.input[i];
      // A model answers only the first query.
      const List* queries = problem.input.queries();
      if (queries != nullptr && queries->length(set.numbers) > 1) continue;
      const Instance instance = instance_of(problem, set, i);
      const std::string printed = gist_of(problem, graded.marking.printed[i]);
      const bool is_wrong = printed != gist_of(problem, graded.test.answers[i].text);
      std::vector<Suspect> left;
      for (Suspect suspect : suspects_) {
        const Outcome outcome = (*suspect.model)(set, instance.level);
        if (const auto foretold = foretell(problem, instance, outcome)) {
          if (*foretold != printed) continue;
          ++suspect.matched;
          if (is_wrong) ++suspect.matched_wrong;
        } else if (outcome.status == Status::Unsolvable && !is_wrong) {
          continue;  // Whatever this mistake prints for a promised solution, it is not the answer.
        }
        left.push_back(suspect);
      }
      suspects_ = std::move(left);
    }
  }

  Grader& grader_;
  BoardMaker& maker_;
  std::span<const Mistake> mistakes_;
  std::size_t batch_;
  std::vector<Suspect> suspects_;
  Input asked_;
  Input waiting_;
};

}  // namespace

std::optional<Cause> match_mistake(Grader& grader, BoardMaker& maker,
                                   std::span<const Mistake> mistakes, const GradedRun& failure) {
  return Inquiry(grader, maker, mistakes).run(failure);
}

}  // namespace tilesolve::contest
