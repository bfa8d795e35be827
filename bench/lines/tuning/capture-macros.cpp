#include<bits/stdc++.h>
#define For(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;
int n,k;
int board[20][20];//1 red, 2 blue
int dx[4]={0,0,1,-1},dy[4]={1,-1,0,0};
int tmp[20];
bool in(int x,int y){
    return x>=1&&x<=n&&y>=1&&y<=n;
}
void print(){
    For(i,1,n){
        For(j,1,n){
            if(board[i][j]==1)putchar('h');
            else if(board[i][j]==2)putchar('l');
            else putchar('.');
        }
        putchar('\n');
    }
}
bool eat(int me){
    int l=0,r=0,mine=0,his=0;
    For(i,1,n){
        if(!tmp[i])continue;
        if(!l)l=i;
        r=i;
        if(tmp[i]==me)mine++;
        else his++;
    }
    if(r-l+1!=mine+his)return false;
    int change=0;
    For(i,l+1,r)if(tmp[i]!=tmp[i-1])change++;
    if(change!=1)return false;
    if(mine==n-2&&his==1)return true;
    if(n>4&&mine==n-3&&his<=2)return true;
    return false;
}
bool canMove(int c){
    For(i,1,n)For(j,1,n){
        if(board[i][j]!=c)continue;
        For(d,0,3){
            int x=i+dx[d],y=j+dy[d];
            if(in(x,y)&&board[x][y]==0)return true;
        }
    }
    return false;
}
int total(int c){
    int s=0;
    For(i,1,n)For(j,1,n)if(board[i][j]==c)s++;
    return s;
}
int winner(){
    if(!canMove(1))return 2;
    if(!canMove(2))return 1;
    if(total(1)<=n/2)return 2;
    if(total(2)<=n/2)return 1;
    return 0;
}
int main(){
    cin>>n>>k;
    For(i,1,n)For(j,1,n)
        if(i==1||i==n||j==1||j==n)
            board[i][j]=j<=n/2?1:2;
    int now=1;
    while(k--){
        int a,b,c,d;
        cin>>b>>a>>d>>c;
        if(!in(a,b)||!in(c,d)){
            puts("0");
            return 0;
        }
        if(board[a][b]!=now||board[c][d]!=0||abs(a-c)+abs(b-d)!=1){
            puts("0");
            return 0;
        }
        board[a][b]=0;
        board[c][d]=now;
        For(i,1,n)tmp[i]=board[c][i];
        if(eat(now))
            For(i,1,n)if(board[c][i]==3-now)board[c][i]=0;
        For(i,1,n)tmp[i]=board[i][d];
        if(eat(now))
            For(i,1,n)if(board[i][d]==3-now)board[i][d]=0;
        int w=winner();
        if(w){
            puts("2");
            puts(w==1?"red":"blue");
            print();
            return 0;
        }
        now=3-now;
    }
    puts("1");
    print();
    return 0;
}
