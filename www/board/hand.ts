/** Turns pointers and keys into taps, strokes and carried pieces. */

import type { Held } from "./surface.js";
import type { Cell } from "./types.js";

/** What a board makes of gestures. */
export interface Playable {
  /** Whether the piece on `cell` can be picked up. */
  canCarry(cell: Cell): boolean;
  /** Puts a piece down, and says whether that was allowed. */
  drop(from: Cell, to: Cell, dragged: boolean): boolean;
  /** The letter that a stroke from `cell` paints, if strokes paint. */
  brush(cell: Cell): string | null;
  paint(cell: Cell, letter: string, continues: boolean): boolean;
  /** The piece that any tap moves, with no need to select it. */
  pilot(): Cell | null;
  readonly overview: { width: number; height: number } | null;
  requestUpdate(): void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-64, 0],
  End: [64, 0],
};

/** The nine directions in reading order, by place on the keyboard, whatever is being typed. */
const STEERING = [
  [..."QWEASDZXC"].map((letter) => `Key${letter}`),
  [..."789456123"].map((digit) => `Numpad${digit}`),
].flat();

export const isSame = (a: Cell | null, b: Cell | null) => a?.col === b?.col && a?.row === b?.row;

export class Gestures {
  /** Where the keyboard is. */
  cursor: Cell = { col: 1, row: 1 };
  selected: Cell | null = null;
  held: Held | null = null;
  readonly #board: Playable;
  #press: { start: Cell; last: Cell; letter?: string | null; painted?: boolean } | null = null;

  constructor(board: Playable) {
    this.#board = board;
  }

  /** `cell`, or the nearest one on the board. */
  clamp({ col, row }: Cell): Cell {
    const { width = 1, height = 1 } = this.#board.overview ?? {};
    return { col: Math.max(1, Math.min(col, width)), row: Math.max(1, Math.min(row, height)) };
  }

  /** Selects, moves or paints, as a click on `cell` does. */
  tap(cell: Cell): void {
    const board = this.#board;
    const from = this.selected ?? board.pilot();
    this.selected = null;
    this.cursor = cell;
    if (!from || !board.drop(from, cell, false)) {
      const letter = board.brush(cell);
      if (board.canCarry(cell)) this.selected = isSame(from, cell) ? null : cell;
      else if (letter) board.paint(cell, letter, false);
    }
    board.requestUpdate();
  }

  /** Handles any pointer event on the element that covers the cells exactly. */
  pointer = (event: PointerEvent): void => {
    const { overview } = this.#board;
    const press = this.#press;
    if (!overview || !event.isPrimary) return;
    const grid = event.currentTarget as Element;
    // Measured at each event, so scrolling, layout shifts and scaling cannot put it out of date.
    const box = grid.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * overview.width;
    const y = ((event.clientY - box.top) / box.height) * overview.height;
    const cell = { col: Math.floor(x) + 1, row: Math.floor(y) + 1 };

    if (event.type === "pointerdown" && event.button === 0) {
      this.#press = { start: cell, last: cell };
      grid.setPointerCapture(event.pointerId);
    } else if (press && event.type === "pointermove") {
      // A finger that may scroll the page moves a little before the browser takes it over.
      const { touchAction } = getComputedStyle(grid.parentElement as Element);
      if (event.pointerType === "touch" && touchAction === "manipulation") return;
      if (this.#board.canCarry(press.start) && !press.letter) {
        this.held = { ...press.start, x, y };
        this.#board.requestUpdate();
      } else {
        this.#stroke(this.clamp(cell));
      }
    } else if (press) {
      const { held } = this;
      this.#press = this.held = null;
      if (event.type === "pointerup" && !press.letter) {
        if (isSame(cell, press.start)) this.tap(cell);
        else if (held && isSame(cell, this.clamp(cell))) this.#board.drop(press.start, cell, true);
      }
      this.#board.requestUpdate();
    }
  };

  /** Paints every cell on the way to `goal`, however fast the pointer went. */
  #stroke(goal: Cell): void {
    const press = this.#press;
    if (!press || isSame(goal, press.last)) return;
    press.letter ??= this.#board.brush(press.start);
    const { col, row } = press.last;
    const length = Math.max(Math.abs(goal.col - col), Math.abs(goal.row - row));
    for (let done = 0; press.letter && done <= length; done++) {
      const along = (from: number, to: number) => Math.round(from + ((to - from) * done) / length);
      const cell = { col: along(col, goal.col), row: along(row, goal.row) };
      if (this.#board.paint(cell, press.letter, !!press.painted)) press.painted = true;
    }
    press.last = goal;
  }

  /** Acts on the key with this `code`, and says whether it meant anything. */
  key(code: string): boolean {
    const pilot = this.#board.pilot();
    const direction = STEERING.indexOf(code) % 9;
    const { col, row } = this.clamp(this.cursor);
    const arrow = ARROWS[code];
    if (arrow) {
      this.cursor = this.clamp({ col: col + arrow[0], row: row + arrow[1] });
    } else if (/Enter|Space/.test(code)) {
      this.tap({ col, row });
    } else if (code === "Escape" && this.selected) {
      this.selected = null;
    } else if (pilot && direction >= 0) {
      const [right, down] = [(direction % 3) - 1, Math.floor(direction / 3) - 1];
      this.tap({ col: pilot.col + right, row: pilot.row + down });
    } else {
      return false;
    }
    this.#board.requestUpdate();
    return true;
  }
}
