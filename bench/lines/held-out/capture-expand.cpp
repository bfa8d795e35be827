#include<bits/stdc++.h>
#define For(i,a,b) for(int i=(a);i<=(b);i++)
#define END(s) {puts(s);exit(0);}
using namespace std;
int n,K,mp[13][13],now=1;
int dx[]={0,1,0,0,-1},dy[]={0,0,1,-1,0};
inline int read(){
	int x=0,f=1;char c=getchar();
	while(c<'0'||c>'9'){if(c=='-')f=-1;c=getchar();}
	while(c>='0'&&c<='9')x=x*10+c-'0',c=getchar();
	return x*f;
}
bool out(int x,int y){return x<1||y<1||x>n||y>n;}
int go(int x,int y,int d,int v){
	int s=0;
	while(mp[x+dx[d]*(s+1)][y+dy[d]*(s+1)]==v)s++;
	return s;
}
void chi(int x,int y,int d){
	int tot=0;
	For(i,1,n){
		if(dx[d])tot+=mp[i][y]!=0;
		else tot+=mp[x][i]!=0;
	}
	int f=go(x,y,d,now),b=go(x,y,5-d,now);
	int A=f+b+1;
	x+=dx[d]*f,y+=dy[d]*f;
	int B=go(x,y,d,-now);
	if(A+B!=tot||tot==n)return;
	if(B>2||A<n-3||(n==4&&A==1))return;
	For(i,1,B)mp[x+dx[d]*i][y+dy[d]*i]=0;
}
int num(int v){
	int s=0;
	For(i,1,n)For(j,1,n)s+=mp[i][j]==v;
	return s;
}
bool dead(int v){
	For(i,1,n)For(j,1,n)if(mp[i][j]==v)
		For(d,1,4){
			int x=i+dx[d],y=j+dy[d];
			if(!out(x,y)&&!mp[x][y])return 0;
		}
	return 1;
}
void pr(const char*s){
	puts(s);
	For(j,1,n){
		For(i,1,n)putchar("l.h"[mp[i][j]+1]);
		puts("");
	}
	exit(0);
}
int main(){
	n=read(),K=read();
	For(i,1,n/2)mp[i][1]=mp[i][n]=1;
	For(i,n/2+1,n)mp[i][1]=mp[i][n]=-1;
	For(j,2,n-1)mp[1][j]=1,mp[n][j]=-1;
	while(K--){
		int a=read(),b=read(),c=read(),d=read();
		if(out(a,b)||out(c,d))END("0")
		if(mp[a][b]!=now||mp[c][d])END("0")
		if(abs(a-c)+abs(b-d)>1)END("0")
		mp[a][b]=0,mp[c][d]=now;
		For(i,1,4)chi(c,d,i);
		if(dead(1))pr("2\nblue");
		if(dead(-1))pr("2\nred");
		if(num(1)*2<=n)pr("2\nblue");
		if(num(-1)*2<=n)pr("2\nred");
		now=-now;
	}
	pr("1");
}
