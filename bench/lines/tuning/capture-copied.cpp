#include<iostream>
#include<cstdio>
#include<cmath>
#define rep(i,x,y) for(int i=x;i<=y;i++)
using namespace std;
int n,m,hong,lan,cnt1,cnt2,l1,r1,l2,r2;
char qp[25][25],wo,ta;
inline int read()
{
	int x=0,f=1;char ch=getchar();
	while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
	while(ch>='0'&&ch<='9'){x=x*10+ch-'0';ch=getchar();}
	return x*f;
}
bool pd()//能不能吃
{
	if(cnt1==0||cnt2==0) return 0;
	if(r1-l1+1!=cnt1||r2-l2+1!=cnt2) return 0;
	if(r1+1!=l2&&r2+1!=l1) return 0;
	if(cnt1==n-2&&cnt2==1) return 1;
	if(n==4) return 0;
	if(cnt1==n-3&&cnt2==1) return 1;
	if(cnt1==n-3&&cnt2==2) return 1;
	return 0;
}
void hang(int x)
{
	cnt1=0,cnt2=0;
	l1=l2=99;
	rep(j,1,n)
	{
		if(qp[x][j]==wo) cnt1++,l1=min(l1,j),r1=j;
		if(qp[x][j]==ta) cnt2++,l2=min(l2,j),r2=j;
	}
	if(pd()) rep(j,l2,r2) qp[x][j]='.';
}
void lie(int y)
{
	cnt1=0,cnt2=0;
	l1=l2=99;
	rep(i,1,n)
	{
		if(qp[i][y]==wo) cnt1++,l1=min(l1,i),r1=i;
		if(qp[i][y]==ta) cnt2++,l2=min(l2,i),r2=i;
	}
	if(pd()) rep(i,l2,r2) qp[i][y]='.';
}
void shuchu()
{
	rep(i,1,n)
	{
		rep(j,1,n) cout<<qp[i][j];
		cout<<endl;
	}
}
int main()
{
	n=read(),m=read();
	rep(i,1,n) rep(j,1,n/2) qp[i][j]='h',qp[i][n+1-j]='l';
	rep(i,2,n-1) rep(j,2,n-1) qp[i][j]='.';
	wo='h',ta='l';
	rep(t,1,m)
	{
		int sy=read();
		int sx=read();
		int ey=read();
		int ex=read();
		bool flag=1;
		if(sx<1||sx>n||sy<1||sy>n) flag=0;
		else if(ex<1||ex>n||ey<1||ey>n) flag=0;
		else if(qp[sx][sy]!=wo||qp[ex][ey]!='.') flag=0;
		else if((sx-ex)*(sx-ex)+(sy-ey)*(sy-ey)!=1) flag=0;
		if(!flag)
		{
			cout<<0;
			return 0;
		}
		swap(qp[sx][sy],qp[ex][ey]);
		hang(ex);
		lie(ey);
		hong=0;
		lan=0;
		bool f1=0,f2=0;//还能不能走
		rep(i,1,n) rep(j,1,n)
		{
			bool kong=qp[i-1][j]=='.'||qp[i+1][j]=='.'||qp[i][j-1]=='.'||qp[i][j+1]=='.';
			if(qp[i][j]=='h') hong++,f1|=kong;
			if(qp[i][j]=='l') lan++,f2|=kong;
		}
		if(!f1||(f2&&hong<=n/2))
		{
			cout<<2<<endl<<"blue"<<endl;
			shuchu();
			return 0;
		}
		if(!f2||lan<=n/2)
		{
			cout<<2<<endl<<"red"<<endl;
			shuchu();
			return 0;
		}
		swap(wo,ta);
	}
	cout<<1<<endl;
	shuchu();
	return 0;
}
