#include <stdio.h>
#include <stdlib.h>

char map[12][12];
int n, k, red, blue;

void show(void)
{
    int i;
    for (i = 0; i < n; i++)
        printf("%s\n", map[i]);
}

int empty(int r, int c)
{
    if (r < 0 || r >= n || c < 0 || c >= n)
        return 0;
    return map[r][c] == '.';
}

int stuck(char who)
{
    int i, j;
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            if (map[i][j] == who) {
                if (empty(i - 1, j) || empty(i + 1, j))
                    return 0;
                if (empty(i, j - 1) || empty(i, j + 1))
                    return 0;
            }
    return 1;
}

/* walk the line that starts at (r, c) and goes along (dr, dc) */
void check(int r, int c, int dr, int dc, char who)
{
    int p = 0, len1 = 0, len2 = 0, own, other, i;
    char line[12], first;
    for (i = 0; i < n; i++)
        line[i] = map[r + i * dr][c + i * dc];
    while (p < n && line[p] == '.')
        p++;
    first = line[p];
    while (p < n && line[p] == first) {
        len1++;
        p++;
    }
    while (p < n && line[p] != first && line[p] != '.') {
        len2++;
        p++;
    }
    for (i = p; i < n; i++)
        if (line[i] != '.')
            return;
    own = first == who ? len1 : len2;
    other = len1 + len2 - own;
    if ((own == n - 2 && other == 1) || (n > 4 && own == n - 3 && (other == 1 || other == 2))) {
        for (i = 0; i < n; i++)
            if (line[i] != who)
                map[r + i * dr][c + i * dc] = '.';
        if (who == 'h')
            blue -= other;
        else
            red -= other;
    }
}

int main(void)
{
    int i, j, step, x1, y1, x2, y2;
    scanf("%d %d", &n, &k);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++) {
            if (i > 0 && i < n - 1 && j > 0 && j < n - 1)
                map[i][j] = '.';
            else if (j < n / 2)
                map[i][j] = 'h';
            else
                map[i][j] = 'l';
        }
    red = blue = 2 * n - 2;
    for (step = 0; step < k; step++) {
        char who = step % 2 == 0 ? 'h' : 'l';
        const char *win = NULL;
        scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
        x1--; y1--; x2--; y2--;
        if (x1 < 0 || x1 >= n || y1 < 0 || y1 >= n || map[y1][x1] != who) {
            printf("0\n");
            return 0;
        }
        if (!empty(y2, x2) || abs(x1 - x2) + abs(y1 - y2) != 1) {
            printf("0\n");
            return 0;
        }
        map[y2][x2] = who;
        map[y1][x1] = '.';
        check(y2, 0, 0, 1, who);
        check(0, x2, 1, 0, who);
        if (stuck('h'))
            win = "blue";
        else if (stuck('l'))
            win = "red";
        else if (red <= n / 2)
            win = "blue";
        else if (blue <= n / 2)
            win = "red";
        if (win != NULL) {
            printf("2\n%s\n", win);
            show();
            return 0;
        }
    }
    printf("1\n");
    show();
    return 0;
}
