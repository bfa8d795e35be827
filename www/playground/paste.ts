/** A puzzle, a link or a file that is pasted, in the text pane or anywhere else on the page. */

import { looksLikeLesson } from "../lesson/recognise.js";
import { isBlank } from "../library/loss.js";
import { isWhole } from "../library/replacing.js";
import { looksLikeProgram } from "../shared/program-language.js";
import { unsealed } from "../shared/sealed.js";
import { openFiles, openProgram } from "./files.js";
import type { Playground } from "./playground.js";
import { isInField } from "./shortcuts.js";
import * as words from "./words.js";

const SHARE_LINK = /^\s*(?:https?|file):[^\s#]*#((?:lesson)?\d+\.[\w-]{8,})\s*$/;

/** A malformed puzzle is opened too, so that its error shows in place of the old verdict. */
async function pasteOnPage(page: Playground, text: string): Promise<void> {
  await page.board.ready;
  const puzzle = page.board.recognise(unsealed(text))?.puzzle;
  if (looksLikeLesson(text) || (!puzzle && page.lessons.isShown)) page.lessons.open(text);
  else if (puzzle) page.openText(puzzle, unsealed(text));
  else if (looksLikeProgram(text)) openProgram(page, text);
  else page.notify(words.NOT_A_PUZZLE);
}

/** Runs before the editor takes the paste, and may take it away. */
function pasteInPane(page: Playground, pasted: string, event: Event): void {
  const text = unsealed(pasted);
  const { workspace } = page;
  const found = page.board.recognise(text);
  if (!found) return;
  const before = workspace.editor.text;
  if (isWhole(before, workspace.editor.selection)) {
    if (found.puzzle === page.puzzle && text === pasted) return;
    event.preventDefault();
    event.stopPropagation();
    page.openText(found.puzzle, text);
  } else if (found.whole) {
    const run = () => {
      const { editor } = workspace;
      // The old puzzle is left as it was, unless more than the paste has changed it.
      if (editor.text !== before) editor.undo();
      if (editor.text !== before) editor.redo();
      page.openText(found.puzzle, text);
    };
    page.notices.show({ words: words.PASTED_INTO, action: { name: words.OPEN_AS_NEW, run } });
  }
}

export function acceptPastes(page: Playground): void {
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isInPane = event.composedPath().includes(page.workspace.editor.field);
    const files = [...(event.clipboardData?.files ?? [])];
    // A word processor puts a picture beside its text, and a file manager the file's name.
    if (files.length > 0 && (isBlank(text) || files.some(({ name }) => text.includes(name)))) {
      event.preventDefault();
      event.stopPropagation();
      return void openFiles(page, files);
    }
    if (isBlank(text) || (!isInPane && isInField(event))) return;
    const fragment = SHARE_LINK.exec(text)?.[1];
    if (fragment) {
      event.preventDefault();
      event.stopPropagation();
      location.hash = fragment;
    } else if (isInPane) {
      pasteInPane(page, text, event);
    } else {
      void pasteOnPage(page, text);
    }
  };
  addEventListener("paste", onPaste, { capture: true });
}
