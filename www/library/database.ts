/** The store, in IndexedDB. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { isExerciseId } from "./exercise-ids.js";
import type { Foreign, Work } from "./record.js";
import type { Store, Stored, Tables } from "./store.js";

/** Some browsers never answer a request to open, and the page cannot start until one is made. */
const OPENING_MS = 8000;
/** Version 1 had only whole texts. A page of that release cannot open this one, and so cannot harm it. */
const VERSION = 2;
const NAMES = ["records", "texts", "notes"] as const;

interface Schema extends DBSchema {
  records: { key: string; value: Work | Foreign; indexes: { date: [string, number] } };
  texts: { key: [key: string, id: string]; value: Stored };
  notes: { key: "taken"; value: Record<string, string> };
}

type Transaction = IDBPTransaction<Schema, typeof NAMES, "readwrite">;

/** All pairs that begin with `first`. An array sorts after any number or string. */
const startingWith = (first: string) => IDBKeyRange.bound([first], [first, []]);

function tablesOf(transaction: Transaction): Tables {
  const records = transaction.objectStore("records");
  const texts = transaction.objectStore("texts");
  const notes = transaction.objectStore("notes");
  return {
    record: (id) => records.get(id),
    records: () => records.getAll(),
    async newest(kind) {
      let cursor = await records.index("date").openCursor(startingWith(kind), "prev");
      while (cursor && isExerciseId(cursor.value.id)) cursor = await cursor.continue();
      return cursor?.value as Work | undefined;
    },
    setRecord: async (id, record) => (record ? records.put(record) : records.delete(id)),
    text: (id, key) => texts.get([key, id]),
    holders: async (key) => (await texts.getAllKeys(startingWith(key))).map(([, id]) => id),
    setText: async (id, key, text) =>
      text === undefined ? texts.delete([key, id]) : texts.put(text, [key, id]),
    taken: () => notes.get("taken"),
    setTaken: async (taken) => notes.put(taken, "taken"),
  };
}

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended by itself.
  }
}

export class Database implements Store {
  onLost?: () => void;
  #connection: Promise<IDBPDatabase<Schema>> | null = null;
  readonly #running = new Set<Transaction>();

  async #open(): Promise<IDBPDatabase<Schema>> {
    const opening = openDB<Schema>("gridplay", VERSION, {
      upgrade(database, oldVersion) {
        if (oldVersion > 0) return;
        const records = database.createObjectStore("records", { keyPath: "id" });
        records.createIndex("date", ["kind", "current.savedAt"]);
        database.createObjectStore("texts");
        database.createObjectStore("notes");
      },
      blocking: (_, newVersion) => {
        this.#close();
        if (newVersion === null) this.onLost?.();
      },
      terminated: () => {
        this.#close();
        this.onLost?.();
      },
    });
    return new Promise((resolve, reject) => {
      opening.then(resolve, reject);
      setTimeout(() => reject(new Error("IndexedDB did not open")), OPENING_MS);
    });
  }

  #close(): void {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = null;
  }

  /** A browser may drop a connection at any time, so a failed one is not used again. */
  async #begin(mode: IDBTransactionMode): Promise<Transaction> {
    try {
      this.#connection ??= this.#open();
      return (await this.#connection).transaction(NAMES, mode as "readwrite");
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  async transact<T>(mode: IDBTransactionMode, work: (tables: Tables) => Promise<T>): Promise<T> {
    const transaction = await this.#begin(mode);
    this.#running.add(transaction);
    try {
      return (await Promise.all([work(tablesOf(transaction)), transaction.done]))[0];
    } catch (error) {
      abort(transaction);
      throw error;
    } finally {
      this.#running.delete(transaction);
    }
  }

  release(): void {
    this.#running.forEach(abort);
    this.#close();
  }
}
