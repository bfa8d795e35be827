/** Calls from a program into a wasm build. */

import { langOf, WordedError } from "./lang.js";
import { reportCrash } from "./wasm.js";
import { CRASHED } from "./words.js";

/** What to throw for `error`. After a crash, `restart` leaves the module usable. */
export function recover(error: unknown, restart: () => void, lang: string): unknown {
  if (!(error instanceof WebAssembly.RuntimeError)) return error;
  reportCrash(error);
  restart();
  return Object.assign(new WordedError("internal", CRASHED, langOf(lang)), { cause: error });
}
