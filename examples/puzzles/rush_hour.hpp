// Rush Hour: slide cars along their lanes until car A can leave by the right.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

class RushHour {
 public:
  /// Three bits for each car: how far along its lane it is.
  using State = std::uint64_t;

  /// Six rows of six, with a capital letter for each car. Car A lies along a row.
  explicit RushHour(std::string_view board) {
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
      if (board.find(letter) == std::string_view::npos) continue;
      const auto first = static_cast<int>(board.find(letter));
      const auto last = static_cast<int>(board.rfind(letter));
      const int stride = last - first < 6 ? 1 : 6;
      const int place = stride == 1 ? first % 6 : first / 6;
      Car car{letter, stride, 5 - (last - first) / stride, 0};
      for (int cell = first; cell <= last; cell += stride)
        car.cells |= std::uint64_t{1} << (cell - place * stride);
      start_ |= static_cast<State>(place) << 3 * cars_.size();
      cars_.push_back(car);
    }
  }

  [[nodiscard]] State start() const { return start_; }
  [[nodiscard]] bool is_won(State state) const { return place_of(state, 0) == cars_[0].last_place; }

  /// A move is a number here, since making a string for each would take longer than the search.
  void moves(State state, auto add) const {
    std::uint64_t taken = 0;
    for (std::size_t car = 0; car < cars_.size(); ++car)
      taken |= cars_[car].at(place_of(state, car));
    for (std::size_t number = 0; number < cars_.size(); ++number) {
      const Car& car = cars_[number];
      const int from = place_of(state, number);
      const std::uint64_t others = taken ^ car.at(from);
      for (const int way : {-1, 1}) {
        for (int to = from + way; to >= 0 && to <= car.last_place && (car.at(to) & others) == 0;
             to += way) {
          add(static_cast<int>(number) * 10 + 5 + to - from, state ^ static_cast<State>(from ^ to)
                                                                         << 3 * number);
        }
      }
    }
  }
  /// "B+2" takes car B two cells right or down.
  [[nodiscard]] std::string name_of(int move) const {
    const int cells = move % 10 - 5;
    return cars_[static_cast<std::size_t>(move / 10)].letter + std::string(cells > 0 ? "+" : "") +
           std::to_string(cells);
  }

  [[nodiscard]] std::string describe(State state) const {
    std::string rows = "......\n......\n......\n......\n......\n......\n";
    for (std::size_t car = 0; car < cars_.size(); ++car) {
      const std::uint64_t cells = cars_[car].at(place_of(state, car));
      for (std::size_t cell = 0; cell < 36; ++cell) {
        if ((cells >> cell & 1) != 0) rows[cell + cell / 6] = cars_[car].letter;
      }
    }
    return rows;
  }

 private:
  struct Car {
    char letter;
    int stride;
    int last_place;
    /// A bit for each cell that it covers at the start of its lane.
    std::uint64_t cells;

    [[nodiscard]] std::uint64_t at(int place) const { return cells << place * stride; }
  };

  static int place_of(State state, std::size_t car) {
    return static_cast<int>(state >> 3 * car & 7);
  }

  std::vector<Car> cars_;
  State start_ = 0;
};
