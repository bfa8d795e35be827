#include <stdio.h>

int stone[8], me[8], nxt[8];

int spread(int m)
{
    return (m | m << 1 | m >> 1) & 255;
}

int main(void)
{
    char line[16];
    int i, j, turn, alive = 0;
    for (i = 0; i < 8; i++) {
        scanf("%s", line);
        for (j = 0; j < 8; j++) {
            if (line[j] != '.' && line[j] != 'M' && line[j] != 'A')
                stone[i] |= 1 << j;
        }
    }
    me[7] = 1;
    for (turn = 1; turn <= 8; turn++) {
        for (i = 0; i < 8; i++) {
            nxt[i] = spread(me[i]);
            if (i > 0) nxt[i] |= spread(me[i - 1]);
            if (i < 7) nxt[i] |= spread(me[i + 1]);
            nxt[i] &= ~stone[i];
        }
        for (i = 7; i > 0; i--)
            stone[i] = stone[i - 1];
        stone[0] = 0;
        for (i = 0; i < 8; i++)
            me[i] = nxt[i] & ~stone[i];
    }
    for (i = 0; i < 8; i++)
        if (me[i]) alive = 1;
    printf("%s\n", alive ? "WIN" : "LOSE");
    return 0;
}
