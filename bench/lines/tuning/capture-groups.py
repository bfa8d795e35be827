from itertools import groupby

class Chess:
    dx = [-1,1,0,0]
    dy = [0,0,-1,1]

    def __init__(self,n):
        self.n = n
        self.a = [['#']*(n+2) for i in range(n+2)]
        self.num = {'h':0,'l':0}
        for i in range(1,n+1):
            for j in range(1,n+1):
                if 1<i<n and 1<j<n:
                    self.a[i][j] = '.'
                else:
                    ch = 'l' if j>n//2 else 'h'
                    self.a[i][j] = ch
                    self.num[ch] += 1

    def valid(self,x,y,u,v,cur):
        for t in (x,y,u,v):
            if t<1 or t>self.n:
                return False
        if self.a[x][y]!=cur or self.a[u][v]!='.':
            return False
        return (x==u and abs(y-v)==1) or (y==v and abs(x-u)==1)

    def kill(self,cells,cur,opp):
        vals = [self.a[i][j] for i,j in cells]
        seg = [(ch,len(list(it))) for ch,it in groupby(vals)]
        idx = [i for i in range(len(seg)) if seg[i][0]!='.']
        if len(idx)!=2 or idx[1]-idx[0]!=1:
            return
        p = vals.count(cur)
        q = vals.count(opp)
        ok = False
        if p==self.n-2 and q==1:
            ok = True
        if self.n>4 and p==self.n-3 and q in (1,2):
            ok = True
        if ok:
            for i,j in cells:
                if self.a[i][j]==opp:
                    self.a[i][j] = '.'
                    self.num[opp] -= 1

    def alive(self,ch):
        for i in range(1,self.n+1):
            for j in range(1,self.n+1):
                if self.a[i][j]==ch:
                    for d in range(4):
                        if self.a[i+self.dx[d]][j+self.dy[d]]=='.':
                            return True
        return False

    def result(self):
        if not self.alive('h'): return "blue"
        if not self.alive('l'): return "red"
        if self.num['h']*2<=self.n: return "blue"
        if self.num['l']*2<=self.n: return "red"
        return ""

    def __str__(self):
        return "\n".join("".join(r[1:-1]) for r in self.a[1:-1])

n,k = map(int,input().split())
g = Chess(n)
ans = "1\n"
for step in range(1,k+1):
    y,x,v,u = map(int,input().split())
    cur,opp = ('h','l') if step%2==1 else ('l','h')
    if not g.valid(x,y,u,v,cur):
        ans = None
        break
    g.a[u][v] = cur
    g.a[x][y] = '.'
    g.kill([(u,j) for j in range(1,n+1)],cur,opp)
    g.kill([(i,v) for i in range(1,n+1)],cur,opp)
    if g.result()!="":
        ans = "2\n"+g.result()+"\n"
        break
print(0 if ans is None else ans+str(g))
