// Labels for tilesolve/_labels.py, and the games of the environments in tilesolve/gym.py. Python
// makes the arrays, and these fill them.
#include <algorithm>
#include <cmath>
#include <limits>

#include <nanobind/ndarray.h>

#include "held_game.hpp"
#include "interruptible.hpp"
#include "planes.hpp"

namespace tilesolve::python {
namespace {

template <typename Element>
using Numbers = nb::ndarray<Element, nb::c_contig, nb::device::cpu>;

/// Makes an array of zeros, and puts it in `into`.
template <typename Element>
Element* new_array(const nb::dict& into, const char* name, const char* type,
                   const nb::tuple& shape) {
  into[name] = nb::module_::import_("numpy").attr("zeros")(shape, type);
  return nb::cast<Numbers<Element>>(into[name]).data();
}

struct HeldLevels {
  explicit HeldLevels(nb::handle given) {
    if (!nb::isinstance<nb::iterable>(given)) refuse_argument(given, "levels", "an iterable");
    for (const nb::handle level : given) levels.push_back(&held.emplace_back(level).level());
  }

  std::vector<HeldLevel> held;
  std::vector<const Level*> levels;
};

std::vector<std::string> action_names(const Encoding& encoding) {
  std::vector<std::string> names;
  for (const Move move : encoding.actions()) names.push_back(to_string({move}));
  return names;
}

/// The rows of `Labels`' arrays, one state at a time.
class LabelRows {
 public:
  LabelRows(const Encoding& encoding, std::size_t count, const nb::dict& into)
      : encoding_(encoding),
        actions_(encoding.actions().size()),
        planes_(new_array<std::uint8_t>(
            into, "planes", "uint8",
            nb::make_tuple(count, encoding.planes().size(), encoding.height(), encoding.width()))),
        values_(new_array<double>(into, "values", "float64", nb::make_tuple(count, actions_))),
        legal_(new_array<bool>(into, "legal", "bool", nb::make_tuple(count, actions_))),
        best_(new_array<bool>(into, "best", "bool", nb::make_tuple(count, actions_))),
        action_(new_array<std::int64_t>(into, "action", "int64", nb::make_tuple(count))),
        left_(new_array<std::int64_t>(into, "left", "int64", nb::make_tuple(count))),
        level_(new_array<std::int64_t>(into, "level", "int64", nb::make_tuple(count))) {
    std::fill_n(values_, count * actions_, std::numeric_limits<double>::infinity());
  }

  void add(std::int64_t number, const Level& level, const Labels& labels) {
    const Painter painter(encoding_, level);
    const Objective total = level.rules().minimize;
    State state = initial_state(level);
    Cost left = labels.outcome.cost;
    for (std::size_t made = 0; made < labels.values.size(); ++made, ++row_) {
      painter.paint(state, static_cast<std::int64_t>(made), planes_ + row_ * encoding_.size());
      for (const MoveValue& value : labels.values[made]) {
        const std::size_t place = row_ * actions_ + action_of(value.move);
        legal_[place] = true;
        if (value.status == Status::Unknown) values_[place] = std::nan("");
        if (value.status != Status::Solved) continue;
        values_[place] = static_cast<double>(value.total);
        State next = state;
        best_[place] = value.moves + 1 == left.moves &&
                       value.total + play(level, next, value.move).cost[total] == left[total];
      }
      action_[row_] = static_cast<std::int64_t>(action_of(labels.outcome.solution[made]));
      left_[row_] = left[total];
      level_[row_] = number;
      left -= play(level, state, labels.outcome.solution[made]).cost;
    }
  }

 private:
  [[nodiscard]] std::size_t action_of(Move move) const {
    return static_cast<std::size_t>(std::ranges::find(encoding_.actions(), move) -
                                    encoding_.actions().begin());
  }

  const Encoding& encoding_;
  std::size_t actions_;
  std::uint8_t* planes_;
  double* values_;
  bool* legal_;
  bool* best_;
  std::int64_t* action_;
  std::int64_t* left_;
  std::int64_t* level_;
  std::size_t row_ = 0;
};

nb::dict label_levels(nb::handle given, nb::handle given_threads, nb::handle watch) {
  const auto threads = argument<unsigned>(given_threads, "threads", "a whole number from 0 up");
  const HeldLevels all(given);
  const std::vector<Labels> labels = run_watched(watch_argument(watch), [&](const auto& limits) {
    return label(all.levels, bindings::limits_of(limits, threads), threads);
  });
  const Encoding encoding(all.levels);
  std::size_t count = 0;
  std::vector<std::string_view> status;
  for (const Labels& one : labels) {
    count += one.values.size();
    status.push_back(name_of(one.outcome.status));
  }
  nb::dict fields;
  LabelRows rows(encoding, count, fields);
  for (std::size_t index = 0; index < labels.size(); ++index)
    rows.add(static_cast<std::int64_t>(index), *all.levels[index], labels[index]);
  fields["status"] = status;
  fields["plane_names"] = encoding.planes();
  fields["actions"] = action_names(encoding);
  return fields;
}

/// Games that step together.
class Arena {
 public:
  /// How a step ended. The first three are the places of their rewards.
  enum Result : std::uint8_t { Playing, Won, Lost, Started };

  /// The `pool` is the levels that games may start with.
  Arena(nb::handle pool, std::size_t games) : Arena(HeldLevels(pool), games) {}

  [[nodiscard]] const Encoding& encoding() const { return encoding_; }

  void start(std::size_t game, std::size_t number) { begin(slots_.at(game), pool_.at(number)); }
  void load(std::size_t game, nb::handle level) {
    begin(slots_.at(game), std::make_shared<const Entry>(encoding_, HeldLevel(level)));
  }
  /// Starts each of these games with the level of the pool that has this number.
  void start_each(const Numbers<const std::int64_t>& games,
                  const Numbers<const std::int64_t>& numbers) {
    for (std::size_t index = 0; index < std::min(games.size(), numbers.size()); ++index)
      start(static_cast<std::size_t>(games.data()[index]),
            static_cast<std::size_t>(numbers.data()[index]));
  }

  /// Makes one move in each game but those whose result is `Started`.
  void step(const Numbers<const std::int64_t>& actions, const Numbers<std::uint8_t>& results) {
    const std::span given(actions.data(), actions.size());
    const auto is_action = [&](std::int64_t action) {
      return action >= 0 && action < std::ssize(encoding_.actions());
    };
    if (given.size() != slots_.size() || results.size() != slots_.size() ||
        !std::ranges::all_of(given, is_action)) {
      throw InputError("each game takes one action, from 0 to " +
                       std::to_string(encoding_.actions().size() - 1));
    }
    for (std::size_t game = 0; game < slots_.size(); ++game) {
      std::uint8_t& result = results.data()[game];
      if (result != Started)
        result = move(started(game), encoding_.actions()[static_cast<std::size_t>(given[game])]);
    }
  }

  void observe(const Numbers<std::uint8_t>& planes) {
    if (planes.size() != slots_.size() * encoding_.size())
      throw nb::value_error("the array has another size");
    for (std::size_t game = 0; game < slots_.size(); ++game) {
      const Slot& slot = started(game);
      slot.entry->painter.paint(slot.state, std::ssize(slot.moves),
                                planes.data() + game * encoding_.size());
    }
  }

  HeldGame game(std::size_t game) {
    const Slot& slot = started(game);
    HeldGame held(slot.entry->held.handle());
    for (const Move move : slot.moves) held.game.play(move);
    return held;
  }

 private:
  struct Entry {
    Entry(const Encoding& encoding, HeldLevel level)
        : held(std::move(level)),
          painter(encoding, held.level()),
          first(initial_state(held.level())),
          result(has_won(held.level(), first)
                     ? Won
                     : (held.level().rules().max_moves == 0 ? Lost : Playing)) {
      for (const Move move : encoding.actions()) has_all_actions = has_all_actions && has(move);
    }
    [[nodiscard]] bool has(Move move) const {
      return move.piece <= first.helpers.size() && kind_of(held.level().rules(), move);
    }

    HeldLevel held;
    Painter painter;
    State first;
    Result result;
    bool has_all_actions = true;
  };
  struct Slot {
    std::shared_ptr<const Entry> entry;
    State state;
    Moves moves;
    Result result = Playing;
  };

  Arena(const HeldLevels& all, std::size_t games) : encoding_(all.levels), slots_(games) {
    for (const HeldLevel& level : all.held)
      pool_.push_back(std::make_shared<const Entry>(encoding_, level));
  }

  Slot& started(std::size_t game) {
    if (slots_.at(game).entry == nullptr) throw std::runtime_error("call reset() first");
    return slots_[game];
  }

  static void begin(Slot& slot, std::shared_ptr<const Entry> entry) {
    slot.entry = std::move(entry);
    slot.state = slot.entry->first;
    slot.result = slot.entry->result;
    slot.moves.clear();
  }

  /// A move that the level does not have is as one that is blocked.
  static Result move(Slot& slot, Move move) {
    if (slot.result != Playing || !(slot.entry->has_all_actions || slot.entry->has(move)))
      return slot.result;
    const Level& level = slot.entry->held.level();
    const Ending ending = play(level, slot.state, move).ending;
    if (ending == Ending::NoMove) return Playing;
    slot.moves.push_back(move);
    if (loses(ending) || std::ssize(slot.moves) == level.rules().max_moves) slot.result = Lost;
    if (ending == Ending::Won) slot.result = Won;
    return slot.result;
  }

  Encoding encoding_;
  std::vector<std::shared_ptr<const Entry>> pool_;
  std::vector<Slot> slots_;
};

}  // namespace

void add_learning(nb::module_& module) {
  def(module, "label", label_levels);
  nb::class_<Arena>(module, "Arena")
      .def(nb::init<nb::handle, std::size_t>())
      .def_prop_ro("plane_names", [](const Arena& self) { return self.encoding().planes(); })
      .def_prop_ro("actions", [](const Arena& self) { return action_names(self.encoding()); })
      .def_prop_ro("size",
                   [](const Arena& self) {
                     return std::pair(self.encoding().height(), self.encoding().width());
                   })
      .def("load", &Arena::load)
      .def("start_each", &Arena::start_each)
      .def("step", &Arena::step)
      .def("observe", &Arena::observe)
      .def("game", &Arena::game);
}

}  // namespace tilesolve::python
