/** A file that is opened, dropped, pasted or imported. */

import { looksLikeLesson } from "../lesson/recognise.js";
import { isExerciseId } from "../library/exercise-ids.js";
import { isBlank } from "../library/loss.js";
import { draftVisit } from "../library/open-record.js";
import { looksExported } from "../library/transfer.js";
import { readText } from "../page/files.js";
import type { Notice } from "../page/notices.js";
import type { Words } from "../shared/lang.js";
import { looksLikeProgram } from "../shared/program-language.js";
import { MAX_BYTES } from "../shared/wasm.js";
import type { Playground } from "./playground.js";
import * as words from "./words.js";

const LESSON = /\.(md|markdown)$/i;
const PROGRAM = /\.(c|cc|cpp|cxx|c\+\+|py|cs|kt|java|rs|go|js|pas|hs|rb|php)$/i;
/** Enough of a file to tell an export, or one that is not text. */
const START_BYTES = 400;

/** Shows `text` in My program, as a new record. The judge that was chosen stays. */
export function openProgram(page: Playground, text: string): void {
  if (page.lessons.isShown) page.showPuzzle(page.puzzle);
  page.showPanel("bugs");
  const program = page.openProgram(page.puzzle);
  const { state, record } = program.visit;
  const { language, ...options } = state.options;
  const source = text.replace(/\r\n?/g, "\n");
  const visit = draftVisit({ ...state, options, text: source });
  // An exercise's program keeps its record, and what is replaced joins the history.
  const isExercise = isExerciseId(record);
  if (source !== state.text)
    program.show(isExercise ? { ...visit, record, isDraft: false } : visit);
  page.later.parts?.showInHunt(program, "code");
}

function kindOf(page: Playground, name: string, text: string) {
  if (isBlank(text)) return null;
  if (text.trimStart().startsWith("{") && looksExported(text)) return "export";
  if (PROGRAM.test(name)) return "program";
  if (LESSON.test(name) || looksLikeLesson(text)) return "lesson";
  return page.board.recognise(text)?.puzzle ?? (looksLikeProgram(text) ? "program" : null);
}

/** Puts the file where it belongs. Gives what the user must be told, if anything. */
async function take(page: Playground, file: File, isImport: boolean, encoding = "UTF-8") {
  const problem = (said: Words, ...values: (string | number)[]): Notice => {
    return { words: said, values: [file.name, ...values], kind: "problem" };
  };
  const { text: start } = await readText(file.slice(0, START_BYTES), encoding);
  const isExport = isImport || looksExported(start);
  if (start.includes("\0")) return problem(words.NOT_OURS);
  // UTF-16 takes at most twice the bytes of UTF-8, and two more for its mark.
  if (!isExport && file.size > 2 * MAX_BYTES + 2) return problem(words.FILE_TOO_LARGE);
  const { text, bad } = await readText(file, encoding);
  if (!isExport && new Blob([text]).size > MAX_BYTES) return problem(words.FILE_TOO_LARGE);

  await page.board.ready;
  const kind = isExport ? "export" : kindOf(page, file.name, text);
  const choose = (chosen: string) => openFiles(page, [file], isImport, chosen);
  const menu = { name: words.CHOOSE_ENCODING, items: words.ENCODINGS, choose };
  const garbled = (said: Words) => bad && { ...problem(said, ...bad, encoding), menu, stays: true };
  // Prose must not be saved garbled. A program or a puzzle does without its comments.
  if (bad && (kind === "export" || kind === "lesson")) return garbled(words.LEFT_GARBLED);
  if (!kind) return bad ? { ...problem(words.NOT_OURS), menu } : problem(words.NOT_OURS);
  if (kind === "export") return void (await page.saved.import(file.name, text));
  await page.layers.closeDialogs();
  if (kind === "lesson") page.lessons.open(text);
  else if (kind === "program") openProgram(page, text);
  else page.openText(kind, text);
  // Almost any bytes can be read in some encodings, so only the user can tell a wrong choice.
  const chosen = { words: words.OPENED_AS, values: [file.name, encoding], menu, stays: true };
  return garbled(words.OPENED_GARBLED) ?? (encoding === "UTF-8" ? undefined : chosen);
}

/** Each file is saved, and the last stays on screen. With `isImport`, each is taken for an export. */
export async function openFiles(
  page: Playground,
  files: File[],
  isImport = false,
  encoding?: string,
) {
  if (!encoding) page.notices.withdraw(words.OPENED_GARBLED, words.LEFT_GARBLED, words.OPENED_AS);
  let problems: Notice | undefined;
  for (const file of files) {
    const problem = await take(page, file, isImport, encoding).catch(({ message }): Notice => {
      return { words: words.FILE_UNREADABLE, values: [file.name, message], kind: "problem" };
    });
    if (problem)
      problems = { ...problem, stays: problem.stays || files.length > 1, next: problems };
  }
  if (problems) page.notices.show(problems);
}

/** Takes files dropped anywhere on the page, before any editor can. */
export function acceptDrops(page: Playground): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const onDrop = (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    void openFiles(page, [...(event.dataTransfer?.files ?? [])]);
  };
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", onDrop, { capture: true });
}
