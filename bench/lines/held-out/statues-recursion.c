#include <stdio.h>

char map[10][10];
int seen[10][10][12];
int step[9][2] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

/* is there a statue at (r, c) after t seconds? */
int statue(int r, int c, int t)
{
    if (r - t < 0) return 0;
    return map[r - t][c] == 'S';
}

int escape(int r, int c, int t)
{
    int k;
    if (t >= 8) return 1;
    if (seen[r][c][t]) return 0;
    seen[r][c][t] = 1;
    for (k = 0; k < 9; k++)
    {
        int nr = r + step[k][0];
        int nc = c + step[k][1];
        if (nr < 0 || nr > 7 || nc < 0 || nc > 7) continue;
        if (statue(nr, nc, t) || statue(nr, nc, t + 1)) continue;
        if (escape(nr, nc, t + 1)) return 1;
    }
    return 0;
}

int main()
{
    int i;
    for (i = 0; i < 8; i++)
        scanf("%s", map[i]);
    if (escape(7, 0, 0))
        printf("WIN\n");
    else
        printf("LOSE\n");
    return 0;
}
