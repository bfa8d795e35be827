/** `<capture-board>` */

import { html } from "lit/html.js";
import { Handle, tally } from "../../build/elements/core.js";
import type { Words } from "../shared/lang.js";
import { bounded } from "../shared/wasm.js";
import { BoardElement } from "./board-element.js";
import { button } from "./panel.js";
import { reflect } from "./reactive.js";
import { coreStarted } from "./session.js";
import type { CaptureBoard, CaptureResult, Cell, Overview, Tally } from "./types.js";
import * as words from "./words.js";

const SIZES = Array.from({ length: 15 }, (_, index) => 4 + 2 * index);

export class CaptureBoardElement extends BoardElement<CaptureResult> implements CaptureBoard {
  declare allowJumps: boolean;
  declare opponent: string | null;
  declare strength: string | null;
  declare challenge: string | null;
  /** The letter that is being placed, while the start is being set up. */
  setUp: string | null = null;
  readonly puzzle = "capture";
  protected readonly boardName = words.CAPTURE_BOARD;
  protected readonly defaultOverlays = "lines";
  protected readonly open = Handle.capture;

  protected get variant(): boolean {
    return this.allowJumps;
  }

  get #brush(): string | null {
    return this.mode === "edit" ? this.setUp : null;
  }

  /** Whether the move at the step on show is the computer's. */
  get #isComputersTurn(): boolean {
    return !!this.opponent && this.moment?.mover === (this.opponent === "red" ? "h" : "l");
  }

  /** Only the start is set up, so showing any other step ends that. */
  protected override willUpdate(): void {
    if (this.step > 0) this.setUp = null;
    super.willUpdate();
  }

  tally(text: string): Tally | null {
    return coreStarted ? tally(bounded(`${text}`)) : null;
  }

  canCarry(cell: Cell): boolean {
    const mayMove = this.isLive && !this.#brush && !this.#isComputersTurn;
    return mayMove && this.letterAt(cell) === this.moment?.mover;
  }

  brush(cell: Cell): string | null {
    if (!this.isLive || !this.#brush) return null;
    return this.letterAt(cell) === this.#brush ? "." : this.#brush;
  }

  /** Plays the computer's move, which a host undoes together with the move that it answers. */
  answer({ from, to }: { from: Cell; to: Cell }): void {
    this.act("move", [from.col, from.row, to.col, to.row], { continues: true });
  }

  /** Against the computer, its answer is taken back along with the reader's move. */
  override takeBack(): void {
    const { step, opponent, result } = this;
    // The sides alternate, so the side to move at the end tells who made any move.
    const isByNextMover = (step + (result?.movesPlayed ?? 0)) % 2 === 1;
    const isAnswer = opponent
      ? (result?.toMove === opponent) === isByNextMover
      : this.challenge !== null && step % 2 === 0;
    if (isAnswer && step > 1) this.step--;
    super.takeBack();
  }

  /** Starts setting up with `letter`, or stops. */
  #choose(letter: string | null): void {
    this.setUp = letter;
    if (letter) this.step = 0;
    this.requestUpdate();
  }

  protected renderTools({ width }: Overview): [unknown, Words] {
    const takeBack = button(this, words.TAKE_BACK, () => this.takeBack());
    if (this.mode === "play") return [takeBack, words.HOW_TO_MOVE];

    const resize = (event: Event) =>
      this.act("resize", [Number((event.target as HTMLSelectElement).value)]);
    const toggle = () => this.#choose(this.setUp ? null : "h");
    const tools = [
      html`<label>${this.say(words.SIZE)}<select @change=${resize}>${SIZES.map(
        (size) => html`<option value=${size} .selected=${size === width}>${size}×${size}</option>`,
      )}</select></label>`,
      button(this, words.NEW_GAME, () => this.act("resize", [width])),
      button(this, words.SET_UP, toggle, !!this.setUp),
    ];
    if (!this.setUp) {
      const startHere = button(this, words.START_HERE, () => this.act("here"));
      return [[tools, takeBack, startHere], words.HOW_TO_MOVE];
    }
    const brushes = Object.entries(words.BRUSHES).map(([letter, name]) =>
      button(this, name, () => this.#choose(letter), this.setUp === letter),
    );
    const blueFirst = this.moment?.mover === "l";
    const start = [
      button(this, words.CLEAR, () => this.act("clear")),
      button(this, words.BLUE_FIRST, () => this.act("swap"), blueFirst),
    ];
    return [[tools, html`<div class=tools>${brushes}${start}</div>`], words.HOW_TO_SET_UP];
  }
}

reflect(CaptureBoardElement, {
  allowJumps: false,
  opponent: null,
  strength: null,
  challenge: null,
});
