/**
 * A board, with no DOM: what it has read, and who acts next. What the help line says, which
 * controls are live and what a click does are all derived from that.
 */

import { Action, type Side } from "../../build/elements/core.js";
import { same } from "../shared/same.js";
import type { Assistant, ChallengeState, Control, Engine } from "./control.js";
import type { Activity, BoardAccess, Tool } from "./description.js";
import { Hand } from "./hand.js";
import { Match } from "./match.js";
import { Model } from "./model.js";
import { PHASES, type Phase } from "./phase.js";
import type { Opened } from "./session.js";
import type { Cell, Layer, Mark, Place, Standing } from "./types.js";
import * as words from "./words.js";

export class Controller extends Model implements Control, BoardAccess {
  readonly hand = new Hand(this);
  readonly #match = new Match(this);
  /** The standing that the page was last told of. */
  #standing: Standing = "waiting";
  assistant: Assistant | null = null;
  layer: Layer = { marks: [] };
  #brush: string | null = null;
  /** Why the last click did nothing, or what else it did, and the state in which that was so. */
  #refusal: { reason: () => string; state: unknown[] } | null = null;
  /** The text after the last action on the board itself. */
  #acted: string | null = null;
  /** The last position that the reader's moves share with the text of a question, unless they edited it. */
  #parting: Place | null = null;

  protected notice({ text, line, lineResult }: Opened, before: Opened | null): void {
    this.#match.notice(lineResult, text !== this.#acted && line === before?.line);
  }

  travel(from: number, to: number, skip: number): void {
    this.hand.selected = null;
    this.host.travel(from, to, skip);
  }

  showSolution(isShown: boolean): void {
    this.settings.solution = isShown;
    this.stepper.showSearch(false);
    this.stepper.seek(isShown ? 0 : (this.overview?.lastStep ?? 0));
  }

  override get lastStep(): number | undefined {
    return this.assistant?.lastStep ?? super.lastStep;
  }

  // Who acts next.

  get #builder() {
    return this.assistant?.builder;
  }

  get isInteractive(): boolean {
    return /^(play|edit)$/.test(this.mode) || !!this.exercise;
  }

  get isOpen(): boolean {
    return !!this.moment?.mover;
  }

  get computer(): Side | null {
    return this.hasEngineWork && !this.exercise ? this.#match.computer : null;
  }

  get brush(): string | null {
    return this.mode === "edit" && this.step === 0 ? this.#brush : null;
  }

  get phase(): Phase {
    const { exercise } = this;
    if (exercise) return exercise.phase;
    if (!this.isInteractive) return "viewing";
    if (!this.whole) return "malformed";
    if (this.stepper.searchStep) return "tracing";
    if (this.description.activity(this).editsStart) return this.step > 0 ? "later" : "acting";
    if (this.#builder) return "acting";
    if (this.presentation?.showsSolution) return "solution";
    return this.isOpen ? (this.#match.phase(this.lineResult) ?? "acting") : "over";
  }

  get activity(): Activity | null {
    if (this.phase !== "acting") return null;
    return this.#builder?.activity ?? this.description.activity(this);
  }

  /** How to go on, or why the last click did nothing. */
  get help(): { text: string; isRefusal: boolean } {
    const reason = this.#refusal?.reason();
    const help = this.activity?.help ?? PHASES[this.phase].help;
    return { text: reason ?? (help ? this.say(help) : ""), isRefusal: reason !== undefined };
  }

  get #state(): unknown[] {
    return [this.lineText, this.step, this.phase, this.mode, this.brush, this.hand.selected];
  }

  announce(): void {
    this.refresh();
    this.#tellStanding();
  }

  get standing(): Standing | null {
    if (this.isBuilding) return this.isSolved ? "solved" : "waiting";
    return this.exercise?.standing ?? null;
  }

  #tellStanding(): void {
    const { standing } = this;
    if ((standing ?? "waiting") === this.#standing) return;
    this.#standing = standing ?? "waiting";
    this.host.stood(standing);
  }

  /** Brings all that follows from the state up to date. The host calls it before it renders. */
  settle(engine?: Pick<Engine, "assist">): void {
    this.update();
    if (this.overview && this.needsEngine) this.assistant ??= engine?.assist(this) ?? null;
    else this.#dismissAssistant();
    if (this.whole) {
      // A step beyond the puzzle's last may turn out to be one of the mistake's.
      const isLengthKnown = !this.presentation?.mistake || this.assistant?.lastStep !== undefined;
      if (isLengthKnown) this.stepper.pin(this.line);
      this.home.settle();
    }
    this.home.isSolved ||= !!this.#builder?.isSolved;
    this.#tellStanding();
    this.exercise?.tick();
    this.#brush = this.brush;
    this.#match.settle();
    this.assistant?.follow();
    const isWon = this.#match.isWon || (this.hasAttempt && this.entry(this.step)?.tone === "good");
    this.home.isSolved ||= isWon && this.#acted === this.text && !this.presentation?.showsSolution;
    this.hand.settle();
    if (this.#refusal && !same(this.#refusal.state, this.#state)) this.#refusal = null;
    this.stepper.tick();
  }

  #dismissAssistant(): void {
    this.assistant?.stop();
    this.assistant = null;
    this.stepper.offerSearch(null);
    this.layer = { marks: [] };
  }

  override close(): void {
    this.#dismissAssistant();
    super.close();
  }

  lay(layer: Layer): void {
    this.layer = layer;
  }

  rule(state: ChallengeState): void {
    if (this.#match.rule(state)) this.refresh();
  }

  resume(): void {
    this.#match.invite();
    this.refresh();
  }

  answer(move?: { from: Cell; to: Cell }): void {
    if (this.phase !== "thinking") return;
    if (move) this.#act(() => Action.play(move.from, move.to), { continues: true });
    else this.stepper.show(this.step + 1);
  }

  revise(text: string, { line, step }: Place): void {
    this.stepper.isPlaying = false;
    if (this.text === this.#questionText) this.#parting = { line: this.line, step: this.step };
    const isTry = this.settings.trial || this.isBuilding;
    this.source.replace(text, () => this.#arrive(line, step), { isTry });
  }

  /** Shows where an action on the board has led. */
  #arrive(line: string, step: number, skip = 0): void {
    this.#acted = this.text;
    this.stepper.line = line;
    this.stepper.show(step, skip);
  }

  offer(text: string): boolean {
    return this.host.offered(text);
  }

  // What the reader does.

  /** Where the piece in hand may go. */
  get targets(): Cell[] {
    const { step, hand } = this;
    const from = hand.held?.cell ?? hand.selected ?? this.activity?.pilot;
    return (from && this.session.ask((handle) => handle.targets(step, from))) ?? [];
  }

  /** What an exercise's last hint points at: the piece to move, or where the only piece is to go. */
  get pointedAt(): Cell[] {
    return (this.exercise?.pointer ?? []).splice(this.activity?.pilot ? 1 : 0, 1);
  }

  /** The targets and the selection, and then the engine's marks. */
  get marks(): Mark[] {
    const { selected } = this.hand;
    const marks = this.targets
      .filter((cell) => this.letterAt(cell) === "." && !this.stepper.search)
      .map((cell): Mark => ({ kind: "dot", cell, color: this.description.targetColor }));
    for (const cell of this.pointedAt) marks.push({ kind: "ring", cell, color: "gold" });
    if (selected) marks.push({ kind: "ring", cell: selected });
    return marks.concat(this.layer.marks);
  }

  get tools(): Tool[] {
    const { overview, exercise } = this;
    if (exercise) return exercise.tools;
    if (this.isBuilding) return this.#builder?.tools ?? [];
    return overview && this.isInteractive ? this.description.tools(this, overview) : [];
  }

  /** Once it has been used it stays, and so keeps the focus. */
  get resetTool(): Tool | null {
    const isIdle = this.text === this.source.authored && !this.home.isRevealed;
    if (this.standing || this.settings.hosted || (isIdle && !this.home.hasReturned)) return null;
    return { kind: "button", name: words.RESET, run: () => this.reset(), disabled: isIdle };
  }

  /** Whether the text must be mended by hand. With none at all, tools act on the last good one. */
  get isStuck(): boolean {
    return !!this.error && /\S/.test(this.text);
  }

  knock(): void {
    const { phase } = this;
    if (phase === "later" || phase === "tracing") this.stepper.seek(0);
    else if (phase === "solution") this.showSolution(false);
    else if (phase === "rewound") this.stepper.show(this.step + 1);
    else if (phase === "waiting") this.resume();
    else if (phase === "answering" || phase === "reviewing") this.exercise?.hurry();
    else if (PHASES[phase].click === "refused") this.refuse();
  }

  refuse(reason?: () => string | undefined): void {
    const excuse = this.activity?.excuse ?? PHASES[this.phase].help ?? words.NOTHING_TO_TAKE_BACK;
    this.#refusal = { reason: () => reason?.() ?? this.say(excuse), state: this.#state };
    this.refresh();
  }

  /** Plays a move as a reader would, and says whether the rules allowed it. */
  move(from: Cell, to: Cell, skip = 0): boolean {
    if (this.exercise) return this.exercise.try(from, to, skip);
    if (this.#builder) return this.#builder.move(from, to);
    const isMove = !this.description.activity(this).editsStart;
    const isMade = this.#act(() => this.description.move(this, from, to), { skip, isMove });
    if (isMade) this.#match.invite();
    return isMade;
  }

  play(from: Cell, to: Cell): Action {
    // A side line would leave a hidden answer in the text, one click away.
    return this.settings.sideLines && !this.hidesMoves
      ? Action.branch(from, to)
      : Action.play(from, to);
  }

  drop(from: Cell, to: Cell, isDragged: boolean): void {
    if (this.move(from, to, isDragged ? 0.5 : 0)) return;
    const { step } = this;
    const byRules = () =>
      this.session.ask((handle) => handle.refusal(step, from, to) ?? this.say(words.NO_ROOM));
    this.refuse(this.activity?.editsStart ? undefined : byRules);
  }

  paint(cell: Cell, letter: string, continues: boolean): boolean {
    return this.#act(() => Action.put(cell, letter), { continues, isMove: false });
  }

  apply(action: () => Action): void {
    if (!this.#act(action, { isMove: false })) this.refuse(() => this.say(words.NO_CHANGE));
  }

  chooseBrush(letter: string | null): void {
    this.#brush = letter;
    if (letter) {
      this.source.attempt = null;
      this.update();
      this.stepper.seek(0);
    }
    this.refresh();
  }

  /** Whether the move on show is written in the text, and is the reader's or answers theirs. */
  get #canTakeBack(): boolean {
    const isOpening = this.step === 1 && this.turnAt(0) === this.computer;
    return typeof this.moment?.offset === "number" && !isOpening && !this.stepper.search;
  }

  get takeBackTool(): Tool {
    const run = () => this.#takeBackOrRefuse();
    return { kind: "button", name: words.TAKE_BACK, run, disabled: !this.#canTakeBack };
  }

  get restartTool(): Tool {
    const disabled = !this.hasAttempt;
    const run = () =>
      disabled ? this.refuse(() => this.say(words.NOTHING_TO_TAKE_BACK)) : this.startOver();
    return { kind: "button", name: words.RESTART, run, disabled };
  }

  #takeBackOrRefuse(): void {
    if (this.isStuck) this.refuse();
    else if (this.#canTakeBack) this.takeBack();
    else this.refuse(() => this.say(words.NOTHING_TO_TAKE_BACK));
  }

  /** Removes the move on show and those after it. The computer's goes with the one it answers. */
  takeBack(): void {
    if (this.#builder) {
      this.#builder.takeBack();
      return;
    }
    const { step } = this;
    const count = step > 1 && this.turnAt(step - 1) === this.computer ? 2 : 1;
    if (step === 0 || typeof this.moment?.offset !== "number") return;
    const wasTried = this.text !== this.#questionText;
    if (this.#backIntoQuestion(step - count)) {
      if (!this.isSecret && !wasTried) this.refuse(() => this.say(words.QUESTION_KEPT));
      return;
    }
    const effect = this.session.ask((handle) => handle.sideEffectOfCut(step - count));
    const isTold = effect && !this.hidesMoves;
    if (this.#act(Action.truncate, { step: step - count }) && isTold) this.refuse(() => effect);
  }

  startOver(): void {
    if (!this.isInteractive) this.settings.mode = "play";
    if (this.settings.solution) this.settings.solution = false;
    this.home.isSolved = false;
    this.line = "";
    if (!this.#backIntoQuestion(0)) this.#act(Action.truncate, { step: 0 });
  }

  /** The text without the moves that are being tried on it, if it is that of a question. */
  get #questionText(): string | null {
    const { settings, source, presentation } = this;
    if (settings.trial) return source.value;
    return presentation?.isAsked && !this.exercise ? source.authored : null;
  }

  /** Drops a try and goes back to `step`, if the question's own moves lead there. They are never cut. */
  #backIntoQuestion(step: number): boolean {
    const text = this.#questionText;
    const shared = text === this.text ? this : this.#parting;
    if (text === null || this.exercise || !shared || step > shared.step) return false;
    const line = step === 0 ? "" : shared.line;
    this.source.replace(text, () => this.stepper.jump({ line, step }));
    return true;
  }

  /** Acts on a key that works wherever the focus is, and says whether it meant anything. */
  key(code: string): boolean {
    if (code === "Comma" || code === "Period") {
      this.stepper.seek(this.stepper.at + (code === "Comma" ? -1 : 1));
    } else if (code === "Backspace" && this.isInteractive && !this.exercise) {
      this.#takeBackOrRefuse();
    } else {
      const isPlaying = this.mode === "play" || !!this.exercise;
      return isPlaying && !!this.description.activity(this).pilot && this.hand.steer(code);
    }
    return true;
  }

  #act(
    action: () => Action | null,
    { step = this.step, continues = false, skip = 0, isMove = true } = {},
  ): boolean {
    if (this.isStuck || this.exercise) return false;
    this.home.settle();
    const { session } = this;
    const { opened, error } = session;
    const change = session.ask((handle) => {
      const made = action();
      return made ? handle.edit(step, made) : undefined;
    });
    if (!change || !opened) return false;
    if (!isMove) this.#parting = null;
    else if (this.text === this.#questionText) this.#parting = { line: this.line, step };
    if (error) this.source.replace(opened.text, () => this.update());
    if (change.fresh && change.edits.length > 0) this.home.leaveChallenge();
    this.stepper.isPlaying = false;
    this.source.rewrite(change.edits, () => this.#arrive(change.line, change.step, skip), {
      isTry: (isMove && this.settings.trial) || this.isBuilding,
      continues: continues || !!error,
      ...(change.fresh && { fresh: true }),
    });
    return change.edits.length > 0 || change.step > step;
  }

  /** Takes what the reader has typed, and gives the place that the `caret` has afterwards. */
  type(typed: string, caret: number, isComposing: boolean): number {
    const [text, at] = this.source.withCount(typed, caret, isComposing);
    this.#parting = null;
    this.source.replace(text, () => {
      this.update();
      if (this.error) return;
      const { line, step } = this.placeAt(at);
      this.stepper.line = line;
      this.stepper.show(step);
    });
    return at;
  }

  /** Goes back to the author's text, line and step, and hides what the author hid. */
  reset(): void {
    const returnHome = () => {
      this.home.restore();
      this.update();
      this.home.return();
    };
    if (this.exercise) this.exercise.again();
    else this.source.replace(this.source.authored, returnHome);
  }
}
