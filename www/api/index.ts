/** `gridplay`: the two judges. It needs no DOM. */

import type { CaptureResult, Cell, Diagnostic, StatuesResult } from "../../build/api/core.js";
import * as core from "../../build/api/core.js";
import packed from "../../build/api/packed.js";
import { notStarted, option, textArgument, wrongType } from "../shared/arguments.js";
import { recover } from "../shared/calls.js";
import { langOf } from "../shared/lang.js";
import { starter } from "../shared/wasm.js";

export type {
  CaptureResult,
  Cell,
  Diagnostic,
  Illegal,
  IllegalMove,
  Side,
  StatuesResult,
  Status,
  Verdict,
} from "../../build/api/core.js";

export interface Options {
  /** The language of messages: `en` (the default) or `zh`. */
  lang?: string;
}

export interface CaptureOptions extends Options {
  /** Lets a piece move to any empty cell. */
  allowJumps?: boolean;
}

/** Boards are passed in slices of this many, so that wasm memory stays small and in cache. */
const BATCH_SLICE = 16_384;

const results = {
  make(cells: Uint8Array, warnings: Diagnostic[] = []): StatuesResult {
    const route: Cell[] = [];
    for (let at = 0; at < cells.length; at += 2) {
      route.push({ col: cells[at] as number, row: cells[at + 1] as number });
    }
    return route.length > 0
      ? { verdict: "WIN", output: "WIN\n", route, warnings }
      : { verdict: "LOSE", output: "LOSE\n", route, warnings };
  },
};

const start = starter(core.default, packed);
let started = false;

/** Starts the wasm. Await it once before any other call. */
export default async function init(): Promise<unknown> {
  await start();
  started = true;
  return undefined;
}

/** Solves a Statues text. Malformed text throws an `Error` with a `Diagnostic`'s fields. */
export function solve_statues(text: string, options?: Options): StatuesResult {
  const name = "solve_statues";
  if (!started) throw notStarted(name);
  // `texts.map(solve_statues)` passes an index here.
  const given = typeof options === "number" ? undefined : options;
  const lang = option<string>(name, given, "lang", "");
  try {
    return core.solve_statues(textArgument(name, text), langOf(lang) === "zh", results);
  } catch (error) {
    throw recover(error, core.__wbg_reset_state, lang);
  }
}

/** Plays a game's text. Malformed text throws; an illegal move is a result. */
export function apply_moves(text: string, options?: CaptureOptions): CaptureResult {
  const name = "apply_moves";
  if (!started) throw notStarted(name);
  const allowJumps = option<boolean>(name, options, "allowJumps", false);
  const lang = option<string>(name, options, "lang", "");
  try {
    return core.apply_moves(textArgument(name, text), allowJumps, lang);
  } catch (error) {
    throw recover(error, core.__wbg_reset_state, lang);
  }
}

/**
 * Solves contest boards in bulk: 1 is WIN and 0 is LOSE. Bit `8 * (row - 1) + (col - 1)` of a
 * board is a statue.
 */
export function solve_statues_batch(boards: BigUint64Array): Uint8Array {
  const name = "solve_statues_batch";
  if (!started) throw notStarted(name);
  if (boards?.[Symbol.toStringTag] !== "BigUint64Array") {
    throw wrongType(name, "boards", "a BigUint64Array", boards);
  }
  const verdicts = new Uint8Array(boards.length);
  for (let at = 0; at < boards.length; at += BATCH_SLICE) {
    const end = at + BATCH_SLICE;
    core.solve_statues_batch(boards.subarray(at, end), verdicts.subarray(at, end));
  }
  return verdicts;
}
