// Statues by depth-first search with a visited set, as a contest solution does it.
// Reads boards as 64-bit words, prints 1 or 0 for each, and reports the search's time alone.

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST = 1 << 20 };

static uint64_t boards[MOST];
static char grids[MOST][8][8], verdicts[MOST];
static char visited[8][8][8];

static int has_statue(char grid[8][8], int row, int col, int drops) {
  return row >= drops && grid[row - drops][col] == 'S';
}

static int survives(char grid[8][8], int row, int col, int turn) {
  if (has_statue(grid, row, col, turn)) return 0;
  if (turn == 8) return 1;
  if (visited[turn][row][col]) return 0;
  visited[turn][row][col] = 1;
  for (int r = row - 1; r <= row + 1; r++) {
    for (int c = col - 1; c <= col + 1; c++) {
      if (r < 0 || r > 7 || c < 0 || c > 7 || has_statue(grid, r, c, turn)) continue;
      if (survives(grid, r, c, turn + 1)) return 1;
    }
  }
  return 0;
}

int main(void) {
  size_t count = fread(boards, sizeof *boards, MOST, stdin);
  for (size_t i = 0; i < count; i++) {
    for (int bit = 0; bit < 64; bit++) grids[i][bit / 8][bit % 8] = ".S"[boards[i] >> bit & 1];
  }
  clock_t start = clock();
  for (size_t i = 0; i < count; i++) {
    memset(visited, 0, sizeof visited);
    verdicts[i] = '0' + survives(grids[i], 7, 0, 0);
  }
  fprintf(stderr, "%f\n", 1000.0 * (clock() - start) / CLOCKS_PER_SEC);
  fwrite(verdicts, 1, count, stdout);
  return 0;
}
