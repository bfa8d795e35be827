/** All saved work, as one page sees it: what is stored, and what is still waiting to be. */

import type { Area } from "../shared/storage.js";
import { isExerciseId, SOLVED } from "./exercise-ids.js";
import { keyOf, randomId } from "./keys.js";
import type { Kind, WorkState } from "./kinds.js";
import type { Visit } from "./open-record.js";
import { Openings } from "./openings.js";
import {
  addRecord,
  applySave,
  noteResult,
  type Outcome,
  replace,
  textOf,
  wholeOf,
  workIn,
} from "./operations.js";
import { Outbox } from "./outbox.js";
import { type Foreign, isWork, type Save, stateOf, type Whole, type Work } from "./record.js";
import { newestFirst, Overlay, type Store, type Tables } from "./store.js";
import { readVersion1, takeVersion1, VERSION_1 } from "./version1.js";

/** Set to something new after each write, so that other tabs get a `storage` event. */
export const CHANGED = "gridplay.changed";
/** The records that were deleted last, for tabs that still show them. */
const DELETED = "gridplay.deleted";
const MAX_DELETED = 200;

/** A record, and the puzzle that it holds now. */
export interface Found {
  work: Work;
  state: WorkState;
}

export class Library {
  /** Whether something could not be stored, and still has not been. */
  isFailing = false;
  /** Whether the last read had to do without the store. */
  isUnreadable = false;
  readonly listeners = new Set<() => void>();
  /** Each hands over the unsaved edits of an editor that the tab does not hold, such as an exercise's. */
  readonly flushers = new Set<() => void>();
  readonly now: () => number;
  readonly openings: Openings;
  readonly #store: Store;
  readonly #local: Area;
  readonly #outbox: Outbox;
  /** Version 1 records that the store may not have taken yet. */
  #old: Save[] = [];
  /** The names of the records that have been read, by id. */
  readonly #names = new Map<string, string>();
  #writing = Promise.resolve();
  #isPaused = false;

  constructor(store: Store, local: Area, now: () => number) {
    this.#store = store;
    this.#local = local;
    this.now = now;
    this.openings = new Openings(local);
    this.#outbox = new Outbox(local);
  }

  get hasPending(): boolean {
    return this.#outbox.saves.length > 0;
  }

  save(save: Save): void {
    this.#outbox.add({ ...save, name: this.nameOf(save.record) });
    void this.write();
  }

  /** The record's name when it was last read or renamed here. */
  nameOf(id: string): string {
    return this.#names.get(id) ?? "";
  }

  /** `listener` is called when the browser has cleared its storage. */
  onCleared(listener: () => void): void {
    this.#store.onLost = listener;
  }

  /** Tries to store all that is waiting. */
  write(): Promise<void> {
    this.#writing = this.#writing.then(() => this.#writeAll());
    return this.#writing;
  }

  async #writeAll(): Promise<void> {
    const [old, wasFailing] = [this.#old, this.isFailing];
    if (this.#isPaused || (old.length === 0 && !this.hasPending && !wasFailing)) return;
    const attempt = (work: (tables: Tables) => Promise<void>) =>
      this.#store.transact("readwrite", work).then(
        () => true,
        () => false,
      );
    if (old.length > 0 && (await attempt((tables) => takeVersion1(tables, old, this.now())))) {
      if (this.#old === old) this.#old = [];
    }
    // A text too large for the room that is left holds up only the saves of its own record.
    const stuck = new Set<string>();
    while (!this.#isPaused) {
      const save = this.#outbox.saves.find(({ record }) => !stuck.has(record));
      if (!save) break;
      const isStored = await attempt((tables) => applySave(tables, save, this.now()));
      if (isStored || save.type === "looked") this.#outbox.remove((it) => it === save);
      else stuck.add(save.record);
    }
    if (this.#isPaused) return;
    this.isFailing = stuck.size > 0;
    this.#announce();
  }

  #announce(): void {
    this.#local.set(CHANGED, randomId());
    for (const listener of this.listeners) listener();
  }

  /** Takes in what closed pages, and tabs of version 1, have left in `localStorage`. */
  collect(): Promise<void> {
    this.#isPaused = false;
    this.#old = readVersion1(this.#local);
    this.#outbox.collect();
    return this.write();
  }

  /** Puts what is waiting where it outlives the page, and says whether there was room. */
  stash(): boolean {
    return this.#outbox.stash();
  }

  /** Leaves the store alone until the next `collect`. */
  pause(): void {
    this.#isPaused = true;
    this.#store.release();
  }

  /** Reads as if all that is waiting were stored, so unsaved work is listed and exported too. */
  async #read<T>(work: (tables: Tables) => Promise<T>): Promise<T> {
    await this.#writing;
    const readOver = async (stored?: Tables) => {
      if (stored && this.#old.length === 0 && !this.hasPending) return work(stored);
      const tables = new Overlay(stored);
      await takeVersion1(tables, this.#old, this.now());
      for (const save of this.#outbox.saves) await applySave(tables, save, this.now());
      return work(tables);
    };
    try {
      const result = await this.#store.transact("readonly", readOver);
      this.isUnreadable = false;
      return result;
    } catch {
      this.isUnreadable = true;
      return readOver();
    }
  }

  /** Rejects if the store refuses. */
  async #change<T>(work: (tables: Tables) => Promise<T>): Promise<T> {
    await this.#writing;
    const result = await this.#store.transact("readwrite", work);
    this.#announce();
    // There may be room now.
    void this.write();
    return result;
  }

  /** Newest first. */
  list(): Promise<Work[]> {
    return this.#read(async (tables) => newestFirst(await tables.records()));
  }

  async #found(tables: Tables, work: Work | undefined): Promise<Found | undefined> {
    const text = work && (await textOf(tables, work, work.current.key));
    if (!work || text === undefined) return undefined;
    this.#names.set(work.id, work.name);
    return { work, state: stateOf(work, work.current, text) };
  }

  find(id: string): Promise<Found | undefined> {
    return this.#read(async (tables) => this.#found(tables, await workIn(tables, id)));
  }

  newest(kind: Kind): Promise<Found | undefined> {
    return this.#read(async (tables) => this.#found(tables, await tables.newest(kind)));
  }

  /** The text with this key, from whichever record has it. */
  text(key: string): Promise<string | undefined> {
    return this.#read(async (tables) => {
      const [id] = await tables.holders(key);
      const work = id === undefined ? undefined : await workIn(tables, id);
      return work && textOf(tables, work, key);
    });
  }

  /** Whether a text that was stored has vanished, though no later one replaced it and nobody deleted it. */
  async hasLost({ record, base, isDraft, savedAt = 0 }: Visit): Promise<boolean> {
    const isLost = await this.#read(async (tables) => {
      const [work, holders] = [await workIn(tables, record), await tables.holders(base ?? "")];
      // A draft needs no record of its own while another has its text.
      if (isDraft ? holders.length > 0 : holders.includes(record)) return false;
      return !work || work.current.savedAt < savedAt;
    });
    return isLost && !this.isUnreadable && !this.wasDeleted(record);
  }

  currentTexts(works: Work[]): Promise<(string | undefined)[]> {
    return this.#read((tables) =>
      Promise.all(works.map((work) => textOf(tables, work, work.current.key))),
    );
  }

  #whole(id: string): Promise<Whole | undefined> {
    return this.#read(async (tables) => {
      const work = await workIn(tables, id);
      return work && wholeOf(tables, work);
    });
  }

  /** Every record of every kind, with its texts. */
  everything(): Promise<(Whole | Foreign)[]> {
    return this.#read(async (tables) => {
      const records = await tables.records();
      return Promise.all(records.map((it) => (isWork(it) ? wholeOf(tables, it) : it)));
    });
  }

  /** Adds all of `records` or none, and says what became of each. */
  add(records: (Whole | Foreign)[]): Promise<Outcome[]> {
    const added = new Set(records.map((it) => keyOf("work" in it ? it.work.id : it.id)));
    this.#deleted = this.#deleted.filter((key) => !added.has(key));
    return this.#change(async (tables) => {
      const outcomes: Outcome[] = [];
      for (const record of records) outcomes.push(await addRecord(tables, record));
      return outcomes;
    });
  }

  #edit(id: string, edit: (work: Work) => Work | undefined): Promise<void> {
    return this.#change(async (tables) => {
      const work = await workIn(tables, id);
      if (work) await replace(tables, id, [work, edit(work)]);
    });
  }

  rename(id: string, name: string): Promise<void> {
    this.#names.set(id, name);
    return this.#edit(id, (work) => ({ ...work, name }));
  }

  /**
   * Notes the outcome of a test of the program `text`. A pass solves the code exercise that has that
   * text, wherever it was tested. If the store refuses, it goes unnoted.
   */
  noteResult(kind: Kind, text: string, result: string): Promise<void> {
    return this.#change(async (tables) => {
      const ids = await noteResult(tables, kind, keyOf(text), result);
      if (result !== "passed") return;
      for (const id of ids.filter(isExerciseId)) this.#local.set(SOLVED + id, "1");
    }).catch(() => {});
  }

  /** Makes a record of the current version of another. */
  async duplicate(id: string, name: string): Promise<void> {
    const original = await this.find(id);
    if (!original) return;
    const current = { ...original.work.current, savedAt: this.now(), isKept: true };
    const work = { ...original.work, id: randomId(), name, current, history: [] };
    await this.add([{ work, texts: new Map([[current.key, original.state.text]]) }]);
  }

  /** Deletes a record, and gives a way to undo that. */
  async remove(id: string): Promise<() => Promise<unknown>> {
    await this.collect();
    const whole = await this.#whole(id);
    if (!this.isUnreadable) await this.#edit(id, () => undefined);
    this.#outbox.remove(({ record }) => record === id);
    this.#old = this.#old.filter(({ record }) => record !== id);
    this.#local.set(VERSION_1 + id, null);
    this.#deleted = [keyOf(id), ...this.#deleted];
    await this.write();
    this.#announce();
    return () => this.add(whole ? [whole] : []);
  }

  /** Whether the user has deleted this record, as far as is remembered. */
  wasDeleted(id: string): boolean {
    return this.#deleted.includes(keyOf(id));
  }

  get #deleted(): string[] {
    return this.#local.get(DELETED)?.split(" ") ?? [];
  }

  set #deleted(keys: string[]) {
    this.#local.set(DELETED, keys.slice(0, MAX_DELETED).join(" ") || null);
  }

  /** Deletes an earlier version, and gives a way to undo that. */
  async removeVersion(id: string, key: string): Promise<() => Promise<unknown>> {
    const whole = await this.#whole(id);
    await this.#edit(id, (work) => ({
      ...work,
      history: work.history.filter((version) => version.key !== key),
    }));
    return () => this.add(whole ? [whole] : []);
  }
}
