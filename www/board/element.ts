/** What the two elements show: a canvas, a timeline, and a side panel. */

import { html, nothing } from "lit/html.js";
import type { Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/link.js";
import styles from "./board.shadow.css";
import { cellId, frameOf, renderCells } from "./cells.js";
import { loadEngine, needsEngine } from "./engine.js";
import { button, renderLink, renderNotes, renderTextPane, renderVerdict } from "./panel.js";
import { PlayableElement } from "./playable-element.js";
import { reflect } from "./reactive.js";
import { coreStarted, startCore } from "./session.js";
import { type Picture, Surface } from "./surface.js";
import { isDarkAround, refreshAll, unwatch, watch } from "./surroundings.js";
import { Timeline } from "./timeline.js";
import type { CaptureResult, Overview, StatuesResult } from "./types.js";
import * as words from "./words.js";

/** How much of the text is shown when there is no board to draw. */
const MAX_SOURCE_LENGTH = 20_000;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export abstract class BoardElement<
  Result extends StatuesResult | CaptureResult,
> extends PlayableElement<Result> {
  declare theme: string | null;
  declare playground: string | null;
  declare speed: number;
  declare autoplay: boolean;
  declare textPane: boolean;
  visible = false;
  readonly ready: Promise<void>;
  readonly #surface = new Surface(this);
  readonly #timeline = new Timeline(this);
  #settle: (() => void) | null = null;
  #dark = false;
  #engineFailed = false;

  abstract readonly puzzle: Puzzle;
  protected abstract readonly boardName: Words;
  /** The controls of the mode, and a line on how to use it. */
  protected abstract renderTools(overview: Overview): [tools: unknown, help: Words];

  constructor() {
    super();
    this.renderRoot.adoptedStyleSheets = [sheet];
    this.ready = new Promise((settle) => {
      this.#settle = settle;
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    watch(this);
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    if (name === "autoplay" && old !== text) this.#timeline.playing = this.autoplay;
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
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus(options);
  }

  protected override travel(from: number, to: number, skip: number): void {
    if (from === to) return;
    this.gestures.selected = null;
    if (this.visible) this.#surface.travel(from, to, skip);
  }

  canvas(): HTMLCanvasElement | null {
    return this.renderRoot.querySelector("canvas");
  }

  picture(): Picture | null {
    const { handle, overview } = this.current;
    if (!handle || !overview) return null;
    const { gestures, allMarks: marks } = this;
    const { backdrop } = this.layer;
    if (this.renderRoot.querySelector(".cells:focus-visible")) {
      marks.push({ kind: "ring", cell: gestures.clamp(gestures.cursor), color: "label" });
    }
    return {
      handle,
      step: backdrop ?? this.step,
      overlays: this.drawnOverlays,
      backdrop: backdrop !== undefined,
      marks,
      held: gestures.held,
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
    // Sites bind single letters too: on many, S opens the search.
    event.stopPropagation();
  }

  #onMouseDown(event: MouseEvent): void {
    if (this.isInteractive) return;
    event.preventDefault();
    this.focus({ preventScroll: true });
  }

  #refresh(): void {
    this.requestUpdate();
  }

  protected render() {
    this.#dark = this.theme === "dark" || (this.theme !== "light" && isDarkAround(this));
    const { overview } = this;
    const hasEngine = overview && needsEngine(this);
    // The probe inherits the page's text colour, and its transition tells when that changes.
    return html`
      <i class=probe @transitionend=${this.#refresh}></i>
      <div class="frame ${this.#dark ? "dark" : ""}" part=frame lang=${this.language}>
        <div part=main>
          ${overview ? this.#renderBoard(overview) : this.#renderSource()}
          ${hasEngine ? html`<gridplay-graph .board=${this}></gridplay-graph>` : nothing}
        </div>
        <div class=side part=side>
          <div role=status part=verdict>${renderVerdict(this)}${this.#renderFailure()}</div>
          ${renderNotes(this)}
          ${hasEngine ? html`<gridplay-engine .board=${this}></gridplay-engine>` : nothing}
          ${this.#renderToolbar(overview)}
          ${this.textPane ? renderTextPane(this, (text) => this.retype(text)) : nothing}
          <slot name=aside></slot>
          ${this.playground ? renderLink(this, this.playground) : nothing}
        </div>
      </div>`;
  }

  #renderSource() {
    return html`<pre class=source tabindex=0>${this.value.slice(0, MAX_SOURCE_LENGTH)}</pre>`;
  }

  #renderBoard(overview: Overview) {
    const { ratio, inset } = frameOf(overview);
    const { gestures, isLive, targets, language } = this;
    const pointer = isLive ? gestures.pointer : nothing;
    const look = this.error ? "stale" : isLive ? "live" : "";
    return html`
      <div class="board ${look}" part=board .style=${`--ratio:${ratio}`}>
        <canvas aria-hidden=true></canvas>
        <div class=cells role=grid tabindex=0 .style=${`inset:${inset}`}
          aria-label=${this.say(this.boardName)} aria-rowcount=${overview.height}
          aria-activedescendant=${cellId(gestures.clamp(gestures.cursor))}
          @pointerdown=${pointer} @pointermove=${pointer}
          @pointerup=${gestures.pointer} @pointercancel=${gestures.pointer}
          @mousedown=${this.#onMouseDown} @keydown=${this.#onKey}
          @focus=${this.#refresh} @blur=${this.#refresh}>
          ${renderCells(overview, this.moment?.letters ?? "", targets, gestures, language)}
        </div>
      </div>
      ${this.#timeline.render(overview, this.hideVerdict)}`;
  }

  #renderFailure() {
    const failure = coreStarted === false ? words.NO_WASM : this.#engineFailed && words.NO_ENGINE;
    if (!failure) return nothing;
    const retry = button(this, words.RETRY, () => {
      this.#engineFailed = false;
      void startCore().then(refreshAll);
    });
    return html`<p class="problem bad">${this.say(failure)} ${retry}</p>`;
  }

  #renderToolbar(overview: Overview | null) {
    const [tools, help] = overview && this.isInteractive ? this.renderTools(overview) : [];
    const isChanged = this.value !== this.authored;
    if (!help && !isChanged) return nothing;
    return html`
      <div class=tools part=tools>
        <fieldset ?disabled=${this.isStuck}>${tools}</fieldset>
        ${isChanged ? button(this, words.RESET, () => this.retype(this.authored)) : nothing}
        <p class=help>${help && !this.error ? this.say(help) : ""}</p>
      </div>`;
  }

  protected updated(): void {
    if (coreStarted === undefined) return;
    this.#timeline.tick();
    if (this.#settle) {
      this.#surface.paint();
      this.#settle();
      this.#settle = null;
    } else if (this.visible) {
      this.#surface.request();
    }
    if (needsEngine(this) && coreStarted && !this.#engineFailed) {
      loadEngine()?.catch(() => {
        this.#engineFailed = true;
        this.requestUpdate();
      });
    }
    this.dispatchEvent(new Event("boardupdate"));
  }
}

reflect(BoardElement, {
  theme: null,
  playground: null,
  speed: 1,
  autoplay: false,
  textPane: false,
});
