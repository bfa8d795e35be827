/** Line icons, 20 units square. */

import { html } from "lit";

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4",
  link: "m8 12 4-4M9 5l1-1a4.2 4.2 0 0 1 6 6l-1 1M5 9l-1 1a4.2 4.2 0 0 0 6 6l1-1",
  saved:
    "M2.5 5.5a1.5 1.5 0 0 1 1.5-1.5h3.5l2 2.5H16A1.5 1.5 0 0 1 17.5 8v6.5A1.5 1.5 0 0 1 16 16H4a1.5 1.5 0 0 1-1.5-1.5z",
  lessons:
    "M10 5.5C8 4 5.5 3.8 2.5 4.2v11C5.5 14.8 8 15 10 16.5m0-11c2-1.5 4.5-1.7 7.5-1.3v11c-3-.4-5.5-.2-7.5 1.3m0-11v11",
  download: "M10 3v10M6 9l4 4 4-4M4 16.5h12",
  plus: "M10 4v12M4 10h12",
  pencil: "m3.5 16.5.7-3.7L13.5 3.5l3 3-9.3 9.3zm8-11 3 3",
  back: "m11.5 4.5-5.5 5.5 5.5 5.5",
  puzzles: "M3 3h5.5v5.5H3zm8.5 0H17v5.5h-5.5zM3 11.5h5.5V17H3zm11.2 0V17m-2.7-2.7H17",
  moves: "M7 5h10M7 10h10M7 15h10M3 5h.1M3 10h.1M3 15h.1",
  text: "M4 6V4h12v2M10 4v12m-2.5 0h5",
  analysis: "M3 3v14h14M6.5 13l3-4.5 3 2.5L17 5",
  bugs: "M13.5 13.5 17 17M3 9a6 6 0 1 0 12 0A6 6 0 0 0 3 9m6-2.5V9.5M9 12h.01",
  annotate: "m3.5 13.5.6-3L11.5 3l2.5 2.5-7.5 7.4zM3 17.5h14",
  move: "M5 3v12.5l3.4-3.2 2.2 4.9 2.2-1-2.2-4.7H15z",
  arrow: "M4 16 16 4M8 4h8v8",
  ring: "M3.5 10a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0",
  cross: "m5 5 10 10m0-10L5 15",
  dot: "M7.5 10a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M9.2 10a.8.8 0 1 0 1.6 0 .8.8 0 0 0-1.6 0",
  tint: "M4 4h12v12H4zm0 6 6-6M4 16 16 4m-6 12 6-6",
  label: "m4.5 16 5.5-12 5.5 12M6.5 12h7",
  crop: "M6 2v12h12M2 6h12v12",
  erase: "M8 16.5 3 11.5l8.5-8 6 6-7 7zm0 0h9M7 7.7l6.2 6.1",
  promote: "M4 3.5h12M10 17V7.5m-4 4 4-4 4 4",
  cut: "M7 4.5h10.500v11H7L2.5 10zm3 3.5 4 4m0-4-4 4",
  keep: "m4 10.5 4 4 8-9",
  bin: "M3.5 5.5h13M8 5.5V3h4v2.5m-7 0L5.8 17h8.4L15 5.5",
};

export function icon(name: keyof typeof PATHS) {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

/**
 * A button whose name is shown only where there is room. With nothing to `run`, it is disabled. A
 * double click counts once, since after the first click the button may be about something else.
 */
export function iconButton(picture: keyof typeof PATHS, name: string, run: (() => void) | null) {
  return html`<button class="bare iconic" title=${name} aria-disabled=${!run}
    @click=${({ detail }: MouseEvent) => detail > 1 || run?.()}>${icon(picture)}<span>${name}</span></button>`;
}
