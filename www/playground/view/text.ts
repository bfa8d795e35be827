/** The Text panel: the editor and, for a game, the judge's output. */

import { html, nothing } from "lit";
import { renderName } from "../../library/view/name.js";
import { renderCover } from "../author/cover.js";
import { currentLayout } from "../layout.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";
import type { Workspace } from "../workspace.js";

export function renderText(page: Playground, workspace: Workspace) {
  const { puzzle, board } = workspace;
  const { isUnsolved } = workspace.question;
  const output = board.isSecret ? undefined : board.lineResult?.output;
  // A game's output has too many lines to stand beside the verdict.
  const whole = html`
    <div class="whole-output" role="group" aria-label=${page.say(words.OUTPUT)}>
      <span>${page.say(words.OUTPUT)}</span>
      <pre tabindex="0">${output}</pre>
    </div>`;
  const [isPhone, isPanel] = [currentLayout() === "phone", page.panel === "text"];
  // A phone's first panel has the text beside the board.
  const isShown = isPanel || (isPhone && page.panel === "puzzles");
  const hasName = isPanel && isPhone && !board.hidden && !page.isLent;
  const hasOutput = isPanel && puzzle === "capture" && !board.outline?.isDiagram;
  return html`
    <div slot="aside" class="text-pane" ?hidden=${!isShown}>
      ${hasName ? renderName(page.saved, puzzle, board.outline?.title) : nothing}
      <div class="texts">${isUnsolved ? renderCover(page) : workspace.paneHolder}${hasOutput ? whole : nothing}</div>
    </div>`;
}
