#include <stdio.h>
#define F(i,a,b) for(int i=a;i<=b;i++)
#define IN(x,y) (x>=1&&x<=8&&y>=1&&y<=8)
#define ST(x,y,t) (x-(t)>=1&&s[x-(t)][y]=='S')
char s[12][12];
int f[12][12][12],ans;
int main(){
    F(i,1,8)scanf("%s",s[i]+1);
    f[0][8][1]=1;
    F(t,0,8)F(i,1,8)F(j,1,8){
        if(!f[t][i][j])continue;
        F(a,-1,1)F(b,-1,1){
            int x=i+a,y=j+b;
            if(!IN(x,y))continue;
            if(ST(x,y,t)||ST(x,y,t+1))continue;
            f[t+1][x][y]=1;
        }
    }
    F(i,1,8)F(j,1,8)ans|=f[9][i][j];
    puts(ans?"WIN":"LOSE");
    return 0;
}
