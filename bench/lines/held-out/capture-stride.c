#include<stdio.h>
#define F(i,a,b) for(int i=a;i<=b;i++)
#define P(x,y) ((y)*16+(x))
#define IN(v) ((v)>=1&&(v)<=n)
char g[256],col[]="hl";
int n,m,left[2];
int d[4]={1,-1,16,-16};
// walk from p in steps of s: own pieces, enemy pieces, then nothing
void eat(int p,int s,int w){
	int x=0,y=0;
	while(g[p]=='.')p+=s;
	while(g[p]==col[w])x++,p+=s;
	int q=p;
	while(g[p]==col[!w])y++,p+=s;
	while(g[p]=='.')p+=s;
	if(g[p])return;
	if((x==n-2&&y==1)||(n>4&&x==n-3&&y>=1&&y<=2)){
		F(i,0,y-1)g[q+i*s]='.';
		left[!w]-=y;
	}
}
int stuck(int w){
	F(y,1,n)F(x,1,n){
		if(g[P(x,y)]!=col[w])continue;
		F(k,0,3)if(g[P(x,y)+d[k]]=='.')return 0;
	}
	return 1;
}
void show(){
	F(y,1,n)puts(g+P(1,y));
}
int main(){
	scanf("%d %d",&n,&m);
	F(y,1,n)F(x,1,n){
		if(x==1||x==n||y==1||y==n)g[P(x,y)]=col[x>n/2];
		else g[P(x,y)]='.';
	}
	left[0]=left[1]=2*n-2;
	F(t,0,m-1){
		int a,b,c,e,w=t&1,ok=0,win=-1;
		scanf("%d %d %d %d",&a,&b,&c,&e);
		if(IN(a)&&IN(b)&&IN(c)&&IN(e))
			F(k,0,3)if(P(a,b)+d[k]==P(c,e))ok=1;
		if(!ok||g[P(a,b)]!=col[w]||g[P(c,e)]!='.'){
			puts("0");
			return 0;
		}
		g[P(a,b)]='.';
		g[P(c,e)]=col[w];
		eat(P(1,e),1,w);
		eat(P(n,e),-1,w);
		eat(P(c,1),16,w);
		eat(P(c,n),-16,w);
		if(stuck(0))win=1;
		else if(stuck(1))win=0;
		else if(left[!w]<=n/2)win=w;
		if(win>=0){
			puts("2");
			puts(win?"blue":"red");
			show();
			return 0;
		}
	}
	puts("1");
	show();
	return 0;
}
