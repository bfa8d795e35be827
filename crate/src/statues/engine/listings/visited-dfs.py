seen = set()
def dfs(t, r, c):
  seen.add((t, r, c))
  if t == 8: return True
  for y in around(r):
    for x in around(c):
      if statue(t, y, x): continue
      if statue(t+1, y, x): continue
      if (t+1, y, x) in seen: continue
      if dfs(t+1, y, x): return True
  return False
