MOVES = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)]

stones = set()
for r in range(8):
    row = input().strip()
    for c, ch in enumerate(row):
        if ch == 'S':
            stones.add((r, c))

alive = {(7, 0)}
while stones and alive:
    reached = set()
    for r, c in alive:
        for dr, dc in MOVES:
            y, x = r + dr, c + dc
            if 0 <= y < 8 and 0 <= x < 8 and (y, x) not in stones:
                reached.add((y, x))
    stones = {(r + 1, c) for r, c in stones if r < 7}
    alive = reached - stones

print('WIN' if alive else 'LOSE')
