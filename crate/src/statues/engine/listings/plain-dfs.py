def dfs(t, r, c):
  if t == 7: return True
  for y in around(r):
    for x in around(c):
      if statue(t, y, x): continue
      if statue(t+1, y, x): continue
      if dfs(t+1, y, x): return True
  return False
