/** For each puzzle, an example of side lines, of a diagram and of an exercise. */

import type { Words } from "../../shared/lang.js";
import type { Puzzle } from "../../shared/puzzle.js";
import type { Example } from "../examples.js";
import { DIAGRAM, EXERCISE, SIDE_LINES } from "../words.js";

/** A text in both languages, from one in which each wording is `{English|Chinese}`. */
function inBoth(text: string): Words {
  const only = (group: string) => text.trimStart().replace(/\{(.*?)\|(.*?)\}/g, group);
  return [only("$1"), only("$2")];
}

const STATUES_LINES = `
//: title {Round the wall|绕过石墙}
.......A
........
........
........
........
SS......
........
M.......
//: caption {The wall is two turns away.|再过两回合，石墙就会落到底。}
//: arrow 1,8 2,8
route
2 8 // {The only step that wins.|只有这一步能赢。}
//: ring 3,7
//: ring 3,8
//> or 1 8 // {A wait costs the turn that she needs.|原地不动，就差了这一回合。}
//> 2 8
//> or 2 7 // {The wall drops on this cell.|石墙正好落在这一格。}
3 7 // {She is past it.|她绕过去了。}
4 6
5 5
6 4
7 3
8 2
8 1
`;

const STATUES_DIAGRAM = `
//: title {Where a statue lands|雕像会落在哪里}
//: diagram
SS.
...
M..
//: cross 1,2 bad
//: cross 2,2 bad
//: arrow 1,3 2,3
//: caption {The cell under a statue is never safe.|雕像正下方的格子永远不安全。}
`;

const STATUES_EXERCISE = `
//: title {No time to lose|刻不容缓}
...A
SS..
....
M...
//: exercise {Lead Maria to Anna.|带 Maria 走到 Anna 身边。}
//: hint {She has two turns to reach column 3.|她只有两回合赶到第 3 列。}
route
2 4
//> or 1 4 // {Now column 3 is too far.|这样就赶不到第 3 列了。}
//> 2 4
//> or 2 3 // {A statue drops on this cell.|雕像会落在这一格。}
3 3 // {She is past the wall.|她绕过了石墙。}
//> or 3 4 // {This gets past too.|这样也能绕过去。}
//: right
`;

const CAPTURE_LINES = `
//: title {The first mistake|第一步就错}
4 2
1 2 2 2 // {This leaves red alone in row 2, and loses.|红子在第 2 行落了单，输定了。}
//: arrow 3,1 3,2 bad
//> or 2 1 2 2 // {This keeps two in the row, and the draw.|这一行仍有两个红子，可保和棋。}
//> 3 1 3 2
3 1 3 2 // {Two against one.|二打一。}
//> or 4 2 3 2 // {One against one takes nothing, and blue loses.|一对一吃不了子，蓝方反而要输。}
`;

const CAPTURE_DIAGRAM = `
//: title {Two against one|二打一}
//: diagram
h.l.
.h..
//: arrow 2,2 2,1
//: ring 3,1 bad
//: caption {Red steps into the row.|红子走进这一行。}
2 2 2 1 // {Two in a run take the one that they touch.|两子相连，吃掉紧贴的一子。}
`;

const CAPTURE_EXERCISE = `
//: title {A quiet move|以静制动}
4 3
.hl.
.hlh
.l..
hh.h
//: exercise {Red to move, and win in two.|红先，两步取胜。}
//: hint {Which piece could reach (1,1) next?|哪个子下一步能走到 (1,1)？}
2 2 1 2 // {It threatens to make two in row 1.|威胁在第 1 行连成两子。}
//> or 2 4 3 4 // {This wins too, but takes three moves.|这样也能赢，但要三步。}
3 2 2 2
//> or 3 1 4 1 // {Blue steps out of the way.|蓝子躲开了。}
//> 4 4 4 3 // {Column 4 takes it instead.|那就在第 4 列吃掉它。}
1 2 1 1 // {Blue is down to two pieces.|蓝方只剩两子。}
`;

const examples = (lines: string, diagram: string, exercise: string): Example[] => [
  { name: SIDE_LINES, text: inBoth(lines) },
  { name: DIAGRAM, text: inBoth(diagram) },
  { name: EXERCISE, text: inBoth(exercise) },
];

export const ANNOTATED: Record<Puzzle, Example[]> = {
  statues: examples(STATUES_LINES, STATUES_DIAGRAM, STATUES_EXERCISE),
  capture: examples(CAPTURE_LINES, CAPTURE_DIAGRAM, CAPTURE_EXERCISE),
};
