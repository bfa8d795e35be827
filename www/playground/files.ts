/** Text from outside: a file that is opened or dropped, or something pasted. */

import type { Puzzle } from "../shared/link.js";
import { MAX_BYTES } from "../shared/wasm.js";
import type { Page } from "./page.js";
import * as words from "./words.js";

/** Reads UTF-8, or UTF-16 with a byte-order mark. */
async function readText(file: File): Promise<{ text: string } | keyof typeof words.FILE_ERRORS> {
  if (file.size > 2 * MAX_BYTES + 2) return "tooLarge";
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return "unreadable";
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return new Blob([text]).size > MAX_BYTES ? "tooLarge" : { text };
  } catch {
    return "encoding";
  }
}

async function isReadable(puzzle: Puzzle, value: string): Promise<boolean> {
  const board = Object.assign(document.createElement(`${puzzle}-board` as const), { value });
  board.hidden = true;
  document.body.append(board);
  await board.ready;
  const { result } = board;
  board.remove();
  return result !== null;
}

/** The puzzle that `text` is, if it is either. The one on screen is tried first. */
export async function recognise(page: Page, text: string): Promise<Puzzle | null> {
  const other = page.puzzle === "statues" ? "capture" : "statues";
  if (await isReadable(page.puzzle, text)) return page.puzzle;
  return (await isReadable(other, text)) ? other : null;
}

export interface Opener extends Page {
  /** Opens `text` with the options that the puzzle's board has now. */
  openText(puzzle: Puzzle, text: string): void;
  undo(): void;
}

export async function openFile(page: Opener, file: File | undefined): Promise<void> {
  if (!file) return;
  const read = await readText(file);
  if (typeof read === "string")
    page.notify(page.say(words.FILE_ERRORS[read], file.name), "problem");
  else page.openText((await recognise(page, read.text)) ?? page.puzzle, read.text);
}

/** Takes a file dropped anywhere on the page, and a whole puzzle pasted outside any field. */
export function acceptDropsAndPastes(page: Opener): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    void openFile(page, event.dataTransfer?.files[0]);
  });
  addEventListener("paste", async (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // The text pane has taken it by now. If it is all there is and fails here, it may be misplaced.
    const isMisplaced = text.replace(/\r\n?/g, "\n") === page.board.value && !!page.board.error;
    if (isInField(event) && !isMisplaced) return;
    const puzzle = await recognise(page, text);
    if (!puzzle) return;
    if (isMisplaced) page.undo();
    page.openText(puzzle, text);
  });
}

/** Whether the event began where text is typed. */
export function isInField(event: Event): boolean {
  const fields = "textarea, input:not([type=range], [type=checkbox]), .cm-content, dialog";
  return event.composedPath().some((node) => node instanceof Element && node.matches(fields));
}
