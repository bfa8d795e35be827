#include <stdio.h>
#include <stdlib.h>
int n, k;
int a[15][15]; /* 1 red, 2 blue, 3 wall */

void show()
{
    int i, j;
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= n; j++) {
            if (a[i][j] == 1) printf("h");
            else if (a[i][j] == 2) printf("l");
            else printf(".");
        }
        printf("\n");
    }
}

int enough(int my, int his)
{
    if (my == n - 2 && his == 1) return 1;
    if (n > 4 && my == n - 3 && his == 1) return 1;
    if (n > 4 && my == n - 3 && his == 2) return 1;
    return 0;
}

void eatrow(int y, int p)
{
    int i, my = 0, his = 0, l = 0, r = 0, change = 0;
    for (i = 1; i <= n; i++) {
        if (a[y][i] == 0) continue;
        if (a[y][i] == p) my++;
        else his++;
        if (l == 0) l = i;
        else if (a[y][i] != a[y][r]) change++;
        r = i;
    }
    if (r - l + 1 != my + his || change != 1) return;
    if (!enough(my, his)) return;
    for (i = l; i <= r; i++)
        if (a[y][i] != p) a[y][i] = 0;
}

void eatcol(int x, int p)
{
    int i, my = 0, his = 0, l = 0, r = 0, change = 0;
    for (i = 1; i <= n; i++) {
        if (a[i][x] == 0) continue;
        if (a[i][x] == p) my++;
        else his++;
        if (l == 0) l = i;
        else if (a[i][x] != a[r][x]) change++;
        r = i;
    }
    if (r - l + 1 != my + his || change != 1) return;
    if (!enough(my, his)) return;
    for (i = l; i <= r; i++)
        if (a[i][x] != p) a[i][x] = 0;
}

void judge()
{
    int i, j, red = 0, blue = 0, redgo = 0, bluego = 0, w = 0;
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++) {
            if (a[i][j] == 1) {
                red++;
                if (!a[i - 1][j] || !a[i + 1][j]) redgo = 1;
                if (!a[i][j - 1] || !a[i][j + 1]) redgo = 1;
            }
            if (a[i][j] == 2) {
                blue++;
                if (!a[i - 1][j] || !a[i + 1][j]) bluego = 1;
                if (!a[i][j - 1] || !a[i][j + 1]) bluego = 1;
            }
        }
    if (!redgo) w = 2;
    else if (!bluego) w = 1;
    else if (red <= n / 2) w = 2;
    else if (blue <= n / 2) w = 1;
    if (w == 0) return;
    printf("2\n%s\n", w == 1 ? "red" : "blue");
    show();
    exit(0);
}

int main()
{
    int i, j, x1, y1, x2, y2, p = 1;
    scanf("%d%d", &n, &k);
    for (i = 0; i <= n + 1; i++)
        for (j = 0; j <= n + 1; j++) {
            if (i == 0 || j == 0 || i > n || j > n) a[i][j] = 3;
            else if (i == 1 || j == 1 || i == n || j == n) a[i][j] = j <= n / 2 ? 1 : 2;
        }
    while (k--) {
        scanf("%d%d%d%d", &x1, &y1, &x2, &y2);
        if (x1 < 1 || x1 > n || y1 < 1 || y1 > n) { puts("0"); return 0; }
        if (x2 < 1 || x2 > n || y2 < 1 || y2 > n) { puts("0"); return 0; }
        if (a[y1][x1] != p || a[y2][x2] != 0) { puts("0"); return 0; }
        if (abs(x1 - x2) + abs(y1 - y2) != 1) { puts("0"); return 0; }
        a[y1][x1] = 0;
        a[y2][x2] = p;
        eatrow(y2, p);
        eatcol(x2, p);
        judge();
        p = 3 - p;
    }
    puts("1");
    show();
    return 0;
}
