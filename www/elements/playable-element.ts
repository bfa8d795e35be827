/** What a reader can do to a board. */

import type { EngineLayer } from "./engine.js";
import { Gestures, type Playable } from "./gestures.js";
import { PuzzleElement } from "./puzzle-element.js";
import { reflect } from "./reactive.js";
import type { Cell, Mark } from "./types.js";

export abstract class PlayableElement<Result> extends PuzzleElement<Result> implements Playable {
  declare overlays: string | null;
  declare hideVerdict: boolean;
  #marks: Mark[] = [];
  #layer: EngineLayer = { marks: [] };
  protected readonly gestures = new Gestures(this);

  protected abstract readonly defaultOverlays: string;
  abstract canCarry(cell: Cell): boolean;
  abstract brush(cell: Cell): string | null;

  get marks(): Mark[] {
    return this.#marks;
  }

  set marks(marks: Mark[]) {
    this.#marks = marks ?? [];
    this.requestUpdate();
  }

  get layer(): EngineLayer {
    return this.#layer;
  }

  set layer(layer: EngineLayer) {
    this.#layer = layer;
    this.requestUpdate();
  }

  protected get isInteractive(): boolean {
    return this.mode === "play" || this.mode === "edit";
  }

  /** Whether the reader may change the board just now. */
  protected get isLive(): boolean {
    return this.isInteractive && !this.error && !this.layer.locked;
  }

  get shownOverlays(): string {
    return this.overlays ?? this.defaultOverlays;
  }

  /** Any overlay could give a hidden verdict away. */
  protected get drawnOverlays(): string {
    return this.hideVerdict ? "" : this.shownOverlays;
  }

  get moment() {
    return this.current.moment(this.step, this.drawnOverlays);
  }

  /** The letter on `cell` at the step on show. */
  protected letterAt({ col, row }: Cell): string | undefined {
    return this.moment?.letters[(row - 1) * (this.overview?.width ?? 0) + col - 1];
  }

  pilot(): Cell | null {
    return null;
  }

  move(from: Cell, to: Cell): boolean {
    return this.drop(from, to, false);
  }

  drop(from: Cell, to: Cell, dragged: boolean): boolean {
    const cells = [from.col, from.row, to.col, to.row];
    const isOnBoard = cells.every((value) => value >= 1 && value <= 64);
    return isOnBoard && this.act("move", cells, { skip: dragged ? 0.5 : 0 });
  }

  paint(cell: Cell, letter: string, continues: boolean): boolean {
    return this.act(letter, [cell.col, cell.row], { continues });
  }

  takeBack(): void {
    if (this.step > 0) this.act("truncate", [], { step: this.step - 1 });
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { selected } = this.gestures;
    if (selected && !this.canCarry(selected)) this.gestures.selected = null;
  }

  /** Where the piece in hand may go. */
  protected get targets(): Cell[] {
    const from = this.gestures.held ?? this.gestures.selected ?? this.pilot();
    return (from && this.session.handle?.targets(this.step, from.col, from.row)) ?? [];
  }

  /** The targets and the selection, then the engine's marks and the page's. */
  protected get allMarks(): Mark[] {
    const { selected } = this.gestures;
    const color = this.pilot() ? "maria" : "good";
    const marks = this.targets
      .filter((cell) => this.letterAt(cell) === "." && this.layer.backdrop === undefined)
      .map((cell): Mark => ({ kind: "dot", cell, color }));
    if (selected) marks.push({ kind: "ring", cell: selected });
    return marks.concat(this.layer.marks, this.marks);
  }
}

reflect(PlayableElement, { overlays: null, hideVerdict: false });
