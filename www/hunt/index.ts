/** The “Find my bug” screen: the program and a column of cards, on either side of the page's board. */

import "./figures.page.css";
import "./hunt.page.css";
import "./screen.page.css";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { JudgeDescription, MistakeSummary } from "../../build/hunt/core.js";
import type { OpenRecord } from "../library/open-record.js";
import { choices } from "../page/choices.js";
import { runEngine } from "../page/engine.js";
import { icon } from "../page/icons.js";
import { newJob, renderJob } from "../page/jobs.js";
import { renderOfflineButton } from "../page/offline.js";
import type { Page } from "../page/page.js";
import { FIND_MY_BUG } from "../page/words.js";
import type { Job } from "../shared/job.js";
import type { Words } from "../shared/lang.js";
import type { Pane } from "./context.js";
import { Gallery } from "./gallery.js";
import { MyOutput } from "./my-output.js";
import { Pack } from "./pack.js";
import { Program, type ProgramScreen } from "./program/index.js";
import { STATE } from "./watch/button-words.js";
import * as words from "./words.js";

const CARDS = {
  report: words.REPORT,
  myOutput: words.CHECK,
  gallery: words.GALLERY,
  pack: words.PACK,
};

type Card = keyof typeof CARDS;

/** What the playground decides about the screen. */
interface Frame {
  /** Closes the screen. */
  leave(): void;
  /** Where that leads, if not to the workbench. */
  way?: Words;
  /** The panes that share one place in this window. */
  panesInTurn: Pane[];
}

class Screen implements ProgramScreen {
  readonly #page: Page;
  readonly #judges: Job<JudgeDescription[]>;
  readonly #catalogue: Job<MistakeSummary[]>;
  readonly #program: Program;
  readonly #cards: { myOutput: MyOutput; gallery: Gallery; pack: Pack };
  #pane: Pane = "code";
  #panesInTurn: Pane[] = [];
  #card: Card = "report";

  constructor(page: Page, openRecord: OpenRecord) {
    this.#page = page;
    this.#judges = newJob(page, words.LOADING);
    this.#catalogue = newJob(page, words.LOADING);
    this.#program = new Program(page, openRecord, this);
    this.#cards = {
      myOutput: new MyOutput(page),
      gallery: new Gallery(page),
      pack: new Pack(page),
    };
  }

  show(pane: Pane, card: Card = pane === "report" ? "report" : this.#card): void {
    [this.#pane, this.#card] = [pane, card];
    this.#page.refresh();
  }

  /** Whether something else is in the place of the page's board. */
  get hidesBoard(): boolean {
    const isBehind = this.#panesInTurn.length > 0 && this.#pane !== "board";
    return isBehind || !!this.#program.watcher?.isOpen;
  }

  reveal = (mistake: string): void => {
    this.show("report", "gallery");
    this.#cards.gallery.reveal(mistake);
  };

  #renderCard() {
    const [page, card] = [this.#page, this.#card];
    const { puzzle, lang } = page;
    if (card === "report") return this.#program.renderReport();
    if (!this.#judges.value) return nothing;
    const catalogue = this.#catalogue;
    catalogue.ask([lang], ({ signal }) => runEngine("list_mistakes", [puzzle, lang], { signal }));
    return renderJob(page, catalogue, (all) => this.#cards[card].render(all, this.reveal));
  }

  render({ leave, way = words.LEAVE, panesInTurn }: Frame) {
    const [page, program] = [this.#page, this.#program];
    this.#panesInTurn = panesInTurn;
    if (!panesInTurn.includes(this.#pane)) this.#pane = panesInTurn.at(-1) ?? this.#pane;
    const { watcher } = program;
    const [watchedBoard, watchedState] = [watcher?.renderBoard(), watcher?.renderState()];
    const names = watchedState ? { ...words.PANES, report: STATE } : words.PANES;
    const panes = panesInTurn.map((it): [Pane, string] => [it, page.say(names[it])]);
    const cards = (Object.keys(CARDS) as Card[]).map((it): [Card, string] => [
      it,
      page.say(CARDS[it]),
    ]);
    // All else waits for this first call, so that a script that does not load is reported once.
    this.#judges.ask([], ({ signal }) => runEngine("list_judges", [page.puzzle], { signal }));
    const code = renderJob(page, this.#judges, (judges) => program.render(judges));
    const renderCards = () => html`
      ${choices(page.say(words.CARD), cards, this.#card, (it) => this.show("report", it), "tabs")}
      ${keyed(this.#card, html`<div class="scrolled">${this.#renderCard()}</div>`)}`;
    return html`
      <div class="bugs" data-pane=${this.#pane}>
        <div class="screen-bar">
          <h2 class="unseen">${page.say(FIND_MY_BUG)}</h2>
          <button class="bare" @click=${leave}>${icon("back")}${page.say(way)}</button>
          ${page.renderProgramName()} ${renderOfflineButton(page)}
        </div>
        ${panes.length > 0 ? choices(page.say(words.PANE), panes, this.#pane, (it) => this.show(it, this.#card), "tabs") : nothing}
        <div class="pane code-pane">${code}</div>
        ${watchedBoard ? html`<div class="pane board-pane">${watchedBoard}</div>` : nothing}
        <div class="pane report-pane">${watchedState ?? renderCards()}</div>
        ${watcher?.isOpen ? html`<div class="controls-pane">${watcher.renderControls()}</div>` : nothing}
      </div>`;
  }
}

/** Each program keeps what was pasted and chosen beside it. */
const screens = new WeakMap<OpenRecord, Screen>();

/**
 * `openRecord` holds a saved program for the puzzle on screen. The caller puts the board
 * straight after what this gives.
 */
export function renderHunt(page: Page, openRecord: OpenRecord, frame: Frame): unknown {
  const screen = screens.get(openRecord) ?? new Screen(page, openRecord);
  screens.set(openRecord, screen);
  return keyed(screen, screen.render(frame));
}

export function showInHunt(openRecord: OpenRecord, pane: Pane): void {
  screens.get(openRecord)?.show(pane);
}

export const hidesBoard = (openRecord: OpenRecord) => !!screens.get(openRecord)?.hidesBoard;
