/** The playground's state: two workspaces, one of them on screen. */

import { browserLibrary, browserSurroundings, watchLife } from "../library/browser.js";
import { Tab } from "../library/tab.js";
import { SavedDialog } from "../library/view/dialog.js";
import { type Lang, langOf, say, type Words } from "../shared/lang.js";
import { type BoardState, fromFragment, LinkError, type Options } from "../shared/link.js";
import { isPuzzle, PUZZLES, type Puzzle } from "../shared/puzzle.js";
import { copyText } from "./clipboard.js";
import { EXAMPLES, FIRST } from "./examples.js";
import { currentLayout, onLayoutChange, type Panel, panelIn } from "./layout.js";
import { type Notice, Notices } from "./notices.js";
import type { Page } from "./page.js";
import { setSetting, setting } from "./settings.js";
import * as words from "./words.js";
import { Workspace, withoutMatch } from "./workspace.js";

/** A game opens at its end, which the verdict is about; a Statues board at its start. */
function openingStep(puzzle: Puzzle): number {
  return puzzle === "capture" ? Number.MAX_SAFE_INTEGER : 0;
}

export class Playground implements Page {
  lang: Lang = langOf(setting("lang") ?? navigator.language);
  /** Made by `start`, once it is known what they show. */
  workspaces!: Record<Puzzle, Workspace>;
  readonly notices = new Notices(this);
  readonly tab = new Tab(
    PUZZLES.find((puzzle) => puzzle === setting("puzzle")) ?? "statues",
    browserLibrary(),
    {
      ...browserSurroundings,
      readLink: () => this.#readLink(),
      first: (puzzle) => ({ puzzle, text: FIRST[puzzle], step: openingStep(puzzle), options: {} }),
      examples: (puzzle) => EXAMPLES[puzzle].map(({ text }) => text),
      onReplace: (back) => this.#offerWayBack(back),
      onMove: () => {
        this.notices.withdraw(words.REPLACED, words.PASTED_INTO);
        setSetting("puzzle", this.puzzle);
        this.refresh();
      },
    },
  );
  readonly saved = new SavedDialog(this);
  readonly #render: (playground: Playground) => void;
  #panel = setting("panel");
  #isStarted = false;
  #isStale = false;
  #wasFailing = false;

  constructor(render: (playground: Playground) => void) {
    this.#render = render;
  }

  /** Shows what the tab showed last, or what its address asks for. */
  async start(): Promise<void> {
    const { tab } = this;
    tab.library.listeners.add(() => this.#onSaving());
    await tab.restore();
    const workspace = (puzzle: Puzzle) => {
      const made = new Workspace(tab.desks[puzzle], () => this.say(words.TEXT));
      made.board.addEventListener("boardupdate", () => {
        this.notices.follow(this.board.value);
        this.refresh();
      });
      return made;
    };
    this.workspaces = { statues: workspace("statues"), capture: workspace("capture") };
    watchLife(tab);
    onLayoutChange(() => this.refresh());
    this.#followQuery();
    await tab.arrive();
    this.#isStarted = true;
    this.refresh();
  }

  #onSaving(): void {
    const { isFailing } = this.tab.library;
    if (isFailing === this.#wasFailing) return;
    this.#wasFailing = isFailing;
    if (isFailing) this.notices.show({ words: words.NOT_SAVED, kind: "problem", stays: true });
    else this.notices.withdraw(words.NOT_SAVED);
    this.refresh();
  }

  #offerWayBack(run: () => unknown): void {
    if (this.#isStarted)
      this.notices.show({ words: words.REPLACED, action: { name: words.REOPEN, run } });
  }

  get puzzle(): Puzzle {
    return this.tab.puzzle;
  }

  get workspace(): Workspace {
    return this.workspaces[this.puzzle];
  }

  get board() {
    return this.workspace.board;
  }

  get state(): BoardState {
    return this.workspace.state;
  }

  get isDark(): boolean {
    const { theme } = document.documentElement.dataset;
    return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  }

  refresh(): void {
    if (this.#isStale || !this.#isStarted) return;
    this.#isStale = true;
    queueMicrotask(() => {
      this.#isStale = false;
      this.#render(this);
    });
  }

  showPuzzle(puzzle: Puzzle): void {
    this.tab.showPuzzle(puzzle);
  }

  get panel(): Panel {
    return panelIn(currentLayout(), this.#panel);
  }

  showPanel(panel: Panel): void {
    this.#panel = panel;
    setSetting("panel", panel);
    this.refresh();
  }

  turnToBoard(): void {
    if (currentLayout() === "phone") this.showPanel("moves");
    this.board.focus({ preventScroll: true });
  }

  /** Play goes on from the end of the reader's attempt. Edit leaves it for the solution. */
  setMode(mode: "edit" | "play"): void {
    const { board } = this;
    if (mode !== board.mode && this.puzzle === "statues") {
      const hasAttempt = "solution" in this.state.options || !!board.overview?.lastStep;
      const solution = mode === "edit" && hasAttempt ? "" : undefined;
      this.setOptions({ mode, solution, trace: undefined });
      board.step = mode === "play" ? Number.MAX_SAFE_INTEGER : 0;
    }
    this.setOptions({ mode });
    board.focus({ preventScroll: true });
  }

  /** Takes `?puzzle=…&lang=…&panel=…`, with which the tutorials link here, out of the address. */
  #followQuery(): void {
    if (!location.search) return;
    const { puzzle, lang, panel } = Object.fromEntries(new URLSearchParams(location.search));
    history.replaceState(history.state, "", location.pathname + location.hash);
    if (isPuzzle(puzzle)) this.showPuzzle(puzzle);
    if (lang && langOf(lang) !== this.lang) this.switchLang();
    if (panel === "engine") this.showPanel(this.puzzle === "statues" ? "analysis" : "puzzles");
    else if (panel) this.showPanel(panelIn(currentLayout(), panel));
  }

  switchLang(): void {
    this.lang = this.lang === "en" ? "zh" : "en";
    setSetting("lang", this.lang);
    this.refresh();
  }

  switchTheme(): void {
    const theme = this.isDark ? "light" : "dark";
    document.documentElement.dataset.theme = theme;
    setSetting("theme", theme);
    this.refresh();
  }

  open(state: BoardState): void {
    this.tab.open(state);
  }

  /** Opens `text` with the options that the puzzle's board has now. An example gets no record yet. */
  openText(puzzle: Puzzle, text: string, isExample = false): void {
    const options = withoutMatch(this.workspaces[puzzle].state.options);
    this.tab.open({ puzzle, text, options, step: openingStep(puzzle) }, isExample);
  }

  async #readLink(): Promise<BoardState | null> {
    if (location.hash.length < 2) return null;
    try {
      return await fromFragment(location.hash);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.notify(words.LINK_ERRORS[error.reason], "problem");
      return null;
    }
  }

  setOptions(options: Options): void {
    this.workspace.setOptions({ ...this.state.options, ...options });
    this.refresh();
  }

  say(text: Words, ...values: (string | number)[]): string {
    return say(this.lang, text, ...values);
  }

  notify(text: Words | string, kind?: Notice["kind"], ...values: (string | number)[]): void {
    this.notices.show({ words: text, kind, values });
  }

  async copy(text: string | Promise<string>): Promise<boolean> {
    try {
      await copyText(text);
      this.notify(words.COPIED);
      return true;
    } catch {
      this.notices.show({ words: words.NOT_COPIED, kind: "problem", toCopy: await text });
      return false;
    }
  }

  download(name: string, content: Blob): void {
    const href = URL.createObjectURL(content);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
