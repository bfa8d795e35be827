/** The Annotate panel's way to ask for a counter-example. The board as it stands is the reader's start. */

import { html } from "lit";
import { loadedEngine } from "../../board/engine.js";
import { iconButton } from "../../page/icons.js";
import { renderMistakeSelect } from "../../page/mistake-select.js";
import type { Playground } from "../playground.js";
import { renderField } from "./fields.js";
import * as words from "./words.js";

/** Writes the directive, or with no `id` removes it. */
function ask(page: Playground, id: string | undefined, prompt = "", joins = false): void {
  const { workspace } = page;
  const options = { authoring: "", challenge: undefined, opponent: undefined, trace: undefined };
  workspace.keepTry();
  page.annotator.use(({ withHeading }) => {
    const text = withHeading(workspace.editor.text, "counter-example", id ? `${id} ${prompt}` : "");
    workspace.revise(text, workspace.position, joins, options);
  });
}

/** For a board that asks nothing yet. */
export function renderCounterExampleOffer(page: Playground) {
  const { puzzle } = page;
  const choose = (id?: string) => ask(page, id);
  return renderMistakeSelect(page, { name: words.TO_EXPOSE, puzzle, chosen: null, choose });
}

export function renderCounterExample(page: Playground) {
  const { puzzle, board } = page;
  const id = board.presentation?.mistake;
  const core = loadedEngine()?.local.core;
  // The board is loading the engine, and renders the page again once that has started.
  if (!core) return html`<p class="role">${page.say(words.SET_THE_START)}</p>`;
  const prompt = core.written_prompt(board.value) ?? "";
  const choose = (chosen?: string) => ask(page, chosen, prompt);
  const write = (typed: string, joins: boolean) => ask(page, id, typed, joins);
  return html`
    <p class="role">${page.say(words.SET_THE_START)}</p>
    <div class="row counter-example">
      ${renderMistakeSelect(page, { name: words.TO_EXPOSE, puzzle, chosen: id, choose })}
      ${iconButton("bin", page.say(words.UNASK), () => ask(page, undefined))}
    </div>
    ${renderField(page, { name: words.PROMPT, value: prompt, write })}`;
}
