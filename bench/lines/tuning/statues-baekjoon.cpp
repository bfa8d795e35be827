#include <deque>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

const int dy[] = { 0, 0, 0, 1, -1, 1, 1, -1, -1 };
const int dx[] = { 0, 1, -1, 0, 0, 1, -1, 1, -1 };
deque<string> maze;

bool isRange(int y, int x) {
	return y >= 0 && x >= 0 && y < 8 && x < 8;
}

void moveWall() {
	maze.pop_back();
	maze.push_front("........");
}

int simulate() {
	vector<pii> people = { { 7, 0 } };
	set<pii> check;
	while (!people.empty()) {
		check.clear();
		for (auto [y, x] : people) {
			if (maze[y][x] == '#') continue;
			if (y == 0) return 1;
			for (int dir = 0; dir < 9; dir++) {
				int ny = y + dy[dir];
				int nx = x + dx[dir];
				if (isRange(ny, nx) && maze[ny][nx] == '.') {
					check.insert({ ny, nx });
				}
			}
		}
		people.assign(check.begin(), check.end());
		moveWall();
	}
	return 0;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	for (int i = 0; i < 8; i++) {
		string line;
		cin >> line;
		maze.push_back(line);
	}
	cout << simulate() << '\n';
	return 0;
}
