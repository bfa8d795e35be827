/** A visit to Find my bug with the program of a lesson's code exercise. It is one entry of the browser's history. */

import { VISITED } from "../library/exercise-ids.js";
import { solvedBy } from "../library/kinds.js";
import type { OpenRecord } from "../library/open-record.js";
import type { Puzzle } from "../shared/puzzle.js";
import { session } from "../shared/storage.js";
import { FIRST } from "./examples.js";
import type { Playground } from "./playground.js";
import * as words from "./words.js";

export class ExerciseErrand {
  readonly #page: Playground;
  #isLeaving = false;

  constructor(page: Playground) {
    this.#page = page;
    for (const type of ["popstate", "pageshow"]) addEventListener(type, () => this.#arrive());
  }

  /** Notes where the lesson is to be scrolled to on the way back. */
  #arrive(): void {
    this.#isLeaving = false;
    if (history.state?.exercise) session.set(VISITED, history.state.exercise);
  }

  get #program(): OpenRecord {
    return this.#page.openProgram(this.#page.puzzle);
  }

  /** Whether the program on screen is the one that this entry of the history was made for. */
  get isOn(): boolean {
    return !this.#page.lessons.isShown && history.state?.exercise === this.#program.visit.record;
  }

  /** Leaves a lesson in the playground. */
  async start(record: string): Promise<void> {
    this.#page.tab.goOnward();
    await this.show(record);
  }

  /** Shows the saved program `record`. The entry before the present one must be its lesson's. */
  async show(record: string): Promise<void> {
    const page = this.#page;
    const found = await page.tab.library.find(record);
    const puzzle = found && solvedBy(found.work.kind);
    if (!found || !puzzle) return page.notify(words.NO_EXERCISE_PROGRAM, "problem");
    history.replaceState({ ...history.state, exercise: record }, "");
    this.#arrive();
    await page.tab.showRecord(found.work);
    page.later.parts?.showInHunt(this.#program, "code");
    page.refresh();
    void page.board.ready.then(() => this.#uncover(puzzle));
  }

  #uncover(puzzle: Puzzle): void {
    const page = this.#page;
    // Find my bug stays covered beside an unsolved question, which Back brings back.
    if (this.isOn && page.workspace.question.isUnsolved) page.openText(puzzle, FIRST[puzzle], true);
  }

  /** A second click must not go on past the lesson. */
  goBack(): void {
    if (!this.#isLeaving) history.back();
    this.#isLeaving = true;
  }

  /** Stays in the playground, with no way back but the browser's. */
  end(): void {
    history.replaceState({ ...history.state, exercise: undefined }, "");
  }
}
