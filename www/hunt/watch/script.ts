/** `watch.js`: records a run of the user's program, and shows it. “Watch it run” loads it. */

import type { Task } from "../../shared/job.js";
import { WordedError } from "../../shared/lang.js";
import type { ProgramContext } from "../context.js";
import type { Trial } from "../runner/client.js";
import { record } from "./record/client.js";
import type { Size } from "./replay/grid.js";
import { Replay } from "./replay/replay.js";
import { type Truth, truthOfGame, truthOfStatues } from "./replay/truth.js";
import { Viewer } from "./view/viewer.js";
import * as words from "./words.js";

/** The cells of a larger board are too small for a label. */
const MAX_SIDE = 32;
/** A grid is recorded to at least this many rows and columns, and to a margin round the board. */
const [MIN_KEPT_SIDE, MARGIN] = [20, 3];

/** The puzzle as it was when the button was pressed. The page may since have turned to another. */
interface Watched extends Size {
  /** For Statues, what the hunt's `statues_by_turn` gives. */
  statuesByTurn: string[] | null;
}

/** Asks a board element, which answers only while it is in the page. */
async function playGame(input: string): Promise<Truth> {
  const board = document.createElement("capture-board");
  Object.assign(board, { hidden: true, value: input });
  document.head.append(board);
  try {
    await board.ready;
    return truthOfGame(board);
  } finally {
    board.remove();
  }
}

/** Gives `null` if the program does not compile. What the user has set in `earlier` carries over. */
async function watch(
  context: ProgramContext,
  trial: Trial,
  board: Watched,
  earlier: Viewer | null,
  task: Task,
) {
  const { runner } = context;
  const { width, height, statuesByTurn } = board;
  if (Math.max(width, height) > MAX_SIDE)
    throw new WordedError("too-large", words.tooLarge(MAX_SIDE), context.page.lang);
  // The hunt writes the input in the judge's form, and knows the first move that goes wrong.
  const { report, judge } = await runner.test(trial, task);
  if (!report?.input) return null;
  const { input, firstWrongMove, lead } = report;
  const judged = { ...trial, options: { ...trial.options, judge: judge.id } };
  const side = Math.max(MIN_KEPT_SIDE, width + MARGIN, height + MARGIN);
  const recording = await runner.withWordedErrors(record(runner, judged, input, side, task));
  const truth = statuesByTurn ? truthOfStatues(board, statuesByTurn) : await playGame(input);
  const replay = new Replay(recording, truth, earlier?.replay);
  const run = { source: trial.source, input, firstWrongMove, whatIsWrong: lead };
  return new Viewer(context, replay, run);
}

declare global {
  var gridplayWatch: typeof watch | undefined;
}

globalThis.gridplayWatch = watch;
