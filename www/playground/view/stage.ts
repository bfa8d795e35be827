/** The toolbar, and the two boards with their text. */

import { html, render } from "lit";
import type { Words } from "../../shared/lang.js";
import { PUZZLES } from "../../shared/puzzle.js";
import { openEmbedDialog } from "../embed/index.js";
import { chooseFile, openFile } from "../files.js";
import type { Playground } from "../playground.js";
import { share } from "../share.js";
import * as words from "../words.js";
import type { Workspace } from "../workspace.js";
import { choices } from "./choices.js";
import { icon } from "./icons.js";

function renderToolbar(page: Playground) {
  const { editor } = page.workspace;
  const modes: [string, string][] = [
    ["edit", page.say(words.EDIT)],
    ["play", page.say(words.PLAY)],
  ];
  const history = (name: "undo" | "redo", label: Words, isPossible: boolean) => html`
    <button class="bare" aria-label=${page.say(label)} title=${page.say(label)}
      aria-disabled=${!isPossible} @click=${() => editor[name]()}>${icon(name)}</button>`;
  return html`
    <div class="toolbar row">
      ${choices(page.say(words.MODE), modes, page.board.mode, (mode) => page.setOptions({ mode }))}
      ${history("undo", words.UNDO, editor.canUndo)} ${history("redo", words.REDO, editor.canRedo)}
      <span class="spacer"></span>
      <button @click=${() => openEmbedDialog(page)}>
        ${icon("embed")}<span>${page.say(words.EMBED)}</span>
      </button>
      <button class="primary" @click=${() => share(page)}>
        ${icon("link")}<span>${page.say(words.SHARE)}</span>
      </button>
    </div>`;
}

function renderTextPane(page: Playground, { puzzle, board, editor }: Workspace) {
  const open = () => chooseFile((file) => openFile(page, file));
  const download = () =>
    page.download(`${puzzle}.txt`, new Blob([board.value], { type: "text/plain" }));
  const output = board.hideVerdict ? undefined : board.result?.output;
  return html`
    <div slot="aside" class="text-pane">
      ${editor.view.dom}
      <div class="text-actions">
        <button @click=${open}>${page.say(words.OPEN_FILE)}</button>
        <button @click=${download}>${page.say(words.DOWNLOAD)}</button>
        <button @click=${() => page.copy(board.value)}>${page.say(words.COPY_INPUT)}</button>
        <button ?disabled=${!output} @click=${() => page.copy(output ?? "")}>
          ${page.say(words.COPY_OUTPUT)}
        </button>
      </div>
    </div>`;
}

export function renderStage(page: Playground) {
  const boards = PUZZLES.map((puzzle) => {
    const workspace = page.workspaces[puzzle];
    workspace.board.hidden = puzzle !== page.puzzle;
    render(renderTextPane(page, workspace), workspace.board);
    return workspace.board;
  });
  return html`<div class="stage">${renderToolbar(page)}${boards}</div>`;
}
