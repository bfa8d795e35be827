#include <bits/stdc++.h>
using namespace std;

struct Node {
    int x, y, t;
};
vector<string> g(8);
bool vis[20][8][8];
int dx[9] = {-1, -1, -1, 0, 0, 0, 1, 1, 1};
int dy[9] = {-1, 0, 1, -1, 0, 1, -1, 0, 1};

// is there a statue on (x, y) after t drops
bool statue(int x, int y, int t) {
    if (x - t < 0) return false;
    return g[x - t][y] == 'S';
}

int main() {
    for (int i = 0; i < 8; i++) cin >> g[i];
    queue<Node> q;
    q.push({7, 0, 0});
    vis[0][7][0] = true;
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (cur.t >= 8) {
            cout << "WIN" << endl;
            return 0;
        }
        for (int d = 0; d < 9; d++) {
            int nx = cur.x + dx[d];
            int ny = cur.y + dy[d];
            if (nx < 0 || nx > 7 || ny < 0 || ny > 7) continue;
            if (statue(nx, ny, cur.t)) continue;
            if (statue(nx, ny, cur.t + 1)) continue;
            if (vis[cur.t + 1][nx][ny]) continue;
            vis[cur.t + 1][nx][ny] = true;
            q.push({nx, ny, cur.t + 1});
        }
    }
    cout << "LOSE" << endl;
    return 0;
}
