/** Each puzzle's description. */

import type { Description } from "../board/description.js";
import type { Puzzle } from "../shared/puzzle.js";
import { capture } from "./capture.js";
import { statues } from "./statues.js";

export const DESCRIPTIONS: Record<Puzzle, Description> = { statues, capture };
