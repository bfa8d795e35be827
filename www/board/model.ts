/**
 * What a board shows: its text as the core has read it, at the line and the step on show.
 *
 * `update` is the one place that reads the text and the options. The getters only look at what it left.
 */

import { recognise, type Side } from "../../build/elements/core.js";
import { type Lang, type Say, say } from "../shared/lang.js";
import { isSet } from "../shared/link.js";
import { isEngineOverlay } from "../shared/overlays.js";
import { memo } from "../shared/same.js";
import { SCHEMA } from "../shared/schema.js";
import { core } from "./core.js";
import { Defaults } from "./defaults.js";
import type { Description } from "./description.js";
import { Exercise } from "./exercise.js";
import { Home } from "./home.js";
import type { Host } from "./host.js";
import { type Opened, Session } from "./session.js";
import { type Settings, settingsOf } from "./settings.js";
import { Source } from "./source.js";
import { Stepper } from "./stepper.js";
import type { Cell, OverlayName, Place } from "./types.js";

const OPTION_NAMES = Object.keys(SCHEMA);

export abstract class Model {
  readonly description: Description;
  readonly settings: Settings;
  readonly stepper = new Stepper(this);
  readonly source: Source;
  readonly session = new Session(() => this.host.refresh());
  readonly defaults = new Defaults();
  protected readonly host: Host;
  protected readonly home = new Home(this);
  readonly #options = memo<Map<string, string | null>>();
  #exercise: Exercise | null = null;
  /** The page's text as it was last read, with no try written into it. */
  #untried: Opened | null = null;
  /** How many moves the author's text has on the line that it opens on. */
  #authoredMoves = 0;
  #isUpdating = false;
  isVisible = false;

  constructor(description: Description, host: Host) {
    this.description = description;
    this.settings = settingsOf(description.puzzle, this);
    this.host = host;
    this.source = new Source(host, this.session, () => {
      this.#leaveExercise();
      this.stepper.reached = 0;
    });
  }

  /** The step is about to change. `skip` is the share of the way that is already covered. */
  abstract travel(from: number, to: number, skip: number): void;
  /** Has the board render, and tells the page if the standing in an exercise has changed. */
  abstract announce(): void;
  /** Another text or line has been opened. */
  protected abstract notice(opened: Opened, before: Opened | null): void;

  /** Catches up with a change, and has the host render. */
  refresh(): void {
    this.update();
    this.host.refresh();
  }

  /** Stops all work and gives the wasm memory back. The text is read again when it is needed. */
  close(): void {
    this.#exercise?.pause();
    this.session.close();
    this.stepper.tick();
  }

  get puzzle() {
    return this.description.puzzle;
  }

  get lang(): Lang {
    return this.host.lang();
  }

  readonly say: Say = (text, ...values) => say(this.lang, text, ...values);

  get text(): string {
    return this.source.text;
  }

  /** The attribute `name`, or else the default that the text gives it. */
  given(name: string): string | null {
    const { host } = this;
    // A page that hosts the board applies the text's options, but a question still starts where they say.
    const applies = !isSet("hosted", host.attribute("hosted")) || /^(line|step)$/.test(name);
    return host.attribute(name) ?? (applies ? this.defaults.get(name) : null);
  }

  give(name: string, text: string | null | undefined): void {
    // A new text is taken in first, or it would undo the dismissal.
    this.defaults.follow(this.source.authored, this.session);
    if (text === null) this.defaults.dismissed.add(name);
    this.host.setAttribute(name, text ?? null);
    this.host.refresh();
  }

  /** Catches up with the text, the options and the line. It is quick if none has changed. */
  update(): void {
    if (this.#isUpdating) return;
    this.#isUpdating = true;
    this.defaults.follow(this.source.authored, this.session);
    if (core.state === "started" && this.host.isAttached()) this.#catchUp();
    this.#isUpdating = false;
  }

  #catchUp(): void {
    const { session, source } = this;
    const before = session.opened;
    if (this.#exercise?.authored !== source.value) this.#leaveExercise();
    this.#read();
    if (!session.error) this.home.arrive(source.authored, this.defaults.all);

    const { isAsked, question } = session.presentation ?? {};
    const start = !session.error && isAsked && question === "exercise" && this.outline?.exercise;
    if (start) {
      this.#exercise ??= new Exercise(this, source.value, start);
    } else if (this.#exercise) {
      this.#leaveExercise();
      this.#read();
    }
    const exercise = this.#exercise;
    session.show(exercise && !exercise.isOver ? exercise.reached.line : this.stepper.line);
    if (session.opened && session.opened !== before) this.notice(session.opened, before);
  }

  #read(): void {
    const { session, source } = this;
    const given = OPTION_NAMES.map((name) => [name, this.given(name)] as const);
    const options = this.#options(given.flat(), () => new Map(given));
    const text = this.#exercise?.text ?? source.text;
    session.load(options, this.puzzle, text, this.lang);
    if (text === source.value) this.#untried = session.opened;
    if (text === source.authored) this.#authoredMoves = session.presentation?.writtenMoves ?? 0;
  }

  #leaveExercise(): void {
    this.#exercise?.pause();
    this.#exercise = null;
  }

  /** The text as it was read, unless it is malformed. */
  protected get whole() {
    const { error, opened } = this.session;
    return error ? null : opened;
  }

  get exercise(): Exercise | null {
    return this.whole && this.#exercise;
  }

  get result() {
    return (this.exercise ? this.#untried : this.whole)?.result ?? null;
  }

  get outline() {
    return (this.session.opened && this.#untried?.outline) ?? null;
  }

  get presentation() {
    return this.session.presentation;
  }

  get mode() {
    return this.presentation?.mode ?? this.settings.mode;
  }

  get isDiagram(): boolean {
    return !!this.outline?.isDiagram;
  }

  get line(): string {
    return this.session.opened?.line ?? this.stepper.line;
  }

  set line(line: string) {
    if (line !== this.line) this.travel(0, 0, 0);
    this.stepper.line = line;
    this.refresh();
  }

  get lineText(): string {
    return this.whole?.lineText ?? this.text;
  }

  get lineResult() {
    return this.whole?.lineResult ?? null;
  }

  /** Whether the verdict, or the answer to a question, is being kept from the reader. */
  get isSecret(): boolean {
    const isUnsolved = !!this.presentation?.isAsked && !this.home.isSolved;
    return this.exercise?.isSecret ?? (this.settings.hideVerdict || isUnsolved);
  }

  get isSolved(): boolean {
    return this.exercise ? this.exercise.standing === "solved" : this.home.isSolved;
  }

  /** Whether the page's text would give away moves that the reader has not come to. */
  get holdsAnswer(): boolean {
    const { value, authored } = this.source;
    const hasMore = this.#authoredMoves > this.#reached && value === authored;
    return this.isSecret && (hasMore || !!this.exercise);
  }

  get #reached(): number {
    return Math.max(this.stepper.reached, this.presentation?.step ?? 0);
  }

  /** Whether the line on show goes on with moves that the reader is to find. */
  get hidesMoves(): boolean {
    if (this.exercise) return !this.exercise.isOver;
    return !!this.presentation?.isAsked && this.holdsAnswer && !this.source.attempt;
  }

  /** Whether the length and the end of the line on show would tell a secret. */
  get isLineSecret(): boolean {
    return this.hidesMoves || (this.settings.hideVerdict && !this.exercise);
  }

  get lastStep(): number | undefined {
    if (!this.hidesMoves) return this.overview?.lastStep;
    return this.exercise?.reached.step ?? this.#reached;
  }

  get error() {
    return this.session.error;
  }

  get overview() {
    return this.session.opened?.overview ?? null;
  }

  get hasAttempt(): boolean {
    return !!this.session.opened?.hasAttempt;
  }

  get shownOverlays(): string {
    return this.presentation?.overlays ?? this.settings.overlays ?? "";
  }

  get overlayNames(): readonly OverlayName[] {
    return this.session.overlaysIn(this.shownOverlays) ?? [];
  }

  /** Those that are drawn. */
  get overlays(): readonly OverlayName[] {
    const isOpen = !this.isSecret || this.exercise;
    const list = isOpen ? this.shownOverlays : this.presentation?.harmlessOverlays;
    return this.session.overlaysIn((!this.isLineSecret && list) || "") ?? [];
  }

  get isBuilding(): boolean {
    return this.presentation?.question === "counter-example" && this.presentation.isAsked;
  }

  get needsEngine(): boolean {
    return this.hasEngineWork || !!this.presentation?.mistake;
  }

  /** Once an exercise is over it may be analysed, but the computer never plays in it. */
  get hasEngineWork(): boolean {
    if (this.exercise) return !this.isDiagram && this.overlays.some(isEngineOverlay);
    return !!this.presentation?.needsEngine;
  }

  get moment() {
    const { step, overlays } = this;
    return this.session.moment(step, overlays) ?? null;
  }

  letterAt({ col, row }: Cell): string | undefined {
    return this.moment?.letters[(row - 1) * (this.overview?.width ?? 0) + col - 1];
  }

  turnAt(step: number): Side | undefined {
    return this.session.ask((handle) => handle.turn(step));
  }

  entry(step: number) {
    return this.session.ask((handle) => handle.entry(step)) ?? null;
  }

  stepAt(offset: number): number {
    return this.session.ask((handle) => handle.stepAt(offset)) ?? 0;
  }

  placeAt(offset: number): Place {
    return this.session.ask((handle) => handle.placeAt(offset)) ?? { line: "", step: 0 };
  }

  moves(folded: readonly string[], page?: number) {
    const { step } = this;
    return this.session.ask((handle) => handle.moves(step, folded.join(" "), page)) ?? null;
  }

  forks(line: string) {
    return this.session.ask((handle) => handle.forks(line)) ?? [];
  }

  recognise(text: string) {
    return this.session.call(() => recognise(text, this.puzzle)) ?? null;
  }

  get step(): number {
    return this.stepper.step;
  }
}
