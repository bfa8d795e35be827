#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

struct Point {
  int row, col;
};

class Game {
 public:
  explicit Game(int n) : n_(n), rows_(n, std::string(n, '.')) {
    for (int i = 0; i < n; ++i) {
      rows_[0][i] = rows_[n - 1][i] = i < n / 2 ? 'h' : 'l';
      rows_[i][0] = 'h';
      rows_[i][n - 1] = 'l';
    }
  }

  bool Play(Point from, Point to) {
    if (Get(from) != turn_) return false;
    if (Get(to) != '.') return false;
    int distance = std::abs(from.row - to.row) + std::abs(from.col - to.col);
    if (distance != 1) return false;
    std::swap(rows_[from.row][from.col], rows_[to.row][to.col]);
    std::vector<Point> horizontal, vertical;
    for (int i = 0; i < n_; ++i) {
      horizontal.push_back({to.row, i});
      vertical.push_back({i, to.col});
    }
    Capture(horizontal);
    Capture(vertical);
    turn_ = turn_ == 'h' ? 'l' : 'h';
    return true;
  }

  std::string Winner() const {
    if (Steps('h') == 0) return "blue";
    if (Steps('l') == 0) return "red";
    if (Pieces('h') <= n_ / 2) return "blue";
    if (Pieces('l') <= n_ / 2) return "red";
    return "";
  }

  void Print() const {
    for (const auto& row : rows_) std::cout << row << '\n';
  }

 private:
  char Get(Point p) const {
    if (p.row < 0 || p.row >= n_) return '?';
    if (p.col < 0 || p.col >= n_) return '?';
    return rows_[p.row][p.col];
  }

  void Capture(const std::vector<Point>& line) {
    std::vector<std::pair<char, int>> runs;
    for (Point p : line) {
      if (runs.empty() || runs.back().first != Get(p)) runs.push_back({Get(p), 0});
      runs.back().second++;
    }
    if (runs.back().first == '.') runs.pop_back();
    if (runs.front().first == '.') runs.erase(runs.begin());
    if (runs.size() != 2) return;
    if (runs[0].first != turn_) std::swap(runs[0], runs[1]);
    int attackers = runs[0].second;
    int victims = runs[1].second;
    bool big = attackers == n_ - 2 && victims == 1;
    bool small = n_ >= 6 && attackers == n_ - 3 && victims <= 2;
    if (!big && !small) return;
    for (Point p : line) {
      if (Get(p) == runs[1].first) rows_[p.row][p.col] = '.';
    }
  }

  int Steps(char side) const {
    static const Point kSteps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int steps = 0;
    for (int r = 0; r < n_; ++r) {
      for (int c = 0; c < n_; ++c) {
        for (Point s : kSteps) {
          if (rows_[r][c] == side && Get({r + s.row, c + s.col}) == '.') ++steps;
        }
      }
    }
    return steps;
  }

  int Pieces(char side) const {
    int sum = 0;
    for (const auto& row : rows_) sum += std::count(row.begin(), row.end(), side);
    return sum;
  }

  int n_;
  std::vector<std::string> rows_;
  char turn_ = 'h';
};

int main() {
  int n, k;
  std::cin >> n >> k;
  Game game(n);
  for (int i = 0; i < k && game.Winner().empty(); ++i) {
    int a, b, c, d;
    std::cin >> a >> b >> c >> d;
    if (!game.Play({b - 1, a - 1}, {d - 1, c - 1})) {
      std::cout << 0 << std::endl;
      return 0;
    }
  }
  if (game.Winner().empty()) {
    std::cout << "1\n";
  } else {
    std::cout << "2\n" << game.Winner() << '\n';
  }
  game.Print();
}
