grid = [input() for _ in range(8)]
statues = set()
for r in range(8):
    for c in range(8):
        if grid[r][c] == 'S':
            statues.add((r, c))

moves = [(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
alive = {(7, 0)}
for turn in range(8):
    nxt = set()
    for r, c in alive:
        for dr, dc in moves:
            nr = r + dr
            nc = c + dc
            if 0 <= nr < 8 and 0 <= nc < 8:
                if (nr, nc) not in statues:
                    nxt.add((nr, nc))
    statues = {(r + 1, c) for r, c in statues}
    nxt -= statues
    alive = nxt

if len(alive) > 0:
    print("WIN")
else:
    print("LOSE")
