/** The lesson editor: the Markdown, the lesson that it makes, and what can be done with them. */

import type { Diagnostic } from "@codemirror/lint";
import type { Transaction } from "@codemirror/state";
import { html, nothing, render } from "lit";
import type { Work as SavedWork } from "../../library/record.js";
import { titleOf } from "../../library/view/excerpt.js";
import type { Editor } from "../../page/editor.js";
import { icon } from "../../page/icons.js";
import { GOAL } from "../../page/words.js";
import type { TextOptions } from "../../publish/block.js";
import { afterFrame } from "../../shared/frame.js";
import { Job, type Work } from "../../shared/job.js";
import type { Language } from "../../shared/program-language.js";
import type { Puzzle } from "../../shared/puzzle.js";
import { TUTORIALS } from "../../tutorials/texts.js";
import { type Figure, questionOf, rowOf } from "../figures.js";
import { setFormulas } from "../formulas.js";
import { Printer } from "../printer.js";
import { Reader } from "../reader.js";
import { UNTITLED } from "../words.js";
import { asExercise, Boards } from "./boards.js";
import { Choice, ownLessons } from "./choice.js";
import { boardFaults, challengeFaults, exerciseFaults, linkFaults } from "./faults.js";
import type { Addition, Host, View } from "./host.js";
import { renderOptions } from "./options.js";
import { showIn } from "./preview.js";
import { followScroll, keepPlace, reveal, takeKeptPlace } from "./scrolling.js";
import { sourcePane } from "./source.js";
import { exerciseBlock, LEFT_TO_DO } from "./starters.js";
import { renderEditor } from "./view.js";
import * as words from "./words.js";

/** The lesson is redrawn after this long, or after three times what that last took. */
const DELAY_MS = 40;

const BY_HAND = ["input", "delete", "select", "move", "undo", "redo"];

export class LessonEditor {
  readonly element = Object.assign(document.createElement("div"), { className: "studio" });
  readonly host: Host;
  readonly source: Editor;
  /** The lesson and its bar. */
  readonly sheet = Object.assign(document.createElement("div"), { className: "sheet" });
  readonly reader: Reader;
  readonly printer: Printer;
  readonly job: Job<void>;
  readonly #boards: Boards;
  readonly #choice: Choice;
  /** The Markdown that the lesson was last drawn from. */
  #drawn: string | null = null;
  /** The Markdown whose links and challenges were checked last, and their faults. */
  #checked: { text: string; faults: Diagnostic[] } | null = null;
  #queue = Promise.resolve();
  #timer = 0;
  #delay = DELAY_MS;
  /** Whether the author has put the cursor anywhere in this lesson. */
  #hasCursor = false;
  #record: string;
  #followsCursor = false;
  #wasShown = false;

  constructor(host: Host) {
    this.host = host;
    this.#record = host.openRecord.visit.record;
    this.job = new Job(words.WORKING, () => host.page.refresh());
    const label = () => host.page.say(words.MARKDOWN);
    this.source = sourcePane(host.openRecord, label, (change) => this.#onChange(change));
    this.#boards = new Boards(host, this.source);
    this.#choice = new Choice(host);
    const article = Object.assign(document.createElement("article"), { className: "lesson" });
    this.sheet.append(article);
    this.reader = new Reader(article, {
      library: host.library,
      findBug: (record) => host.findBug(record),
    });
    this.printer = new Printer(this.reader, () => host.isLessonShown);
    // The boards of a program's report are given new marks by each render, and must not ask for another.
    const onUpdate = ({ target }: Event) =>
      (target as Element).closest(".report") || host.page.refresh();
    article.addEventListener("boardupdate", onUpdate, { capture: true });
    const { view } = this.source;
    view.scrollDOM.addEventListener(
      "scroll",
      () => host.isLessonShown && followScroll(view, this.#pane),
    );
    addEventListener("pagehide", () => keepPlace(this.#pane, this.#record));
  }

  /** The first heading, or a stand-in. */
  get title(): string {
    return titleOf(this.source.text) || this.host.page.say(UNTITLED);
  }

  get #pane(): HTMLElement {
    return this.sheet.parentElement ?? this.sheet;
  }

  get #cursor() {
    const { doc, selection } = this.source.view.state;
    const { head } = selection.main;
    return { head, line: doc.lineAt(head).number };
  }

  #onChange(transaction: Transaction): void {
    const { record } = this.host.openRecord.visit;
    const hasMoved = record !== this.#record;
    if (hasMoved) {
      this.#record = record;
      this.#hasCursor = false;
      this.job.forget();
      this.reader.pictures.forget();
      this.reader.article.replaceChildren();
      this.#drawn = null;
      this.host.page.refresh();
    }
    const isByHand = BY_HAND.some((event) => transaction.isUserEvent(event));
    this.#hasCursor ||= isByHand && !hasMoved;
    if (transaction.docChanged) this.host.page.refresh();
    if (!hasMoved && (transaction.docChanged || isByHand)) this.#drawSoon(isByHand);
  }

  /** A change from a board's menu or another tab leaves the lesson scrolled as it is. */
  #drawSoon(followsCursor: boolean): void {
    this.#followsCursor ||= followsCursor;
    this.#timer ||= window.setTimeout(() => {
      const follows = this.#followsCursor;
      [this.#timer, this.#followsCursor] = [0, false];
      if (!this.host.isLessonShown) return;
      if (follows) this.#showCursor();
      else void this.draw();
    }, this.#delay);
  }

  /** Brings the lesson up to date. It settles once the boards and formulas are too. */
  async draw(): Promise<void> {
    const { text } = this.source;
    if (text !== this.#drawn) {
      const began = performance.now();
      showIn(this.reader.article, text);
      this.reader.read();
      this.#drawn = text;
      this.#delay = Math.max(DELAY_MS, 3 * (performance.now() - began));
      this.host.page.refresh();
    }
    if (!(await setFormulas(this.reader.article)))
      this.host.page.notify(words.NO_FORMULAS, "problem");
    await this.reader.ready();
  }

  /** Shows the block that the cursor is in; in a board, the move too, unless that gives an answer away. */
  #showCursor(): void {
    const drawing = this.draw();
    const { line } = this.#cursor;
    const figure = this.reader.figures.findLast((it) => it.line < line);
    const lines = figure?.text.split("\n") ?? [];
    if (figure && line - figure.line < lines.length && !questionOf(figure)) {
      const offset = lines.slice(0, line - figure.line).join("\n").length;
      Object.assign(figure.board, figure.board.placeAt(offset));
    }
    // The author sees what they type in a fold. An empty line may be below the fold.
    const unfolds =
      this.host.view === "write" && this.source.view.state.doc.line(line).text.trim() !== "";
    void drawing.then(() => reveal(this.#pane, line, unfolds));
  }

  render(): void {
    const { isLessonShown: isShown, isChoosing } = this.host;
    const isBack = isShown && !this.#wasShown;
    // The choice takes the place of the lesson's pane, and its scroll goes with it.
    if (isChoosing && this.#wasShown) keepPlace(this.#pane, this.#record);
    this.#wasShown = isShown;
    this.element.hidden = !isShown && !isChoosing;
    if (isChoosing) render(this.#choice.render(), this.element);
    if (!isShown) return;
    render(renderEditor(this), this.element);
    if (isBack && this.#hasCursor) {
      this.source.view.dispatch({ scrollIntoView: true });
      // The Markdown scrolls in one frame, and the lesson follows it in the next. This must come after.
      void Promise.all([this.draw(), afterFrame().then(afterFrame)]).then(() =>
        reveal(this.#pane, this.#cursor.line),
      );
    } else if (isBack || this.#drawn === null) {
      const top = takeKeptPlace(this.#record);
      void this.draw().then(
        () => top > 0 && this.host.view === "read" && this.#pane.scroll({ top }),
      );
    }
    if (isBack) void this.draw().then(() => this.reader.resume());
    for (const [index, figure] of this.reader.figures.entries()) {
      // The workbench would show a reader the answer.
      const isEditable = this.host.view === "write" || this.reader.isPlain(figure);
      render(isEditable ? this.#renderEdit(figure, index + 1) : nothing, rowOf(figure, "edit"));
    }
    this.reader.refresh();
    if (this.#drawn !== this.source.text) return;
    void this.#check();
    const checked = this.#checked?.text === this.#drawn ? this.#checked.faults : [];
    const { doc } = this.source.view.state;
    this.source.annotate(
      [...boardFaults(doc, this.reader.figures), ...exerciseFaults(doc, this.reader), ...checked],
      null,
    );
  }

  #renderEdit(figure: Figure, number: number) {
    const { page } = this.host;
    const label = page.say(words.EDIT_BOARD, number);
    const edit = () =>
      this.attempt(async () => {
        this.#hasCursor = true;
        const { from } = this.source.view.state.doc.line(figure.line);
        this.source.view.dispatch({ selection: { anchor: from } });
        await this.#boards.edit(figure, () => this.title);
      });
    return html`<button class="bare" aria-label=${label} title=${label} @click=${edit}>
      ${icon("pencil")}<span>${page.say(words.EDIT)}</span></button>${renderOptions(this, figure, number)}`;
  }

  /** Looks for the faults that take more than a board's own reading, unless the lesson is only being read. */
  async #check(): Promise<void> {
    const { text, view } = this.source;
    if (this.host.view === "read" || this.#checked?.text === text || this.#drawn !== text) return;
    const checked = { text, faults: [] as Diagnostic[] };
    this.#checked = checked;
    const { doc } = view.state;
    await this.reader.ready();
    if (this.#drawn !== text) return;
    checked.faults = linkFaults(doc, this.reader);
    this.host.page.refresh();
    checked.faults.push(...(await challengeFaults(doc, this.reader.figures)));
    this.host.page.refresh();
  }

  /** An offset in the block after which a new one goes. */
  get #place(): number {
    return this.#hasCursor ? this.#cursor.head : this.source.text.length;
  }

  /** Adds a board after the block that was edited last, or else at the end. */
  async add(board: Addition): Promise<void> {
    await this.#boards.add(board, () => this.#place);
    this.#hasCursor = true;
    this.#drawSoon(true);
  }

  /** Adds a program to write, where a board would go. */
  async addExercise(puzzle: Puzzle, language: Language): Promise<void> {
    const block = exerciseBlock(puzzle, language, this.host.page.say(LEFT_TO_DO[puzzle]));
    await this.#boards.insert(
      async () => block,
      () => this.#place,
    );
    this.#hasCursor = true;
    this.#drawSoon(true);
  }

  setOptions(figure: Figure, changes: TextOptions): void {
    this.attempt(() => this.#boards.setOptions(figure, changes));
  }

  addGenerated(puzzle: Puzzle): void {
    this.work(async ({ signal, report }) => {
      const state = await this.host.generate(puzzle, { signal, onProgress: report });
      signal.throwIfAborted();
      // A game to win is a challenge already.
      const prompt = this.host.page.say(GOAL);
      const asked = puzzle === "statues" ? await asExercise(state, prompt) : state;
      await this.add({ state: asked, written: state.options });
    });
  }

  /** Does something that takes a while, after any other such thing, and shows how it goes. */
  work(work: Work<void>): void {
    const record = this.#record;
    this.#queue = this.#queue.then(() =>
      record === this.#record ? this.job.start(work) : undefined,
    );
  }

  /** Does something quick, without waiting for `work` that is under way, and says so if it fails. */
  attempt(act: () => Promise<void>): void {
    act().catch(({ message }) => this.host.page.notify(message, "problem"));
  }

  setView(view: View): void {
    this.host.view = view;
    if (view === "read" && this.#hasCursor) queueMicrotask(() => this.#showCursor());
  }

  openTutorial(name: string): void {
    if (Object.hasOwn(TUTORIALS, name)) this.host.open(TUTORIALS[name] ?? "");
  }

  /** Whether the lesson is a tutorial that the user has opened only to read. */
  get isReadingTutorial(): boolean {
    return this.host.view === "read" && Object.values(TUTORIALS).includes(this.source.text);
  }

  async newestOwnLesson(): Promise<SavedWork | undefined> {
    return (await ownLessons(this.host.library))[0];
  }

  undo(): void {
    this.source.undo();
  }

  redo(): void {
    this.source.redo();
  }
}
