def solve():
    g = [input() for _ in range(8)]
    frames = [g]
    for t in range(9):
        last = frames[-1]
        frames.append(['.' * 8] + last[:7])
    used = [[[False] * 8 for i in range(8)] for t in range(10)]
    st = [(0, 7, 0)]
    while len(st) > 0:
        t, i, j = st.pop()
        if frames[t][i][j] == 'S':
            continue
        if t == 8:
            return True
        for a in range(max(0, i - 1), min(8, i + 2)):
            for b in range(max(0, j - 1), min(8, j + 2)):
                if frames[t][a][b] != 'S' and not used[t + 1][a][b]:
                    used[t + 1][a][b] = True
                    st.append((t + 1, a, b))
    return False


if solve():
    print("WIN")
else:
    print("LOSE")
