/**
 * `npm run bench:match [-- MATCH [GAMES [MS]]]`: the strong opponent against the released one and
 * against Easy, in wasm. Each opening is played with both colours.
 */

import startApi from "../../www/api/index.js";
import * as engine from "../../www/engine/index.js";
import { opening, type Player, playOut } from "./game.js";
import { releasedEngine } from "./released.js";

const MATCHES = {
  "released-6": { size: 6, ms: 10, isReleased: true, strength: "strong" },
  "released-8": { size: 8, ms: 10, isReleased: true, strength: "strong" },
  "easy-8": { size: 8, ms: 40, isReleased: false, strength: "easy" },
  "released-easy-8": { size: 8, ms: 40, isReleased: true, strength: "easy" },
} as const;

/** A player that keeps account of its time. */
function clocked(player: Player) {
  let [moves, total] = [0, 0];
  const play: Player = (text, seed) => {
    const start = performance.now();
    const move = player(text, seed);
    total += performance.now() - start;
    moves++;
    return move;
  };
  return { play, meanMs: () => (total / moves).toFixed(1) };
}

const [asked, games = "100", askedMs] = process.argv.slice(2);
const chosen = Object.entries(MATCHES).filter(([name]) => name === (asked ?? name));
if (chosen.length === 0) {
  throw new Error(`No match "${asked}". There are: ${Object.keys(MATCHES).join(", ")}.`);
}
await Promise.all([startApi(), engine.default()]);
const movesOf = (text: string) => engine.move_values(text, { timeMs: 0 }).map((it) => it.move);

for (const [name, { size, ms, isReleased, strength }] of chosen) {
  const timeMs = Number(askedMs ?? ms);
  const other = isReleased ? await releasedEngine() : engine;
  const ours = clocked((text, seed) => engine.opponent_move(text, { seed, timeMs }));
  const theirs = clocked((text, seed) => other.opponent_move(text, { seed, timeMs, strength }));
  const tally = { won: 0, lost: 0, ahead: 0, level: 0, behind: 0 };
  for (let game = 0; game < Number(games); game++) {
    const isRed = game % 2 === 0;
    const start = opening(size, game >> 1, movesOf);
    const players: [Player, Player] = isRed ? [ours.play, theirs.play] : [theirs.play, ours.play];
    const { isFinished, points } = playOut(start, players, game);
    const lead = isRed ? points - 0.5 : 0.5 - points;
    if (isFinished) tally[lead > 0 ? "won" : "lost"]++;
    else tally[lead > 0 ? "ahead" : lead < 0 ? "behind" : "level"]++;
    process.stderr.write(`\r${name}: ${JSON.stringify(tally)}`);
  }
  const share = (100 * (tally.won + tally.ahead + tally.level / 2)) / Number(games);
  const times = `${ours.meanMs()} ms a move against ${theirs.meanMs()} ms`;
  console.log(`\n${name}, ${games} games, ${times}:`, tally, `${share}% of the points.`);
}
