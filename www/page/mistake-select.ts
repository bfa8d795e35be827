/** A menu of a puzzle's known mistakes. */

import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/puzzle.js";
import { MISTAKES } from "./mistakes.js";
import type { Page } from "./page.js";
import { NO_MISTAKE } from "./words.js";

interface Menu {
  name: Words;
  puzzle: Puzzle;
  /** The id that is chosen. One that is no mistake's is listed as it is written. */
  chosen: string | null | undefined;
  /** Gets `undefined` for none. */
  choose(id: string | undefined): void;
}

export function renderMistakeSelect(page: Pick<Page, "say">, menu: Menu) {
  const chosen = menu.chosen?.toLowerCase() ?? "";
  const names = new Map<string, Words>([
    ["", NO_MISTAKE],
    ...Object.entries(MISTAKES[menu.puzzle]),
  ]);
  if (!names.has(chosen)) names.set(chosen, [chosen, chosen]);
  const renderOption = ([id, name]: [string, Words]) =>
    html`<option value=${id} .selected=${live(id === chosen)}>${page.say(name)}</option>`;
  const change = ({ target }: Event) =>
    menu.choose((target as HTMLSelectElement).value || undefined);
  return html`<label class="field mistake-field"><span>${page.say(menu.name)}</span>
    <select @change=${change}>${[...names].map(renderOption)}</select></label>`;
}
