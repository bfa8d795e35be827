/**
 * Tells which turn of Statues a grid is at, so that the statues of that turn can be drawn under it.
 * The turn is the number of the layer in `vis[t][x][y]`. For a grid that the program replaces each
 * turn, it is counted from the passes of the loop that does so.
 */

import type { Recording, Value } from "../recording.js";
import { isCollection } from "./entries.js";
import { spread } from "./evidence.js";
import {
  cellsIn,
  changesOf,
  entriesIn,
  type Grid,
  type Layer,
  type Layout,
  layerOf,
  placeOfEntry,
  stepsBetween,
} from "./grid.js";
import { indexAt, valueAt } from "./history.js";
import { runsOfLoops, type Stretch } from "./loops.js";
import { blankOf, keyOf, samplesOf } from "./samples.js";
import { setupStep } from "./setup.js";
import { mariaOf, type Truth } from "./truth.js";

/** So many passes are enough to tell a loop over turns from one over the cells of a queue. */
const COMPARED_PASSES = 6;
/** A loop over turns reaches at least this share of the new cells, even in a wrong program. */
const MIN_REACHED = 0.6;

/** The turn at a step, for the layer on show. It is `null` where that cannot be told. */
type Clock = (step: number, layer: Layer) => number | null;

/** The places of the cells that have something in a version of `grid`. */
function markedIn(grid: Grid, value: Value | null | undefined, truth: Truth): number[] {
  const entries = entriesIn(grid, value);
  const blank = blankOf(entries, grid.shape);
  const marks = entries.filter((it) => keyOf(it.value) !== blank);
  return marks.map((it) => placeOfEntry(it, grid.layout, truth)).filter((place) => place >= 0);
}

const statuesAfter = ({ positions }: Truth, turn: number) =>
  positions[Math.min(turn, positions.length - 1)] as string;

/** The places that are not in `before`, and to which Maria can step from there on `turn`. */
function newlyOpen(before: number[], turn: number, truth: Truth): number[] {
  const [early, late] = [statuesAfter(truth, turn - 1), statuesAfter(truth, turn)];
  const alive = before.filter((place) => early[place] !== "S");
  const isNear = (place: number) => alive.some((it) => stepsBetween(it, place, truth) === 1);
  return [...Array(early.length).keys()].filter(
    (place) =>
      early[place] !== "S" && late[place] !== "S" && !before.includes(place) && isNear(place),
  );
}

/** Whether the cells of `grid` spread from Maria by one step in each of `passes`. */
function spreadsByPass(grid: Grid, passes: Stretch[], truth: Truth): boolean {
  const { steps, values } = grid.source;
  const maria = mariaOf(truth);
  const isWithin = (places: number[], reach: number) =>
    places.every((it) => stepsBetween(it, maria, truth) <= reach);
  const atStart = valueAt(grid.source, (passes[0] as Stretch).first - 1);
  if (!isWithin(markedIn(grid, atStart, truth), 0)) return false;

  let [before, open, reached] = [[maria], 0, 0];
  for (const [at, { first, last }] of passes.slice(0, COMPARED_PASSES).entries()) {
    const versions = new Set(values.slice(indexAt(steps, first - 1) + 1, indexAt(steps, last) + 1));
    // A pass that changes nothing keeps the cells of the one before.
    if (versions.size === 0) versions.add(valueAt(grid.source, last) ?? null);
    const marked = new Set([...versions].flatMap((it) => markedIn(grid, it, truth)));
    if (!isWithin([...marked], at + 1)) return false;
    const due = newlyOpen(before, at + 1, truth);
    open += due.length;
    reached += due.filter((it) => marked.has(it)).length;
    before = [...marked];
  }
  return reached >= MIN_REACHED * open;
}

/** In the pass for a turn, a grid is at the turn before until the pass has changed it. */
function clockOfLoop(changes: number[], passes: Stretch[]): Clock {
  const firsts = passes.map(({ first }) => first);
  return (step) => {
    const pass = indexAt(firsts, step);
    const changedAt = changes[indexAt(changes, step)] ?? -1;
    return pass < 0 ? 0 : pass + Number(changedAt >= (firsts[pass] as number));
  };
}

/** For a grid with layers. Its first layer is the start, and may have the number 0 or 1. */
function clockOfLayers(grid: Grid, truth: Truth): Clock {
  const { source, shape, layout, letters } = grid;
  const { samples } = samplesOf(source, shape, truth);
  const [entries, marks] = [samples.flatMap((it) => it.entries), samples.flatMap((it) => it.marks)];
  // In `can[t % 2]`, two layers serve for all the turns.
  const hasTwoLayers = !isCollection(shape) && entries.every((it) => layerOf(it, layout) < 2);
  const isSearch = spread({ entries, marks }, layout, truth) > 0.9;
  if (hasTwoLayers || !(letters || isSearch)) return () => null;

  const maria = mariaOf(truth);
  const placesIn = (layer: number) =>
    marks
      .filter((it) => layerOf(it, layout) === layer)
      .map((it) => placeOfEntry(it, layout, truth));
  const isStartInOne = letters
    ? placesIn(1).length > 0
    : placesIn(1).every((it) => it === maria) && newlyOpen([maria], 1, truth).length > 0;
  const first = placesIn(0).length === 0 && isStartInOne ? 1 : 0;
  return (_, layer) => (layer === null ? null : Math.max(layer - first, 0));
}

/** For the program's own board, where no loop over turns was found: the turn that has its statues. */
function clockOfStatues(grid: Grid, truth: Truth): Clock {
  return (step) => {
    const cells = cellsIn(entriesIn(grid, valueAt(grid.source, step)), grid.layout, null, truth);
    const isStatue = cells.map((it) => grid.letters?.get(keyOf(it?.value)) === "S");
    const turn = truth.positions.findIndex((letters) =>
      isStatue.every((it, place) => it === (letters[place] === "S")),
    );
    return turn < 0 ? null : turn;
  };
}

export class Turns {
  readonly #recording: Recording;
  readonly #truth: Truth;
  readonly #grids: Grid[];
  #loops: Stretch[][] | undefined;
  /** By the layout, which a correction replaces. */
  readonly #clocks = new WeakMap<Layout, Clock>();

  constructor(recording: Recording, truth: Truth, grids: Grid[]) {
    [this.#recording, this.#truth, this.#grids] = [recording, truth, grids];
  }

  /** The passes of the loop over turns in which the search `grid` is replaced, if there is one. */
  #loopOf(grid: Grid): Stretch[] | undefined {
    if (grid.letters || grid.layout.layer !== null) return undefined;
    this.#loops ??= runsOfLoops(this.#recording);
    const lastChange = changesOf(grid.source).at(-1) ?? -1;
    const hasLastChange = (passes: Stretch[]) =>
      (passes[0]?.first ?? Infinity) <= lastChange && lastChange <= (passes.at(-1) as Stretch).last;
    // An outer loop ends after those inside it, and is tried before them.
    return this.#loops.findLast((it) => hasLastChange(it) && spreadsByPass(grid, it, this.#truth));
  }

  #clockOf(grid: Grid): Clock {
    const [truth, changes] = [this.#truth, changesOf(grid.source)];
    if (grid.layout.layer !== null) return clockOfLayers(grid, truth);
    if (!grid.letters) {
      const passes = this.#loopOf(grid);
      return passes ? clockOfLoop(changes, passes) : () => null;
    }
    // The program's own board is at the start until it changes after being set up.
    const setup = setupStep(grid, truth);
    const firstFall = changes.find((step) => step > setup) ?? Infinity;
    const passes = this.#grids.map((it) => this.#loopOf(it)).find(Boolean);
    const clock = passes ? clockOfLoop(changes, passes) : clockOfStatues(grid, truth);
    return (step, layer) => (step < firstFall ? 0 : clock(step, layer));
  }

  /** How many turns have passed for `layer` of `grid` at `step`, or `null` if that cannot be told. */
  turnOf(grid: Grid, step: number, layer: Layer): number | null {
    const clock = this.#clocks.get(grid.layout) ?? this.#clockOf(grid);
    this.#clocks.set(grid.layout, clock);
    return clock(step, layer);
  }
}
