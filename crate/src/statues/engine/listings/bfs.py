seen = set()
def bfs(t, r, c):
  q = deque([(t, r, c)])
  while q:
    t, r, c = q.popleft()
    if (r, c) == (0, 7): return True
    for y in around(r):
      for x in around(c):
        if statue(t, y, x): continue
        if statue(t+1, y, x): continue
        if (t+1, y, x) in seen: continue
        seen.add((t+1, y, x))
        q.append((t+1, y, x))
  return False
