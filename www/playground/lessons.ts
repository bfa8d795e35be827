/** The playground's side of the lesson editor, which is loaded when a lesson is first opened. */

import type { Addition, Host, LessonEditor, OnBoardChange, View } from "../lesson/editor/host.js";
import { linkTo } from "../lesson/link.js";
import type { WorkState } from "../library/kinds.js";
import type { Library } from "../library/library.js";
import { draftVisit, OpenRecord, storedVisit } from "../library/open-record.js";
import type { Work } from "../library/record.js";
import { chooseFile } from "../page/files.js";
import { baseUrl } from "../publish/address.js";
import { afterFrame } from "../shared/frame.js";
import { Job } from "../shared/job.js";
import { WordedError } from "../shared/lang.js";
import type { BoardState, Puzzle } from "../shared/link.js";
import { setSetting, setting } from "../shared/preferences.js";
import { loadGlobal } from "../shared/script.js";
import type { RunOptions } from "../shared/worker-protocol.js";
import { KeptHeadings } from "./author/kept-headings.js";
import { openFiles } from "./files.js";
import type { Playground } from "./playground.js";
import { copyLink } from "./share.js";
import * as words from "./words.js";
import type { Workspace } from "./workspace.js";

/** The editor has only line feeds, so a file's own line ends are noted for when it is saved. */
export function lessonState(markdown: string): WorkState {
  const options = markdown.includes("\r\n") ? { "line-ends": "crlf" } : {};
  return { puzzle: "lesson", text: markdown.replace(/\r\n?/g, "\n"), step: 0, options };
}

export class Lessons implements Host {
  readonly page: Playground;
  readonly loading: Job<void>;
  editor: LessonEditor | null = null;
  /** A board of the lesson, while it is on the workbench. */
  bench: {
    workspace: Workspace;
    openRecord: OpenRecord;
    label: () => string;
    record: string;
  } | null = null;
  #view: View = setting("lesson-view") === "read" ? "read" : "write";

  constructor(page: Playground) {
    this.page = page;
    this.loading = new Job(words.LOADING_LESSONS, () => page.refresh());
  }

  get openRecord(): OpenRecord {
    return this.page.tab.openRecords.lesson;
  }

  get library(): Library {
    return this.page.tab.library;
  }

  /** Whether the lesson or the choice of lessons is on screen. */
  get isShown(): boolean {
    return this.page.tab.kind === "lesson" && !this.bench;
  }

  get isChoosing(): boolean {
    return this.isShown && this.page.tab.isChoosing;
  }

  get isLessonShown(): boolean {
    return this.isShown && !this.isChoosing;
  }

  get view(): View {
    return this.openRecord.visit.state.options.view === "read" ? "read" : this.#view;
  }

  set view(view: View) {
    // A lesson that came by a link opens in Read, where it keeps its answers, until Write is chosen.
    const {
      step,
      options: { view: fromLink, ...options },
    } = this.openRecord.visit.state;
    if (view === "write") this.openRecord.look({ step, options });
    this.#view = view;
    setSetting("lesson-view", view);
    this.page.refresh();
  }

  get baseUrl(): string {
    return baseUrl();
  }

  async load(): Promise<LessonEditor> {
    const script = loadGlobal("gridplayLessonEditor", "lesson.js");
    // A lesson leads on to the workbench's editor and to Find my bug.
    const [start] = await Promise.all([script, this.page.later.load()]);
    const Editor = await start?.();
    if (Editor) this.editor ??= new Editor(this);
    if (!this.editor) throw new WordedError("no-lessons", words.NO_LESSONS, this.page.lang);
    return this.editor;
  }

  /** Settles once the lesson on screen has been drawn, or if the editor does not load. */
  async drawn(): Promise<void> {
    while (this.loading.state.is === "running") await afterFrame();
    if (!this.isChoosing) await this.editor?.draw();
  }

  show(): void {
    this.takeBack();
    this.page.tab.showPuzzle("lesson");
  }

  open(markdown: string): void {
    this.takeBack();
    this.page.tab.open(lessonState(markdown));
  }

  showChoice(): void {
    if (this.isChoosing) return;
    this.takeBack();
    this.page.tab.goOnward();
    this.page.tab.showPuzzle("lesson", true);
  }

  choose(markdown: string, view: View): void {
    this.page.tab.goOnward();
    this.#openQuietly(markdown);
    this.show();
    if (view === "read") this.#keepAnswers();
    else this.view = view;
  }

  /** Without the notice that tells where the last lesson is, for a user who does not have it in view. */
  #openQuietly(markdown: string): void {
    this.openRecord.show(draftVisit(lessonState(markdown)));
    this.page.notices.withdraw(words.LESSON_REPLACED);
  }

  chooseSaved(work: Work): void {
    this.page.tab.goOnward();
    void this.page.tab.showRecord(work);
  }

  showSaved(): void {
    this.page.showSaved();
  }

  /** Does something with the editor, and says so if that fails. */
  async #use(act: (editor: LessonEditor) => unknown): Promise<void> {
    try {
      await act(await this.load());
    } catch (error) {
      this.page.notify((error as Error).message, "problem");
    }
  }

  openTutorial(name: string): Promise<void> {
    return this.#use((editor) => editor.openTutorial(name));
  }

  /** Adds the board on screen to the lesson, or else the one that is `given`. */
  add(given?: BoardState): Promise<void> {
    const board = given ? { state: given, written: {} } : this.boardOf(this.page.puzzle);
    const isUnsolved = !given && this.page.workspace.question.isUnsolved;
    return this.#use(async (editor) => {
      if (editor.isReadingTutorial) await this.#openOwnLesson(editor);
      await editor.add(board);
      if (isUnsolved) this.#keepAnswers();
      const run = () => {
        // Back then returns to where the board came from.
        if (!this.isShown) this.page.tab.goOnward();
        this.show();
      };
      const action = { name: words.SHOW_LESSON, run };
      this.page.notices.show({ words: words.ADDED_TO_LESSON, values: [editor.title], action });
    });
  }

  /** Opens the user's newest lesson, or else a new one, and stays on the workbench. */
  async #openOwnLesson(editor: LessonEditor): Promise<void> {
    const newest = await editor.newestOwnLesson();
    const found = newest && (await this.library.find(newest.id));
    if (found) this.openRecord.show(storedVisit(found));
    else this.#openQuietly("");
  }

  /** Has the lesson open in Read, like one that came by a link. */
  #keepAnswers(): void {
    const { step, options } = this.openRecord.visit.state;
    this.openRecord.look({ step, options: { ...options, view: "read" } });
  }

  chooseFile(): void {
    chooseFile((file) => openFiles(this.page, [file]));
  }

  findBug(record: string): void {
    void this.page.errand.start(record);
  }

  copyLink(): void {
    void copyLink(this.page, linkTo(this.openRecord.visit.state.text, baseUrl()));
  }

  boardOf(puzzle: Puzzle): Addition {
    const { handout: state, board } = this.page.workspaces[puzzle];
    return { state, written: board.textOptions };
  }

  async generate(puzzle: Puzzle, options: RunOptions): Promise<BoardState> {
    const { later, lang } = this.page;
    await later.load();
    if (!later.parts) throw new WordedError("no-later", words.NO_LATER, lang);
    return later.parts.OFFERS[puzzle].generate(lang, later.parts.randomSeed(), options);
  }

  lend(state: BoardState, label: () => string, onChange: OnBoardChange): void {
    // The lesson is what is saved, so this open record keeps nothing and tells nobody.
    const idle = () => {};
    const openRecord = new OpenRecord(
      draftVisit({ ...state, options: { ...state.options, authoring: "" } }),
      { save: idle, noteResult: async () => {}, now: Date.now },
      { onChange: idle, onMove: (_record, _from, isNew) => isNew && headings.restore() },
    );
    const workspace = this.page.newWorkspace(openRecord);
    const headings = new KeptHeadings(workspace, this.page.annotator);
    workspace.board.addEventListener("boardupdate", () =>
      onChange(workspace.state, workspace.board.textOptions),
    );
    this.page.leaveHunt();
    this.bench = { workspace, openRecord, label, record: this.openRecord.visit.record };
    this.page.layers.follow();
    this.page.refresh();
    void workspace.board.ready.then(() => workspace.board.focus({ preventScroll: true }));
  }

  /** Takes the board back if the tab has left its lesson. */
  follow(): void {
    const isThere =
      this.page.tab.kind === "lesson" && this.openRecord.visit.record === this.bench?.record;
    if (this.bench && !isThere) this.takeBack();
  }

  takeBack(): void {
    this.bench?.workspace.editor.destroy();
    this.bench = null;
    this.page.refresh();
  }
}
