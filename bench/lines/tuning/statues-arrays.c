#include<stdio.h>
#define N 8
#define MAXT 20
const int mv[9][2]={{0,0},{-1,0},{-1,1},{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1}};
int sr[70],sc[70],m;
int qr[5000],qc[5000],qt[5000],head,tail;
char used[N+2][N+2][MAXT+2];
int hit(int r,int c,int tim){
  for(int k=0;k<m;k++)
    if(sr[k]+tim==r&&sc[k]==c)return 1;
  return 0;
}
void push(int r,int c,int tim){
  if(used[r][c][tim])return;
  used[r][c][tim]=1;
  qr[tail]=r;qc[tail]=c;qt[tail]=tim;
  tail++;
}
int main(){
  for(int r=1;r<=N;r++)
    for(int c=1;c<=N;c++){
      char ch;
      scanf(" %c",&ch);
      if(ch=='S'){sr[m]=r;sc[m]=c;m++;}
    }
  push(N,1,0);
  while(head<tail){
    int r=qr[head],c=qc[head],tim=qt[head];
    head++;
    if(r==1&&c==N){printf("WIN");return 0;}
    if(hit(r,c,tim))continue;
    if(tim==MAXT)continue;
    for(int k=0;k<9;k++){
      int u=r+mv[k][0],v=c+mv[k][1];
      if(u>=1&&u<=N&&v>=1&&v<=N&&!hit(u,v,tim))
        push(u,v,tim+1);
    }
  }
  printf("LOSE");
  return 0;
}
