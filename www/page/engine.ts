/** The playground's way to the heavy work, which is three scripts with a worker each. */

import huntNames from "../../build/hunt/names.js";
import picturesNames from "../../build/pictures/names.js";
import type { Engine } from "../board/control.js";
import { NO_ENGINE } from "../board/words.js";
import { type Lang, langOf, WordedError } from "../shared/lang.js";
import { loadGlobal } from "../shared/script.js";
import type { Run } from "../shared/worker-protocol.js";
import { NO_HUNT, NO_PICTURES } from "./words.js";

export { PROGRESS } from "../shared/worker-protocol.js";

declare global {
  var gridplayHunt: Run | undefined;
  var gridplayPictures: Run | undefined;
}

/** These lie beside the playground. The files that it exports do not carry them. */
const PARTS = [
  { names: huntNames, global: "gridplayHunt", script: "hunt.js", failure: NO_HUNT },
  { names: picturesNames, global: "gridplayPictures", script: "pictures.js", failure: NO_PICTURES },
] as const;

/** Loads the engine's script, which is shared with the boards. */
export function loadEngine(): Promise<Engine> {
  const boards = customElements.get("statues-board") as unknown as {
    loadEngine(): Promise<Engine>;
  };
  return boards.loadEngine();
}

/** Loads the script that has the function `name`. */
async function load(name: string, lang: Lang): Promise<Run> {
  const part = PARTS.find(({ names }) => names.includes(name));
  const run = part
    ? await loadGlobal(part.global, part.script)
    : (await loadEngine().catch(() => null))?.run;
  if (!run) throw new WordedError("no-engine", part?.failure ?? NO_ENGINE, lang);
  return run;
}

/**
 * Calls any function of the engine, the hunt or the pictures in a worker, and loads its script if
 * need be. Give `PROGRESS` where the function takes a progress callback. Every error has a worded
 * `message`.
 *
 *     await runEngine("prepare_table", [PROGRESS], { signal, onProgress });
 */
export const runEngine: Run = async (name, args, options) => {
  const lang = options?.lang ?? document.documentElement.lang;
  const run = await load(name, langOf(lang));
  return run(name, args, { ...options, lang });
};
