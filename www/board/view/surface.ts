/** Paints a board's canvas, at most once a frame, and moves it from step to step. */

import type { Handle } from "../../build/elements/core.js";
import type { Cell, Mark } from "./types.js";

const STEP_MS = 440;
/** Phones refuse larger canvases. */
const MAX_PIXELS = 4096;

/** A piece in the reader's hand: its cell, and where it is, in cells. */
export interface Held extends Cell {
  x: number;
  y: number;
}

export interface Picture {
  handle: Handle;
  step: number;
  overlays: string;
  /** Draw only the statues and Anna. */
  backdrop: boolean;
  marks: Mark[];
  held: Held | null;
  dark: boolean;
  /** Width over height. */
  ratio: number;
}

interface Painted {
  readonly speed: number;
  canvas(): HTMLCanvasElement | null;
  picture(): Picture | null;
}

export class Surface {
  readonly #board: Painted;
  #frame = 0;
  /** The step that is being animated into, or out of, and since when. */
  #transit: { step: number; start: number; forward: boolean } | null = null;

  constructor(board: Painted) {
    this.#board = board;
  }

  /** Animates between two steps if they are neighbours. `skip` is the share to leave out. */
  travel(from: number, to: number, skip = 0): void {
    const animated = Math.abs(to - from) === 1 && !matchMedia("(prefers-reduced-motion)").matches;
    const start = performance.now() - (skip * STEP_MS) / this.#board.speed;
    this.#transit = animated ? { step: Math.max(from, to), start, forward: to > from } : null;
  }

  /** Paints before the next frame is shown. */
  request(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.paint();
    });
  }

  paint(): void {
    const canvas = this.#board.canvas();
    const picture = this.#board.picture();
    const context = canvas?.getContext("2d");
    if (!canvas || !picture || !context) return;
    const { handle, held, ratio } = picture;

    let { step, marks } = picture;
    let time = 1;
    if (this.#transit) {
      const { start, forward } = this.#transit;
      const progress = ((performance.now() - start) * this.#board.speed) / STEP_MS;
      if (progress < 1 && !picture.backdrop) {
        [step, marks, time] = [this.#transit.step, [], forward ? progress : 1 - progress];
        this.request();
      } else {
        this.#transit = null;
      }
    }
    const { col = 0, row = 0, x = 0, y = 0 } = held ?? {};
    handle.compose(step, picture.overlays, picture.backdrop, col, row, x, y);
    for (const { kind, cell, to = cell, color = "", text = "" } of marks) {
      handle.mark(`${kind}`, `${color}`, `${text}`, cell.col, cell.row, to.col, to.row);
    }

    // The box on screen takes in any transform, and the viewport's scale a pinch.
    const shown = canvas.getBoundingClientRect().width || 300;
    const wanted = shown * devicePixelRatio * (visualViewport?.scale ?? 1);
    const width = Math.round(Math.min(wanted, MAX_PIXELS * Math.min(ratio, 1)));
    const height = Math.round(width / ratio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    handle.paint(context, width, time, picture.dark, getComputedStyle(canvas));
  }
}
