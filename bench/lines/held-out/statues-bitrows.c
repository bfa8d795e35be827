#include<stdio.h>
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define per(i,a,b) for(int i=(a);i>=(b);i--)
int s[12],f[12],g[12],ans;
char b[12];
int main(){
	rep(i,1,8){
		scanf("%s",b);
		rep(j,0,7)if(b[j]=='S')s[i]|=1<<j;
	}
	f[8]=1;
	rep(t,1,8){
		rep(i,1,8){
			int w=f[i-1]|f[i]|f[i+1];
			w|=(w<<1)|(w>>1);
			g[i]=w&255&~s[i];
		}
		per(i,8,1)s[i]=s[i-1];
		rep(i,1,8)f[i]=g[i]&~s[i];
	}
	rep(i,1,8)if(f[i])ans=1;
	puts(ans?"WIN":"LOSE");
	return 0;
}
