/** The playground's way to the engine's worker, which it shares with the boards. */

import type { Run } from "../engine/worker/protocol.js";
import { NO_SCRIPT } from "../engine/worker/words.js";
import { langOf, say } from "../shared/lang.js";
import { loadScript } from "../shared/script.js";

export { PROGRESS } from "../engine/worker/protocol.js";

const TAG = "gridplay-engine";
const SCRIPT = `script[src$="${TAG}.js"]`;

// With failed scripts removed, one that is in the page is on its way, whoever asked for it.
document.addEventListener(
  "error",
  ({ target }) => target instanceof Element && target.matches(SCRIPT) && target.remove(),
  true,
);

function arrival(): Promise<unknown> {
  const script = document.querySelector(SCRIPT);
  if (!script) return loadScript(`${TAG}.js`);
  return new Promise((resolve, reject) => {
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
  });
}

function loaded(): { run: Run } | undefined {
  return customElements.get(TAG) as { run: Run } | undefined;
}

/**
 * Calls any function of the engine's wasm in the worker, and loads the engine if need be. Give
 * `PROGRESS` where the function takes a progress callback. Every error has a worded `message`.
 *
 *     await runEngine("prepare_table", [PROGRESS], { signal, onProgress });
 */
export const runEngine: Run = async (name, args, options) => {
  const lang = options?.lang ?? document.documentElement.lang;
  if (!loaded()) await arrival().catch(() => {});
  const engine = loaded();
  if (engine) return engine.run(name, args, { ...options, lang });
  document.querySelector(SCRIPT)?.remove();
  throw Object.assign(new Error(say(langOf(lang), NO_SCRIPT)), { code: "no-engine" });
};
