/** A recording, and what the user has chosen in it: the step, the call, the grid and the cell. */

import type { Cell } from "../../../board/types.js";
import type { Recording } from "../recording.js";
import { changeOfCell, changesOf, type Grid, type Layout, placeOfCell } from "./grid.js";
import { guessGrids } from "./guess.js";
import { indexAt, nearest } from "./history.js";
import type { Stretch } from "./loops.js";
import { findMoves } from "./moves.js";
import { type LayerChoice, type Picture, pictureOf, viewOf } from "./picture.js";
import type { Truth } from "./truth.js";
import { Turns } from "./turns.js";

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
  readonly #turns: Turns;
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
    this.#turns = new Turns(recording, truth, this.grids);
    this.unfolded = earlier?.unfolded ?? new Set();
    const sameAs = (old?: Grid) =>
      this.grids.find((it) => old && idOf(it) === idOf(old) && it.rank === old.rank);
    this.grid = sameAs(earlier?.grid) ?? this.grids[0];
    for (const old of earlier ? earlier.#corrected : []) {
      const grid = sameAs(old);
      if (grid) this.correct(grid, old.layout);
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
    return indexAt(firsts, this.step) + 1;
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
    return this.grid && nearest(changesOf(this.grid.source), this.step, way);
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

  #viewOf(grid: Grid) {
    return viewOf(grid, this.step, this.layerChoice(grid), this.truth);
  }

  pictureOf(grid: Grid): Picture {
    return pictureOf(grid, this.#viewOf(grid), this.#rightPositions());
  }

  /** In Statues, how many turns have passed for what is drawn of `grid`. `null` if that is unknown. */
  turnOf(grid: Grid): number | null {
    return this.#turns.turnOf(grid, this.step, this.#viewOf(grid).layer);
  }

  /** The last step up to `step` that changed `cell` as it is drawn, or the first from `step` on. */
  changeOf(cell: Cell, step: number, way: 1 | -1): number | undefined {
    if (!this.grid) return undefined;
    const [place, { draw }] = [placeOfCell(cell, this.truth), this.#viewOf(this.grid)];
    const found = changeOfCell(this.grid, (entries) => draw(entries)[place], step, way);
    // No line has written the values that C's globals start with.
    const isInitial = found === 0 && !this.grid.source.owner && this.recording.callAt[0] !== 0;
    return isInitial ? undefined : found;
  }
}
