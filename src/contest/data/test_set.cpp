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
  Scanner scanner(text, "");
  DataSets data_sets(problem, scanner);
  Input input;
  data_sets.on_read = [&](const Numbers& numbers, const Board& board) {
    DataSet& set = input.emplace_back(DataSet{board.width(), board.height(), "", {}, numbers});
    for (const TileId tile : board.cells())
      set.cells += static_cast<char>(problem.rules->tiles[tile].symbol);
  };
  while (data_sets.next()) {
  }
  if (scanner.find_token()) scanner.refuse("the input goes on after its last data set");
  return write_input(problem.input, input);
}

class TestSet {
 public:
  TestSet(const Problem& problem, std::uint64_t seed)
      : problem_(problem),
        space_(problem),
        maker_(space_, Random(seed)),
        full_(space_.full_count()) {}

  std::vector<NamedTest> make() && {
    add_samples();
    add("smallest", "The smallest board", {space_.smallest()});
    for (const Mistake& mistake : mistakes_of(space_))
      add(mistake.name, fmt::format("Fails if {}", mistake.description),
          counterexamples_for(mistake));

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
    add_largest();
    if (full_ > 1) add_left_overs();
    return std::move(tests_);
  }

 private:
  /// Adds the problem's own samples, or made ones if it has none.
  void add_samples() {
    std::size_t number = 0;
    for (const Sample& sample : problem_.samples) {
      ++number;
      try {
        const std::string text = with_regular_spacing(problem_, sample.input);
        add("sample", "A sample", validate(problem_, text, ""), true);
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
      if (tries == 0 || solve(level_of(problem_, set), {.nodes = most_model_nodes}).cost.moves >= 3)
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
    if (space_.settings().empty() || !space_.is_corner_to_corner()) return {};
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
      add("thin", "The longest row and the longest column",
          {maker_.make(Shape::Open, {largest.width, 1}),
           maker_.make(Shape::Open, {1, largest.height}), maker_.make(maker_.thin_size(true)),
           maker_.make(maker_.thin_size(false))});
    }
    Input boards;
    for (const Shape shape :
         {Shape::Open, Shape::Scattered, Shape::Winding, Shape::Barriers, Shape::Sealed}) {
      boards.push_back(maker_.make(shape, largest));
      if (shape == Shape::Sealed) raise_settings(boards.back());
    }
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
      Test test = make_test(space_, std::move(file), is_sample && !problem_.samples.empty());
      const auto is_same = [&](const NamedTest& earlier) { return earlier.test.text == test.text; };
      if (std::ranges::none_of(tests_, is_same))
        tests_.push_back({fmt::format("{:02}-{}", tests_.size() + 1, name), purpose, is_sample,
                          std::move(test)});
    }
  }

  const Problem& problem_;
  InputSpace space_;
  BoardMaker maker_;
  std::size_t full_;
  std::vector<NamedTest> tests_;
};

}  // namespace

std::vector<NamedTest> make_test_set(const Problem& problem, std::uint64_t seed) {
  return TestSet(problem, seed).make();
}

}  // namespace tilesolve::contest
