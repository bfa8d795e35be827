#include <stdio.h>
#define FOR(i, s, e) for (i = s; i <= e; i++)
#define ABS(v) ((v) < 0 ? -(v) : (v))

int N, K;
int g[15][15]; /* g[x][y]: 1 is red, -1 is blue */
int *cell[15];
int wx[4] = {1, 0, -1, 0};
int wy[4] = {0, 1, 0, -1};

/* la cells of colour ca from position s, then lb of the other colour, and nothing else */
int match(int s, int la, int lb, int ca) {
  int i, want;
  FOR(i, 1, N) {
    want = 0;
    if (i >= s && i < s + la) want = ca;
    if (i >= s + la && i < s + la + lb) want = -ca;
    if (*cell[i] != want) return 0;
  }
  return 1;
}

void attempt(int own, int foe, int side) {
  int s, i;
  FOR(s, 1, N - own - foe + 1) {
    if (match(s, own, foe, side) || match(s, foe, own, -side)) {
      FOR(i, 1, N) if (*cell[i] == -side) *cell[i] = 0;
      return;
    }
  }
}

void attack(int side) {
  attempt(N - 2, 1, side);
  if (N > 4) {
    attempt(N - 3, 1, side);
    attempt(N - 3, 2, side);
  }
}

int outside(int x, int y) { return x < 1 || y < 1 || x > N || y > N; }

int judge() {
  int x, y, d;
  int rc = 0, bc = 0, rm = 0, bm = 0;
  FOR(x, 1, N) FOR(y, 1, N) {
    if (g[x][y] == 1) rc++;
    if (g[x][y] == -1) bc++;
    FOR(d, 0, 3) {
      if (outside(x + wx[d], y + wy[d])) continue;
      if (g[x + wx[d]][y + wy[d]] != 0) continue;
      if (g[x][y] == 1) rm = 1;
      if (g[x][y] == -1) bm = 1;
    }
  }
  if (!rm) return -1;
  if (!bm) return 1;
  if (rc * 2 <= N) return -1;
  if (bc * 2 <= N) return 1;
  return 0;
}

int main() {
  int i, t, x, y, a, b, c, d, side = 1, res = 0;
  scanf("%d%d", &N, &K);
  FOR(i, 1, N) {
    g[1][i] = 1;
    g[N][i] = -1;
    g[i][1] = g[i][N] = (i <= N / 2) ? 1 : -1;
  }
  FOR(t, 1, K) {
    scanf("%d%d%d%d", &a, &b, &c, &d);
    if (outside(a, b) || outside(c, d) || g[a][b] != side || g[c][d] ||
        ABS(a - c) + ABS(b - d) > 1) {
      puts("0");
      return 0;
    }
    g[c][d] = side;
    g[a][b] = 0;
    FOR(i, 1, N) cell[i] = &g[i][d];
    attack(side);
    FOR(i, 1, N) cell[i] = &g[c][i];
    attack(side);
    res = judge();
    if (res) break;
    side = -side;
  }
  if (res == 0) puts("1");
  else printf("2\n%s\n", res > 0 ? "red" : "blue");
  FOR(y, 1, N) {
    FOR(x, 1, N) putchar("l.h"[g[x][y] + 1]);
    puts("");
  }
  return 0;
}
