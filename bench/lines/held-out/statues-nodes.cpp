#include <iostream>
#include <cstring>
#include <queue>
using namespace std;
struct node {
    int x, y, tim;
};
const int fx[] = {-1, -1, -1, 0, 0, 0, 1, 1, 1};
const int fy[] = {-1, 0, 1, -1, 0, 1, -1, 0, 1};
bool danger[20][10][10], vis[20][10][10];
queue<node> q;
bool bfs() {
    q.push({8, 1, 0});
    while (!q.empty()) {
        node now = q.front();
        q.pop();
        if (now.tim > 8) return true;
        for (int i = 0; i < 9; i++) {
            node nxt;
            nxt.x = now.x + fx[i];
            nxt.y = now.y + fy[i];
            nxt.tim = now.tim + 1;
            if (nxt.x < 1 || nxt.x > 8) continue;
            if (nxt.y < 1 || nxt.y > 8) continue;
            if (danger[now.tim][nxt.x][nxt.y]) continue;
            if (danger[nxt.tim][nxt.x][nxt.y]) continue;
            if (vis[nxt.tim][nxt.x][nxt.y]) continue;
            vis[nxt.tim][nxt.x][nxt.y] = true;
            q.push(nxt);
        }
    }
    return false;
}
int main() {
    for (int i = 1; i <= 8; i++) {
        for (int j = 1; j <= 8; j++) {
            char ch;
            cin >> ch;
            if (ch == 'S') {
                for (int t = 0; i + t <= 8; t++) {
                    danger[t][i + t][j] = true;
                }
            }
        }
    }
    if (bfs()) cout << "WIN" << endl;
    else cout << "LOSE" << endl;
    return 0;
}
