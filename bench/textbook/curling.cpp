// The usual solution: try every throw, depth first, and give up on a line that cannot beat the
// best.
//
// The first argument is the limit on throws. With a second it gives up one throw sooner, before
// making a throw that could at most tie.
#include <cstdio>
#include <cstdlib>

namespace {

constexpr int largest = 32;
int width;
int height;
int best;
int look_ahead;
char board[largest][largest];

bool is_inside(int x, int y) { return x >= 0 && x < width && y >= 0 && y < height; }

void search(int from_x, int from_y, int throws) {
  constexpr int step_x[] = {-1, 1, 0, 0};
  constexpr int step_y[] = {0, 0, -1, 1};
  for (int way = 0; way < 4 && throws + look_ahead < best; ++way) {
    int x = from_x + step_x[way];
    int y = from_y + step_y[way];
    if (!is_inside(x, y) || board[y][x] == 1) continue;
    while (is_inside(x, y) && board[y][x] == 0) {
      x += step_x[way];
      y += step_y[way];
    }
    if (!is_inside(x, y)) continue;
    if (board[y][x] == 3) {
      if (throws + 1 < best) best = throws + 1;
      return;
    }
    board[y][x] = 0;
    search(x - step_x[way], y - step_y[way], throws + 1);
    board[y][x] = 1;
  }
}

}  // namespace

int main(int count, char** arguments) {
  const int limit = count > 1 ? std::atoi(arguments[1]) : 10;
  look_ahead = count > 2 ? 1 : 0;
  while (std::scanf("%d %d", &width, &height) == 2 && width > 0) {
    int start = 0;
    for (int cell = 0; cell < width * height; ++cell) {
      int value = 0;
      if (std::scanf("%d", &value) != 1) return 1;
      if (value == 2) start = cell;
      board[cell / width][cell % width] = static_cast<char>(value == 2 ? 0 : value);
    }
    best = limit + 1;
    search(start % width, start / width, 0);
    std::printf("%d\n", best > limit ? -1 : best);
  }
}
