/** What the engine knows of a move, as a label, a badge and a sentence. */

import { html } from "lit";
import type { GameResult, Side } from "../../../../build/engine/core.js";
import type { Say } from "../../../shared/lang.js";
import * as words from "./words.js";

/** A value for the side to move. `lead` is in pieces, and counts only if there is no result. */
export interface Valued {
  value: { result: GameResult | null; plies: number | null };
  lead?: number;
}

export const otherThan = (side: Side): Side => (side === "red" ? "blue" : "red");

/** The lead, to the tenth of a piece that is shown. */
const tenths = ({ lead = 0 }: Valued) => Math.round(10 * lead) / 10;

/** Who is better off, if either is. */
function favourite(it: Valued, mover: Side): Side | null {
  const { result } = it.value;
  const sign = result ? { win: 1, loss: -1, draw: 0 }[result] : tenths(it);
  return sign === 0 ? null : sign > 0 ? mover : otherThan(mover);
}

/** What is written on the board, for a value from the table. */
export function labelOf(say: Say, { result, plies }: Valued["value"]): string {
  return say(words.LABELS[result ?? "draw"], plies ?? "");
}

/** A clause, such as "Blue wins in 25 plies". */
export function describe(say: Say, it: Valued, mover: Side): string {
  const { result, plies } = it.value;
  const side = favourite(it, mover);
  if (!side) return say(result ? words.DRAW : words.LEVEL);
  const name = say(words.SIDES[side]);
  if (!result) return say(words.LEADS, name, Math.abs(tenths(it)).toFixed(1));
  if (!plies) return say(words.WINS, name);
  return say(plies === 1 ? words.WINS_NOW : words.WINS_IN, name, plies);
}

/** A proof is a solid badge, and an estimate a dashed outline with ≈. */
export function renderBadge(say: Say, it: Valued, mover: Side) {
  const { result, plies } = it.value;
  const side = favourite(it, mover);
  const name = side ? say(words.SIDES[side]) : "";
  const lead = Math.abs(tenths(it)).toFixed(1);
  const proof = side ? `${name} ${say(words.LABELS.win, plies || "")}` : say(words.DRAWN);
  const text = result ? proof : side ? `≈ ${name} +${lead}` : `≈ ${lead}`;
  return html`<b class="badge ${side ?? "plain"} ${result ? "proved" : ""}" role=img
    aria-label=${describe(say, it, mover)}>${text}</b>`;
}
