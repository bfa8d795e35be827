/** The part of a link that holds a board, if it is short enough to offer. */

import { type BoardState, toFragment } from "../shared/link.js";
import { MAX_BYTES } from "../shared/wasm.js";

/** The longest link or snippet on offer. Firefox opens no longer address. */
export const MAX_LENGTH = 1 << 20;

/** The fragment of a link to `state`, or `null` if no browser could be relied on to open it. */
export async function fragmentOf(state: BoardState): Promise<string | null> {
  if (new Blob([state.text]).size > MAX_BYTES) return null;
  const fragment = await toFragment(state);
  return fragment.length > MAX_LENGTH ? null : fragment;
}
