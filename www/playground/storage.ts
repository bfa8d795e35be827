/** Saved work and settings in the browser's storage, which may be full or blocked. */

import { type BoardState, type Puzzle, toState } from "../shared/link.js";

const VERSION = 1;
const WORK = "gridplay.work.";

type Area = "localStorage" | "sessionStorage";

function read(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Sets or removes `key`, and says whether that worked. */
function write(area: Area, key: string, value: string | null): boolean {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

type Setting = "lang" | "theme" | "puzzle";

/** This tab's setting, or else the last one made in any tab. */
export function setting(name: Setting): string | null {
  return read("sessionStorage", `gridplay.${name}`) ?? read("localStorage", `gridplay.${name}`);
}

export function setSetting(name: Setting, value: string): void {
  write("sessionStorage", `gridplay.${name}`, value);
  write("localStorage", `gridplay.${name}`, value);
}

export interface Saved extends BoardState {
  id: string;
  /** In milliseconds since 1970. */
  savedAt: number;
}

/** A record of another version, or a damaged one, is passed over and left as it is. */
function load(id: string): Saved | null {
  try {
    const record = JSON.parse(read("localStorage", WORK + id) ?? "");
    const state = record.version === VERSION ? toState(record) : null;
    return state && { ...state, id, savedAt: Number(record.savedAt) || 0 };
  } catch {
    return null;
  }
}

/** One wide character would double the room that a long record takes, and the time to write it. */
function toAscii(json: string): string {
  return json.replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** All saved work on `puzzle`, newest first. */
export function listSaved(puzzle: Puzzle): Saved[] {
  let keys: string[] = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(WORK));
  } catch {
    // Blocked storage holds nothing. The first save tells the user.
  }
  return keys
    .flatMap((key) => load(key.slice(WORK.length)) ?? [])
    .filter((saved) => saved.puzzle === puzzle)
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function deleteSaved(id: string): void {
  write("localStorage", WORK + id, null);
}

/**
 * One tab's record for one puzzle. A tab writes only to a record that it made, so it erases no
 * other tab's. The right to write passes through `sessionStorage` only while the page reloads,
 * so a duplicated tab does not get it too.
 */
export class Draft {
  /** The record that this tab may write to, once it has made one. */
  id: string | null;
  readonly #puzzle: Puzzle;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.id = read("sessionStorage", `gridplay.handover.${puzzle}`);
    this.handOver(false);
  }

  /** Leaves the right to write for the next page in this tab, or takes it back. */
  handOver(isLeaving: boolean): void {
    write("sessionStorage", `gridplay.handover.${this.#puzzle}`, isLeaving ? this.id : null);
  }

  /** What this tab saved last, or else the newest work of any tab. */
  restore(): BoardState | undefined {
    const own = read("sessionStorage", `gridplay.last.${this.#puzzle}`);
    return (own ? load(own) : null) ?? listSaved(this.#puzzle)[0];
  }

  /** Says whether `state` could be saved. */
  save(state: BoardState): boolean {
    this.id ??= [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
    const record = JSON.stringify({ version: VERSION, savedAt: Date.now(), ...state });
    const isSaved = write("localStorage", WORK + this.id, toAscii(record));
    if (isSaved) write("sessionStorage", `gridplay.last.${this.#puzzle}`, this.id);
    return isSaved;
  }
}
