/** Where a tab was at each entry of its history, kept in `sessionStorage`. */

import type { Area } from "../shared/storage.js";
import type { Kind, WorkState } from "./kinds.js";
import type { Visit } from "./open-record.js";

const ENTRY = "gridplay.entry.";
const LAST = "gridplay.entry";

/** Enough to find a visit again. A draft may have no record, so its text is named by its key. */
export interface Spot {
  record: string;
  draft?: { key: string | null } & Pick<WorkState, "step" | "options">;
}

export interface Bookmark {
  /** The kind that was on screen. */
  puzzle: Kind;
  /** Whether the choice of lessons stood in the lesson's place. */
  isChoosing?: boolean;
  spots: Partial<Record<Kind, Spot>>;
}

export function spotOf({ record, isDraft, base: key, state: { step, options } }: Visit): Spot {
  return isDraft ? { record, draft: { key, step, options } } : { record };
}

export class Bookmarks {
  readonly #session: Area;

  constructor(session: Area) {
    this.#session = session;
  }

  at(entry: string | null): Bookmark | null {
    try {
      const bookmark = JSON.parse(this.#session.get(ENTRY + entry) ?? "");
      return bookmark.spots ? bookmark : null;
    } catch {
      return null;
    }
  }

  get last(): Bookmark | null {
    return this.at(this.#session.get(LAST));
  }

  /** The record that this tab was on while it ran version 1. */
  ofVersion1(kind: Kind): Spot | undefined {
    const record = this.#session.get(`gridplay.last.${kind}`);
    return record ? { record } : undefined;
  }

  set(entry: string, bookmark: Bookmark): void {
    this.#session.set(ENTRY + entry, JSON.stringify(bookmark));
    this.#session.set(LAST, entry);
  }
}
