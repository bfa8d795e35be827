/** The Text panel: the editor, and the ways in and out of it. */

import { html, nothing } from "lit";
import { chooseFile, openFile } from "../files.js";
import { currentLayout } from "../layout.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";
import type { Workspace } from "../workspace.js";

export function renderText(page: Playground, { puzzle, board, editor }: Workspace) {
  const open = () => chooseFile((file) => openFile(page, file));
  const download = () =>
    page.download(`${puzzle}.txt`, new Blob([board.value], { type: "text/plain" }));
  const output = board.hideVerdict ? undefined : board.result?.output;
  // A phone's verdict has room for one line of output, so a game's stands beside its input.
  const whole = html`
    <figure class="whole-output">
      <figcaption>${page.say(words.OUTPUT)}</figcaption>
      <pre tabindex="0">${output}</pre>
    </figure>`;
  return html`
    <div slot="aside" class="text-pane" ?hidden=${page.panel !== "text"}>
      <div class="texts">${editor.view.dom}${puzzle === "capture" && currentLayout() === "phone" ? whole : nothing}</div>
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
