/** The icons of the buttons that move through a run. */

import { html } from "lit";

/** Line icons, 20 units square. */
const ICONS = {
  first: "M5 5v10M15 5l-6 5 6 5",
  back: "m12.5 5-5 5 5 5",
  forward: "m7.5 5 5 5-5 5",
  last: "M15 5v10M5 5l6 5-6 5",
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 4.5v11m6-11v11",
  over: "M3 11a7.2 7.2 0 0 1 13.5-1M17 5.5V10h-4.5M10 15h.01",
  backOver: "M17 11A7.2 7.2 0 0 0 3.5 10M3 5.5V10h4.5M10 15h.01",
  out: "M10 12.5v-9M6 7.5l4-4 4 4M10 16.5h.01",
};

export type Icon = keyof typeof ICONS;

export const icon = (name: Icon) =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
