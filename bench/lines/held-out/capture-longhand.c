#include <stdio.h>
#include <stdlib.h>
int n,k;
int a[15][15];//0 empty 1 red 2 blue
void print()
{
    int i,j;
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=n;j++)
        {
            if(a[i][j]==1) printf("h");
            else if(a[i][j]==2) printf("l");
            else printf(".");
        }
        printf("\n");
    }
}
int enough(int me,int he)
{
    if(me==n-2&&he==1) return 1;
    if(n>4&&me==n-3&&he==1) return 1;
    if(n>4&&me==n-3&&he==2) return 1;
    return 0;
}
void hang(int x,int p)
{
    int j,l=0,r=0,me=0,he=0,change=0;
    for(j=1;j<=n;j++)
    {
        if(a[x][j]==0) continue;
        if(l==0) l=j;
        r=j;
        if(a[x][j]==p) me++;
        else he++;
    }
    if(r-l+1!=me+he) return;
    for(j=l;j<r;j++)
        if(a[x][j]!=a[x][j+1]) change++;
    if(change==1&&enough(me,he))
        for(j=l;j<=r;j++)
            if(a[x][j]!=p) a[x][j]=0;
}
void lie(int y,int p)
{
    int i,u=0,d=0,me=0,he=0,change=0;
    for(i=1;i<=n;i++)
    {
        if(a[i][y]==0) continue;
        if(u==0) u=i;
        d=i;
        if(a[i][y]==p) me++;
        else he++;
    }
    if(d-u+1!=me+he) return;
    for(i=u;i<d;i++)
        if(a[i][y]!=a[i+1][y]) change++;
    if(change==1&&enough(me,he))
        for(i=u;i<=d;i++)
            if(a[i][y]!=p) a[i][y]=0;
}
int winner()
{
    int i,j,red=0,blue=0,redgo=0,bluego=0;
    for(i=1;i<=n;i++)
        for(j=1;j<=n;j++)
        {
            int go=0;
            if(i>1&&a[i-1][j]==0) go=1;
            if(i<n&&a[i+1][j]==0) go=1;
            if(j>1&&a[i][j-1]==0) go=1;
            if(j<n&&a[i][j+1]==0) go=1;
            if(a[i][j]==1) {red++;redgo+=go;}
            if(a[i][j]==2) {blue++;bluego+=go;}
        }
    if(redgo==0) return 2;
    if(bluego==0) return 1;
    if(red<=n/2) return 2;
    if(blue<=n/2) return 1;
    return 0;
}
int main()
{
    int i,p=1,x1,y1,x2,y2,w;
    scanf("%d%d",&n,&k);
    for(i=1;i<=n;i++)
    {
        a[i][1]=1;
        a[i][n]=2;
        if(i<=n/2) a[1][i]=a[n][i]=1;
        else a[1][i]=a[n][i]=2;
    }
    for(i=1;i<=k;i++)
    {
        scanf("%d%d%d%d",&y1,&x1,&y2,&x2);
        if(x1<1||x1>n||y1<1||y1>n) {printf("0\n");return 0;}
        if(x2<1||x2>n||y2<1||y2>n) {printf("0\n");return 0;}
        if(a[x1][y1]!=p||a[x2][y2]!=0) {printf("0\n");return 0;}
        if(abs(x1-x2)+abs(y1-y2)!=1) {printf("0\n");return 0;}
        a[x2][y2]=p;
        a[x1][y1]=0;
        hang(x2,p);
        lie(y2,p);
        w=winner();
        if(w!=0)
        {
            printf("2\n");
            if(w==1) printf("red\n");
            else printf("blue\n");
            print();
            return 0;
        }
        p=3-p;
    }
    printf("1\n");
    print();
    return 0;
}
