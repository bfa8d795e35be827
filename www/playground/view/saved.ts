/** The list of saved work. */

import { html } from "lit";
import { isExample } from "../examples.js";
import type { Playground } from "../playground.js";
import { scrollToBoard } from "../scroll.js";
import { deleteSaved, listSaved, type Saved } from "../storage.js";
import * as words from "../words.js";

/** Games begin alike, so a long text is shown by both its ends. */
function preview(text: string): string {
  const top = text.slice(0, 1000).trimEnd().split("\n");
  if (top.length <= 8) return top.join("\n");
  return [...top.slice(0, 3), "⋮", ...text.slice(-1000).trimEnd().split("\n").slice(-4)].join("\n");
}

export function renderSaved(page: Playground) {
  const ownId = page.desks[page.puzzle].autosave.draft.id;
  const list = listSaved(page.puzzle).filter(
    ({ puzzle, text }) => text.trim() && !isExample(puzzle, text),
  );
  const remove = (id: string) => {
    if (confirm(page.say(words.REALLY_DELETE))) deleteSaved(id);
    page.refresh();
  };
  const renderItem = ({ id, savedAt, ...state }: Saved) => {
    const time = new Date(savedAt).toLocaleString(page.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const open = () => {
      page.open(state);
      scrollToBoard(page);
    };
    return html`
      <li class="card">
        <pre>${preview(state.text)}</pre>
        <p class="quiet" id="saved-${id}">${time}</p>
        <div class="row">
          ${
            id === ownId
              ? html`<b>${page.say(words.ON_SCREEN)}</b>`
              : html`
                <button aria-describedby="saved-${id}" @click=${open}>${page.say(words.OPEN_FILE)}</button>
                <button aria-describedby="saved-${id}" @click=${() => remove(id)}>${page.say(words.DELETE)}</button>`
          }
        </div>
      </li>`;
  };
  return html`
    <p class="quiet">${page.say(words.NOTHING_SAVED)}</p>
    <ul class="saved">${list.map(renderItem)}</ul>`;
}
