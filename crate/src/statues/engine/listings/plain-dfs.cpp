bool dfs(int t, int r, int c) {
  if (t == 7) return true;
  for (int y : around(r))
    for (int x : around(c)) {
      if (statue(t, y, x)) continue;
      if (statue(t+1, y, x)) continue;
      if (dfs(t+1, y, x)) return true;
    }
  return false;
}
