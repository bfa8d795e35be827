/** Which records a tab is on, across links, reloads and Back. */

import type { BoardState } from "../shared/link.js";
import { isPuzzle, type Puzzle } from "../shared/puzzle.js";
import type { Area } from "../shared/storage.js";
import { type Bookmark, Bookmarks, type Spot, spotOf } from "./bookmarks.js";
import { isExerciseId } from "./exercise-ids.js";
import { keyOf, randomId } from "./keys.js";
import { KINDS, type Kind, solvedBy, type WorkState } from "./kinds.js";
import type { Library } from "./library.js";
import { draftVisit, OpenRecord, type Owner, storedVisit, type Visit } from "./open-record.js";
import { stateOf, type Version, type Work } from "./record.js";

/** How long after an edit it is saved. */
export const DELAY_MS = 300;
/** How long another tab is given to finish opening a text, before that is taken to have failed. */
const OPENING_MS = 1500;

/** The browser and the page round a tab. */
export interface Surroundings {
  session: Area;
  /** The name given to the present entry of the browser's history. A new one has none. */
  entry(): string | null;
  nameEntry(name: string): void;
  /** Adds an entry to the history, with no link in its address. */
  addEntry(name: string): void;
  /** What is in the address, if it can be read. */
  readLink(): Promise<WorkState | null>;
  /** Whether the address has a link, even a damaged one. */
  hasLink(): boolean;
  dropLink(): void;
  later(act: () => void, ms: number): void;
  /** What a first visit shows. */
  first(puzzle: Puzzle): BoardState;
  examples(puzzle: Puzzle): string[];
  /** A new puzzle has taken the place of the user's own work, to which `back` leads. */
  onReplace(back: () => Promise<unknown>): void;
  /** The tab has gone to the other puzzle, or to a text that it has shown or stored before. */
  onMove(): void;
  /** A program has been opened, and its puzzle is on screen. */
  onProgram?(): void;
  /** Settles once the page has drawn the text that it is about to show. */
  drawn(): Promise<unknown>;
  /** The work that belongs on screen did not finish opening last time, and has been left out; `null` if not. */
  onHeldBack(open: (() => void) | null): void;
}

export class Tab {
  /** The kind on screen, and the puzzle that was there last. */
  kind: Kind;
  puzzle: Puzzle;
  /** Whether the choice of lessons is on screen, in place of the open lesson. */
  isChoosing = false;
  readonly library: Library;
  readonly openRecords: Record<Kind, OpenRecord>;
  readonly #around: Surroundings;
  readonly #bookmarks: Bookmarks;
  /** The entry that the screen belongs to; none while the tab is on its way to another. */
  #entry: string | null = null;
  /** The text that the link in the address stands for. */
  #linked: string | null = null;
  #isDue = false;
  /** Counts the moves that have to wait for storage, so that the last one asked for wins. */
  #trip = 0;
  /** For each kind, the work that was left out because it did not finish opening last time. */
  readonly #heldBack = new Map<Kind, Visit>();
  /** For each record that was deleted from the screen, the way to bring it back whole. */
  readonly #deleted = new Map<string, () => Promise<unknown>>();

  constructor(puzzle: Puzzle, library: Library, around: Surroundings) {
    this.kind = this.puzzle = puzzle;
    this.library = library;
    this.#around = around;
    this.#bookmarks = new Bookmarks(around.session);
    const owner: Owner = {
      onChange: () => this.#onChange(),
      onMove: (openRecord, from, isNew) => this.#onMove(openRecord, from, isNew),
    };
    const openRecord = (it: Kind) => [it, new OpenRecord(this.#first(it), library, owner)];
    this.openRecords = Object.fromEntries(KINDS.map(openRecord));
    library.onCleared(() => {
      for (const it of Object.values(this.openRecords)) it.saveAgain();
      this.flush();
    });
  }

  #first(puzzle: Kind): Visit {
    const blank = { puzzle, text: "", step: 0, options: {} };
    const state = isPuzzle(puzzle) ? this.#around.first(puzzle) : blank;
    return { ...draftVisit(state), isExample: true, base: keyOf(state.text) };
  }

  get openRecord(): OpenRecord {
    return this.openRecords[this.kind];
  }

  /** Finds where the tab was, or else the newest work. Call it before the open records have screens. */
  async restore(): Promise<void> {
    await this.library.collect();
    const here = this.#bookmarks.at(this.#around.entry());
    const bookmark = here ?? this.#bookmarks.last;
    this.#turnTo(bookmark?.puzzle ?? this.kind, bookmark?.isChoosing);
    const restoreKind = async (puzzle: Kind) => {
      const spot = bookmark?.spots[puzzle] ?? this.#bookmarks.ofVersion1(puzzle);
      const isLeftOver = !here && isExerciseId(spot?.record ?? "");
      const last = isLeftOver ? undefined : await this.#visitAt(puzzle, spot);
      const newest = last ? undefined : await this.library.newest(puzzle);
      const visit = last ?? (newest && storedVisit(newest));
      if (visit && (await this.#isSafe(visit))) this.openRecords[puzzle].visit = visit;
    };
    await Promise.all(KINDS.map(restoreKind));
    this.#beginOpening();
  }

  /** Whether `visit` may be shown though the user has not asked for it. If not, it is held back. */
  async #isSafe(visit: Visit): Promise<boolean> {
    const isUnfinished = () => this.library.openings.isUnfinished(visit.base);
    const isKnown = this.#heldBack.get(visit.state.puzzle)?.base === visit.base;
    if (isUnfinished() && !isKnown)
      await new Promise<void>((resume) => this.#around.later(resume, OPENING_MS));
    if (!isUnfinished()) return true;
    this.#heldBack.set(visit.state.puzzle, visit);
    return false;
  }

  /** Call it before the text of the kind on screen is drawn. */
  #beginOpening(): void {
    const { kind, openRecord } = this;
    const { base } = openRecord.visit;
    const held = this.#heldBack.get(kind);
    const isOwn = !!base && openRecord.isOwn();
    if (isOwn && !this.isChoosing) this.library.openings.begin(base, this.#around.drawn());
    this.#around.onHeldBack(held && !isOwn ? () => this.#show(held) : null);
    if (held?.base === base) this.#heldBack.delete(kind);
  }

  #show(visit: Visit): void {
    this.showPuzzle(visit.state.puzzle);
    this.openRecords[visit.state.puzzle].show(visit);
  }

  async #visitAt(puzzle: Kind, spot: Spot | undefined): Promise<Visit | undefined> {
    const found = spot && (await this.library.find(spot.record));
    if (found || !spot?.draft?.key) return found && storedVisit(found);
    const { key, step, options } = spot.draft;
    const examples = isPuzzle(puzzle) ? this.#around.examples(puzzle) : [];
    const builtIn = ["", ...examples].find((text) => keyOf(text) === key);
    const text = builtIn ?? (await this.library.text(key));
    if (text === undefined) return undefined;
    const visit = draftVisit({ puzzle, text, step, options }, spot.record);
    return { ...visit, base: key, isExample: builtIn !== undefined };
  }

  /** Shows what the present entry of the history stands for: where the tab was, or its link. */
  async arrive(): Promise<void> {
    this.flush();
    this.#entry = this.#linked = null;
    const trip = ++this.#trip;
    const bookmark = this.#bookmarks.at(this.#around.entry());
    const link = await this.#around.readLink();
    const isThere = !!bookmark && trip === this.#trip && (await this.#goTo(bookmark, trip, false));
    if (trip !== this.#trip) return;
    if (link && !isThere) this.open(link);
    this.#entry = this.#around.entry() ?? randomId();
    this.#around.nameEntry(this.#entry);
    // A damaged link stays in the address for as long as the text on screen does.
    const text = link?.text.replace(/\r\n?/g, "\n") ?? this.openRecord.visit.state.text;
    this.#linked = this.#around.hasLink() ? text : null;
    this.#onChange();
    this.flush();
  }

  /** Says whether the puzzle that was on screen still exists. */
  async #goTo(bookmark: Bookmark, trip = this.#trip, isAsked = true): Promise<boolean> {
    const { puzzle, isChoosing } = bookmark;
    // Back to the choice leaves the chosen lesson open, so that boards are still added to it.
    const spots = isChoosing ? { ...bookmark.spots, lesson: undefined } : bookmark.spots;
    const isThere = await Promise.all(
      KINDS.map((it) => this.#goToSpot(it, spots[it], trip, isAsked)),
    );
    if (trip === this.#trip) this.showPuzzle(puzzle, isChoosing);
    return isThere[KINDS.indexOf(puzzle)] === true;
  }

  async #goToSpot(
    puzzle: Kind,
    spot: Spot | undefined,
    trip: number,
    isAsked = true,
  ): Promise<boolean> {
    const openRecord = this.openRecords[puzzle];
    openRecord.flush();
    const { visit: here } = openRecord;
    const { text } = here.state;
    const visit = await this.#visitAt(puzzle, spot);
    const isHere = visit?.record === here.record && visit.base === here.base;
    if (visit && !isHere && !isAsked && !(await this.#isSafe(visit))) return false;
    // What the user has done meanwhile is newer than anything that was read.
    const isOvertaken =
      trip !== this.#trip || openRecord.visit !== here || here.state.text !== text;
    if (visit && !isOvertaken && !isHere) openRecord.show(visit);
    return !!visit;
  }

  /** Shows what other tabs have made of the records that this one is on, and saves any that have vanished. */
  async catchUp(): Promise<void> {
    await this.library.collect();
    const follow = async (puzzle: Kind) => {
      const openRecord = this.openRecords[puzzle];
      const { visit } = openRecord;
      if (openRecord.isOwn() && (await this.library.hasLost(visit))) openRecord.saveAgain();
      if (openRecord.visit !== visit) return;
      const isThere = await this.#goToSpot(puzzle, { record: visit.record }, this.#trip, false);
      const isIdle = openRecord.visit === visit && visit.isStored;
      if (!isThere && isIdle && this.library.wasDeleted(visit.record))
        openRecord.show(this.#first(puzzle));
    };
    await Promise.all(KINDS.map(follow));
  }

  /** The page has come alive from the browser's cache. */
  async resume(): Promise<void> {
    await this.catchUp();
    await this.arrive();
  }

  #turnTo(kind: Kind, isChoosing = false): void {
    this.kind = kind;
    this.isChoosing = isChoosing;
    if (isPuzzle(kind)) this.puzzle = kind;
  }

  showPuzzle(kind: Kind, isChoosing = false): void {
    const solved = solvedBy(kind);
    if (solved) {
      this.showPuzzle(solved);
      this.#around.onProgram?.();
    }
    if (solved || (kind === this.kind && isChoosing === this.isChoosing)) return;
    this.#turnTo(kind, isChoosing);
    if (kind === "lesson") for (const it of KINDS) void this.#putExerciseAway(it);
    this.#beginOpening();
    this.#onChange();
    this.#mark();
    this.#around.onMove();
  }

  /** A lesson edits its exercises' programs itself, and Find my bug goes back to the user's own. */
  async #putExerciseAway(kind: Kind): Promise<void> {
    const openRecord = this.openRecords[kind];
    const { visit } = openRecord;
    if (!isExerciseId(visit.record)) return;
    const own = await this.library.newest(kind);
    if (openRecord.visit === visit && this.kind === "lesson")
      openRecord.show(own ? storedVisit(own) : this.#first(kind));
  }

  /** Shows a puzzle from elsewhere, as a new record. */
  open(state: WorkState, isExample = false): void {
    this.showPuzzle(state.puzzle);
    const { openRecord } = this;
    const isSame = state.text === openRecord.visit.state.text;
    if (isSame) openRecord.look(state);
    openRecord.show(isSame ? openRecord.visit : { ...draftVisit(state), isExample });
  }

  /** Adds an entry to the browser's history, so that Back returns to what is on screen now. */
  goOnward(): void {
    this.flush();
    this.#linked = null;
    this.#entry = randomId();
    this.#around.addEntry(this.#entry);
  }

  /** As {@link open}, for an errand from which the browser's Back should return. */
  openOnward(state: WorkState): void {
    this.goOnward();
    this.open(state);
  }

  async showRecord({ id, kind }: Work): Promise<void> {
    await this.#goTo({ puzzle: kind, spots: { [kind]: { record: id } } });
  }

  /** Makes an earlier version the current one. The one that it replaces joins the history. */
  async revert(work: Work, version: Version): Promise<void> {
    const text = await this.library.text(version.key);
    if (text === undefined) return;
    // With no base, the save takes the current version for another tab's, and keeps it.
    const visit = { ...draftVisit(stateOf(work, version, text), work.id), isDraft: false };
    this.#show(visit);
  }

  /** Names the open record of this `kind`. Rejects if the store refuses. */
  rename(kind: Kind, name: string): Promise<void> {
    const openRecord = this.openRecords[kind];
    openRecord.adopt();
    this.#mark();
    return this.library.rename(openRecord.visit.record, name);
  }

  /** Whether this tab has the text of `work` open, be it as that record or as a draft. */
  #hasOpen({ id, kind, current }: Work): boolean {
    const { record, isDraft, base } = this.openRecords[kind].visit;
    return record === id || (isDraft && base === current.key);
  }

  /** Deletes a record and takes it off the screen. Gives a way to undo both. */
  async remove(work: Work): Promise<() => Promise<void>> {
    const wasOn = this.#hasOpen(work);
    this.flush();
    const undo = await this.library.remove(work.id);
    const openRecord = this.openRecords[work.kind];
    const { record } = openRecord.visit;
    if (wasOn) openRecord.show(this.#first(work.kind));
    if (wasOn) this.#deleted.set(record, undo);
    return async () => {
      if (wasOn) this.#deleted.delete(record);
      await undo();
      if (wasOn) await this.#goToSpot(work.kind, { record: work.id }, this.#trip);
    };
  }

  #onMove(openRecord: OpenRecord, from: Visit, isNew: boolean): void {
    // The editor's undo has led back to a deleted record. If the store refuses, its text is still saved.
    this.#deleted
      .get(openRecord.visit.record)?.()
      .catch(() => {});
    this.#deleted.delete(openRecord.visit.record);
    if (openRecord === this.openRecord) this.#beginOpening();
    this.#onChange();
    this.#mark();
    const { puzzle } = from.state;
    const back = () => this.#goTo({ puzzle, spots: { [puzzle]: spotOf(from) } });
    if (!isNew || !openRecord.visit.isDraft) this.#around.onMove();
    else if (openRecord.isOwn(from) && !solvedBy(puzzle)) this.#around.onReplace(back);
  }

  #onChange(): void {
    const isAtLink = this.#linked !== null && this.#entry === this.#around.entry();
    if (isAtLink && this.#linked !== this.openRecord.visit.state.text) {
      this.#linked = null;
      this.#around.dropLink();
    }
    if (this.#isDue) return;
    this.#isDue = true;
    this.#around.later(() => {
      this.#isDue = false;
      this.flush();
    }, DELAY_MS);
  }

  #mark(): void {
    if (this.#entry === null) return;
    const spots = Object.fromEntries(KINDS.map((it) => [it, spotOf(this.openRecords[it].visit)]));
    this.#bookmarks.set(this.#entry, { puzzle: this.kind, isChoosing: this.isChoosing, spots });
  }

  flush(): void {
    for (const puzzle of KINDS) this.openRecords[puzzle].flush();
    for (const flush of this.library.flushers) flush();
    this.#mark();
  }

  /** Readies the tab to be closed without another word, and says whether all its work is safe. */
  secure(): boolean {
    this.flush();
    this.library.openings.endAll();
    return this.library.stash();
  }
}
