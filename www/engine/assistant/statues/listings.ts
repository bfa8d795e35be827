/** The code of each method. The files are the crate's, which also says which line a step is on. */

import type { CodeLanguage, Method } from "../../../../build/engine/core.js";
import bfsCpp from "../../../../crate/src/statues/engine/listings/bfs.cpp";
import bfsPython from "../../../../crate/src/statues/engine/listings/bfs.py";
import bitboardCpp from "../../../../crate/src/statues/engine/listings/bitboard.cpp";
import bitboardPython from "../../../../crate/src/statues/engine/listings/bitboard.py";
import plainCpp from "../../../../crate/src/statues/engine/listings/plain-dfs.cpp";
import plainPython from "../../../../crate/src/statues/engine/listings/plain-dfs.py";
import visitedCpp from "../../../../crate/src/statues/engine/listings/visited-dfs.cpp";
import visitedPython from "../../../../crate/src/statues/engine/listings/visited-dfs.py";

export const LISTINGS: Record<Method, Record<CodeLanguage, string>> = {
  "plain-dfs": { cpp: plainCpp, python: plainPython },
  "visited-dfs": { cpp: visitedCpp, python: visitedPython },
  bfs: { cpp: bfsCpp, python: bfsPython },
  bitboard: { cpp: bitboardCpp, python: bitboardPython },
};

/** The method that the option `trace` names, if it names one. */
export function methodOf(trace: string | null | undefined): Method | null {
  const name = trace || "plain-dfs";
  return Object.hasOwn(LISTINGS, name) ? (name as Method) : null;
}

/** The language that the option `trace-code` names. */
export const languageOf = (name: string | null | undefined): CodeLanguage =>
  name === "python" ? name : "cpp";
