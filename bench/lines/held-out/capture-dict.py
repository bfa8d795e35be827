n, k = map(int, input().split())
near = [(0, 1), (1, 0), (0, -1), (-1, 0)]
name = ['red', 'blue']
owner = {}
for x in range(1, n + 1):
    for y in range(1, n + 1):
        if x in (1, n) or y in (1, n):
            owner[x, y] = 0 if x <= n // 2 else 1


def empty(x, y):
    return 1 <= x <= n and 1 <= y <= n and (x, y) not in owner


def attack(cells, side):
    mine = []
    his = []
    for i in range(n):
        if cells[i] in owner:
            if owner[cells[i]] == side:
                mine.append(i)
            else:
                his.append(i)
    if len(mine) == 0 or len(his) == 0:
        return
    if mine[-1] - mine[0] != len(mine) - 1:
        return
    if his[-1] - his[0] != len(his) - 1:
        return
    if mine[-1] + 1 != his[0] and his[-1] + 1 != mine[0]:
        return
    flag = False
    if len(mine) == n - 2 and len(his) == 1:
        flag = True
    if n > 4 and len(mine) == n - 3 and len(his) < 3:
        flag = True
    if flag:
        for i in his:
            del owner[cells[i]]


def loser():
    cnt = [0, 0]
    ways = [0, 0]
    for (x, y), s in owner.items():
        cnt[s] += 1
        for dx, dy in near:
            if empty(x + dx, y + dy):
                ways[s] += 1
    for s in range(2):
        if ways[s] == 0:
            return s
    for s in range(2):
        if cnt[s] <= n // 2:
            return s
    return -1


state = 1
side = 0
for step in range(k):
    a, b, c, d = map(int, input().split())
    if owner.get((a, b)) != side or not empty(c, d):
        state = 0
        break
    if (c - a, d - b) not in near:
        state = 0
        break
    del owner[a, b]
    owner[c, d] = side
    attack([(i, d) for i in range(1, n + 1)], side)
    attack([(c, i) for i in range(1, n + 1)], side)
    lost = loser()
    if lost >= 0:
        state = 2
        break
    side = 1 - side

print(state)
if state == 2:
    print(name[1 - lost])
if state != 0:
    for y in range(1, n + 1):
        line = ''
        for x in range(1, n + 1):
            if (x, y) in owner:
                line += 'hl'[owner[x, y]]
            else:
                line += '.'
        print(line)
