/** `//: counter-example`: what the reader may do, and how they stand. All of it is a try. */

import type { Builder, Control } from "../../../board/control.js";
import type { Activity, Tool } from "../../../board/description.js";
import { isSame } from "../../../board/hand.js";
import type { Cell } from "../../../board/types.js";
import { NOTHING_TO_TAKE_BACK, RESET, TAKE_BACK } from "../../../board/words.js";
import { SIZE } from "../../../puzzles/words.js";
import { memo } from "../../../shared/same.js";
import { local } from "../../local.js";
import type { Contrast } from "./contrast.js";
import { KeptAttempt, withRows } from "./kept-attempt.js";
import { SMALLEST } from "./smallest.js";
import * as words from "./words.js";

const CONTEST_SIZES = [4, 6, 8, 10];

export class CounterExample implements Builder {
  readonly #board: Control;
  readonly #contrast: Contrast;
  readonly #kept: KeptAttempt;
  readonly #prompt = memo<string | undefined>();
  /** Whether the smallest has been shown since the last Reset. To be shown it is not to solve. */
  #hasSeenSmallest = false;
  /** The text when the board was last followed. */
  #text: string | null = null;

  constructor(board: Control, contrast: Contrast) {
    this.#board = board;
    this.#contrast = contrast;
    this.#kept = new KeptAttempt(board);
  }

  follow(): void {
    const board = this.#board;
    const { puzzle, text, source, presentation } = board;
    if (!board.isBuilding || !this.#contrast.whole) return;
    if (source.attempt === null) {
      this.#hasSeenSmallest = false;
      // The reader plays on from the author's moves.
      if (text !== this.#text && puzzle === "capture") board.stepper.seek(presentation?.step ?? 0);
    }
    this.#text = text;
    // Were the smallest kept, a reload would pass it off as the reader's own.
    const kept = this.#kept.follow(!this.#hasSeenSmallest);
    // The board is rendering, and would not render again for a change that is made meanwhile.
    if (kept !== null) queueMicrotask(() => this.#resume(kept));
  }

  #resume(input: string): void {
    const board = this.#board;
    if (board.puzzle === "capture") this.#showAtEnd(input);
    else board.revise(withRows(board.source.authored, input), { line: "", step: 0 });
    // A board that is malformed has no Reset, so a damaged input would hold it for good.
    if (board.error) board.reset();
  }

  get prompt(): string | undefined {
    const { source, lang } = this.#board;
    const ask = () => local.core?.question_prompt(source.authored, this.#contrast.query);
    return this.#prompt([source.authored, lang], ask);
  }

  get #smallest(): { input: string | null; size: string } {
    const { puzzle, say } = this.#board;
    const [input = null, size] = SMALLEST[puzzle][this.#contrast.whole?.mistake.id ?? ""] ?? [];
    return { input, size: size ? say(size) : "" };
  }

  get #isExposed(): boolean {
    return !!this.#contrast.whole?.isCounterExample;
  }

  get isSolved(): boolean {
    return this.#isExposed && this.#board.source.attempt !== null && !this.#hasSeenSmallest;
  }

  /** How the reader stands, and how small the smallest counter-example is. */
  get standing(): { tone: string; sentence: string; smallest: string } {
    const { say, isSolved } = this.#board;
    const { size: smallest } = this.#smallest;
    const told = (tone: string, sentence: string) => ({ tone, sentence, smallest });
    if (this.isSolved) return told("good", say(words.SOLVED, this.#contrast.whole?.size ?? ""));
    if (!this.#isExposed) return told("plain", say(isSolved ? words.NOT_THIS_ONE : words.NOT_YET));
    return told("gold", say(this.#hasSeenSmallest ? words.SHOWN : words.ALREADY));
  }

  /** Maria and Anna stay where they are, or the input would not be the contest's. Any piece may move. */
  get activity(): Activity {
    const board = this.#board;
    if (board.puzzle === "statues") {
      return {
        help: words.HOW_TO_BUILD,
        excuse: words.PEOPLE_STAY,
        editsStart: true,
        canCarry: () => false,
        brushFor: (cell) => (board.letterAt(cell) === "S" ? "." : "S"),
      };
    }
    const { hand } = board;
    const { selected } = hand;
    // While a piece is selected, a click on any other is a move onto it. A drag takes up any piece.
    const isTarget = (cell: Cell) => !!selected && !hand.isPressed && !isSame(selected, cell);
    return {
      help: words.HOW_TO_PLAY,
      excuse: words.PICK_A_PIECE,
      editsStart: false,
      canCarry: (cell) => "hl".includes(board.letterAt(cell) ?? ".") && !isTarget(cell),
    };
  }

  #show(input: string, step: number): void {
    const text = local.core?.with_input(this.#board.text, input);
    this.#board.hand.selected = null;
    if (text) this.#board.revise(text, { line: "", step });
  }

  /** A game is shown after its last move, and Statues at the start, where it is edited. */
  #showAtEnd(input: string): void {
    this.#show(input, this.#board.puzzle === "capture" ? Number.MAX_SAFE_INTEGER : 0);
  }

  /** Keeps `kept` moves of the line on show, and adds the one with these numbers, if there are any. */
  #play(kept: number, ...move: number[]): void {
    const input = local.core?.with_moves(this.#board.lineText, kept, Int32Array.from(move));
    if (input) this.#show(input, move.length > 0 ? kept + 1 : kept);
  }

  /** A move replaces one that is illegal, or that comes after the end. */
  move(from: Cell, to: Cell): boolean {
    const { lineResult: result, step } = this.#board;
    if (!result || !("movesPlayed" in result)) return false;
    this.#play(Math.min(step, result.movesPlayed), from.col, from.row, to.col, to.row);
    return true;
  }

  takeBack(): void {
    const board = this.#board;
    if (board.puzzle === "capture" && board.step > 0) this.#play(board.step - 1);
    else board.refuse(() => board.say(NOTHING_TO_TAKE_BACK));
  }

  /** The cell beyond the edge at which the selected piece stands. */
  get #wayOut(): Cell | null {
    const { hand, overview } = this.#board;
    if (!hand.selected || !overview) return null;
    const { col, row } = hand.selected;
    const beyond = (at: number) => (at === 1 ? 0 : at === overview.width ? at + 1 : at);
    if (beyond(row) !== row) return { col, row: beyond(row) };
    return beyond(col) === col ? null : { col: beyond(col), row };
  }

  get #gameTools(): Tool[] {
    const board = this.#board;
    const size = board.overview?.width ?? 0;
    const stepOff = () => {
      const [from, to] = [board.hand.selected, this.#wayOut];
      if (from && to) this.move(from, to);
      else board.refuse(() => board.say(words.PICK_AT_EDGE));
    };
    return [
      { kind: "button", name: TAKE_BACK, run: () => this.takeBack(), disabled: board.step === 0 },
      { kind: "button", name: words.STEP_OFF, run: stepOff, disabled: !this.#wayOut },
      {
        kind: "size",
        name: SIZE,
        value: size,
        usual: CONTEST_SIZES,
        rare: CONTEST_SIZES.includes(size) ? [] : [size],
        set: (side) => this.#show(`${side} 0\n`, 0),
      },
    ];
  }

  get tools(): Tool[] {
    const board = this.#board;
    const { input, size } = this.#smallest;
    const showSmallest = () => {
      if (!input) return board.refuse(() => size);
      this.#hasSeenSmallest = true;
      this.#showAtEnd(input);
    };
    const isUntouched = board.source.attempt === null && !board.isSolved;
    return [
      ...(board.puzzle === "capture" ? this.#gameTools : []),
      { kind: "button", name: words.SHOW_SMALLEST, run: showSmallest, disabled: !input },
      { kind: "button", name: RESET, run: () => board.reset(), disabled: isUntouched },
    ];
  }
}
