/** What an author sets on a board. On an element, each is an attribute. */

import type { Mode } from "../elements/types.js";

/** What the controller goes by. The optional ones belong to one puzzle. */
export interface Settings {
  mode: Mode;
  overlays: string | null;
  hideVerdict: boolean;
  speed: number;
  allowJumps?: boolean;
  opponent?: string | null;
  strength?: string | null;
  challenge?: string | null;
  trace?: string | null;
  solution?: boolean;
}

/** What every puzzle's board has while nothing is set. */
export const DEFAULTS: Settings = { mode: "view", overlays: null, hideVerdict: false, speed: 1 };
