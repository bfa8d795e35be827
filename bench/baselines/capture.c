// The capture game with scanf and arrays, as a contest solution does it.
// Prints the judge's output, and reports the time of reading and playing.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int n;
// Cells from 1, inside a frame of zero bytes.
static char grid[12][12];

// Makes the capture, if there is one, on the line from `first` on. Returns its size.
static int take(char *first, int stride, char own) {
  int mine = 0, theirs = 0, runs = 0, blocks = 0;
  char previous = '.';
  for (int i = 0; i < n; i++) {
    char cell = first[i * stride];
    if (cell != '.') {
      cell == own ? mine++ : theirs++;
      runs += cell != previous;
      blocks += previous == '.';
    }
    previous = cell;
  }
  int counts = (mine == n - 2 && theirs == 1) || (n > 4 && mine == n - 3 && theirs <= 2);
  if (!counts || runs != 2 || blocks != 1) return 0;
  for (int i = 0; i < n; i++) {
    if (first[i * stride] != own) first[i * stride] = '.';
  }
  return theirs;
}

static int can_step(char side) {
  for (int r = 1; r <= n; r++) {
    for (int c = 1; c <= n; c++) {
      if (grid[r][c] != side) continue;
      if (grid[r - 1][c] == '.' || grid[r + 1][c] == '.') return 1;
      if (grid[r][c - 1] == '.' || grid[r][c + 1] == '.') return 1;
    }
  }
  return 0;
}

static int outside(int coordinate) { return coordinate < 1 || coordinate > n; }

// What the judge prints above the board, or nothing for an illegal move.
static const char *play(int count) {
  int pieces[2] = {2 * n - 2, 2 * n - 2}, a, b, c, d;
  char *cells = (char *)grid;
  for (int turn = 0; turn < count && scanf("%d %d %d %d", &a, &b, &c, &d) == 4; turn++) {
    char own = "hl"[turn % 2];
    if (outside(a) || outside(b) || outside(c) || outside(d)) return NULL;
    if (grid[b][a] != own || grid[d][c] != '.' || abs(a - c) + abs(b - d) != 1) return NULL;
    grid[b][a] = '.';
    grid[d][c] = own;
    pieces[1 - turn % 2] -= take(cells + 12 * d + 1, 1, own) + take(cells + 12 + c, 12, own);
    if (!can_step('h')) return "2\nblue";
    if (!can_step('l')) return "2\nred";
    if (pieces[0] <= n / 2) return "2\nblue";
    if (pieces[1] <= n / 2) return "2\nred";
  }
  return "1";
}

int main(void) {
  clock_t start = clock();
  int count;
  if (scanf("%d %d", &n, &count) != 2 || n > 10) return 1;
  for (int r = 1; r <= n; r++) {
    for (int c = 1; c <= n; c++) {
      grid[r][c] = r == 1 || r == n || c == 1 || c == n ? "hl"[c > n / 2] : '.';
    }
  }
  const char *head = play(count);
  puts(head ? head : "0");
  for (int r = 1; head && r <= n; r++) puts(&grid[r][1]);
  fprintf(stderr, "%f\n", 1000.0 * (clock() - start) / CLOCKS_PER_SEC);
  return 0;
}
