#include "contest/data/test_set.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "contest/data/counterexamples.hpp"
#include "contest/data/validate.hpp"
#include "contest/data_sets.hpp"
#include "contest/problem/problem_file.hpp"

namespace tilesolve::contest {
namespace {

/// Reads an input as `judge` does, and writes it as the contest would.
std::string with_regular_spacing(const Problem& problem, std::string_view text) {
  // Only the validator reads a problem with no rules, so little can be mended for it.
  if (!problem.has_rules) {
    std::string mended = std::string(text) + (text.ends_with('\n') ? "" : "\n");
    if (problem.input.is_json && !problem.input.notation.has_space_cells()) std::erase(mended, ' ');
    return mended;
  }
  Scanner scanner(text, "");
  DataSets data_sets(problem, scanner);
  Input input;
  data_sets.on_read = [&](const Numbers& numbers, const Lists& lists, const Board& board) {
    DataSet& set =
        input.emplace_back(DataSet{board.width(), board.height(), "", {}, numbers, lists});
    set.floors = static_cast<int>(problem.input.floors.value_or(1)(numbers));
    for (const TileId tile : board.cells())
      set.cells += static_cast<char>(problem.rules->tiles[tile].symbol);
  };
  while (data_sets.next()) {
  }
  if (scanner.find_token()) scanner.refuse("the input goes on after its last data set");
  return write_input(problem.input, input);
}

class TestSetMaker {
 public:
  TestSetMaker(const Problem& problem, std::uint64_t seed, Reference* reference)
      : problem_(problem),
        space_(problem),
        maker_(space_, Random(seed)),
        full_(space_.full_count()),
        limits_(space_),
        reference_(reference) {}

  TestSet make() && try {
    add_all();
    if (tests_.empty()) throw InputError("the reference rejected every input");
    return {std::move(tests_), limits_.shortfalls()};
  } catch (const ReferenceFailure& failure) {
    throw reference_->shrink(space_, failure);
  }

 private:
  void add_all() {
    add_samples();
    add("smallest", "The smallest board", {space_.smallest()});
    for (const Mistake& mistake : mistakes_of(space_))
      add(mistake.name, fmt::format("Fails if {}", mistake.description),
          counterexamples_for(mistake));

    if (!problem_.has_rules) add_varied();

    add_several("tiny", "Tiny boards", 3, [&] { return maker_.make(maker_.size_up_to(3)); });
    add_several("small", "Small boards", 5, [&] { return maker_.small(); });
    add_several("narrow", "Narrow, dense boards", 8, [&] { return maker_.close_call(); });
    add("limit", "Routes at the limit of the rules, and past it", maker_.ladder());
    add("allowance", "Routes that need all of the largest allowance, and one more",
        fully_blocked());
    add_several("barriers", "About as many walls as a route can get through", 2,
                [&] { return maker_.make(Shape::Barriers, maker_.size_up_to(30)); });
    add_several("detour", "Walls that force a detour", 2,
                [&] { return maker_.make(Shape::Winding, maker_.size_up_to(30)); });
    if (!space_.palette().scarce.empty()) {
      add_several("crowded", "Boards that are full of the rarer tiles", 4,
                  [&] { return maker_.make(Shape::Crowded, maker_.size_up_to(12)); });
    }
    add_largest();
    if (full_ > 1) add_left_overs();
    add_limits();
  }

  /// Lets the reference answer many small boards, and keeps those whose answers differ.
  void add_varied() {
    constexpr std::size_t most_files = 16;
    const std::size_t batch = std::min<std::size_t>(full_, 20);
    for (int run = 0; run < (batch > 1 ? 40 : 150); ++run)
      reference_->answer(
          space_, make_test(space_, fill_file(batch, [&](std::size_t) { return maker_.small(); })));
    // The later an answer turned up, the rarer it is.
    const Corpus& corpus = space_.corpus();
    add("varied", "Small boards whose answers all differ",
        fill_file(std::min(corpus.size(), full_ > 1 ? full_ : most_files),
                  [&](std::size_t index) { return corpus[corpus.size() - 1 - index]; }));
  }

  /// Adds a test for each limit that no other has reached.
  void add_limits() {
    for (std::size_t index = 0; index < limits_.size(); ++index) {
      if (limits_.is_reached(index)) continue;
      if (const auto set = limits_.make_at(index, maker_))
        add("greatest", "A number at its greatest value", {*set});
    }
    constexpr std::int64_t most_made = 200'000;
    if (const std::int64_t most = problem_.input.cases.most;
        std::cmp_greater(most, full_) && most <= most_made) {
      add_file("most", "The most data sets",
               fill_file(static_cast<std::size_t>(most),
                         [&](std::size_t index) {
                           return index % 50 == 0 ? maker_.make(maker_.size_up_to(2))
                                                  : space_.smallest();
                         }),
               false);
    }
  }

  /// Adds the problem's own samples, or made ones if it has none.
  void add_samples() {
    std::size_t number = 0;
    for (const Sample& sample : problem_.samples) {
      ++number;
      try {
        const std::string text = with_regular_spacing(problem_, sample.input);
        add_file("sample", "A sample", validate(problem_, text, ""), true, sample.output);
      } catch (const InputError& error) {
        throw in_sample(sample, fmt::format("sample {} breaks a promise of [input]", number),
                        error);
      }
    }
    if (tests_.empty()) add("sample", "A sample", {make_sample(), make_sample()}, true);
  }

  /// Looks for a solvable board with a route that is worth following.
  DataSet make_sample() {
    for (int tries = 1000;; --tries) {
      DataSet set = maker_.make(Shape::Scattered, {5, 4});
      if (tries == 0 || !problem_.has_rules ||
          solve(level_of(problem_, set), {.nodes = most_model_nodes}).cost.moves >= 3)
        return set;
    }
  }

  Input counterexamples_for(const Mistake& mistake) {
    // After this many forms with no counterexample, the limits most likely leave no room for the
    // others.
    constexpr int most_misses = 3;
    int misses = 0;
    Input counterexamples;
    for (const Model& model : mistake.models) {
      if (std::ranges::any_of(counterexamples, [&](const DataSet& set) {
            return is_counterexample(problem_, model, set);
          }))
        continue;
      if (auto counterexample = find_small_counterexample(maker_, model, 2)) {
        counterexamples.push_back(std::move(*counterexample));
      } else if (++misses == most_misses) {
        break;
      }
    }
    if (counterexamples.empty()) return counterexamples;
    // Add counterexamples that are not shrunk too, for programs whose form of the mistake differs a
    // little from every model.
    for (int more = full_ > 1 ? 6 : 1; more > 0; --more) {
      if (auto counterexample =
              find_counterexample(maker_, maker_.random().pick(mistake.models), 5000))
        counterexamples.push_back(std::move(*counterexample));
    }
    return counterexamples;
  }

  /// Gives the settings their greatest values, if the data set stays valid.
  void raise_settings(DataSet& set) const {
    DataSet raised = set;
    for (const std::size_t name : space_.settings()) raised.numbers[name] = maximum::amount;
    if (space_.repair(raised)) set = std::move(raised);
  }

  /// Every route crosses all the cells between the corners: width + height - 3 obstacles.
  [[nodiscard]] Input fully_blocked() const {
    if (!problem_.has_rules || space_.settings().empty() || !space_.is_corner_to_corner())
      return {};
    DataSet most = space_.smallest();
    raise_settings(most);
    const int budget = wall_budget(problem_, most.numbers);
    Input sets;
    for (const int sides : {budget + 2, budget + 3}) {
      DataSet set = space_.blank({sides / 2, sides - sides / 2});
      set.numbers = most.numbers;
      std::ranges::fill(set.cells, space_.palette().mildest());
      if (space_.repair(set)) sets.push_back(std::move(set));
    }
    return sets;
  }

  void add_largest() {
    const Size largest = space_.largest_size();
    if (!space_.is_square()) {
      const Size longest = space_.longest_sides();
      add("thin", "The longest row and the longest column",
          {maker_.make(Shape::Open, {longest.width, 1}),
           maker_.make(Shape::Open, {1, longest.height}), maker_.make(maker_.thin_size(true)),
           maker_.make(maker_.thin_size(false))});
    }
    Input boards;
    for (const Shape shape :
         {Shape::Open, Shape::Scattered, Shape::Winding, Shape::Barriers, Shape::Sealed}) {
      boards.push_back(maker_.make(shape, largest));
      if (shape == Shape::Sealed) raise_settings(boards.back());
    }
    if (!space_.palette().scarce.empty()) boards.push_back(maker_.make(Shape::Crowded, largest));
    add("largest", "The largest boards", boards);
  }

  void add_left_overs() {
    bool is_large = false;
    add_several("left-over", "Fails if state is carried between data sets", 0, [&] {
      is_large = !is_large;
      return maker_.make(is_large ? space_.largest_size() : maker_.size_up_to(6));
    });
    add_several("full", "The most data sets, all of the largest size", 0,
                [&] { return maker_.make(space_.largest_size()); });
  }

  /// Makes the data sets of one full file or, if a file holds only one data set, of several files.
  template <typename Make>
  void add_several(std::string_view name, const std::string& purpose, std::size_t files,
                   Make make_one) {
    add(name, purpose,
        fill_file(full_ > 1 ? full_ : files, [&](std::size_t) { return make_one(); }));
  }

  /// Adds data sets in as few files as the problem allows, and skips a file that is there already.
  void add(std::string_view name, const std::string& purpose, const Input& sets,
           bool is_sample = false) {
    for (std::size_t first = 0; first < sets.size();) {
      Input file = fill_file(std::min(full_, sets.size() - first),
                             [&](std::size_t index) { return sets[first + index]; });
      first += file.size();
      add_file(name, purpose, std::move(file), is_sample);
    }
  }

  /// `output` is the statement's, if the file is one of the problem's own samples.
  void add_file(std::string_view name, const std::string& purpose, Input file, bool is_sample,
                std::optional<std::string_view> output = std::nullopt) {
    std::optional<Test> test = make_test(space_, std::move(file), output.has_value());
    if (reference_ != nullptr) test = reference_->answer(space_, std::move(*test), output);
    const auto is_same = [&](const NamedTest& earlier) { return earlier.test.text == test->text; };
    if (!test || std::ranges::any_of(tests_, is_same)) return;
    limits_.note(test->input);
    tests_.push_back(
        {fmt::format("{:02}-{}", tests_.size() + 1, name), purpose, is_sample, std::move(*test)});
  }

  const Problem& problem_;
  InputSpace space_;
  BoardMaker maker_;
  std::size_t full_;
  StatedLimits limits_;
  Reference* reference_;
  std::vector<NamedTest> tests_;
};

}  // namespace

TestSet make_test_set(const Problem& problem, std::uint64_t seed, Reference* reference) {
  require_answers(problem, reference != nullptr);
  return TestSetMaker(problem, seed, reference).make();
}

}  // namespace tilesolve::contest
