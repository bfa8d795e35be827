/** The one wasm instance that all boards share. */

import instantiate, { __wbg_reset_state as restart } from "../../build/elements/core.js";
import packed from "../../build/elements/packed.js";
import { reportCrash, starter } from "../shared/wasm.js";

const start = starter(instantiate, packed);

export const core = {
  state: "starting" as "starting" | "started" | "blocked",
  /** Counts the crashes. What an earlier instance made must not be used, or even freed. */
  instance: 0,
};

let attempt: Promise<void> | null = null;

/** Starts the wasm, or tries again. Boards wait for `mayShow` too before they read their text. */
export function startCore(mayShow?: Promise<unknown>): Promise<void> {
  attempt ??= Promise.allSettled([start(), mayShow]).then(([{ status }]) => {
    core.state = status === "fulfilled" ? "started" : "blocked";
    attempt = null;
  });
  return attempt;
}

/** Gives up an instance that has thrown `error` in the middle of its work. */
export function restartCore(error: unknown): void {
  reportCrash(error);
  restart();
  core.instance++;
}
