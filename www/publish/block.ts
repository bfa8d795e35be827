/** Keeps a text's `//: options` in step with the dialog, so that every form embeds the same board. */

import { startAuthor } from "../page/author.js";
import { runEngine } from "../page/engine.js";
import { type BoardState, isSet, OPTIONS, spellOptions } from "../shared/link.js";

export type TextOptions = Readonly<Record<string, string | undefined>>;

function wantedBy({ options, step }: BoardState): TextOptions {
  return { ...options, step: step > 0 ? `${step}` : undefined };
}

/** The names of the `written` options that say otherwise than `state`. */
export function overruled(written: TextOptions, state: BoardState): string[] {
  const wanted = wantedBy(state);
  return [...OPTIONS, "step"].filter((name) => {
    const value = written[name];
    return value !== undefined && wanted[name] !== (isSet(name, value) ? value : undefined);
  });
}

/** The text of `state`, less the `written` options that are overruled, and with any that are `added`. */
export async function textOf(state: BoardState, written: TextOptions, added: TextOptions = {}) {
  const dropped = overruled(written, state);
  const kept = Object.entries(written).filter(([name]) => !dropped.includes(name));
  const line = spellOptions({ ...Object.fromEntries(kept), ...added });
  if (line === spellOptions(written)) return state.text;
  return (await startAuthor()).withHeading(state.text, "options", line);
}

/** The block of `state`. If it `seals`, the answer to a question cannot be read in it. */
export async function fencedBlock(
  state: BoardState,
  written: TextOptions,
  seals = false,
  signal?: AbortSignal,
) {
  const text = await textOf(state, written, wantedBy(state));
  return runEngine("lesson_block", [state.puzzle, text, seals], { signal });
}
