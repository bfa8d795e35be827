/** The engine beside a Statues board: the four search methods, to watch and compare. */

import { html, nothing } from "lit";
import type { Method, MethodTotal, TraceStep } from "../../../../build/engine/core.js";
import type { EngineLayer } from "../../../elements/engine.js";
import { same } from "../../../shared/same.js";
import { bounded } from "../../../shared/wasm.js";
import type { Panel } from "../engine-element.js";
import { Query } from "../query.js";
import type { Work } from "../work.js";
import { Player } from "./player.js";
import { marksOf, renderStep } from "./view.js";
import * as words from "./words.js";

const CONTEST_SIZE = 8;
const METHODS = Object.keys(words.METHODS) as Method[];

export class TracePanel implements Panel {
  readonly #work: Work;
  readonly #player: Player;
  readonly #totals: Query<[totals: MethodTotal[], cap: number]>;
  readonly #step: Query<TraceStep>;
  #trace: unknown[] = [];
  #boardStep: number;
  /** The last step of this trace that has arrived. It stays until the next one does. */
  #shown: TraceStep | undefined;

  constructor(work: Work) {
    this.#work = work;
    this.#player = new Player(work);
    this.#totals = new Query(work, words.TRACING);
    this.#step = new Query(work, words.TRACING);
    this.#boardStep = work.board.step;
  }

  get #method(): Method {
    return (this.#work.board.getAttribute("trace") || "plain-dfs") as Method;
  }

  get #last(): number {
    return (this.#totals.value?.[0].find((it) => it.method === this.#method)?.steps ?? 1) - 1;
  }

  /** Why there can be no trace. */
  get #obstacle(): string | null {
    const { board } = this.#work;
    const { width = 0, height = 0 } = board.overview ?? {};
    if (!METHODS.includes(this.#method)) return board.say(words.BAD_METHOD, METHODS.join(", "));
    const fits = width === CONTEST_SIZE && height === CONTEST_SIZE;
    return fits ? null : board.say(words.NOT_8X8, width, height);
  }

  get #isWanted(): boolean {
    const { board } = this.#work;
    return board.hasAttribute("trace") && !board.error;
  }

  follow(): EngineLayer {
    const { board } = this.#work;
    const [player, method, text] = [this.#player, this.#method, bounded(board.value)];
    const isOn = this.#isWanted && !this.#obstacle;
    if (!same(this.#trace, [text, method])) {
      this.#trace = [text, method];
      this.#shown = undefined;
      player.seek(0);
      player.isShown = board.mode !== "play" || board.step === 0;
    } else if (board.step !== this.#boardStep) {
      player.isShown = player.isPlaying = false;
    }
    this.#boardStep = board.step;

    this.#totals.ask(isOn ? [text] : null, (task) =>
      Promise.all([task.run("compare_methods", [text, task.lang]), task.run("trace_cap", [])]),
    );
    const step = this.#step.ask(isOn ? [text, method, player.step] : null, (task) =>
      task.run("trace_step", [text, method, player.step, task.lang]),
    );
    player.tick(this.#last, !!step && board.visible);
    this.#shown = isOn ? (step ?? this.#shown) : undefined;
    if (!this.#shown || !player.isShown) return { marks: [] };
    const { turn } = this.#shown;
    // Once the statues have dropped, a click would not land on what the reader sees.
    return { marks: marksOf(method, this.#shown), backdrop: turn, locked: turn > 0 };
  }

  stop(): void {
    this.#totals.forget();
    this.#step.forget();
    this.#player.stop();
  }

  /** The counts side by side, which are also the buttons that pick a method. */
  #renderMethods(totals: MethodTotal[]) {
    const { board } = this.#work;
    const most = Math.max(...totals.map((total) => total.states));
    const renderMethod = (method: Method) => {
      const states = totals.find((total) => total.method === method)?.states;
      const pick = () => {
        board.setAttribute("trace", method);
        this.#player.seek(0);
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

  render() {
    const { board } = this.#work;
    const [player, obstacle] = [this.#player, this.#obstacle];
    if (!board.hasAttribute("trace")) return nothing;
    if (obstacle) return html`<p class="problem gold">${obstacle}</p>`;
    const [totals = [], cap] = this.#totals.value ?? [];
    const note = cap && board.say(words.CAP, cap.toLocaleString("en"));
    return html`${player.render(this.#last)}
      <div class=trace>${this.#shown && renderStep(board, this.#method, this.#shown, player.isPlaying)}</div>
      ${this.#renderMethods(totals)}
      <div class=bar>${this.#work.renderLine(note)}</div>`;
  }
}
