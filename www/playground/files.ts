/** A file that is opened, dropped or imported. */

import type { Diagnostic } from "../elements/types.js";
import { looksLikeLesson } from "../lesson/recognise.js";
import { looksExported } from "../library/transfer.js";
import { loadGlobal } from "../shared/script.js";
import { MAX_BYTES } from "../shared/wasm.js";
import type { Page } from "./page.js";
import type { Playground } from "./playground.js";
import * as words from "./words.js";

/** The most that a text within the limit takes in UTF-16, and a byte to show that there is more. */
const MAX_READ = 2 * MAX_BYTES + 3;

/** The text of `file`, or `null` after a notice. An export may be longer than any puzzle. */
export async function readText(page: Page, file: File, isExport = false): Promise<string | null> {
  try {
    if (isExport && file.size > MAX_BYTES) return await file.text();
    const bytes = new Uint8Array(await file.slice(0, MAX_READ).arrayBuffer());
    const decode = await loadGlobal("gridplayDecode", "decoder.js");
    if (!decode) throw new Error(page.say(words.NO_DECODER));
    return await decode(bytes, page.lang);
  } catch (error) {
    const { code, line, column, message } = error as Diagnostic;
    const reason = code === "encoding" || code === "too-large" ? code : "unreadable";
    page.notify(words.FILE_ERRORS[reason], "problem", file.name, line, column, message);
    return null;
  }
}

export async function importFile(page: Playground, file: File): Promise<void> {
  const text = await readText(page, file, true);
  if (text !== null) await page.saved.import(file.name, text);
}

/** Opens a puzzle on the board that it is for. A lesson opens in its editor, and an export of saved work is imported. */
export async function openFile(page: Playground, file: File): Promise<void> {
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => "");
  if (page.saved.isOpen || looksExported(start)) return importFile(page, file);
  const text = await readText(page, file);
  await page.board.ready;
  if (text === null) return;
  if (/\.(md|markdown)$/i.test(file.name) || looksLikeLesson(text)) page.lessons.open(text);
  else page.openText(page.board.recognise(text)?.puzzle ?? page.puzzle, text);
}

export function chooseFile(take: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

/** Takes files dropped anywhere on the page. Each is saved, and the last stays on screen. */
export function acceptDrops(page: Playground): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) await openFile(page, file);
  });
}
