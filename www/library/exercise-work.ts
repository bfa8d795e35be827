/** The reader's program for one code exercise, as saved work. Until it is edited, it has no record. */

import { keyOf } from "./keys.js";
import type { WorkState } from "./kinds.js";
import type { Library } from "./library.js";
import { draftVisit, OpenRecord, storedVisit, type Visit } from "./open-record.js";
import { DELAY_MS, type Surroundings } from "./tab.js";

interface Exercise {
  record: string;
  starter: WorkState;
  /** What its record is called at first. */
  name(): string;
}

export class ExerciseWork {
  readonly openRecord: OpenRecord;
  readonly #library: Library;
  readonly #exercise: Exercise;
  readonly #later: Surroundings["later"];
  #isDue = false;
  /** Whether the record has been given its name, here or before. */
  #isNamed = false;

  constructor(library: Library, exercise: Exercise, later: Surroundings["later"]) {
    this.#library = library;
    this.#exercise = exercise;
    this.#later = later;
    const owner = { onChange: () => this.#saveSoon(), onMove() {} };
    this.openRecord = new OpenRecord(this.#untouched(), library, owner);
  }

  #untouched(): Visit {
    const { starter, record } = this.#exercise;
    return { ...draftVisit(starter, record), isExample: true, base: keyOf(starter.text) };
  }

  #saveSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.#later(() => this.flush(), DELAY_MS);
  }

  flush(): void {
    this.#isDue = false;
    this.openRecord.flush();
    if (this.#isNamed || !this.openRecord.isOwn()) return;
    this.#isNamed = true;
    // If the store refuses, the name goes with the next save.
    this.#library.rename(this.#exercise.record, this.#exercise.name()).catch(() => {});
  }

  /** Gives the program its record, even if it is still the starter code. */
  adopt(): void {
    this.openRecord.adopt();
    this.flush();
  }

  /** Shows what has become of the record elsewhere: in Find my bug, in Saved work or in another tab. */
  async catchUp(): Promise<void> {
    const [library, { openRecord }] = [this.#library, this];
    const { visit } = openRecord;
    const { state, record } = visit;
    const found = await library.find(record);
    const isLost = !found && openRecord.isOwn() && (await library.hasLost(visit));
    // What the reader has done meanwhile is newer than anything that was read.
    if (this.#isDue || openRecord.visit.state !== state || library.isUnreadable) return;
    if (found) {
      this.#isNamed = true;
      if (visit.isDraft || found.work.current.key !== visit.base)
        openRecord.show(storedVisit(found));
      else visit.state = { ...state, options: found.state.options };
    } else if (isLost) {
      openRecord.saveAgain();
    } else if (openRecord.isOwn() && library.wasDeleted(record)) {
      this.#isNamed = false;
      openRecord.show(this.#untouched());
    }
  }
}
