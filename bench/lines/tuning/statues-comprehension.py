def near(r, c):
    return [(r + i, c + j)
            for i in (-1, 0, 1)
            for j in range(-1, 2)
            if 0 <= r + i < 8 and 0 <= c + j < 8]


grid = [input().strip() for _ in range(8)]
rocks = [(r, c) for r, row in enumerate(grid)
         for c, ch in enumerate(row) if ch == 'S']
at = [{(r + t, c) for r, c in rocks} for t in range(10)]

here = [(7, 0)]
for t in range(8):
    reach = {p for r, c in here for p in near(r, c)}
    here = [p for p in reach
            if p not in at[t] and p not in at[t + 1]]
    if not here:
        break

print('WIN' if here else 'LOSE')
