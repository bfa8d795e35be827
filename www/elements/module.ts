/** `gridplay/elements`: for bundlers, which make the engine a chunk of its own. */

import { define } from "./define.js";

// @ts-expect-error The path is that of the built file, in `dist/`.
define(() => import("./gridplay-engine.js"));
