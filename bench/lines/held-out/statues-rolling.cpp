#include<bits/stdc++.h>
#define For(i,l,r) for(int i=l;i<=r;++i)
#define Rof(i,r,l) for(int i=r;i>=l;--i)
using namespace std;
char a[11][11];
bool dp[2][11][11];
void fall()
{
	Rof(i,8,2) For(j,1,8) a[i][j]=a[i-1][j];
	For(j,1,8) a[1][j]='.';
}
int main()
{
	For(i,1,8) For(j,1,8) cin>>a[i][j];
	int p=0;
	dp[p][8][1]=1;
	For(t,1,9)
	{
		p^=1;
		memset(dp[p],0,sizeof dp[p]);
		For(i,1,8) For(j,1,8)
		{
			if(a[i][j]=='S'||a[i-1][j]=='S') continue;
			For(u,i-1,i+1)
				For(v,j-1,j+1)
					dp[p][i][j]|=dp[p^1][u][v];
		}
		fall();
	}
	int cnt=0;
	For(i,1,8) For(j,1,8) cnt+=dp[p][i][j];
	cout<<(cnt>0?"WIN":"LOSE");
}
