/** The one way to the engine's script, for the boards and for the playground. */

import type { Engine } from "./control.js";

let fetchScript: () => Promise<unknown>;
let loading: Promise<Engine> | undefined;

export function setEngineSource(source: () => Promise<unknown>): void {
  fetchScript = source;
}

/** The engine, if its script has run. The script hands it over as a custom element's class. */
export function loadedEngine(): Engine | undefined {
  return customElements.get("gridplay-engine") as Engine | undefined;
}

async function load(): Promise<Engine> {
  if (!loadedEngine()) await fetchScript();
  const engine = loadedEngine();
  if (!engine) throw new Error("gridplay-engine.js is not the engine's script");
  return engine;
}

/** Loads the engine once, or again if that failed. */
export function loadEngine(): Promise<Engine> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
