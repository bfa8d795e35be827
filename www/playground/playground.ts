/** The playground's state: two workspaces, one of them on screen. */

import { type Lang, langOf, say, type Words } from "../shared/lang.js";
import {
  type BoardState,
  fromFragment,
  LinkError,
  type Options,
  type Puzzle,
} from "../shared/link.js";
import { Autosave, forgetLink } from "./autosave.js";
import { FIRST } from "./examples.js";
import type { Opener } from "./files.js";
import { Notices } from "./notices.js";
import { Draft, setSetting, setting } from "./storage.js";
import * as words from "./words.js";
import { Workspace, withoutMatch } from "./workspace.js";

export const PUZZLES = ["statues", "capture"] as const;

export type Panel = "engine" | "bugs" | "saved";

/** A game opens at its end, which the verdict is about; a Statues board at its start. */
function openingStep(puzzle: Puzzle): number {
  return puzzle === "capture" ? Number.MAX_SAFE_INTEGER : 0;
}

export class Playground implements Opener {
  puzzle: Puzzle = setting("puzzle") === "capture" ? "capture" : "statues";
  lang: Lang = langOf(setting("lang") ?? navigator.language);
  panel: Panel = "engine";
  readonly notices = new Notices(this);
  readonly desks = { statues: this.#desk("statues"), capture: this.#desk("capture") };
  readonly #render: (playground: Playground) => void;
  #isStale = false;
  #hasWarnedOfStorage = false;

  constructor(render: (playground: Playground) => void) {
    this.#render = render;
  }

  #desk(puzzle: Puzzle) {
    const draft = new Draft(puzzle);
    const first = { puzzle, text: FIRST[puzzle], step: openingStep(puzzle), options: {} };
    const workspace = new Workspace(draft.restore() ?? first, () => this.say(words.TEXT));
    let autosave: Autosave | undefined;
    const start = () => {
      autosave ??= new Autosave(workspace, draft, () => this.#warnOfStorage());
      return autosave;
    };
    workspace.board.addEventListener("boardupdate", () => {
      workspace.annotate();
      start().schedule();
      this.refresh();
    });
    return {
      workspace,
      /** It starts from the state that the board settles on, whose step is clamped. */
      get autosave() {
        return start();
      },
    };
  }

  #warnOfStorage(): void {
    if (!this.#hasWarnedOfStorage) this.notify(this.say(words.NOT_SAVED), "problem");
    this.#hasWarnedOfStorage = true;
  }

  get workspace(): Workspace {
    return this.desks[this.puzzle].workspace;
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
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => {
      this.#isStale = false;
      this.#render(this);
    });
  }

  showPuzzle(puzzle: Puzzle): void {
    if (puzzle !== this.puzzle) forgetLink();
    this.puzzle = puzzle;
    setSetting("puzzle", puzzle);
    this.refresh();
  }

  showPanel(panel: Panel): void {
    this.desks[this.puzzle].autosave.flush();
    this.panel = panel;
    this.refresh();
  }

  /** Shows a panel, and brings it into view. */
  revealPanel(panel: Panel): void {
    this.showPanel(panel);
    requestAnimationFrame(() => document.querySelector(".panels")?.scrollIntoView());
  }

  /** Takes `?puzzle=…&lang=…&panel=…`, with which the tutorials link here, out of the address. */
  followQuery(): void {
    if (!location.search) return;
    const { puzzle, lang, panel } = Object.fromEntries(new URLSearchParams(location.search));
    history.replaceState(null, "", location.pathname + location.hash);
    if (puzzle === "statues" || puzzle === "capture") this.showPuzzle(puzzle);
    if (lang && langOf(lang) !== this.lang) this.switchLang();
    if (panel === "bugs" || panel === "engine") {
      void this.board.ready.then(() => this.revealPanel(panel));
    }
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
    this.showPuzzle(state.puzzle);
    this.desks[state.puzzle].autosave.open(state, false);
  }

  openText(puzzle: Puzzle, text: string): void {
    const options = withoutMatch(this.desks[puzzle].workspace.state.options);
    this.open({ puzzle, text, options, step: openingStep(puzzle) });
  }

  undo(): void {
    this.workspace.editor.undo();
  }

  /** Opens the link in the address bar, if there is one. */
  async openLink(): Promise<void> {
    if (location.hash.length < 2) return;
    try {
      const state = await fromFragment(location.hash);
      this.puzzle = state.puzzle;
      this.desks[state.puzzle].autosave.open(state, true);
      this.refresh();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.notify(this.say(words.LINK_ERRORS[error.reason]), "problem");
    }
  }

  setOptions(options: Options): void {
    this.workspace.setOptions({ ...this.state.options, ...options });
    this.refresh();
  }

  say(text: Words, ...values: (string | number)[]): string {
    return say(this.lang, text, ...values);
  }

  notify(text: string, kind: "done" | "problem" = "done"): void {
    this.notices.add({ text, kind });
  }

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.notify(this.say(words.COPIED));
    } catch {
      this.notices.add({ text: this.say(words.NOT_COPIED), kind: "problem", toCopy: text });
    }
  }

  download(name: string, content: Blob): void {
    const href = URL.createObjectURL(content);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
