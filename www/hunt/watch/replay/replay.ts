/** A recording, and all that its viewer has chosen: the step, the call, the grid and the cell. */

import type { Cell } from "../../../board/types.js";
import type { Recording } from "../recording.js";
import type { Entry } from "./entries.js";
import { commonest, keyOf } from "./evidence.js";
import {
  cellsIn,
  changedLayer,
  changeOfCell,
  entriesAt,
  type Grid,
  type Layer,
  type Layout,
  layerOf,
  placeOfCell,
  versionBefore,
} from "./grid.js";
import { guessGrids } from "./guess.js";
import { nearest, placeOf } from "./history.js";
import { findMoves, type Stretch } from "./moves.js";
import type { Truth } from "./truth.js";

/** A layer by its number, the one that changed last, or all at once. */
export type LayerChoice = number | "changed" | "all";

export interface DrawnCell {
  entry: Entry | undefined;
  /** Whether it is empty, or has what most of the grid has. */
  isBlank: boolean;
  isChanged: boolean;
  /** The letter of the board that its value stands for, if the grid is the program's board. */
  letter: string | undefined;
  /** Whether the rules have another letter there. */
  isWrong: boolean;
}

export interface Picture {
  exists: boolean;
  layer: Layer;
  /** The layers that there are. */
  layers: number[];
  /** In reading order. */
  cells: DrawnCell[];
}

const idOf = ({ source }: Grid) => `${source.owner} ${source.name}`;

export class Replay {
  readonly grids: Grid[];
  /** The steps of each move of the game that the program got to. */
  readonly moves: Stretch[];
  readonly last: number;
  step = 0;
  grid: Grid | undefined;
  /** The call whose variables are shown, if that is not the innermost. */
  call: number | null = null;
  /** The cell that was asked about, until the step is changed in another way. */
  cell: Cell | null = null;
  /** The variables, and the parts of them, that are unfolded. */
  readonly unfolded: Set<string>;
  readonly #layers = new Map<Grid, LayerChoice>();
  /** The grids whose layout the user has corrected. */
  readonly #corrected = new Set<Grid>();

  /** `earlier` is the replay that this one replaces. What the user has set there is kept. */
  constructor(
    readonly recording: Recording,
    readonly truth: Truth,
    earlier?: Replay,
  ) {
    this.last = Math.max(recording.lines.length - 1, 0);
    this.grids = guessGrids(recording, truth);
    const board = this.grids.find(({ letters }) => letters);
    this.moves = truth.puzzle === "capture" ? findMoves(recording, truth, board) : [];
    this.unfolded = earlier?.unfolded ?? new Set();
    const twinOf = (old?: Grid) =>
      this.grids.find((it) => old && idOf(it) === idOf(old) && it.rank === old.rank);
    this.grid = twinOf(earlier?.grid) ?? this.grids[0];
    for (const old of earlier ? earlier.#corrected : []) {
      const twin = twinOf(old);
      if (twin) this.correct(twin, old.layout);
    }
  }

  get line(): number {
    return this.recording.lines[this.step] ?? 0;
  }

  seek(step: number | undefined): void {
    if (step === undefined) return;
    [this.step, this.call, this.cell] = [Math.min(Math.max(step, 0), this.last), null, null];
  }

  /** The number of the move that is being played or was played last. It is 0 before the first. */
  get move(): number {
    const firsts = this.moves.map(({ first }) => first);
    return placeOf(firsts, this.step) + 1;
  }

  get isMoveOver(): boolean {
    return this.step >= (this.moves[this.move - 1]?.last ?? 0);
  }

  /** The step at which the next move is over, or the previous one. Before the first is the set-up. */
  stepByMove(way: 1 | -1): number | undefined {
    const setup = this.moves.slice(0, 1).map(({ first }) => Math.max(first - 1, 0));
    return nearest([...setup, ...this.moves.map(({ last }) => last)], this.step, way);
  }

  /** The next step that changes the grid, or the previous one. */
  stepByChange(way: 1 | -1): number | undefined {
    const source = this.grid?.source;
    const changes = source?.steps.filter(
      (_, at) => source.values[at] && source.values[at] !== versionBefore(source, at),
    );
    return nearest(changes ?? [], this.step, way);
  }

  correct(grid: Grid, change: Partial<Layout>): void {
    grid.layout = { ...grid.layout, ...change };
    this.#corrected.add(grid);
    this.cell = null;
  }

  /** A queue has its cells of several turns side by side, and is best seen whole. */
  layerChoice(grid: Grid): LayerChoice {
    const isQueue =
      grid.shape.form === "cells" && grid.source.values.some((it) => it?.kind === "queue");
    return this.#layers.get(grid) ?? (isQueue ? "all" : "changed");
  }

  chooseLayer(grid: Grid, choice: LayerChoice): void {
    this.#layers.set(grid, choice);
    this.cell = null;
  }

  /** The positions that the program's board may show: within a move, that before it or after it. */
  #rightPositions(): string[] {
    const { positions } = this.truth;
    const at = (move: number) => positions[Math.min(move, positions.length - 1)] as string;
    if (this.move === 0) return this.step + 1 === this.moves[0]?.first ? [at(0)] : [];
    return this.isMoveOver ? [at(this.move)] : [at(this.move - 1), at(this.move)];
  }

  /** What is drawn of a grid at this step, and how to draw another version of it in the same way. */
  #viewOf(grid: Grid) {
    const { layout, shape } = grid;
    const versions = entriesAt(grid, this.step);
    const { now, before } = versions;
    const choice = layout.layer === null ? "all" : this.layerChoice(grid);
    const layer =
      choice === "changed" ? changedLayer(now, before, layout) : choice === "all" ? null : choice;
    const blank = shape.form === "nested" && commonest(now.map(({ value }) => keyOf(value)));
    // Where layers lie on top of one another, a blank hides nothing.
    const isSeen = ({ value }: Entry) =>
      layer !== null || layout.layer === null || keyOf(value) !== blank;
    const draw = (entries: Entry[]) => cellsIn(entries.filter(isSeen), layout, layer, this.truth);
    return { ...versions, layer, blank, draw };
  }

  pictureOf(grid: Grid): Picture {
    const { layout, letters } = grid;
    const { exists, isChanged, now, before, layer, blank, draw } = this.#viewOf(grid);
    const old = draw(before);
    // A set of one side's pieces says nothing of the other's.
    const isWhole = exists && layout.layer === null && new Set(letters?.values()).size >= 3;
    const right = isWhole ? this.#rightPositions() : [];
    const cells = draw(now).map((entry, at): DrawnCell => {
      const key = keyOf(entry?.value);
      const letter = letters?.get(key);
      return {
        entry,
        letter,
        isBlank: !entry || (letter ? letter === "." : key === blank),
        isChanged: isChanged && entry?.value !== old[at]?.value,
        isWrong: right.length > 0 && right.every((position) => position[at] !== letter),
      };
    });
    const layers = [...new Set(now.map((it) => layerOf(it, layout)))].sort((a, b) => a - b);
    return { exists, layer, layers, cells };
  }

  /** The last step up to `step` that changed `cell` as it is drawn, or the first from `step` on. */
  changeOf(cell: Cell, step: number, way: 1 | -1): number | undefined {
    if (!this.grid) return undefined;
    const [place, { draw }] = [placeOfCell(cell, this.truth), this.#viewOf(this.grid)];
    const found = changeOfCell(this.grid, (entries) => draw(entries)[place], step, way);
    // What the globals of C hold from the start is the work of no line.
    const isInitial = found === 0 && !this.grid.source.owner && this.recording.callAt[0] !== 0;
    return isInitial ? undefined : found;
  }
}
