#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> g(8);
    for (auto &row : g) cin >> row;
    const vector<pair<int, int>> steps = {
        {-1, -1}, {-1, 0}, {-1, 1},
        {0, -1}, {0, 0}, {0, 1},
        {1, -1}, {1, 0}, {1, 1}};
    auto inside = [](int r, int c) { return 0 <= r && r < 8 && 0 <= c && c < 8; };
    auto safe = [&](int r, int c, int t) {
        return r < t || g[r - t][c] != 'S';
    };
    set<tuple<int, int, int>> seen;
    function<bool(int, int, int)> go = [&](int r, int c, int t) -> bool {
        if (t >= 8) return true;
        if (!seen.emplace(r, c, t).second) return false;
        for (auto [dr, dc] : steps) {
            int nr = r + dr, nc = c + dc;
            if (!inside(nr, nc)) continue;
            if (safe(nr, nc, t) && safe(nr, nc, t + 1)) {
                if (go(nr, nc, t + 1)) return true;
            }
        }
        return false;
    };
    cout << (go(7, 0, 0) ? "WIN" : "LOSE") << '\n';
}
