// The usual solution: walk depth first, and come back to a cell only with more lives than before.
#include <cstdio>
#include <cstring>

namespace {

constexpr int largest = 40;
int size;
char board[largest][largest];
char most_lives[largest][largest];

bool search(int x, int y, int lives) {
  if (x < 0 || x >= size || y < 0 || y >= size || board[y][x] == 'k') return false;
  if (board[y][x] == 'd') --lives;
  if (lives <= most_lives[y][x]) return false;
  most_lives[y][x] = static_cast<char>(lives);
  return board[y][x] == 'a' || search(x, y - 1, lives) || search(x - 1, y, lives) ||
         search(x, y + 1, lives) || search(x + 1, y, lives);
}

}  // namespace

int main() {
  int left = 0;
  if (std::scanf("%d", &left) != 1) return 1;
  while (left-- > 0 && std::scanf("%d", &size) == 1) {
    int start_x = 0;
    int start_y = 0;
    for (int y = 0; y < size; ++y) {
      if (std::scanf("%39s", board[y]) != 1) return 1;
      if (const char* start = std::strchr(board[y], 'p')) {
        start_x = static_cast<int>(start - board[y]);
        start_y = y;
      }
    }
    std::memset(most_lives, 0, sizeof most_lives);
    std::puts(search(start_x, start_y, 2) ? "Yes" : "No");
  }
}
