/**
 * Loads the engine's script when a board first needs it. That script defines `<gridplay-engine>`
 * and `<gridplay-graph>`, which the board has already put in their places.
 */

import type { Mark } from "./types.js";

/** What the engine lays over a board. */
export interface EngineLayer {
  marks: Mark[];
  /** Statues: show only the statues after this many drops, and Anna. */
  backdrop?: number;
  /** The reader may not move. */
  locked?: boolean;
}

/** Attributes that call for the engine, as do the overlays that {@link ENGINE_OVERLAYS} match. */
export const ENGINE_ATTRIBUTES = ["opponent", "challenge", "trace"];
export const ENGINE_OVERLAYS = /\b(values|graph|best)\b/;

/** How to get the script, which depends on how this one came, and the attempt to do so. */
export const engine: { fetch?: () => Promise<unknown>; loading?: Promise<unknown> } = {};

export function loadEngine(): Promise<unknown> | undefined {
  if (customElements.get("gridplay-engine")) return undefined;
  engine.loading ??= engine.fetch?.().catch((error) => {
    engine.loading = undefined;
    throw error;
  });
  return engine.loading;
}
