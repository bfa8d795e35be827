/**
 * Finds the steps in which a program plays each move of the game. Many programs read all their input
 * first, so it goes by the loop whose turns change the program's board as the moves do.
 */

import type { Cell } from "../../../board/types.js";
import type { Call, Loop, Recording } from "../recording.js";
import { firstLayer, keyOf, likeness } from "./evidence.js";
import { cellsIn, entriesIn, type Grid, placeOfCell } from "./grid.js";
import { valueAt } from "./history.js";
import { isResumed } from "./steps.js";
import type { Truth } from "./truth.js";

/** The first and the last step of a move, or of one turn of a loop. */
export interface Stretch {
  first: number;
  last: number;
}

/** A loop that is running. */
interface OpenLoop {
  loop: Loop;
  call: number;
  depth: number;
  turns: Stretch[];
  /** Whether the last turn has got past the loop's header. */
  hasBody: boolean;
}

/** The board is set up within this many of its versions. */
const MAX_SETUP = 600;
/** So many moves are enough to tell the loop that plays them. */
const COMPARED_MOVES = 6;

function endTurn(turns: Stretch[], last: number): void {
  const turn = turns.at(-1);
  if (turn) turn.last = last;
}

/** Each time that a loop is run, as its turns. The test that ends a loop is no turn. */
function runsOfLoops(recording: Recording): Stretch[][] {
  const { lines, callAt, calls, loops } = recording;
  // Of the loops that start on one line, the outermost comes first, and is the one that counts.
  const byLine = new Map(loops.toReversed().map((loop) => [loop.line, loop]));
  const [runs, open]: [Stretch[][], OpenLoop[]] = [[], []];
  const close = (last: number) => {
    const { turns, hasBody } = open.pop() as OpenLoop;
    endTurn(turns, last);
    runs.push(hasBody ? turns : turns.slice(0, -1));
  };
  for (const [step, line] of lines.entries()) {
    const call = callAt[step] as number;
    const { depth } = calls[call] as Call;
    for (let top = open.at(-1); top && top.depth >= depth; top = open.at(-1)) {
      if (top.call === call && line >= top.loop.line && line <= top.loop.lastLine) break;
      close(step - 1);
    }
    const [loop, top] = [byLine.get(line), open.at(-1)];
    if (top?.call === call && line !== top.loop.line) top.hasBody = true;
    if (!loop || isResumed(recording, step)) continue;
    const [turn, hasBody] = [{ first: step, last: step }, loop.line === loop.lastLine];
    if (top?.loop !== loop || top.call !== call) {
      open.push({ loop, call, depth, turns: [turn], hasBody });
    } else if (top.hasBody) {
      endTurn(top.turns, step - 1);
      top.turns.push(turn);
      top.hasBody = hasBody;
    }
  }
  while (open.length > 0) close(lines.length - 1);
  return runs;
}

/** For each function that calls itself, its calls as the turns of a loop. */
function recursions({ calls, callAt, lines }: Recording): Stretch[][] {
  const recursive = calls.filter(({ name, parent }) => calls[parent]?.name === name);
  const byName = new Map(recursive.map(({ name }) => [name, [] as Stretch[]]));
  let newest = 0;
  for (const [step, call] of callAt.entries()) {
    const turns = call > newest && byName.get((calls[call] as Call).name);
    newest = Math.max(newest, call);
    if (!turns) continue;
    endTurn(turns, step - 1);
    turns.push({ first: step, last: lines.length - 1 });
  }
  return [...byName.values()];
}

/** The step at which the program's board first is as like the start position as it gets. */
function setupStep(board: Grid, truth: Truth): number {
  const { steps, values } = board.source;
  let best = { step: 0, likeness: 0 };
  for (const [at, value] of values.slice(0, MAX_SETUP).entries()) {
    const entries = entriesIn(board, value);
    const found = likeness(firstLayer({ entries, marks: [] }, board.layout, truth), truth);
    if (found > best.likeness + 1e-9) best = { step: steps[at] as number, likeness: found };
  }
  return best.step;
}

/** `board` is the grid that is the program's board, if one is. The first move comes first. */
export function findMoves(recording: Recording, truth: Truth, board?: Grid): Stretch[] {
  const setup = board ? setupStep(board, truth) : -1;

  /** Whether a turn changes the cells of its move. A program may mix up rows and columns. */
  function playsMove({ first, last }: Stretch, number: number): boolean {
    const move = truth.moves[number];
    if (!board || !move) return false;
    const versions = [first - 1, last].map((step) => valueAt(board.source, step));
    if (versions[0] === versions[1]) return false;
    const [before = [], after = []] = versions.map((version) =>
      cellsIn(entriesIn(board, version), board.layout, null, truth).map((it) => keyOf(it?.value)),
    );
    const differs = (cell: Cell) =>
      before[placeOfCell(cell, truth)] !== after[placeOfCell(cell, truth)];
    const cells = [move.from, move.to];
    return cells.some(differs) || cells.every(({ col, row }) => differs({ col: row, row: col }));
  }

  const measure = (turns: Stretch[]) => {
    const lines = new Set(recording.lines.slice(turns[0]?.first, (turns.at(-1)?.last ?? 0) + 1));
    const played = turns.slice(0, COMPARED_MOVES).filter(playsMove).length;
    return { turns, played, lines: lines.size };
  };
  const [best] = [...runsOfLoops(recording), ...recursions(recording)]
    .filter((turns) => (turns[0]?.first ?? -1) > setup && turns.length <= truth.moveCount + 1)
    .map(measure)
    // Where the board does not tell, the loop that does most is the one that plays.
    .sort((a, b) => b.played - a.played || b.lines - a.lines);
  const rest = { first: setup + 1, last: recording.lines.length - 1 };
  // A game of one move needs no loop.
  const alone = board && truth.moves.length === 1 && rest.first <= rest.last ? [rest] : [];
  return best?.turns.slice(0, truth.moveCount) ?? alone;
}
