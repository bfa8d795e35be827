#include<iostream>
#include<cstring>
#define rep(i,l,r) for(int i=(l);i<=(r);++i)
#define per(i,r,l) for(int i=(r);i>=(l);--i)
using namespace std;
const int fx[]={0,0,0,1,1,1,-1,-1,-1};
const int fy[]={0,1,-1,0,1,-1,0,1,-1};
struct node{int x,y,t;}q[5005];
bool ban[25][12][12],vis[25][12][12];
int head=1,tail;
int main()
{
	rep(i,1,8) rep(j,1,8)
	{
		char ch;cin>>ch;
		if(ch=='S') per(k,8,i) ban[k-i][k][j]=true;
	}
	q[++tail]=node{8,1,0};
	while(head<=tail)
	{
		node u=q[head++];
		if(u.t>8)
		{
			cout<<"WIN"<<endl;
			return 0;
		}
		rep(d,0,8)
		{
			node v={u.x+fx[d],u.y+fy[d],u.t+1};
			if(v.x<1||v.x>8||v.y<1||v.y>8) continue;
			if(ban[u.t][v.x][v.y]||vis[v.t][v.x][v.y]) continue;
			if(v.x>1&&ban[u.t][v.x-1][v.y]) continue;
			vis[v.t][v.x][v.y]=true;
			q[++tail]=v;
		}
	}
	cout<<"LOSE"<<endl;
	return 0;
}
