n, k = map(int, input().split())
half = n // 2
g = [['h'] * half + ['l'] * half]
for i in range(n - 2):
    g.append(['h'] + ['.'] * (n - 2) + ['l'])
g.append(g[0][:])


def hit(s, me, you):
    s = s.strip('.')
    if s[0] == you:
        s = s[::-1]
    if s == me * (n - 2) + you:
        return True
    if n >= 6 and s == me * (n - 3) + you:
        return True
    if n >= 6 and s == me * (n - 3) + you * 2:
        return True
    return False


def free(ch):
    for i in range(n):
        row = ''.join(g[i])
        col = ''.join(g[j][i] for j in range(n))
        if ch + '.' in row or '.' + ch in row:
            return True
        if ch + '.' in col or '.' + ch in col:
            return True
    return False


state = 1
win = ''
me, you = 'h', 'l'
for step in range(k):
    y1, x1, y2, x2 = [int(v) - 1 for v in input().split()]
    if min(x1, y1, x2, y2) < 0 or max(x1, y1, x2, y2) >= n:
        state = 0
        break
    if g[x1][y1] != me or g[x2][y2] != '.':
        state = 0
        break
    if abs(x1 - x2) + abs(y1 - y2) > 1:
        state = 0
        break
    g[x1][y1] = '.'
    g[x2][y2] = me
    if hit(''.join(g[x2]), me, you):
        g[x2] = ['.' if v == you else v for v in g[x2]]
    if hit(''.join(r[y2] for r in g), me, you):
        for i in range(n):
            if g[i][y2] == you:
                g[i][y2] = '.'
    red = sum(r.count('h') for r in g)
    blue = sum(r.count('l') for r in g)
    if not free('h'):
        win = 'blue'
    elif not free('l'):
        win = 'red'
    elif red <= half:
        win = 'blue'
    elif blue <= half:
        win = 'red'
    if win != '':
        state = 2
        break
    me, you = you, me

print(state)
if state == 2:
    print(win)
if state != 0:
    for r in g:
        print(''.join(r))
