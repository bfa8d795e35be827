/** What is wrong with a lesson, on the lines of its Markdown. */

import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { CaptureBoard, Place } from "../../board/types.js";
import { decoded, positionIn } from "../../markdown/links.js";
import { runEngine } from "../../page/engine.js";
import { type Figure, questionOf } from "../figures.js";
import { rowsOf } from "../listing.js";
import { type Reader, sayHere } from "../reader.js";
import * as words from "./words.js";

function onLine(
  doc: Text,
  line: number,
  message: string,
  severity: Diagnostic["severity"] = "warning",
): Diagnostic {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from, to, message, severity };
}

/** What the boards find wrong with their texts. */
export function boardFaults(doc: Text, figures: Figure[]): Diagnostic[] {
  return figures.flatMap(({ board, text, line }) => {
    if (board.value !== text) return [];
    const { error, outline } = board;
    if (error) return onLine(doc, line + error.line, error.message, "error");
    return (outline?.warnings ?? []).map((it) => onLine(doc, line + it.line, it.message));
  });
}

/** The blocks of code that have the comment of an exercise, but are none. */
export function exerciseFaults(doc: Text, { codeExercises }: Reader): Diagnostic[] {
  return codeExercises.faulty.map((it) => onLine(doc, it.line || 1, sayHere(it.reason, it.name)));
}

/** A board with too many moves to list is given the benefit of the doubt. */
function hasPlace({ board }: Figure, { line, step }: Place): boolean {
  const [rows, isCut] = rowsOf(board);
  const reaches = rows.some(({ place }) => place.line === line && place.step >= step);
  return isCut || reaches || (line === "" && step === 0);
}

/** Why a link to `hash` leads nowhere, if it does. */
function deadEnd(reader: Reader, hash: string): string | null {
  const position = positionIn(hash);
  if (!position)
    return hash === "#" || reader.find(hash) ? null : sayHere(words.NO_TARGET, hash.slice(1));
  const figure = reader.figures.find(({ board }) => board.outline?.id === position.name);
  if (!figure) return sayHere(words.NO_TARGET, position.name);
  return hasPlace(figure, position) ? null : sayHere(words.NO_POSITION, position.name);
}

/** The links in prose that lead nowhere. Every board must have read its text. */
export function linkFaults(doc: Text, reader: Reader): Diagnostic[] {
  return [...reader.article.querySelectorAll("a[href^='#']")].flatMap((link) => {
    const hash = decoded(link.getAttribute("href") ?? "");
    const message = deadEnd(reader, hash);
    if (!message) return [];
    // The address is underlined where it follows the start of its block, or else that block's first line.
    const block = onLine(
      doc,
      Number(link.closest<HTMLElement>("[data-line]")?.dataset.line) || 1,
      message,
    );
    const at = doc.sliceString(block.from).indexOf(`(${hash})`);
    return at < 0
      ? block
      : { ...block, from: block.from + at, to: block.from + at + hash.length + 2 };
  });
}

/** The challenges that cannot be won, or whose written answer throws the win away. The engine tells. */
export async function challengeFaults(doc: Text, figures: Figure[]): Promise<Diagnostic[]> {
  const faults = figures.map(async (figure) => {
    const { challenge, allowJumps, presentation, value } = figure.board as CaptureBoard;
    if (!presentation || questionOf(figure) !== "challenge" || value !== figure.text) return [];
    const query = { step: Infinity, allowJumps, lang: document.documentElement.lang };
    const { state, sentence } = await runEngine("judge_challenge", [
      value,
      query,
      challenge ?? "",
      false,
    ]);
    if (state === "unfit") return [onLine(doc, figure.line, sentence)];
    const isWrong = state === "failed" && presentation.writtenMoves > presentation.step;
    return isWrong ? [onLine(doc, figure.line, sayHere(words.NO_WIN, sentence))] : [];
  });
  // If the engine does not load, the challenge's own board says so.
  return (await Promise.all(faults.map((it) => it.catch(() => [])))).flat();
}
