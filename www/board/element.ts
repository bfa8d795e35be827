/** The element: it gives a controller the page's settings and events, and renders it. */

import { isDarkAround } from "../shared/darkness.js";
import { langOf } from "../shared/lang.js";
import { PICTURED } from "../shared/picture.js";
import { Controller } from "./controller.js";
import { core, startCore } from "./core.js";
import type { Description } from "./description.js";
import { loadEngine, loadedEngine } from "./engine.js";
import { stepOf } from "./home.js";
import { PHASES } from "./phase.js";
import { fallbacksOf, propertyOf, type Settings, textOf } from "./settings.js";
import type { Board, Cell, Mark, Mode } from "./types.js";
import { Assistance } from "./view/assistance.js";
import styles from "./view/board.shadow.css";
import { setInline } from "./view/compact.js";
import { Content, parsed } from "./view/content.js";
import { renderFrame } from "./view/frame.js";
import { cellUnder, takeKey } from "./view/input.js";
import { takeEarlyClick } from "./view/picture.js";
import { Surface } from "./view/surface.js";
import { isInViewport, langAround, unwatch, watch } from "./view/surroundings.js";
import { sheetOf, Templated } from "./view/templated.js";
import { patience, turn } from "./view/turns.js";

const STYLES = sheetOf(styles);

let controllerOf: (element: Element) => Controller;

class BoardElement extends Templated implements Board {
  static {
    controllerOf = (element) => (element as BoardElement).#controller;
  }

  /** For the playground, which is bundled apart from the boards. */
  static readonly loadEngine = loadEngine;

  declare mode: Mode;
  declare overlays: string | null;
  declare hideVerdict: boolean;
  declare speed: number;
  declare mistake: string | null;
  declare theme: string | null;
  declare playground: string | null;
  declare autoplay: boolean;
  declare textPane: boolean;
  declare compact: boolean;
  declare sideLines: boolean;
  declare authoring: boolean;
  declare hosted: boolean;
  declare trial: boolean;
  declare lineOffset: number;

  readonly #ready: Promise<void>;
  readonly #controller: Controller;
  readonly #surface: Surface;
  readonly #assistance: Assistance;
  readonly #content = new Content(this, () => this.#controller.source.takeContent());
  #settle: (() => void) | null = null;
  #isAwaited = false;
  #marks: Mark[] = [];
  #hadFocus = false;
  /** What the reader was last told of a move. */
  #feedback: string | undefined;
  #isDarkAround = false;
  /** Whether it came before the wasm had started, and has yet to be on screen or have its turn. */
  #isWaiting = core.state === "starting";
  /** What the page set before the element was defined. It is set again once the board is in a page. */
  readonly #early: [name: string, value: unknown][];

  constructor(description: Description, properties: string[]) {
    super(STYLES);
    this.#early = Object.entries(this).filter(([name]) => properties.includes(name));
    for (const [name] of this.#early) Reflect.deleteProperty(this, name);
    const fire = (type: string, detail: unknown) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    this.#controller = new Controller(description, {
      lang: () => {
        const tag = this.#controller.given("lang");
        return tag ? langOf(tag) : langAround(this);
      },
      attribute: (name) => this.getAttribute(name),
      setAttribute: (name, text) =>
        text === null ? this.removeAttribute(name) : this.setAttribute(name, text),
      content: () => this.#content.text,
      isAttached: () => this.isConnected,
      refresh: () => this.requestUpdate(),
      travel: (from, to, skip) => this.#surface.travel(from, to, skip),
      changed: (detail) => fire("change", detail),
      offered: (value) =>
        !this.dispatchEvent(new CustomEvent("offer", { detail: { value }, cancelable: true })),
      stood: (standing) => fire("exercise", { standing }),
    });
    this.#surface = new Surface(this.#controller, this);
    this.#assistance = new Assistance(this.#controller);
    this.#ready = new Promise((settle) => {
      this.#settle = settle;
    });
  }

  /** Whoever waits for it finds the board drawn, even off screen, if only until the next frame. */
  get ready(): Promise<void> {
    this.#isAwaited = true;
    return this.#ready;
  }

  /** The controller, once it has caught up with what the page has set. */
  get #board(): Controller {
    this.#controller.update();
    return this.#controller;
  }

  get value(): string {
    return this.#controller.source.value;
  }

  set value(text: string | null) {
    this.#controller.source.assign(textOf(text));
  }

  get defaultValue(): string {
    return this.#controller.source.authored;
  }

  set defaultValue(text: string | null) {
    this.#controller.source.assignDefault(textOf(text));
  }

  get step(): number {
    return this.#board.step;
  }

  set step(step: number) {
    this.#board.stepper.show(stepOf(step));
  }

  get line(): string {
    return this.#board.line;
  }

  set line(line: string | null) {
    this.#board.line = textOf(line) ?? "";
  }

  get marks(): Mark[] {
    return this.#marks;
  }

  set marks(marks: Mark[]) {
    this.#marks = marks ?? [];
    this.requestUpdate();
  }

  get result() {
    return this.#board.result;
  }

  get error() {
    return this.#board.error;
  }

  get overview() {
    return this.#board.overview;
  }

  get lineResult() {
    return this.#board.lineResult;
  }

  get lineText() {
    return this.#board.lineText;
  }

  get outline() {
    return this.#board.outline;
  }

  get textOptions() {
    return Object.fromEntries(this.#board.defaults.all);
  }

  get standing() {
    return this.#board.standing;
  }

  get isSecret() {
    return this.#board.isSecret;
  }

  get presentation() {
    return this.#board.presentation;
  }

  get holdsAnswer() {
    return this.#board.holdsAnswer;
  }

  get isSolved() {
    return this.#board.isSolved;
  }

  get attempt() {
    return this.#controller.source.attempt;
  }

  get drawnOverlays() {
    return this.#board.overlays;
  }

  /** A page that hosts the board lays out its parts, even those of a diagram. */
  get isCompact(): boolean {
    return this.compact || (!!this.presentation?.isCompact && !this.hosted);
  }

  get cursor() {
    return this.#board.hand.cursor;
  }

  get moment() {
    return this.#board.moment;
  }

  get shownOverlays() {
    return this.#board.shownOverlays;
  }

  get overlayNames() {
    return this.#board.overlayNames;
  }

  get needsEngine() {
    return this.#board.needsEngine;
  }

  get actor() {
    return PHASES[this.#board.phase].actor;
  }

  /** What the engine has laid over the board, and whether it keeps the reader from moving. */
  get layer() {
    const locked = this.actor === "challenge" || this.actor === "trace";
    return { ...this.#board.layer, ...(locked && { locked }) };
  }

  move(from: Cell, to: Cell) {
    return this.#board.move({ col: from.col, row: from.row }, { col: to.col, row: to.row });
  }

  takeBack() {
    this.#board.takeBack();
  }

  stepAt(offset: number) {
    return this.#board.stepAt(Number(offset));
  }

  placeAt(offset: number) {
    return this.#board.placeAt(Number(offset));
  }

  moves(folded: readonly string[] = [], page?: number) {
    return this.#board.moves(folded, page);
  }

  forks(line = this.line) {
    return this.#board.forks(`${line}`);
  }

  reset() {
    this.#board.reset();
  }

  cellAt(clientX: number, clientY: number) {
    const grid = this.shadowRoot?.querySelector(".cells");
    return grid ? cellUnder(this.#board, grid, { clientX, clientY }) : null;
  }

  stepBy(steps: number) {
    this.#board.stepper.seek(this.#board.stepper.at + (Math.trunc(steps) || 0));
  }

  entry(step: number) {
    return this.#board.entry(Number(step));
  }

  tally(text: string) {
    return this.#board.source.tally(`${text}`);
  }

  recognise(text: string) {
    return this.#board.recognise(`${text}`);
  }

  takeKey(event: KeyboardEvent) {
    takeKey(this.#board, event);
  }

  /** Arrow keys step through a board that is only viewed, and walk the cells of any other. */
  override focus(options?: FocusOptions): void {
    const find = (selector: string) => this.shadowRoot?.querySelector<HTMLElement>(selector);
    ((!this.#controller.isInteractive && find("[type=range]")) || find(".cells"))?.focus(options);
  }

  connectedCallback(): void {
    // Until it has rendered, a board shows its picture, or takes about the room that it will need.
    if (!this.shadowRoot && !this.hasAttribute(PICTURED)) {
      this.renderRoot.append(Object.assign(document.createElement("i"), { className: "reserve" }));
    }
    this.#content.observe();
    Object.assign(this, Object.fromEntries(this.#early.splice(0)));
    watch(this, {
      see: (isVisible) => {
        this.#controller.isVisible = isVisible;
      },
      print: () => this.#surface.paint(),
    });
    this.requestUpdate();
    void startCore(parsed()).then(() => this.requestUpdate());
  }

  disconnectedCallback(): void {
    this.#content.disconnect();
    unwatch(this);
    this.#controller.close();
    this.#surface.update();
  }

  attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (name === "value") this.value = text;
    if (name === "default-value") this.defaultValue = text;
    if (name === "line") this.line = text;
    if (name === "step") this.step = Number(text);
    if (name === "autoplay" && old !== text) this.#controller.stepper.isPlaying = this.autoplay;
    this.requestUpdate();
  }

  /** Boards that update together all measure the page first, so that it is laid out only once. */
  protected override async isDue(): Promise<boolean> {
    if (!this.isConnected) return false;
    if (core.state === "starting") {
      // With no picture to show meanwhile, it soon shows its text.
      await (this.hasAttribute(PICTURED) ? startCore() : Promise.race([startCore(), patience()]));
    }
    this.#isWaiting &&= !isInViewport(this);
    if (this.#isWaiting && core.state !== "starting") {
      await turn();
      this.#isWaiting = false;
    }
    // A mistake changes the layout. The picture has that layout already, so it stays until the engine is here.
    if (!this.shadowRoot && this.presentation?.mistake) await loadEngine().catch(() => {});
    if (!this.#isWaiting) this.#isDarkAround = isDarkAround(this);
    return !this.#isWaiting;
  }

  protected render() {
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    this.#controller.update();
    this.#assistance.follow(this.renderRoot);
    this.#controller.settle(loadedEngine());
    setInline(this.renderRoot, this.isCompact && !!this.overview);
    const board = this.#controller;
    const isDark = this.theme === "dark" || (this.theme !== "light" && this.#isDarkAround);
    this.#surface.isDark = isDark;
    return renderFrame(board, this, this.#assistance, isDark);
  }

  protected updated(): void {
    // The control that had the focus may have gone with what it did.
    if (this.#hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
    if (core.state === "starting") return;
    this.#surface.update();
    this.#revealFeedback();
    takeEarlyClick(this.#controller, this);
    this.dispatchEvent(new Event("boardupdate"));
    // By then the boards that update with this one have rendered too, and the page has answered.
    if (this.#settle) queueMicrotask(() => this.#surface.show(this.#isAwaited));
    this.#settle?.();
    this.#settle = null;
  }

  /** On a small screen, what is said of the reader's move may be just under its edge. */
  #revealFeedback(): void {
    const feedback = this.shadowRoot?.querySelector("[part=feedback], [part=challenge]");
    const isNew = feedback?.textContent !== this.#feedback;
    this.#feedback = feedback?.textContent;
    if (isNew && this.#hadFocus && !this.hosted) feedback?.scrollIntoView({ block: "nearest" });
  }
}

/** The element's class for one puzzle. */
export function elementFor(description: Description): CustomElementConstructor {
  const reflected = fallbacksOf(description.puzzle).map(([name]) => name);
  const attributes = ["value", "default-value", "line", "step", ...reflected];

  class PuzzleElement extends BoardElement {
    static readonly observedAttributes = ["lang", ...attributes];

    constructor() {
      super(description, [...attributes, "marks"].map(propertyOf));
    }
  }
  for (const name of reflected.map(propertyOf) as (keyof Settings)[]) {
    Object.defineProperty(PuzzleElement.prototype, name, {
      get() {
        // Only the text's options need be current. The page may be half way through setting others.
        const { defaults, source, session, settings } = controllerOf(this);
        defaults.follow(source.authored, session);
        return settings[name];
      },
      set(value) {
        Object.assign(controllerOf(this).settings, { [name]: value });
      },
    });
  }
  return PuzzleElement;
}
