/** What the two elements share: a canvas that is played on, a timeline, and a side panel. */

import { html, nothing, type PropertyDeclarations, unsafeCSS } from "lit";
import { margin } from "../../build/elements/core.js";
import type { Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/link.js";
import styles from "./board.shadow.css";
import { cellId, renderCells } from "./cells.js";
import { ENGINE_ATTRIBUTES, ENGINE_OVERLAYS, type EngineLayer, loadEngine } from "./engine.js";
import { Gestures, type Playable } from "./gestures.js";
import {
  button,
  renderLink,
  renderNotes,
  renderProblem,
  renderTextPane,
  renderVerdict,
} from "./panel.js";
import { PuzzleElement } from "./puzzle-element.js";
import { coreStarted, startCore } from "./session.js";
import { type Picture, Surface } from "./surface.js";
import { isDarkAround, refreshAll, unwatch, watch } from "./surroundings.js";
import { Timeline } from "./timeline.js";
import type { CaptureResult, Cell, Mark, Overview, StatuesResult } from "./types.js";
import * as words from "./words.js";

export abstract class BoardElement<Result extends StatuesResult | CaptureResult>
  extends PuzzleElement<Result>
  implements Playable
{
  static override styles = unsafeCSS(styles);
  static override properties: PropertyDeclarations = {
    overlays: { reflect: true },
    theme: { reflect: true },
    playground: {},
    speed: { type: Number },
    autoplay: { type: Boolean, reflect: true },
    hideVerdict: { type: Boolean, attribute: "hide-verdict", reflect: true },
    textPane: { type: Boolean, attribute: "text-pane", reflect: true },
    marks: { attribute: false },
    layer: { attribute: false },
    challenge: { reflect: true },
    trace: { reflect: true },
  };

  declare overlays: string | null;
  declare theme: string | null;
  declare playground: string | null;
  declare speed: number;
  declare autoplay: boolean;
  declare hideVerdict: boolean;
  declare textPane: boolean;
  declare marks: Mark[];
  declare layer: EngineLayer;
  visible = false;
  readonly ready: Promise<void>;
  protected readonly gestures = new Gestures(this);
  readonly #surface = new Surface(this);
  readonly #timeline = new Timeline(this);
  #settle: (() => void) | null = null;
  #dark = false;
  #engineFailed = false;

  abstract readonly puzzle: Puzzle;
  protected abstract readonly boardName: Words;
  protected abstract readonly defaultOverlays: string;
  /** The controls of the mode, and a line on how to use it. */
  protected abstract renderTools(overview: Overview): [tools: unknown, help: Words];
  abstract canCarry(cell: Cell): boolean;
  abstract brush(cell: Cell): string | null;

  constructor() {
    super();
    this.overlays = this.theme = this.playground = null;
    this.autoplay = this.hideVerdict = this.textPane = false;
    this.speed = 1;
    this.marks = [];
    this.layer = { marks: [] };
    this.ready = new Promise((settle) => {
      this.#settle = settle;
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    watch(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    unwatch(this);
    this.visible = false;
    this.#timeline.tick();
  }

  /** Arrow keys step through a board that is only viewed, and walk the cells of any other. */
  override focus(options?: FocusOptions): void {
    const selector = this.isInteractive ? ".cells" : "[type=range]";
    this.renderRoot?.querySelector<HTMLElement>(selector)?.focus(options);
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
  get #overlays(): string {
    return this.hideVerdict ? "" : this.shownOverlays;
  }

  get moment() {
    return this.current.moment(this.step, this.#overlays);
  }

  /** The letter on `cell` at the step on show, or at the start. */
  protected letterAt({ col, row }: Cell, atStart = false): string | undefined {
    const moment = atStart && this.step ? this.session.handle?.moment(0, "") : this.moment;
    return moment?.letters[(row - 1) * (this.overview?.width ?? 0) + col - 1];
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

  protected override travel(from: number, to: number, skip: number): void {
    if (from === to) return;
    this.gestures.selected = null;
    if (this.visible) this.#surface.travel(from, to, skip);
  }

  #targets(): Cell[] {
    const from = this.gestures.held ?? this.gestures.selected ?? this.pilot();
    return (from && this.session.handle?.targets(this.step, from.col, from.row)) ?? [];
  }

  canvas(): HTMLCanvasElement | null {
    return this.renderRoot.querySelector("canvas");
  }

  picture(): Picture | null {
    const { handle, overview } = this.current;
    if (!handle || !overview) return null;
    const { selected, held, cursor } = this.gestures;
    const { backdrop } = this.layer;
    const marks = [...this.layer.marks, ...(this.marks ?? [])];
    const color = this.pilot() ? "maria" : "good";
    for (const cell of backdrop === undefined ? this.#targets() : []) {
      if (this.letterAt(cell) === ".") marks.unshift({ kind: "dot", cell, color });
    }
    if (selected) marks.push({ kind: "ring", cell: selected });
    if (this.renderRoot.querySelector(".cells:focus-visible")) {
      marks.push({ kind: "ring", cell: this.gestures.clamp(cursor), color: "label" });
    }
    return {
      handle,
      step: backdrop ?? this.step,
      overlays: this.#overlays,
      backdrop: backdrop !== undefined,
      marks,
      held,
      dark: this.#dark,
      ratio: frameOf(overview).ratio,
    };
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { code } = event;
    if (code === "Comma" || code === "Period") {
      this.#timeline.seek(this.step + (code === "Comma" ? -1 : 1));
    } else if (code === "Backspace" && this.isInteractive) {
      this.takeBack();
    } else if (!this.gestures.key(code)) {
      return;
    }
    event.preventDefault();
  }

  get #needsEngine(): boolean {
    const asked = ENGINE_ATTRIBUTES.some((name) => this.hasAttribute(name));
    return asked || (this.puzzle === "capture" && ENGINE_OVERLAYS.test(this.overlays ?? ""));
  }

  protected override render() {
    this.#dark = this.theme === "dark" || (this.theme !== "light" && isDarkAround(this));
    const { overview, error, result, moment, language } = this;
    const engine = this.#needsEngine && overview;
    const retry = () => {
      this.#engineFailed = false;
      void startCore().then(refreshAll);
    };
    const failure = coreStarted === false ? words.NO_WASM : this.#engineFailed && words.NO_ENGINE;
    const [tools, help] = overview && this.isInteractive ? this.renderTools(overview) : [];
    const isChanged = this.edited !== null && this.edited !== this.authored;

    // The probe inherits the page's text colour, and its transition tells when that changes.
    return html`<i class=probe @transitionend=${() => this.requestUpdate()}></i>
      <div class="frame ${this.#dark ? "dark" : ""}" part=frame lang=${language}>
        <div class=main part=main>${
          overview
            ? this.#renderBoard(overview)
            : html`<pre class=source tabindex=0>${this.value.slice(0, 9999)}</pre>`
        }${engine ? html`<gridplay-graph .board=${this}></gridplay-graph>` : nothing}</div>
        <div class=side part=side>
          <div role=status part=verdict>${
            error
              ? renderProblem(this, error, "bad")
              : result && overview && renderVerdict(this, result, overview)
          }${failure ? html`<p class="problem bad">${this.say(failure)} ${button(this, words.RETRY, retry)}</p>` : nothing}</div>
          ${renderNotes(this, error ? null : moment, overview)}
          ${engine ? html`<gridplay-engine .board=${this}></gridplay-engine>` : nothing}
          ${
            help || isChanged
              ? html`<div class=tools part=tools>${tools}${
                  isChanged ? button(this, words.RESET, () => this.retype(this.authored)) : nothing
                }<p class=help>${help && this.say(help)}</p></div>`
              : nothing
          }
          ${this.textPane ? renderTextPane(this, (text) => this.retype(text)) : nothing}
          <slot name=aside></slot>
          ${this.playground ? renderLink(this, this.playground) : nothing}
        </div>
      </div>`;
  }

  #renderBoard(overview: Overview) {
    const { ratio, inset } = frameOf(overview);
    const { gestures } = this;
    const pointer = this.isLive ? gestures.pointer : nothing;
    const refresh = () => this.requestUpdate();
    const step = (event: MouseEvent) => {
      if (this.isInteractive) return;
      event.preventDefault();
      this.focus({ preventScroll: true });
    };
    return html`<div class="board ${this.error ? "stale" : ""} ${this.isLive ? "live" : ""}" part=board .style=${`--ratio:${ratio}`}>
        <canvas aria-hidden=true></canvas>
        <div class=cells role=grid tabindex=0 .style=${`inset:${inset}`} aria-label=${this.say(this.boardName)}
          aria-rowcount=${overview.height} aria-activedescendant=${cellId(gestures.clamp(gestures.cursor))}
          @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${gestures.pointer} @pointercancel=${gestures.pointer}
          @mousedown=${step} @keydown=${this.#onKey} @focus=${refresh} @blur=${refresh}
        >${renderCells(overview, this.moment?.letters ?? "", this.#targets(), gestures, this.language)}</div>
      </div>
      ${this.#timeline.render(overview, !this.hideVerdict)}`;
  }

  protected override updated(changed: Map<PropertyKey, unknown>): void {
    if (changed.has("autoplay")) this.#timeline.playing = this.autoplay;
    if (coreStarted === undefined || !this.isConnected) return;
    this.#timeline.tick();
    if (this.#settle) {
      this.#surface.paint();
      this.#settle();
      this.#settle = null;
    } else if (this.visible) {
      this.#surface.request();
    }
    if (this.#needsEngine && coreStarted && !this.#engineFailed) {
      loadEngine()?.catch(() => {
        this.#engineFailed = true;
        this.requestUpdate();
      });
    }
    this.dispatchEvent(new Event("boardupdate"));
  }
}

/** The board's shape with its frame, and how far in the cells start, as CSS. */
function frameOf({ width, height }: Overview) {
  const edge = margin(width, height);
  const [wide, high] = [width + 2 * edge, height + 2 * edge];
  return { ratio: wide / high, inset: `${(100 * edge) / high}% ${(100 * edge) / wide}%` };
}
