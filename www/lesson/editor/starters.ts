/** The code exercises that the editor adds. Each starter reads the input, and leaves the rest to write. */

import type { Words } from "../../shared/lang.js";
import type { Language } from "../../shared/program-language.js";
import type { Puzzle } from "../../shared/puzzle.js";

/** The comment that stands where the reader is to write. */
export const LEFT_TO_DO: Record<Puzzle, Words> = {
  statues: ["Print WIN or LOSE.", "输出 WIN 或 LOSE。"],
  capture: ["Play the moves, and print the result.", "依次走棋，并输出结果。"],
};

const STARTERS: Record<Puzzle, Record<Language, (comment: string) => string>> = {
  statues: {
    c: (comment) => `#include <stdio.h>

int main(void) {
    char rows[8][9];
    for (int row = 0; row < 8; row++) scanf("%8s", rows[row]);
    // ${comment}
    return 0;
}`,
    cpp: (comment) => `#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> rows(8);
    for (string &row : rows) cin >> row;
    // ${comment}
}`,
    python: (comment) => `rows = [input() for _ in range(8)]
# ${comment}`,
  },
  capture: {
    c: (comment) => `#include <stdio.h>

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    // ${comment}
    return 0;
}`,
    cpp: (comment) => `#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    // ${comment}
}`,
    python: (comment) => `n, k = map(int, input().split())
moves = [tuple(map(int, input().split())) for _ in range(k)]
# ${comment}`,
  },
};

export function exerciseBlock(puzzle: Puzzle, language: Language, comment: string): string {
  const first = `${language === "python" ? "#" : "//"} gridplay: solve ${puzzle}`;
  return `\`\`\`${language}\n${first}\n${STARTERS[puzzle][language](comment)}\n\`\`\`\n`;
}
