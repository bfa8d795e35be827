import sys

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def make_board(n):
    board = [['.'] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            if i == 0 or j == 0 or i == n - 1 or j == n - 1:
                board[i][j] = 'h' if j < n // 2 else 'l'
    return board


def inside(r, c):
    return 0 <= r < n and 0 <= c < n


def captures(cells, me, enemy):
    s = ''.join(cells).strip('.')
    shapes = [me * (n - 2) + enemy]
    if n > 4:
        shapes.append(me * (n - 3) + enemy)
        shapes.append(me * (n - 3) + enemy * 2)
    return s in shapes or s[::-1] in shapes


def can_move(side):
    for r in range(n):
        for c in range(n):
            if board[r][c] != side:
                continue
            for dr, dc in DIRS:
                if inside(r + dr, c + dc) and board[r + dr][c + dc] == '.':
                    return True
    return False


def count(side):
    return sum(row.count(side) for row in board)


def get_winner():
    if not can_move('h'):
        return 'blue'
    if not can_move('l'):
        return 'red'
    if count('h') <= n // 2:
        return 'blue'
    if count('l') <= n // 2:
        return 'red'
    return None


def show():
    for row in board:
        print(''.join(row))


n, k = map(int, input().split())
board = make_board(n)
me, enemy = 'h', 'l'
for _ in range(k):
    c1, r1, c2, r2 = [int(v) - 1 for v in input().split()]
    legal = inside(r1, c1) and inside(r2, c2)
    if legal:
        legal = board[r1][c1] == me and board[r2][c2] == '.'
    if abs(r1 - r2) + abs(c1 - c2) != 1:
        legal = False
    if not legal:
        print(0)
        sys.exit()
    board[r1][c1] = '.'
    board[r2][c2] = me
    if captures(board[r2], me, enemy):
        for c in range(n):
            if board[r2][c] == enemy:
                board[r2][c] = '.'
    column = [board[r][c2] for r in range(n)]
    if captures(column, me, enemy):
        for r in range(n):
            if board[r][c2] == enemy:
                board[r][c2] = '.'
    winner = get_winner()
    if winner:
        print(2)
        print(winner)
        show()
        sys.exit()
    me, enemy = enemy, me
print(1)
show()
