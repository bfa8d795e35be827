#include <stdio.h>
#define For(i,a,b) for(int i=a;i<=b;i++)
char s[12][12];
int bad[12][20][12],vis[12][12][12];
int ok;
void dfs(int t,int x,int y)
{
	if(ok||vis[t][x][y]) return;
	vis[t][x][y]=1;
	if(t==9)
	{
		ok=1;
		return;
	}
	For(i,-1,1)
		For(j,-1,1)
		{
			int xx=x+i,yy=y+j;
			if(xx<1||xx>8) continue;
			if(yy<1||yy>8) continue;
			if(!bad[t][xx][yy]&&!bad[t+1][xx][yy])
				dfs(t+1,xx,yy);
		}
}
int main()
{
	For(i,1,8) scanf("%s",s[i]+1);
	For(i,1,8)
		For(j,1,8)
			if(s[i][j]=='S')
				For(t,0,9)
					bad[t][i+t][j]=1;
	dfs(0,8,1);
	puts(ok?"WIN":"LOSE");
	return 0;
}
