import sys

DX = [-1, -1, -1, 0, 0, 0, 1, 1, 1]
DY = [-1, 0, 1, -1, 0, 1, -1, 0, 1]
s = "".join(sys.stdin.read().split())
dead = {}


def solve(pos, board, depth):
    if "S" not in board:
        return True
    if (pos, depth) in dead:
        return False
    after = "." * 8 + board[:-8]
    x, y = divmod(pos, 8)
    for k in range(9):
        nx = x + DX[k]
        ny = y + DY[k]
        if nx < 0 or nx > 7:
            continue
        if ny < 0 or ny > 7:
            continue
        to = nx * 8 + ny
        if board[to] == "S" or after[to] == "S":
            continue
        if solve(to, after, depth + 1):
            return True
    dead[pos, depth] = 1
    return False


if solve(s.index("M"), s, 0):
    print("WIN")
else:
    print("LOSE")
