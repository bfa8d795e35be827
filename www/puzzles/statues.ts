/** `<statues-board>` */

import { html } from "lit/html.js";
import { Handle } from "../../build/elements/core.js";
import type { Words } from "../shared/lang.js";
import { BoardElement } from "./board-element.js";
import { button } from "./panel.js";
import { reflect } from "./reactive.js";
import type { Cell, Overview, StatuesBoard, StatuesResult } from "./types.js";
import * as words from "./words.js";

export class StatuesBoardElement extends BoardElement<StatuesResult> implements StatuesBoard {
  declare trace: string | null;
  readonly puzzle = "statues";
  protected readonly boardName = words.STATUES_BOARD;
  protected readonly open = Handle.statues;

  protected get variant(): boolean {
    return this.mode === "play";
  }

  protected get defaultOverlays(): string {
    return this.mode === "play" ? "route" : "route reach";
  }

  get #isEditing(): boolean {
    return this.isLive && this.mode === "edit";
  }

  override pilot(): Cell | null {
    const { moment, overview } = this;
    if (!this.isLive || this.mode !== "play" || !moment?.mover || !overview) return null;
    const index = moment.letters.indexOf("M");
    return { col: (index % overview.width) + 1, row: Math.floor(index / overview.width) + 1 };
  }

  canCarry(cell: Cell): boolean {
    if (this.pilot()) return this.letterAt(cell) === "M";
    return this.#isEditing && this.step === 0 && /[MA]/.test(this.letterAt(cell) ?? "");
  }

  override drop(from: Cell, to: Cell, dragged: boolean): boolean {
    if (this.mode !== "edit") return super.drop(from, to, dragged);
    const letter = this.letterAt(from) ?? "";
    return (
      /[MA]/.test(letter) && !/[MA]/.test(this.letterAt(to) ?? "") && this.paint(to, letter, false)
    );
  }

  brush(cell: Cell): string | null {
    if (!this.#isEditing) return null;
    return this.letterAt(cell) === "S" ? "." : "S";
  }

  /** Once statues have fallen, a cell is not where its statue is written: go back first. */
  override paint(cell: Cell, letter: string, continues: boolean): boolean {
    if (this.step === 0) return super.paint(cell, letter, continues);
    this.step = 0;
    return false;
  }

  protected renderTools({ width, height }: Overview): [unknown, Words] {
    if (this.mode === "play") {
      return [button(this, words.TAKE_BACK, () => this.takeBack()), words.HOW_TO_STEER];
    }
    const side = (name: Words, value: number, size: (value: number) => number[]) => {
      const change = (event: Event) => {
        const input = event.target as HTMLInputElement;
        input.valueAsNumber = Math.max(2, Math.min(Math.round(input.valueAsNumber) || value, 64));
        this.act("resize", size(input.valueAsNumber));
      };
      return html`<label>${this.say(name)}<input type=number min=2 max=64 .value=${`${value}`} @change=${change}></label>`;
    };
    const tools = [
      side(words.WIDTH, width, (value) => [value, height]),
      side(words.HEIGHT, height, (value) => [width, value]),
      button(this, words.CLEAR, () => this.act("clear")),
      button(this, words.RANDOM, () => this.act("scatter", [Math.random() * 2 ** 32])),
    ];
    return [tools, this.step > 0 ? words.HOW_TO_REWIND : words.HOW_TO_PAINT];
  }
}

reflect(StatuesBoardElement, { trace: null });
