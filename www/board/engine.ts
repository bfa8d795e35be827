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

type Request = { [name in "opponent" | "challenge" | "trace" | "overlays"]?: string | null };

/** Whether a board, or its options, ask for something that only the engine provides. */
export function needsEngine({ opponent, challenge, trace, overlays }: Request): boolean {
  return (
    (opponent ?? challenge ?? trace ?? null) !== null || /values|graph|best/.test(`${overlays}`)
  );
}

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
