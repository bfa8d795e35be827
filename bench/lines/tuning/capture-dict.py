import sys

NAME = {'h': 'red', 'l': 'blue'}
FOE = {'h': 'l', 'l': 'h'}


def around(x, y):
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def victims(cells, me):
    own = [i for i, p in enumerate(cells) if board[p] == me]
    foe = [i for i, p in enumerate(cells) if board[p] == FOE[me]]
    if (len(own), len(foe)) not in shapes:
        return []
    both = sorted(own + foe)
    if both[-1] - both[0] >= len(both):
        return []
    if own[-1] < foe[0] or foe[-1] < own[0]:
        return [cells[i] for i in foe]
    return []


def loser():
    men = {s: [p for p in board if board[p] == s] for s in 'hl'}
    for s in 'hl':
        if not any(board.get(q) == '.' for p in men[s] for q in around(*p)):
            return s
    for s in 'hl':
        if len(men[s]) <= n // 2:
            return s
    return None


def picture():
    return '\n'.join(''.join(board[x, y] for x in span) for y in span)


def play():
    me = 'h'
    for a, b, c, d in moves:
        src, dst = (a, b), (c, d)
        if board.get(src) != me or board.get(dst) != '.':
            return '0'
        if dst not in around(a, b):
            return '0'
        board[src], board[dst] = '.', me
        gone = victims([(x, d) for x in span], me)
        gone += victims([(c, y) for y in span], me)
        board.update({p: '.' for p in gone})
        lost = loser()
        if lost:
            return '2\n' + NAME[FOE[lost]] + '\n' + picture()
        me = FOE[me]
    return '1\n' + picture()


n, k, *rest = map(int, sys.stdin.read().split())
moves = [rest[i:i + 4] for i in range(0, 4 * k, 4)]
span = range(1, n + 1)
board = {(x, y): 'hl'[x > n // 2] if {x, y} & {1, n} else '.'
         for x in span for y in span}
shapes = [(n - 2, 1)]
if n > 4:
    shapes += [(n - 3, 1), (n - 3, 2)]
print(play())
