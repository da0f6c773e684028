#include "workloads.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tilesolve/direction.hpp"

namespace tilesolve::bench {
namespace {

class Canvas {
 public:
  Canvas(int size, char fill) : size_(size) {
    const std::string row = std::string(static_cast<std::size_t>(size), fill) + '\n';
    text_.reserve(row.size() * row.size());
    for (int y = 0; y < size; ++y) text_ += row;
  }

  char& operator[](Point point) {
    return text_[static_cast<std::size_t>(point.y) * static_cast<std::size_t>(size_ + 1) +
                 static_cast<std::size_t>(point.x)];
  }

  void scatter(Random& random, int percent, std::string_view obstacles) {
    for (char& cell : text_) {
      if (cell != '\n' && random.percent(percent)) cell = random.pick(obstacles);
    }
  }

  /// Digs a corridor, and returns its end.
  Point dig(Point from, Direction direction, int length, char ground) {
    for (; length > 0; --length) (*this)[from = from + direction] = ground;
    return from;
  }

  std::string take() { return std::move(text_); }

 private:
  int size_;
  std::string text_;
};

Point dig_spiral(Canvas& canvas, int size, char ground) {
  constexpr std::array clockwise{Direction::Down, Direction::Left, Direction::Up, Direction::Right};
  Point end = canvas.dig({0, 0}, Direction::Right, size - 1, ground);
  for (int turn = 0; size - 1 - turn / 2 * 2 > 1; ++turn) {
    end = canvas.dig(end, clockwise[static_cast<std::size_t>(turn % 4)], size - 1 - turn / 2 * 2,
                     ground);
  }
  return end;
}

Point dig_snake(Canvas& canvas, int size, char ground, Direction along, Direction onwards) {
  Point end = canvas.dig({0, 0}, along, size - 1, ground);
  for (int line = 2; line < size; line += 2) {
    along = opposite(along);
    end = canvas.dig(canvas.dig(end, onwards, 2, ground), along, size - 1, ground);
  }
  return end;
}

std::size_t size_of(const std::string& map) { return map.find('\n'); }

}  // namespace

std::string random_map(Random& random, int size, int percent, Symbols symbols) {
  Canvas canvas(size, symbols.ground);
  canvas.scatter(random, percent, symbols.obstacles);
  const int start = random.between(0, size * size - 1);
  const int goal = (start + random.between(1, size * size - 1)) % (size * size);
  canvas[{start % size, start / size}] = symbols.start;
  canvas[{goal % size, goal / size}] = symbols.goal;
  return canvas.take();
}

std::string shaped_map(Shape shape, int size, int percent, Symbols symbols) {
  Canvas canvas(size, shape == Shape::Random ? symbols.ground : symbols.obstacles.back());
  Point end{size - 1, size - 1};
  if (shape == Shape::Random) {
    Random random(1);
    canvas.scatter(random, percent, symbols.obstacles);
    // So that neither end is shut in by chance.
    for (int y = 0; y < 8; ++y) {
      canvas.dig({-1, y}, Direction::Right, 8, symbols.ground);
      canvas.dig({size, size - 1 - y}, Direction::Left, 8, symbols.ground);
    }
  }
  if (shape == Shape::Spiral) end = dig_spiral(canvas, size, symbols.ground);
  if (shape == Shape::Rows)
    end = dig_snake(canvas, size, symbols.ground, Direction::Right, Direction::Down);
  if (shape == Shape::Columns)
    end = dig_snake(canvas, size, symbols.ground, Direction::Down, Direction::Right);
  canvas[{0, 0}] = symbols.start;
  canvas[end] = symbols.goal;
  return canvas.take();
}

std::vector<std::string> random_maps(int count, int size, int least, int most, Symbols symbols) {
  Random random(1);
  std::vector<std::string> maps(static_cast<std::size_t>(count));
  std::ranges::generate(
      maps, [&] { return random_map(random, size, random.between(least, most), symbols); });
  return maps;
}

std::string curling_input(const std::vector<std::string>& maps) {
  std::string text;
  for (const std::string& map : maps) {
    text += fmt::format("{0} {0}\n", size_of(map));
    for (const char cell : map) cell == '\n' ? void(text.back() = '\n') : void(text += {cell, ' '});
  }
  return text + "0 0\n";
}

std::string forest_input(const std::vector<std::string>& maps) {
  std::string text = fmt::format("{}\n", maps.size());
  for (const std::string& map : maps) text.append(fmt::format("{}\n", size_of(map))).append(map);
  return text;
}

std::string level_file(std::string_view rules, const std::vector<std::string>& maps) {
  std::string text(rules);
  for (const std::string& map : maps) text += fmt::format("\n[[level]]\nmap = '''\n{}'''\n", map);
  return text;
}

}  // namespace tilesolve::bench
