import sys
from collections import deque
input = sys.stdin.readline

arr = [list(input().rstrip()) for _ in range(8)]
dx = [0, -1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, 0, 1, 1, 1, 0, -1, -1, -1]


def bfs():
    q = deque()
    q.append((7, 0))
    sec = 0
    visited = [[False] * 8 for _ in range(8)]
    while q:
        for _ in range(len(q)):
            x, y = q.popleft()
            if arr[x][y] == '#':
                continue
            for i in range(9):
                nx, ny = x + dx[i], y + dy[i]
                if nx < 0 or nx >= 8 or ny < 0 or ny >= 8:
                    continue
                if not visited[nx][ny] and arr[nx][ny] != '#':
                    visited[nx][ny] = True
                    q.append((nx, ny))
        arr.pop()
        arr.insert(0, ['.'] * 8)
        visited = [[False] * 8 for _ in range(8)]
        sec += 1
        if sec == 9 and q:
            return 1
    return 0


print(bfs())
