import sys


def eaten(s, me, foe):
    n = len(s)
    core = s.strip('.')
    shapes = [(n - 2, 1)]
    if n > 4:
        shapes += [(n - 3, 1), (n - 3, 2)]
    for p, q in shapes:
        if core == me * p + foe * q or core == foe * q + me * p:
            return s.replace(foe, '.')
    return s


def flip(rows):
    return [''.join(t) for t in zip(*rows)]


def movable(rows, ch):
    for s in rows + flip(rows):
        if ch + '.' in s or '.' + ch in s:
            return True
    return False


def put(rows, x, y, ch):
    rows[y] = rows[y][:x] + ch + rows[y][x + 1:]


def judge(rows):
    half = len(rows) // 2
    text = ''.join(rows)
    if not movable(rows, 'h'):
        return 'blue'
    if not movable(rows, 'l'):
        return 'red'
    if text.count('h') <= half:
        return 'blue'
    if text.count('l') <= half:
        return 'red'
    return None


def main():
    data = list(map(int, sys.stdin.read().split()))
    n, k = data[0], data[1]
    edge = 'h' * (n // 2) + 'l' * (n // 2)
    rows = [edge] + ['h' + '.' * (n - 2) + 'l'] * (n - 2) + [edge]
    me, foe = 'h', 'l'
    pos = 2
    for _ in range(k):
        a, b, c, d = [v - 1 for v in data[pos:pos + 4]]
        pos += 4
        if min(a, b, c, d) < 0 or max(a, b, c, d) >= n:
            print(0)
            return
        if rows[b][a] != me or rows[d][c] != '.' or abs(a - c) + abs(b - d) != 1:
            print(0)
            return
        put(rows, a, b, '.')
        put(rows, c, d, me)
        rows[d] = eaten(rows[d], me, foe)
        cols = flip(rows)
        cols[c] = eaten(cols[c], me, foe)
        rows = flip(cols)
        res = judge(rows)
        if res:
            print(2)
            print(res)
            print('\n'.join(rows))
            return
        me, foe = foe, me
    print(1)
    print('\n'.join(rows))


main()
