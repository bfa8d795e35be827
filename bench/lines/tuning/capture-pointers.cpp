#include <bits/stdc++.h>
using namespace std;

struct Pos {
    int r, c;
    Pos operator+(const Pos &o) const { return {r + o.r, c + o.c}; }
};
const Pos DIRS[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

struct Game {
    int n;
    vector<string> g;
    explicit Game(int size) : n(size), g(size, string(size, '.')) {
        for (int i = 0; i < n; i++) {
            g[0][i] = g[n - 1][i] = i < n / 2 ? 'h' : 'l';
            g[i][0] = 'h';
            g[i][n - 1] = 'l';
        }
    }
    bool has(Pos p, char ch) const {
        return min(p.r, p.c) >= 0 && max(p.r, p.c) < n && g[p.r][p.c] == ch;
    }
    void sweep(Pos p, Pos d, char me) {
        vector<char *> line;
        for (int i = 0; i < n; i++, p = p + d) line.push_back(&g[p.r][p.c]);
        while (*line.back() == '.') line.pop_back();
        reverse(line.begin(), line.end());
        while (*line.back() == '.') line.pop_back();
        if (any_of(line.begin(), line.end(), [](char *q) { return *q == '.'; })) return;
        if (*line.front() != me) reverse(line.begin(), line.end());
        auto mine = [me](char *q) { return *q == me; };
        if (!is_partitioned(line.begin(), line.end(), mine)) return;
        int a = count_if(line.begin(), line.end(), mine);
        int b = (int)line.size() - a;
        bool big = a == n - 2 && b == 1;
        bool small = n > 4 && a == n - 3 && (b == 1 || b == 2);
        if (big || small)
            for (int i = a; i < a + b; i++) *line[i] = '.';
    }
    bool play(Pos from, Pos to, char me) {
        if (!has(from, me) || !has(to, '.')) return false;
        if (abs(from.r - to.r) + abs(from.c - to.c) != 1) return false;
        swap(g[from.r][from.c], g[to.r][to.c]);
        sweep({to.r, 0}, {0, 1}, me);
        sweep({0, to.c}, {1, 0}, me);
        return true;
    }
    pair<int, int> stats(char who) const {
        int pieces = 0, moves = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (g[r][c] != who) continue;
                ++pieces;
                for (Pos d : DIRS) moves += has(Pos{r, c} + d, '.');
            }
        return {pieces, moves};
    }
    string winner() const {
        auto red = stats('h'), blue = stats('l');
        if (red.second == 0) return "blue";
        if (blue.second == 0) return "red";
        if (red.first * 2 <= n) return "blue";
        if (blue.first * 2 <= n) return "red";
        return "";
    }
};

int main() {
    int n, k;
    cin >> n >> k;
    Game game(n);
    string won;
    for (int i = 0; i < k && won.empty(); i++) {
        int a, b, c, d;
        cin >> a >> b >> c >> d;
        if (!game.play({b - 1, a - 1}, {d - 1, c - 1}, "hl"[i % 2])) {
            cout << 0 << '\n';
            return 0;
        }
        won = game.winner();
    }
    if (won.empty()) cout << 1 << '\n';
    else cout << 2 << '\n' << won << '\n';
    for (const auto &row : game.g) cout << row << '\n';
}
