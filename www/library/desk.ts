/** One kind's text in one tab: which record it belongs to, and what to save as it changes. */

import { keyOf, randomId } from "./keys.js";
import type { WorkState } from "./kinds.js";
import type { Found, Library } from "./library.js";
import { isBlank, type Loss } from "./loss.js";
import type { Save } from "./record.js";

/** Of losses that follow each other this fast, as a held key makes, the first is kept for good. */
const RUN_MS = 1000;

/** A desk's stay on one record. Undo leads back through earlier places. */
export interface Place {
  readonly record: string;
  state: WorkState;
  /** Whether the text is as it came from a link, a file or the like, and may have no record yet. */
  isDraft: boolean;
  /** Whether it came from the built-in examples, and so needs no record until it is edited. */
  readonly isExample?: boolean;
  /** The key of the text that was saved or read last. */
  base: string | null;
  /** Whether the text is stored, so that showing it calls for no save. */
  isStored: boolean;
}

export function draftPlace(state: WorkState, record = randomId()): Place {
  return { record, state, isDraft: true, base: null, isStored: false };
}

export function storedPlace({ work, state }: Found): Place {
  return { record: work.id, state, isDraft: false, base: work.current.key, isStored: true };
}

export interface DeskOwner {
  /** The desk has something to save. */
  onChange(desk: Desk): void;
  /** The desk is at another place; `isNew` if that is a puzzle which has just been started. */
  onMove(desk: Desk, from: Place, isNew: boolean): void;
}

type Keeper = Pick<Library, "save" | "now">;

export class Desk {
  place: Place;
  /** Puts a place on screen, as one step to undo. The screen then calls `enter`. */
  show: (place: Place) => void = (place) => {
    if (place !== this.place) this.enter(place, place.state.text);
  };
  readonly #library: Keeper;
  readonly #owner: DeskOwner;
  #isLookedAt = false;
  #loses = false;
  #lostAt = Number.NEGATIVE_INFINITY;

  constructor(place: Place, library: Keeper, owner: DeskOwner) {
    this.place = place;
    this.#library = library;
    this.#owner = owner;
  }

  /** Gives the desk its screen, which shows `text`: the place's, but for its line breaks. */
  attach(text: string, show: Desk["show"]): void {
    this.place.state = { ...this.place.state, text };
    this.show = show;
  }

  /** Whether the text at `place` is the user's: neither blank nor an untouched example. */
  isOwn({ isDraft, isExample, state }: Place = this.place): boolean {
    return !isDraft || !(isBlank(state.text) || isExample);
  }

  /** The screen shows `text`, which belongs to another place. */
  enter(place: Place, text: string): void {
    this.flush();
    const [from, isNew] = [this.place, place.base === null];
    // The record may change before an undo leads back here, and this text is then saved again.
    from.isStored = false;
    this.place = place;
    place.state = { ...place.state, text };
    this.#lostAt = Number.NEGATIVE_INFINITY;
    this.flush();
    this.#owner.onMove(this, from, isNew);
  }

  /** The text on screen has been edited. */
  edit(text: string, loss: Loss): void {
    const { place } = this;
    const now = this.#library.now();
    if (place.isDraft) {
      place.isDraft = false;
      if (!isBlank(place.state.text)) this.#save("changed");
    }
    if (loss === "much") {
      this.#save("changed", now - this.#lostAt > RUN_MS);
      this.#lostAt = now;
    }
    this.#loses ||= loss !== "none";
    place.state = { ...place.state, text };
    place.isStored = false;
    this.#owner.onChange(this);
  }

  /** The step and options on screen are these. */
  look({ step, options }: Pick<WorkState, "step" | "options">): void {
    const { state } = this.place;
    if (step === state.step && JSON.stringify(options) === JSON.stringify(state.options)) return;
    this.place.state = { ...state, step, options };
    this.#isLookedAt = true;
    this.#owner.onChange(this);
  }

  /** Hands the library whatever is not saved yet. */
  flush(): void {
    const { place } = this;
    if (!this.isOwn()) {
      place.base ??= keyOf(place.state.text);
    } else if (!place.isStored) {
      this.#save(place.isDraft ? "opened" : "changed");
    } else if (this.#isLookedAt) {
      this.#save("looked");
    }
    this.#isLookedAt = false;
  }

  #save(type: Save["type"], isKept = false): void {
    const { place } = this;
    const { record, state, base } = place;
    const key = (place.isStored && base) || keyOf(state.text);
    const savedAt = this.#library.now();
    this.#library.save({ type, record, state, key, base, loses: this.#loses, isKept, savedAt });
    place.base = key;
    place.isStored = true;
    this.#loses = false;
  }
}
