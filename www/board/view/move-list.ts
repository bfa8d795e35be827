/** `<gridplay-moves>`: the moves of its `board`, with side lines nested, a page at a time. */

import { html, nothing } from "lit/html.js";
import { cellName, moveName } from "../../shared/cells.js";
import { afterFrame } from "../../shared/frame.js";
import { type Lang, say, type Words } from "../../shared/lang.js";
import { same } from "../../shared/same.js";
import { leadsTo } from "../lines.js";
import type { Board, Critique, MovePage, Row } from "../types.js";
import * as words from "../words.js";
import styles from "./move-list.shadow.css";
import { langAround } from "./surroundings.js";
import { sheetOf, Templated } from "./templated.js";

const STYLES = sheetOf(styles);

export class MoveList extends Templated {
  #board: Board | null = null;
  readonly #folded = new Set<string>();
  /** The page that the reader has turned to, until the board moves. */
  #turnedTo: number | undefined;
  #page: MovePage | null = null;
  #seen: unknown[] = [];
  #critiques: Critique[] = [];
  #hadFocus = false;
  #lang: Lang = "en";

  readonly #follow = () => {
    const board = this.#board;
    const seen = [board?.moment, board?.isSecret, board?.error, board?.layer.critiques];
    if (same(seen, this.#seen)) return;
    if (seen[0] !== this.#seen[0]) this.#turnedTo = undefined;
    this.#seen = seen;
    this.requestUpdate();
  };

  constructor() {
    super(STYLES);
  }

  get board(): Board | null {
    return this.#board;
  }

  set board(board: Board | null) {
    this.#board?.removeEventListener("boardupdate", this.#follow);
    this.#board = board;
    if (this.isConnected) board?.addEventListener("boardupdate", this.#follow);
    this.#follow();
  }

  connectedCallback(): void {
    this.board = this.#board;
    this.requestUpdate();
  }

  disconnectedCallback(): void {
    this.board = this.#board;
  }

  #say(text: Words, ...values: (string | number)[]): string {
    return say(this.#lang, text, ...values);
  }

  /** A page of the list, less the moves that would give a secret away. */
  #fetch(board: Board, number?: number): MovePage | null {
    const page = board.error ? null : board.moves([...this.#folded], number);
    if (!page || !board.isSecret) return page;
    const current = page.rows[page.current ?? -1];
    const [forks, { step }] = [board.forks(), board];
    const past = page.rows.filter(({ place }) => leadsTo(place, forks, step));
    const pages = current || !board.step ? page.number + 1 : page.pages;
    return { ...page, rows: past, pages, current: current ? past.length - 1 : null };
  }

  #go(row: Row | undefined): void {
    if (row) Object.assign(this.#board ?? {}, row.place);
  }

  #fold(row: Row, isFolded: boolean): void {
    const { line } = row.place;
    if (!row.hasMore) return;
    if (isFolded && this.#board?.forks().some((fork) => fork.line === line)) this.#go(row);
    this.#folded[isFolded ? "add" : "delete"](line);
    this.#turnedTo = this.#page?.number;
    this.requestUpdate();
  }

  #takeKey(event: KeyboardEvent): void {
    const [board, { key }] = [this.#board, event];
    const page = board && this.#fetch(board);
    if (!board || !page || event.ctrlKey || event.metaKey || event.altKey) return;
    const { rows, number, pages } = page;
    const at = page.current ?? -1;
    const turned = (by: number) => this.#fetch(board, number + by)?.rows;
    const first = rows.find((row) => row.isFirst && row.place.line === rows[at]?.place.line);
    if (key === "ArrowLeft" || key === "ArrowRight") board.stepBy(key === "ArrowLeft" ? -1 : 1);
    else if (key === "Home" || key === "End") board.stepBy(key === "Home" ? -Infinity : Infinity);
    else if (key === "ArrowDown")
      this.#go(rows[at + 1] ?? (number + 1 < pages ? turned(1)?.[0] : undefined));
    else if (key === "ArrowUp" && at < 1 && number === 0) board.step = 0;
    else if (key === "ArrowUp") this.#go(rows[at - 1] ?? turned(-1)?.at(-1));
    else if (first && /^[-+=]$/.test(key)) this.#fold(first, key === "-");
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #renderRow(row: Row, isCurrent: boolean, isStop: boolean) {
    const { place, entry } = row;
    const [to, move] = [cellName(entry.to), moveName(entry)];
    const critique = this.#critiques.find(
      (it) =>
        it.place.step === place.step &&
        it.move === move &&
        leadsTo(place, this.#board?.forks(it.place.line) ?? [], place.step),
    );
    const isFolded = this.#folded.has(place.line);
    const remark = words.TONES[entry.tone];
    const tag = (text: Words) => html` <em>${this.#say(text)}</em>`;
    const fold = html`<button class=fold part=fold tabindex=${isCurrent ? 0 : -1} aria-expanded=${!isFolded}
      aria-label=${this.#say(words.SIDE_LINE, place.line)} @click=${() => this.#fold(row, !isFolded)}></button>`;
    return html`${row.hasMore ? fold : nothing}<button class="move ${entry.tone}" part=move tabindex=${isStop ? 0 : -1}
      aria-current=${isCurrent ? "step" : nothing} @click=${() => this.#go(row)}><small>${place.step}</small> <i role=img aria-label=${remark ? this.#say(remark) : nothing} ?hidden=${!remark}></i>${
        cellName(entry.from) === to ? `${to} ${this.#say(words.WAITS)}` : move
      }${critique ? html`<strong class=${critique.gravity} aria-hidden=true>${critique.sign}</strong>` : nothing}${entry.taken ? html` <b role=img aria-label=${this.#say(words.TAKES, entry.taken)}>\u00d7${entry.taken}</b>` : nothing}${
        row.isRight ? tag(words.ALSO_RIGHT) : nothing
      }${row.isQuestion ? tag(words.QUESTION) : nothing}</button>${entry.caption ? html`<p part=caption>${entry.caption}</p>` : nothing}${
        critique
          ? html`<p part=critique><strong class=${critique.gravity}>${critique.name}</strong> ${critique.actions.map(
              (it) =>
                html`<button tabindex=${isCurrent ? 0 : -1} @click=${it.run}>${it.name}</button>`,
            )}</p>`
          : nothing
      }`;
  }

  /** The board is shown first, unless the reader is at work in the list. */
  protected override async isDue(): Promise<boolean> {
    if (this.shadowRoot && !this.shadowRoot.activeElement) await afterFrame();
    return true;
  }

  protected render() {
    const board = this.#board;
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    this.#lang = langAround(this);
    let page = board && this.#fetch(board, this.#turnedTo);
    if (board?.step && page?.current === null && this.#turnedTo === undefined) {
      // The board has gone into a folded line.
      for (const { line } of board.forks()) this.#folded.delete(line);
      page = this.#fetch(board);
    }
    this.#page = page;
    if (!board || !page) return nothing;

    this.#critiques = board.layer.critiques ?? [];
    const { rows, number, pages, current } = page;
    let at = 0;
    const renderLine = (depth: number): unknown[] => {
      const parts = [];
      for (let row = rows[at]; row && row.depth >= depth; row = rows[at]) {
        if (row.depth > depth)
          parts.push(
            html`<div class=line part=line role=group aria-label=${this.#say(words.SIDE_LINE, row.place.line)}>${renderLine(depth + 1)}</div>`,
          );
        else if (row.isFirst && parts.length > 0) break;
        else parts.push(this.#renderRow(row, at === current, at++ === (current ?? 0)));
      }
      return parts;
    };
    const turn = (name: Words, to: number) => {
      const click = () => {
        this.#turnedTo = to;
        this.requestUpdate();
      };
      return to < 0 || to >= pages
        ? nothing
        : html`<button class=turn @click=${click}>${this.#say(name)}</button>`;
    };
    return html`
      <div class=counts part=counts>${board.moment?.counts.map((count) => html`<span><i></i>${count}</span>`)}</div>
      <div class=list part=list role=group aria-label=${this.#say(words.MOVES)} @keydown=${this.#takeKey}>
        ${turn(words.EARLIER, number - 1)}${rows.length > 0 ? renderLine(0) : html`<slot></slot>`}${turn(words.LATER, number + 1)}
      </div>`;
  }

  /** Scrolls the list alone, and never the page round it. */
  protected updated(): void {
    const root = this.renderRoot;
    const move = root.querySelector<HTMLElement>('.move[tabindex="0"]');
    const isTurned = this.#turnedTo !== undefined;
    if (this.#hadFocus && !(isTurned && this.shadowRoot?.activeElement))
      move?.focus({ preventScroll: true });
    if (isTurned && this.#page?.current !== null) return;
    requestAnimationFrame(() => {
      const list = root.querySelector(".list");
      if (!list || !move) return;
      const [box, own] = [list.getBoundingClientRect(), move.getBoundingClientRect()];
      const beyond = (before: number, after: number) =>
        Math.min(before - 8, Math.max(after + 28, 0));
      const { bottom } =
        root.querySelector('[part=critique] [tabindex="0"]:last-child')?.getBoundingClientRect() ??
        own;
      list.scrollBy(
        beyond(own.left - box.left, own.right - box.right),
        beyond(own.top - box.top, Math.max(own.bottom, bottom - 24) - box.bottom),
      );
    });
  }
}
