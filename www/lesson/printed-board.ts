/** One board on paper: its picture, what is written beside it, and any answer that it keeps back. */

import { html, nothing } from "lit/html.js";
import type { Board, CaptureBoard, Place, Row, StatuesBoard } from "../board/types.js";
import { runEngine } from "../page/engine.js";
import { cellName } from "../shared/cells.js";
import type { Figure } from "./figures.js";
import { renderRows, rowsOf, spell } from "./listing.js";
import { promptOf, renderMistake, sheetOf, smallestOf } from "./printed-mistake.js";
import { printSearch } from "./printed-search.js";
import { sayHere } from "./reader.js";
import * as words from "./words.js";

export interface PrintedBoard {
  text: unknown;
  /** Present if the board puts a question. */
  answer: unknown[] | null;
  /** Adds to the answer what only the engine knows. */
  solve?(): Promise<unknown>;
}

/** The usual cell on paper, as in `paper.page.css`, and the least that a board's cells take together. */
const [CELL_PX, SIDE_PX] = [30, 216];

const paragraph = (text: string | undefined, look = "") =>
  text ? html`<p class=${look}>${text}</p>` : nothing;

/** The first moves that win soonest. */
async function winningMoves(board: Board, text: string, step: number) {
  const query = { step, allowJumps: board.hasAttribute("allow-jumps"), timeMs: 1000, lang: "en" };
  const values = await runEngine("move_values", [text, query]);
  const best = values.filter(
    ({ value }) => value.result === "win" && value.plies === values[0]?.value.plies,
  );
  const moves = best.map(({ move }) => spell(move)).join(", ");
  return paragraph(moves && sayHere(words.BEGIN_WITH, moves));
}

/** What the rules answer where the text of a Statues exercise stops short of Anna. */
function restOfRoute(board: StatuesBoard) {
  const turns = board.overview?.lastStep ?? 0;
  if (turns > 0)
    return paragraph(board.entry(turns)?.tone === "good" ? "" : sayHere(words.ANY_ENDING));
  const cells = board.result?.route?.map(cellName) ?? [];
  return [paragraph(cells.join(" → ")), paragraph(sayHere(words.ANY_ROUTE))];
}

/** The moves up to the step at which the board opens, and the rest. */
function split(rows: Row[], { line, step }: Place): [Row[], Row[]] {
  const first = rows.findIndex(({ place }) => place.line === line && place.step > step);
  return first < 0 ? [rows, []] : [rows.slice(0, first), rows.slice(first)];
}

/** Whether the engine draws or words a part of `figure` on paper. */
export function needsEngineOnPaper({ board: { presentation } }: Figure): boolean {
  const { mistake, showsSearch, question } = presentation ?? {};
  return !!(mistake || showsSearch) || question === "challenge";
}

/** A counter-example's start, with the smallest one for its answer. */
function printCounterExample(figure: Figure, id: string, start: unknown): PrintedBoard {
  const prompt = paragraph(promptOf(figure) ?? sayHere(words.BUILD), "prompt");
  return { text: [start, prompt, renderMistake(figure, id)], answer: [smallestOf(figure, id)] };
}

/** Sets a board that has just been put in the page to the position that is printed. */
export function printBoard(figure: Figure): PrintedBoard {
  const { element, puzzle, board, text } = figure;
  const { presentation, outline, error, allowJumps } = board as Board & Partial<CaptureBoard>;
  if (!presentation || !outline || error) {
    Object.assign(board, { hosted: true, compact: true, theme: "light" });
    return { text: paragraph(error?.message), answer: null };
  }
  const { line, step, isSecret, question, mistake } = presentation;
  // A route that loses is somebody's try, and no answer.
  const isWrong = isSecret && outline.warnings.some(({ code }) => code === "bad-answer");
  // From here on the board is a still figure that can be asked for all its moves.
  Object.assign(board, { hosted: true, authoring: true, compact: true, theme: "light" });
  board.mistake = "false";
  if (puzzle === "capture") Object.assign(board, { allowJumps });
  else Object.assign(board, { solution: presentation.showsSolution || (isWrong && step === 0) });
  Object.assign(board, { overlays: isSecret ? "" : presentation.overlays, step: 0 });
  const start = board.moment?.caption;
  Object.assign(board, { line, step });
  element.classList.toggle("compact", outline.isDiagram);
  // Coordinates grow with the board, so one of few cells is printed as wide as one of many.
  const side = Math.max(board.overview?.width ?? 1, board.overview?.height ?? 1);
  if (!outline.isDiagram && side * CELL_PX < SIDE_PX)
    element.style.setProperty("--gridplay-cell", `${SIDE_PX / side}px`);

  const [rows, isCut] = rowsOf(board);
  const verdict = outline.isDiagram ? nothing : paragraph(board.overview?.verdict, "verdict");
  const end = [paragraph(isCut ? sayHere(words.CUT, rows.length) : ""), verdict];
  const title = paragraph(outline.title, "title");
  if (isSecret && question === "counter-example") {
    // The rows of a Statues board would be its solution, which is not what is asked about.
    const moves = puzzle === "capture" ? renderRows(rows) : nothing;
    return printCounterExample(figure, mistake, [title, paragraph(start), moves]);
  }
  const sheet = mistake ? sheetOf(figure) : null;
  const contrast = mistake ? [renderMistake(figure, mistake), sheet] : nothing;
  if (!isSecret && sheet) {
    // The sheet has the right board too.
    board.hidden = true;
    element.classList.remove("compact");
    return { text: [title, paragraph(start), renderRows(rows), end, contrast], answer: null };
  }
  if (!isSecret) {
    const pictured = step > 0 && !outline.isDiagram ? sayHere(words.PICTURED, step) : "";
    const steps = presentation.showsSearch
      ? [presentation.writtenMoves > 0 ? renderRows(rows) : nothing, printSearch(figure)]
      : [renderRows(rows), paragraph(pictured)];
    const text = [title, paragraph(start), steps, end, contrast];
    return { text, answer: null };
  }

  const [before, written] = split(rows, presentation);
  const after = isWrong && question === "challenge" ? [] : written;
  const hints = board.moment?.hints.map((hint) => paragraph(sayHere(words.HINT, hint)));
  const prompt =
    (question === "challenge" ? promptOf(figure) : outline.exercise?.prompt) ||
    (start ? "" : sayHere(words.PROMPTS[puzzle]));
  const isMistake = ({ isFirst, isRight, depth, place }: Row) => {
    const isReaders = puzzle === "statues" || (place.step - step) % 2 === 1;
    const isAlternative = isFirst && depth === (after[0]?.depth ?? 0) + 1;
    return question === "exercise" && isAlternative && isReaders && !isRight;
  };
  const answer: unknown[] = [hints, renderRows(after, isMistake)];
  if (question === "exercise" && puzzle === "statues")
    answer.push(restOfRoute(board as StatuesBoard));
  else if (question !== "exercise" && question !== "challenge") answer.push(end);
  answer.push(contrast);
  const solve = async () =>
    answer.push(await winningMoves(board, text, step).catch(({ message }) => paragraph(message)));
  const needsEngine =
    puzzle === "capture" && line === "" && (after.length === 0 || question === "challenge");
  return {
    text: [title, paragraph(start), renderRows(before), paragraph(prompt, "prompt")],
    answer,
    ...(needsEngine && { solve }),
  };
}
