#include <cstdio>
#include <cstring>
#include <iostream>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define REP(i, l, r) for (int i = (l); i <= (r); i++)
#define OK(v) (0 <= (v) && (v) < 8)
using namespace std;

char mp[10][8][9];
int dp[10][8][8];

int solve(int step, int row, int col)
{
	if (mp[step][row][col] == 'S')
		return 0;
	if (step == 8)
		return 1;
	int &res = dp[step][row][col];
	if (res != -1)
		return res;
	res = 0;
	REP(a, row - 1, row + 1) REP(b, col - 1, col + 1)
	{
		if (!OK(a) || !OK(b))
			continue;
		if (mp[step][a][b] != 'S')
			res |= solve(step + 1, a, b);
	}
	return res;
}

int main()
{
	rep(i, 8) cin >> mp[0][i];
	REP(k, 1, 8)
	{
		rep(j, 8) mp[k][0][j] = '.';
		REP(i, 1, 7) rep(j, 8)
			mp[k][i][j] = mp[k - 1][i - 1][j];
	}
	memset(dp, -1, sizeof dp);
	cout << (solve(0, 7, 0) ? "WIN" : "LOSE") << "\n";
}
