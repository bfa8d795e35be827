/** The engine beside a Statues board: the four search methods, to watch and compare. */

import { html, nothing } from "lit";
import type { CodeLanguage, Method, MethodTotal, StepView } from "../../../../build/engine/core.js";
import type { Assistant, Control } from "../../../board/control.js";
import { same } from "../../../shared/same.js";
import { Feature } from "../asker.js";
import { renderCode } from "./code.js";
import { languageOf } from "./listings.js";
import { renderStates } from "./view.js";
import * as words from "./words.js";

const CONTEST_SIZE = 8;
const METHODS = Object.keys(words.METHODS) as Method[];
const TIMELINE = { speeds: [1, 4, 10, 100, 1000], name: words.SEARCH, sliderName: words.STEP };

/** The language that the reader chose last. Every trace in the page that names none follows it. */
let readersLanguage: CodeLanguage | undefined;
const tracing = new Set<Control>();

/** A step, with the settings that it was asked for under. */
type Shown = StepView & { language: CodeLanguage; hideVerdict: boolean };

export class TraceAssistant extends Feature implements Assistant {
  readonly #totals = this.asker.question<[totals: MethodTotal[], cap: number]>(words.TRACING);
  readonly #step = this.asker.question<Shown>(words.TRACING);
  /** The text and the method that are being traced. */
  #trace: unknown[] = [];
  #last = 0;
  #asked = 0;
  /** The last step of this trace that has arrived. It stays until the next one does. */
  #shown: Shown | undefined;

  get #method(): Method {
    return (this.board.settings.trace || "plain-dfs") as Method;
  }

  get #language(): CodeLanguage {
    return languageOf(this.board.settings.traceCode ?? readersLanguage);
  }

  /** Why there can be no trace. */
  get #obstacle(): string | null {
    const { overview, say } = this.board;
    const { width = 0, height = 0 } = overview ?? {};
    if (!METHODS.includes(this.#method)) return say(words.BAD_METHOD, METHODS.join(", "));
    const fits = width === CONTEST_SIZE && height === CONTEST_SIZE;
    return fits ? null : say(words.NOT_8X8, width, height);
  }

  follow(): void {
    const { board } = this;
    const [method, { lineText: text, lang }] = [this.#method, board];
    tracing.add(board);
    const isOn = !!board.lineResult && !this.#obstacle;
    const [totals] =
      this.#totals.ask(isOn ? [text] : null, ({ call }) =>
        Promise.all([call("compare_methods", [text, lang]), call("trace_cap", [])]),
      ) ?? [];
    const total = totals?.find((it) => it.method === method);
    if (total) this.#last = total.steps - 1;
    board.stepper.offerSearch(isOn ? { ...TIMELINE, last: this.#last } : null);

    const isNew = !same(this.#trace, [text, method]);
    // A board that opens at a later turn is showing the route, as is one that is being played.
    const keepsStep = board.step > 0 && (board.mode === "play" || this.#trace.length === 0);
    this.#trace = [text, method];
    if (isNew) board.stepper.showSearch(isOn && !keepsStep);
    const { traceStep } = board.settings;
    if (traceStep && total) {
      board.settings.traceStep = null;
      board.stepper.showSearch(true);
      board.stepper.seek(traceStep);
    }
    const wanted = board.stepper.searchStep;
    this.#shown = isNew || wanted === null ? undefined : (this.#step.job.value ?? this.#shown);
    // The next step is asked for only when the last has arrived, or a fast playback would show none.
    if (isNew || this.#step.job.state.is !== "running") this.#asked = wanted ?? 0;
    const [language, { hideVerdict }] = [this.#language, board.settings];
    const args = [text, method, this.#asked, language, hideVerdict, lang] as const;
    this.#step.ask(wanted === null ? null : [...args], async ({ call }) => ({
      ...(await call("trace_view", [...args])),
      language,
      hideVerdict,
    }));
    if (hideVerdict && !this.#shown?.hideVerdict) this.#shown = undefined;
    const shown = this.#shown;
    const search = shown && { marks: shown.marks, backdrop: shown.step.turn };
    board.lay({ marks: [], ...search, ...(wanted && { traceStep: wanted }) });
  }

  stop(): void {
    tracing.delete(this.board);
    this.asker.stop();
  }

  /** The counts side by side, which are also the buttons that pick a method. */
  #renderMethods(totals: MethodTotal[]) {
    const { board } = this;
    const most = Math.max(...totals.map((total) => total.states));
    const renderMethod = (method: Method) => {
      const states = totals.find((total) => total.method === method)?.states;
      const pick = () => {
        board.settings.trace = method;
        board.stepper.showSearch(true);
        board.stepper.seek(0);
      };
      return html`<button aria-pressed=${method === this.#method} @click=${pick}>
        ${board.say(words.METHODS[method])} <b>${states?.toLocaleString("en")}</b>
        <i .style=${`width:${states ? (100 * states) / most : 0}%`}></i>
      </button>`;
    };
    const title = board.say(words.COMPARISON);
    return html`<div class=methods role=group aria-label=${title}>
      <p class=help aria-hidden=true>${title}</p>${METHODS.map(renderMethod)}
    </div>`;
  }

  #renderCode() {
    const { board } = this;
    const [method, language, shown] = [this.#method, this.#language, this.#shown];
    const choose = (chosen: CodeLanguage) => {
      board.settings.traceCode = readersLanguage = chosen;
      for (const other of tracing) other.refresh();
    };
    const view = shown?.language === language ? shown : undefined;
    return renderCode(board, { method, language, view, fits: shown?.fits ?? true, choose });
  }

  renderPanel() {
    const { board } = this;
    const [method, shown, obstacle] = [this.#method, this.#shown, this.#obstacle];
    if (obstacle) return html`<p class="problem gold" part=match>${obstacle}</p>`;
    const [totals = [], cap] = this.#totals.job.value ?? [];
    const isShown = board.stepper.searchStep !== null;
    const toggle = () => {
      board.stepper.showSearch(!isShown);
      board.stepper.seek(0);
    };
    // A page that lays out the parts has one place for the analysis, so there the code is inside it.
    const { hosted } = board.settings;
    // While it plays, a screen reader is not told of every step.
    return html`
      ${hosted ? nothing : this.#renderCode()}
      <p class=notes part=search tabindex=0 ?hidden=${!isShown} aria-live=${board.stepper.isPlaying ? "off" : "polite"}>${shown?.notes.join(
        board.lang === "zh" ? "" : " ",
      )}</p>
      <div class=trace part=analysis>
        ${this.#renderMethods(totals)}
        ${hosted ? this.#renderCode() : nothing}
        <div class=states role=group tabindex=0 aria-label=${board.say(words.METHODS[method])}>
          ${shown && renderStates(board, method, shown.step)}
        </div>
        <div class=bar>
          ${this.asker.renderLine(cap && board.say(words.CAP, cap.toLocaleString("en")))}
          <button @click=${toggle}>${board.say(isShown ? words.SHOW_ROUTE : words.SHOW_SEARCH)}</button>
        </div>
      </div>`;
  }

  renderGraph() {
    return nothing;
  }
}
