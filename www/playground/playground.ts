/** The playground's state: two workspaces and a lesson, one of them on screen. */

import { isLessonFragment, markdownIn } from "../lesson/link.js";
import { browserLibrary, browserSurroundings, watchLife } from "../library/browser.js";
import { type Kind, programKind, type WorkState } from "../library/kinds.js";
import { isBlank } from "../library/loss.js";
import { draftVisit, type OpenRecord } from "../library/open-record.js";
import { Tab } from "../library/tab.js";
import { SavedDialog } from "../library/view/dialog.js";
import { renderName } from "../library/view/name.js";
import { HELD_BACK, OPEN_ANYWAY } from "../library/words.js";
import { copyText } from "../page/clipboard.js";
import { fileNameOf } from "../page/files.js";
import { type Notice, Notices } from "../page/notices.js";
import type { Page } from "../page/page.js";
import { undoKey } from "../page/undo-key.js";
import { ADD_TO_LESSON, ADD_TO_NEW_LESSON, COPIED } from "../page/words.js";
import { afterFrame } from "../shared/frame.js";
import { type Lang, langOf, say, type Words } from "../shared/lang.js";
import { type BoardState, fromFragment, LinkError, type Options } from "../shared/link.js";
import { setSetting, setting } from "../shared/preferences.js";
import { isPuzzle, PUZZLES, type Puzzle } from "../shared/puzzle.js";
import { Annotator } from "./author/annotator.js";
import { Pen } from "./author/pen.js";
import { followRemarks } from "./author/remarks.js";
import { EXAMPLES, FIRST, textOf } from "./examples.js";
import { ExerciseErrand } from "./exercise-errand.js";
import { Later } from "./later.js";
import { Layers } from "./layers.js";
import { currentLayout, onLayoutChange, type Panel, panelIn } from "./layout.js";
import { Lessons, lessonState } from "./lessons.js";
import * as words from "./words.js";
import { Workspace } from "./workspace.js";

/** A game opens at its end, which the verdict is about; a Statues board at its start. */
function openingStep(puzzle: Puzzle): number {
  return puzzle === "capture" ? Number.MAX_SAFE_INTEGER : 0;
}

export class Playground implements Page {
  lang: Lang = langOf(setting("lang") ?? navigator.language);
  /** Made by `start`, once it is known what they show. */
  #workspaces!: Record<Puzzle, Workspace>;
  readonly later = new Later(this);
  readonly lessons = new Lessons(this);
  readonly errand = new ExerciseErrand(this);
  readonly notices = new Notices(this);
  readonly layers = new Layers(this);
  readonly annotator = new Annotator(this);
  readonly pen = new Pen(this);
  /** Whether a phone's move list has been given the board's room. */
  isListOpen = false;
  readonly tab = new Tab(
    PUZZLES.find((puzzle) => puzzle === setting("puzzle")) ?? "statues",
    browserLibrary(),
    {
      ...browserSurroundings,
      readLink: () => this.#readLink(),
      first: (puzzle) => ({ puzzle, text: FIRST[puzzle], step: openingStep(puzzle), options: {} }),
      examples: (puzzle) => EXAMPLES[puzzle].flatMap((it) => [textOf(it, "en"), textOf(it, "zh")]),
      onProgram: () => this.errand.isOn || this.showPanel("bugs"),
      onReplace: (back) => this.#offerWayBack(back),
      drawn: () => this.#drawn(),
      onHeldBack: (open) => this.#offerHeldBack(open),
      onMove: () => {
        this.notices.withdraw(words.REPLACED, words.LESSON_REPLACED, words.PASTED_INTO);
        setSetting("puzzle", this.tab.puzzle);
        this.refresh();
      },
    },
  );
  readonly saved = new SavedDialog(this);
  readonly #render: (playground: Playground) => void;
  #panel = setting("panel");
  /** The panel from which “Find my bug” was opened. There is none if the page opened on it. */
  #panelBeforeHunt: Panel | null = history.state?.layers ? panelIn(currentLayout(), null) : null;
  #isStarted = false;
  #isStale = false;
  #wasFailing = false;

  constructor(render: (playground: Playground) => void) {
    this.#render = render;
  }

  /** Shows what the tab showed last, or what its address asks for. */
  async start(): Promise<void> {
    const { tab, later } = this;
    // The first board's files have all arrived, so this takes none of the network's time from them.
    const loading = later.load();
    tab.library.listeners.add(() => this.#onSaving());
    await tab.restore();
    const workspace = (puzzle: Puzzle) => this.newWorkspace(tab.openRecords[puzzle]);
    this.#workspaces = { statues: workspace("statues"), capture: workspace("capture") };
    watchLife(tab, () => this.refresh());
    onLayoutChange(() => this.refresh());
    const { lesson, view, exercise } = this.#followQuery();
    await tab.arrive();
    if (lesson) await this.lessons.openTutorial(lesson);
    if (lesson || view === "write") this.lessons.view = "write";
    if (exercise) await this.errand.show(exercise);
    if (this.panel === "bugs") await loading;
    this.#isStarted = true;
    this.refresh();
    // “Find my bug” may be chosen before its screen has arrived.
    if (!later.parts) void later.arrival.then(() => this.isHuntOnTop && this.layers.follow());
    void Promise.all([this.board.ready, loading]).then(() =>
      requestAnimationFrame(() => setTimeout(() => this.annotator.prepare())),
    );
  }

  async #drawn(): Promise<void> {
    do await afterFrame();
    while (!this.#isStarted);
    await (this.lessons.isShown ? this.lessons.drawn() : this.board.ready);
    await afterFrame();
  }

  newWorkspace(openRecord: OpenRecord): Workspace {
    const workspace = new Workspace(openRecord, () => this.say(words.TEXT), this.later);
    workspace.board.addEventListener("boardupdate", () => {
      this.notices.follow(this.board.value);
      this.refresh();
    });
    workspace.board.addEventListener("offer", (event) => {
      event.preventDefault();
      const state = { puzzle: workspace.puzzle, text: event.detail.value, step: 0, options: {} };
      if (this.isLent) this.open(state);
      else this.tab.openOnward(state);
      this.turnToBoard();
    });
    this.pen.attach(workspace.board);
    followRemarks(workspace.board);
    return workspace;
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
    const [said, name] =
      this.tab.kind === "lesson"
        ? [words.LESSON_REPLACED, words.REOPEN_LESSON]
        : [words.REPLACED, words.REOPEN];
    if (this.#isStarted) this.notices.show({ words: said, action: { name, run } });
  }

  #offerHeldBack(run: (() => void) | null): void {
    if (!run) this.notices.withdraw(HELD_BACK);
    else this.notices.show({ words: HELD_BACK, action: { name: OPEN_ANYWAY, run }, stays: true });
  }

  get puzzle(): Puzzle {
    return this.lessons.bench?.workspace.puzzle ?? this.tab.puzzle;
  }

  /** A lesson's board takes the place of the user's own while it is edited. */
  get workspaces(): Record<Puzzle, Workspace> {
    const lent = this.lessons.bench?.workspace;
    return lent ? { ...this.#workspaces, [lent.puzzle]: lent } : this.#workspaces;
  }

  get workspace(): Workspace {
    return this.workspaces[this.puzzle];
  }

  get board() {
    return this.workspace.board;
  }

  get isLent(): boolean {
    return !!this.lessons.bench;
  }

  get state(): BoardState {
    return this.workspace.state;
  }

  openProgram(puzzle: Puzzle) {
    return this.tab.openRecords[programKind(puzzle)];
  }

  get kindsShown(): Kind[] {
    if (this.lessons.isChoosing) return [];
    return this.isHunting ? [this.tab.kind, programKind(this.puzzle)] : [this.tab.kind];
  }

  get fileName(): string {
    const { library, openRecord } = this.tab;
    return this.isLent ? "" : fileNameOf(library.nameOf(openRecord.visit.record));
  }

  renderProgramName() {
    return renderName(this.saved, programKind(this.puzzle), this.say(words.UNTITLED_PROGRAM));
  }

  get addToLessonName(): Words {
    return isBlank(this.lessons.openRecord.visit.state.text) ? ADD_TO_NEW_LESSON : ADD_TO_LESSON;
  }

  get handout(): BoardState {
    return this.workspace.handout;
  }

  get isDark(): boolean {
    const { theme } = document.documentElement.dataset;
    return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  }

  refresh(): void {
    if (this.#isStale || !this.#isStarted) return;
    this.#isStale = true;
    queueMicrotask(() => {
      this.lessons.follow();
      this.#isStale = false;
      this.#render(this);
    });
  }

  showPuzzle(puzzle: Puzzle): void {
    this.tab.showPuzzle(puzzle);
  }

  get panel(): Panel {
    return this.errand.isOn ? "bugs" : panelIn(currentLayout(), this.#panel);
  }

  /** Whether “Find my bug” has the screen. It would give a question's answer away. */
  get isHunting(): boolean {
    const isChosen = this.panel === "bugs" && !this.lessons.isShown;
    return isChosen && !!this.later.parts && !this.workspace.question.isUnsolved;
  }

  /** Whether the browser's Back is to close it. */
  get isHuntOnTop(): boolean {
    return this.isHunting && this.#panelBeforeHunt !== null && !this.errand.isOn;
  }

  leaveHunt(): void {
    if (this.panel === "bugs") this.showPanel(panelIn(currentLayout(), this.#panelBeforeHunt));
  }

  showPanel(panel: Panel): void {
    if (this.errand.isOn && panel === "bugs") return;
    if (this.errand.isOn) this.errand.end();
    if (this.#isStarted && this.panel !== "bugs") this.#panelBeforeHunt = this.panel;
    this.#panel = panel;
    // Moves are recorded only where the author is told what each becomes.
    if (panel !== "annotate" && this.#isStarted) {
      for (const { question } of Object.values(this.workspaces)) {
        question.isRecording = false;
        question.follow();
      }
    }
    this.isListOpen = false;
    setSetting("panel", panel);
    this.pen.take("move");
    if (this.#isStarted) this.layers.follow();
  }

  turnToBoard(): void {
    if (this.isHunting) this.later.parts?.showInHunt(this.openProgram(this.puzzle), "board");
    else if (currentLayout() === "phone") this.showPanel("moves");
    this.board.focus({ preventScroll: true });
  }

  /** Play goes on from the end of the reader's attempt. Edit leaves it for the solution. */
  setMode(mode: "edit" | "play"): void {
    const { board } = this;
    this.pen.take("move");
    if (mode !== board.mode && this.puzzle === "statues") {
      this.workspace.dropTry();
      const hasAttempt = "solution" in this.state.options || !!board.overview?.lastStep;
      const solution = mode === "edit" && hasAttempt ? "" : undefined;
      this.setOptions({ mode, solution, trace: undefined });
      board.step = mode === "play" ? Number.MAX_SAFE_INTEGER : 0;
    }
    this.setOptions({ mode });
    board.focus({ preventScroll: true });
  }

  /** Takes `?puzzle=…&lang=…&panel=…`, with which the tutorials link here, out of the address. */
  #followQuery(): Record<string, string> {
    if (!location.search) return {};
    const { puzzle, lang, panel, ...rest } = Object.fromEntries(
      new URLSearchParams(location.search),
    );
    history.replaceState(history.state, "", Object.assign(new URL(location.href), { search: "" }));
    if (isPuzzle(puzzle)) this.showPuzzle(puzzle);
    if (lang && langOf(lang) !== this.lang) this.switchLang();
    if (panel === "engine") this.showPanel(this.puzzle === "statues" ? "analysis" : "puzzles");
    else if (panel) this.showPanel(panelIn(currentLayout(), panel));
    return rest;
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

  open(state: BoardState, isExample = false): void {
    const { bench } = this.lessons;
    if (bench?.workspace.puzzle === state.puzzle) bench.openRecord.show(draftVisit(state));
    else this.tab.open(state, isExample);
  }

  addToLesson(state: BoardState): void {
    void this.lessons.add(state);
  }

  embed(state?: BoardState): void {
    this.later.open(({ openEmbedDialog }) => openEmbedDialog(this, state));
  }

  showSaved(): void {
    this.later.open(() => this.saved.open());
  }

  /** Opens `text` with its own options over the board's present ones. An example gets no record yet. */
  openText(puzzle: Puzzle, text: string, isExample = false): void {
    const options = this.workspaces[puzzle].lastingOptions;
    this.open({ puzzle, text, options, step: openingStep(puzzle) }, isExample);
    this.workspaces[puzzle].takeTextOptions();
  }

  async #readLink(): Promise<WorkState | null> {
    if (location.hash.length < 2) return null;
    // Whoever follows a link has come for its board, and not for the rules.
    this.#panel ??= currentLayout() === "phone" ? "moves" : "text";
    setSetting("panel", this.#panel);
    try {
      if (!isLessonFragment(location.hash)) return await fromFragment(location.hash);
      const state = lessonState(await markdownIn(location.hash));
      // A new entry of the history has no state. A reload keeps the view.
      return history.state ? state : { ...state, options: { ...state.options, view: "read" } };
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      const onDismiss = browserSurroundings.dropLink;
      this.notices.show({ words: words.LINK_ERRORS[error.reason], kind: "problem", onDismiss });
      return null;
    }
  }

  setOptions(options: Options): void {
    this.workspace.setOptions({ ...this.state.options, ...options });
    this.refresh();
  }

  /** Undoes or redoes, if that is what the key means. */
  takeUndoKey(event: KeyboardEvent): void {
    const command = undoKey(event);
    if (!command || this.lessons.isChoosing) return;
    const editor = this.lessons.isShown ? this.lessons.editor : this.workspace;
    editor?.[command]();
    event.preventDefault();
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
      this.notify(COPIED);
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
