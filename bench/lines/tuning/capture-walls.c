#include <stdio.h>
#define W 16
enum { EMPTY, RED, BLUE, WALL };

int size, moves;
int b[W * W];
int left[3];
int around[4] = { -W, W, -1, 1 };

int at(int col, int row)
{
	if (col < 1 || col > size || row < 1 || row > size)
		return 0;
	return row * W + col;
}

void setup(void)
{
	for (int p = 0; p < W * W; p++)
		b[p] = WALL;
	for (int row = 1; row <= size; row++) {
		for (int col = 1; col <= size; col++) {
			int edge = row == 1 || row == size || col == 1 || col == size;
			int colour = col * 2 <= size ? RED : BLUE;
			b[at(col, row)] = edge ? colour : EMPTY;
			if (edge)
				left[colour]++;
		}
	}
}

/* go from the moved piece to the end of its run, then over the enemy's */
void strike(int pos, int step, int me)
{
	int you = RED + BLUE - me;
	int back = pos, front = pos;
	int friends = 1, enemies = 0, all = 0;
	while (b[back - step] == me) {
		back -= step;
		friends++;
	}
	while (b[front + step] == me) {
		front += step;
		friends++;
	}
	while (b[front + (enemies + 1) * step] == you)
		enemies++;
	while (b[back - step] != WALL)
		back -= step;
	for (int p = back; b[p] != WALL; p += step)
		if (b[p] != EMPTY)
			all++;
	if (enemies == 0 || all != friends + enemies)
		return;
	int good = friends == size - 2 && enemies == 1;
	if (size != 4 && friends == size - 3 && enemies < 3)
		good = 1;
	if (!good)
		return;
	for (int e = 1; e <= enemies; e++)
		b[front + e * step] = EMPTY;
	left[you] -= enemies;
}

int mobile(int colour)
{
	for (int p = W; p < W * (W - 1); p++)
		for (int k = 0; k < 4; k++)
			if (b[p] == colour && b[p + around[k]] == EMPTY)
				return 1;
	return 0;
}

int finish(const char *title)
{
	printf("%s\n", title);
	for (int row = 1; row <= size; row++) {
		for (int col = 1; col <= size; col++)
			printf("%c", ".hl"[b[at(col, row)]]);
		printf("\n");
	}
	return 0;
}

int main(void)
{
	scanf("%d %d", &size, &moves);
	setup();
	for (int turn = 1; turn <= moves; turn++) {
		int me = turn & 1 ? RED : BLUE;
		int v[4], near = 0;
		for (int k = 0; k < 4; k++)
			scanf("%d", &v[k]);
		int from = at(v[0], v[1]);
		int to = at(v[2], v[3]);
		for (int k = 0; k < 4; k++)
			if (from + around[k] == to)
				near = 1;
		if (!near || b[from] != me || b[to] != EMPTY) {
			printf("0\n");
			return 0;
		}
		b[from] = EMPTY;
		b[to] = me;
		for (int k = 0; k < 4; k++)
			strike(to, around[k], me);
		if (!mobile(RED))
			return finish("2\nblue");
		if (!mobile(BLUE))
			return finish("2\nred");
		if (left[RED] <= size / 2)
			return finish("2\nblue");
		if (left[BLUE] <= size / 2)
			return finish("2\nred");
	}
	return finish("1");
}
