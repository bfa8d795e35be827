/**
 * Finds the conditions that decide a failing game wrongly. A missing check has no token to change, but
 * the game comes out right if the condition that lacks it goes the other way at the right moment.
 */

import { type Case, type Cases, reaches } from "./cases.js";
import type { Change } from "./changes/change.js";
import type { Lab } from "./lab.js";
import type { CutGame } from "./protocol.js";

/** How many failing games are tried. */
const MAX_GAMES = 8;
/** Each game is cut after its first wrong move, so only a condition's last turns are flipped. */
const LAST_TURNS = 8;
/** A condition is given up once it has been of no help in this many games. */
const MAX_MISSES = 2;

export interface Decision {
  /** The change that flips it. */
  flip: Change;
  /** The share of the games that one flip of it puts right. */
  share: number;
}

/** Those of `flips` that put `game` right, at one of their last turns. */
async function helpsIn(
  game: Case & CutGame,
  flips: [Change, unknown][],
  lab: Lab,
  cases: Cases,
): Promise<Change[]> {
  const attempt = cases.attemptAt(game);
  const met = flips.filter(([flip]) => reaches(game, flip));
  const inputs = game.before ? [game.input, game.before] : [game.input];
  const counting = inputs.map((input) => ({ ...attempt, input, flipAt: 0 }));
  const unflipped = await lab.run(met.map(([, variant]) => ({ variant, attempts: counting })));
  const series = met.map(([, variant], at) => {
    const [turns = 0, turnsBefore] = (unflipped[at] ?? []).map((it) => it.turns);
    // One that has no part in the last move can only help by chance, as by making an earlier one illegal.
    const length = turns === turnsBefore ? 0 : Math.min(turns, LAST_TURNS);
    const attempts = Array.from({ length }, (_, back) => ({
      ...attempt,
      flipAt: turns - back,
    }));
    return { variant, attempts, stopsAt: "right" as const };
  });
  const results = await lab.run(series);
  return met.flatMap(([flip], at) => (results[at]?.some(cases.isRight) ? [flip] : []));
}

/** `flips` has the variant of each flip. */
export async function findDecisions(
  flips: [Change, unknown][],
  lab: Lab,
  cases: Cases,
): Promise<Decision[]> {
  if (flips.length === 0) return [];
  const games = await cases.cut(cases.failing.slice(0, MAX_GAMES));
  const misses = new Map(flips.map(([flip]) => [flip, 0]));
  const missesOf = (flip: Change) => misses.get(flip) ?? 0;
  let left = flips;
  for (const game of games) {
    const helping = await helpsIn(game, left, lab, cases);
    for (const [flip] of left) if (!helping.includes(flip)) misses.set(flip, missesOf(flip) + 1);
    left = left.filter(([flip]) => missesOf(flip) < Math.min(MAX_MISSES, games.length));
  }
  return left.map(([flip]) => ({ flip, share: 1 - missesOf(flip) / games.length }));
}
