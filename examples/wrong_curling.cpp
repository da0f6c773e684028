// A solution to Curling 2.0 with one mistake, for trying `tilesolve stress`.
#include <algorithm>
#include <iostream>

int width, height, best;
int board[20][20];

bool is_inside(int x, int y) { return x >= 0 && x < width && y >= 0 && y < height; }

void search(int x, int y, int throws) {
  if (throws >= best) return;
  const int steps[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
  for (const auto& [across, down] : steps) {
    int to_x = x + across, to_y = y + down;
    if (!is_inside(to_x, to_y) || board[to_y][to_x] == 1) continue;
    while (is_inside(to_x, to_y) && board[to_y][to_x] == 0) to_x += across, to_y += down;
    if (!is_inside(to_x, to_y)) continue;
    if (board[to_y][to_x] == 3) best = std::min(best, throws);
    if (board[to_y][to_x] != 1) continue;
    board[to_y][to_x] = 0;
    search(to_x - across, to_y - down, throws + 1);
    board[to_y][to_x] = 1;
  }
}

int main() {
  while (std::cin >> width >> height && width > 0) {
    int start_x = 0, start_y = 0;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        std::cin >> board[y][x];
        if (board[y][x] == 2) start_x = x, start_y = y;
      }
    }
    best = 11;
    search(start_x, start_y, 1);
    std::cout << (best <= 10 ? best : -1) << '\n';
  }
}
