#include <stdio.h>
#include <stdlib.h>
#define FOR(i,n) for(int i=0;i<(n);i++)
#define BIT(m,i) ((m)>>(i)&1)
#define OUT(v) (v<0||v>=n)
#define PC __builtin_popcount
int n,k,b[2][16];
int solid(int m){
    if(!m)return 0;
    m/=m&-m;
    return (m&(m+1))==0;
}
int takes(int u,int v){
    if(!solid(u)||!solid(v)||!solid(u|v))return 0;
    int p=PC(u),q=PC(v);
    if(p==n-2)return q==1;
    return n>4&&p==n-3&&q<=2;
}
int column(int s,int x){
    int m=0;
    FOR(y,n)m|=BIT(b[s][y],x)<<y;
    return m;
}
int total(int s){
    int c=0;
    FOR(y,n)c+=PC(b[s][y]);
    return c;
}
int stuck(int s){
    FOR(y,n){
        int r=b[s][y]<<1|b[s][y]>>1;
        if(y)r|=b[s][y-1];
        if(y+1<n)r|=b[s][y+1];
        r&=(1<<n)-1;
        if(r&~(b[0][y]|b[1][y]))return 0;
    }
    return 1;
}
void print(){
    FOR(y,n){
        FOR(x,n)putchar(BIT(b[0][y],x)?'h':BIT(b[1][y],x)?'l':'.');
        putchar(10);
    }
}
int main(){
    scanf("%d %d",&n,&k);
    FOR(y,n)FOR(x,n)
        if(!x||!y||x==n-1||y==n-1)b[x>=n/2][y]|=1<<x;
    FOR(t,k){
        int x,y,u,v,s=t&1,w=-1;
        scanf("%d %d %d %d",&x,&y,&u,&v);
        x--,y--,u--,v--;
        if(OUT(x)||OUT(y)||OUT(u)||OUT(v))return puts("0"),0;
        if(!BIT(b[s][y],x))return puts("0"),0;
        if(BIT(b[0][v],u)||BIT(b[1][v],u))return puts("0"),0;
        if(abs(x-u)+abs(y-v)!=1)return puts("0"),0;
        b[s][y]^=1<<x;
        b[s][v]^=1<<u;
        if(takes(b[s][v],b[!s][v]))b[!s][v]=0;
        if(takes(column(s,u),column(!s,u)))
            FOR(i,n)b[!s][i]&=~(1<<u);
        if(stuck(0))w=1;
        else if(stuck(1))w=0;
        else if(total(0)<=n/2)w=1;
        else if(total(1)<=n/2)w=0;
        if(w>=0){
            puts(w?"2\nblue":"2\nred");
            print();
            return 0;
        }
    }
    puts("1");
    print();
    return 0;
}
