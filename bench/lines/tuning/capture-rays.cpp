#include<cstdio>
#include<cstdlib>
#define up(i,a,b) for(int i=a;i<=b;i++)
#define ok(x,y) (x>0&&x<=n&&y>0&&y<=n)
#define die {puts("0");return 0;}
using namespace std;
int n,m,mp[14][14],cnt[3],mv[3];
int dx[4]={1,-1,0,0},dy[4]={0,0,1,-1};
int walk(int &x,int &y,int d,int col)
{
	int s=0;
	while(ok(x,y)&&mp[x][y]==col) x+=dx[d],y+=dy[d],s++;
	return s;
}
void eat(int x,int y,int d,int me)
{
	int all=0;
	up(i,1,n) all+=(d<2?mp[i][y]:mp[x][i])!=0;
	int bx=x-dx[d],by=y-dy[d];
	int p=walk(bx,by,d^1,me);
	p+=walk(x,y,d,me);
	int q=walk(x,y,d,3-me);
	if(!q||p+q!=all) return;
	if((p==n-2&&q==1)||(n!=4&&p==n-3&&q<3))
		up(i,1,q) mp[x-dx[d]*i][y-dy[d]*i]=0;
}
int check()
{
	cnt[1]=cnt[2]=0;
	mv[1]=mv[2]=0;
	up(i,1,n) up(j,1,n)
	{
		cnt[mp[i][j]]++;
		up(d,0,3)
		{
			int x=i+dx[d],y=j+dy[d];
			if(ok(x,y)&&!mp[x][y]) mv[mp[i][j]]=1;
		}
	}
	if(!mv[1]) return 2;
	if(!mv[2]) return 1;
	if(cnt[1]<=n/2) return 2;
	if(cnt[2]<=n/2) return 1;
	return 0;
}
int main()
{
	scanf("%d%d",&n,&m);
	up(i,1,n) mp[1][i]=1,mp[n][i]=2;
	up(i,1,n) mp[i][1]=mp[i][n]=1+(i>n/2);
	int w=0;
	up(t,1,m)
	{
		int a,b,c,d,me=2-t%2;
		scanf("%d%d%d%d",&a,&b,&c,&d);
		if(!ok(a,b)||!ok(c,d)) die
		if(mp[a][b]!=me||mp[c][d]) die
		if(abs(a-c)+abs(b-d)!=1) die
		mp[a][b]=0,mp[c][d]=me;
		up(i,0,3) eat(c,d,i,me);
		if((w=check())) break;
	}
	if(w) printf("2\n%s\n",w==1?"red":"blue");
	else puts("1");
	up(j,1,n)
	{
		up(i,1,n) putchar(".hl"[mp[i][j]]);
		puts("");
	}
	return 0;
}
