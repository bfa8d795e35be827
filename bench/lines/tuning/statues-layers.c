#include <stdio.h>
#include <string.h>

char a[10][10];
int can[10][10], nw[10][10];

void fall()
{
    int i, j;
    for (i = 7; i >= 1; i--)
        for (j = 0; j < 8; j++)
            a[i][j] = a[i - 1][j];
    for (j = 0; j < 8; j++)
        a[0][j] = '.';
}

int main()
{
    int i, j, p, q, round, cnt = 0;
    for (i = 0; i < 8; i++)
        scanf("%s", a[i]);
    can[7][0] = 1;
    for (round = 1; round <= 8; round++)
    {
        memset(nw, 0, sizeof(nw));
        for (i = 0; i < 8; i++)
        {
            for (j = 0; j < 8; j++)
            {
                if (can[i][j] == 0)
                    continue;
                for (p = i - 1; p <= i + 1; p++)
                    for (q = j - 1; q <= j + 1; q++)
                        if (p >= 0 && p < 8 && q >= 0 && q < 8 && a[p][q] != 'S')
                            nw[p][q] = 1;
            }
        }
        fall();
        cnt = 0;
        for (i = 0; i < 8; i++)
        {
            for (j = 0; j < 8; j++)
            {
                can[i][j] = nw[i][j] && a[i][j] != 'S';
                cnt += can[i][j];
            }
        }
    }
    if (cnt > 0)
        printf("WIN\n");
    else
        printf("LOSE\n");
    return 0;
}
