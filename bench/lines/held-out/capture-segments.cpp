#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Segment {
    char who;
    int start, len;
};

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
int n, k;
vector<string> board;

bool inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < n;
}

// Returns the positions in the line that are captured.
vector<int> victims(const string &line, char me) {
    vector<Segment> segs;
    for (int i = 0; i < n; i++) {
        if (line[i] == '.') continue;
        if (i > 0 && line[i] == line[i - 1]) segs.back().len++;
        else segs.push_back({line[i], i, 1});
    }
    vector<int> res;
    if (segs.size() != 2) return res;
    Segment a = segs[0], b = segs[1];
    if (a.start + a.len != b.start) return res;
    if (a.who != me) swap(a, b);
    bool ok = a.len == n - 2 && b.len == 1;
    if (n > 4 && a.len == n - 3 && b.len <= 2) ok = true;
    if (ok) {
        for (int i = 0; i < b.len; i++) res.push_back(b.start + i);
    }
    return res;
}

int countPieces(char who) {
    int total = 0;
    for (const string &row : board)
        for (char ch : row)
            if (ch == who) total++;
    return total;
}

bool canMove(char who) {
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] != who) continue;
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (inside(nr, nc) && board[nr][nc] == '.') return true;
            }
        }
    }
    return false;
}

string getWinner() {
    if (!canMove('h')) return "blue";
    if (!canMove('l')) return "red";
    if (countPieces('h') <= n / 2) return "blue";
    if (countPieces('l') <= n / 2) return "red";
    return "";
}

int main() {
    cin >> n >> k;
    board.assign(n, string(n / 2, 'h') + string(n / 2, 'l'));
    for (int r = 1; r < n - 1; r++)
        for (int c = 1; c < n - 1; c++)
            board[r][c] = '.';
    char turn = 'h';
    string winner;
    while (k-- && winner.empty()) {
        int c1, r1, c2, r2;
        cin >> c1 >> r1 >> c2 >> r2;
        c1--, r1--, c2--, r2--;
        bool legal = inside(r1, c1) && inside(r2, c2);
        legal = legal && board[r1][c1] == turn && board[r2][c2] == '.';
        legal = legal && abs(r1 - r2) + abs(c1 - c2) == 1;
        if (!legal) {
            cout << 0 << endl;
            return 0;
        }
        swap(board[r1][c1], board[r2][c2]);
        string column;
        for (int r = 0; r < n; r++) column += board[r][c2];
        for (int c : victims(board[r2], turn)) board[r2][c] = '.';
        for (int r : victims(column, turn)) board[r][c2] = '.';
        winner = getWinner();
        turn = turn == 'h' ? 'l' : 'h';
    }
    if (winner.empty()) cout << 1 << endl;
    else cout << 2 << endl << winner << endl;
    for (const string &row : board) cout << row << endl;
    return 0;
}
