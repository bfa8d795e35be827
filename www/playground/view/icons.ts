/** Line icons, 20 units square. */

import { html } from "lit";

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4",
  link: "m8 12 4-4M9 5l1-1a4.2 4.2 0 0 1 6 6l-1 1M5 9l-1 1a4.2 4.2 0 0 0 6 6l1-1",
  embed: "M6 6l-4 4 4 4m8-8 4 4-4 4M11.5 4l-3 12",
  saved:
    "M2.5 5.5a1.5 1.5 0 0 1 1.5-1.5h3.5l2 2.5H16A1.5 1.5 0 0 1 17.5 8v6.5A1.5 1.5 0 0 1 16 16H4a1.5 1.5 0 0 1-1.5-1.5z",
  moon: "M17 12A7.5 7.5 0 1 1 8 3a6.5 6.5 0 0 0 9 9z",
};

export function icon(name: keyof typeof PATHS) {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
