/** What the numbers in an edited C or C++ program's reports stand for. `instrument.ts` assigns them. */

import type { Loop } from "../recording.js";

/** A place where the program reports. Within one pass of a loop, sites are met in rising order. */
export interface Site {
  /** It is 0 at a site that begins no step, and only has the variables read. */
  line: number;
  /** The name of the function that starts here. */
  name?: string;
}

/** A loop whose header cannot be edited to report: it is in a macro, or it is a range-based `for`. */
export interface SilentLoop {
  /** The sites of its body. The first begins each pass. */
  first: number;
  last: number;
  /** The declarations that the header changes between passes. */
  advanced: number[];
}

export interface Declaration {
  name: string;
  kind: "global" | "parameter" | "local";
  /** The sites that are in its scope. */
  first: number;
  last: number;
}

export interface Plan {
  sites: Site[];
  declarations: Declaration[];
  loops: Loop[];
  silentLoops: SilentLoop[];
}
