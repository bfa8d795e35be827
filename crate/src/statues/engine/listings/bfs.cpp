bool seen[17][8][8];
bool bfs(int t, int r, int c) {
  queue<tuple<int, int, int>> q;
  q.push({t, r, c});
  while (!q.empty()) {
    tie(t, r, c) = q.front(); q.pop();
    if (r == 0 && c == 7) return true;
    for (int y : around(r))
      for (int x : around(c)) {
        if (statue(t, y, x)) continue;
        if (statue(t+1, y, x)) continue;
        if (seen[t+1][y][x]) continue;
        seen[t+1][y][x] = true;
        q.push({t+1, y, x});
      }
  }
  return false;
}
