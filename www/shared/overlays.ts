/** Which overlays come from the engine. The core reads their names. */

import type { OverlayName } from "../../build/elements/core.js";

const ENGINE_OVERLAYS: string[] = ["values", "best", "graph"] satisfies OverlayName[];

export function isEngineOverlay(name: string): boolean {
  return ENGINE_OVERLAYS.includes(name);
}
