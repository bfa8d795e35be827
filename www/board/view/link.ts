/** The link from an embedded board to a playground. */

import { html, nothing } from "lit/html.js";
import { optionsOf, toFragment } from "../../shared/link.js";
import type { Controller } from "../controller.js";
import type { Board } from "../types.js";
import * as words from "../words.js";

const links = new WeakMap<Controller, { key: string; fragment: string }>();

/** A link to `playground` that opens the board as it is now. */
export function renderLink(board: Controller, element: Board, playground: string) {
  const state = {
    puzzle: board.puzzle,
    step: board.step,
    options: optionsOf(element),
    text: board.text,
  };
  const key = JSON.stringify(state);
  if (links.get(board)?.key !== key) {
    // The last link stands until the new one is ready, so that there is never one to nothing.
    const link = { key, fragment: links.get(board)?.fragment ?? "" };
    links.set(board, link);
    void toFragment(state).then((fragment) => {
      link.fragment = fragment;
      board.refresh();
    });
  }
  const anchor = Object.assign(document.createElement("a"), { href: playground });
  anchor.hash = links.get(board)?.fragment ?? "";
  if (!/^(https?|file):/.test(anchor.href)) return nothing;
  return html`<a part=link target=_blank rel=noopener href=${anchor.href}>${board.say(words.OPEN)}</a>`;
}
