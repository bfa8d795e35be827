/** What saved work needs of a browser's storage. */

import type { Delta } from "./delta.js";
import { isExerciseId } from "./exercise-ids.js";
import type { Kind } from "./kinds.js";
import { type Foreign, isWork, type Work } from "./record.js";

/** A record's current text is stored whole. An earlier one may be a delta. */
export type Stored = string | Delta;

/** The stored data, as one transaction sees it. Writing `undefined` removes. */
export interface Tables {
  record(id: string): Promise<Work | Foreign | undefined>;
  records(): Promise<(Work | Foreign)[]>;
  /** The program of a code exercise belongs to its lesson, and does not count. */
  newest(kind: Kind): Promise<Work | undefined>;
  setRecord(id: string, record: Work | Foreign | undefined): Promise<unknown>;
  text(id: string, key: string): Promise<Stored | undefined>;
  /** The ids of the records that have a version with this key. */
  holders(key: string): Promise<string[]>;
  setText(id: string, key: string, text: Stored | undefined): Promise<unknown>;
  /** For each version 1 record, the key of the text that was last taken from it. */
  taken(): Promise<Record<string, string> | undefined>;
  setTaken(taken: Record<string, string>): Promise<unknown>;
}

export interface Store {
  /** Runs `work`, which may await nothing but the tables. All its writes are made, or none. */
  transact<T>(mode: "readonly" | "readwrite", work: (tables: Tables) => Promise<T>): Promise<T>;
  /** Aborts what is running, so that a frozen page holds no other up. */
  release(): void;
  /** Called when the browser has taken the store away, as it does to clear it. */
  onLost?: () => void;
}

/** Tables in memory, over others that they leave as they are. */
export class Overlay implements Tables {
  protected readonly changedRecords = new Map<string, Work | Foreign | undefined>();
  protected readonly changedTexts = new Map<string, Map<string, Stored | undefined>>();
  protected changedTaken: Record<string, string> | undefined;
  readonly #under: Tables | undefined;

  constructor(under?: Tables) {
    this.#under = under;
  }

  async record(id: string) {
    return this.changedRecords.has(id) ? this.changedRecords.get(id) : this.#under?.record(id);
  }

  async records() {
    const under = (await this.#under?.records()) ?? [];
    const changed = [...this.changedRecords.values()].filter((record) => !!record);
    return [...under.filter(({ id }) => !this.changedRecords.has(id)), ...changed];
  }

  async newest(kind: Kind) {
    return newestFirst(await this.records()).find(
      (work) => work.kind === kind && !isExerciseId(work.id),
    );
  }

  async setRecord(id: string, record: Work | Foreign | undefined) {
    this.changedRecords.set(id, record);
  }

  async text(id: string, key: string) {
    const changed = this.changedTexts.get(key);
    return changed?.has(id) ? changed.get(id) : this.#under?.text(id, key);
  }

  async holders(key: string) {
    const ids = new Set(await this.#under?.holders(key));
    for (const [id, text] of this.changedTexts.get(key) ?? []) {
      ids[text === undefined ? "delete" : "add"](id);
    }
    return [...ids];
  }

  async setText(id: string, key: string, text: Stored | undefined) {
    this.changedTexts.set(key, (this.changedTexts.get(key) ?? new Map()).set(id, text));
  }

  async taken() {
    return this.changedTaken ?? this.#under?.taken();
  }

  async setTaken(taken: Record<string, string>) {
    this.changedTaken = taken;
  }
}

export function newestFirst(records: (Work | Foreign)[]): Work[] {
  return records.filter(isWork).sort((a, b) => b.current.savedAt - a.current.savedAt);
}
