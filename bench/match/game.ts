/** One game between two engines, through the functions that a page would call. */

import { apply_moves } from "../../www/api/index.js";
import type { Move } from "../../www/engine/index.js";
import { generator } from "../inputs.js";

/** A game that lasts as long as the contest allows is unfinished. */
const MAX_PLIES = 1000;

/** Gives a move in the game `text`, or `null` if it is over. */
export type Player = (text: string, seed: number) => Move | null;

const spell = ({ from, to }: Move) => `${from.col} ${from.row} ${to.col} ${to.row}\n`;

/** A game of N random plies, the same for the same `seed`. `movesOf` gives the legal moves. */
export function opening(size: number, seed: number, movesOf: (text: string) => Move[]): string {
  const below = generator(Math.imul(seed + 1, 0x9e3779b9));
  let text = `${size}\n`;
  for (let ply = 0; ply < size; ply++) {
    const moves = movesOf(text).map(spell).sort();
    text += moves[below(moves.length)] ?? "";
  }
  return text;
}

/** How a game went for red. */
export interface Score {
  isFinished: boolean;
  /** 1, ½ or 0. An unfinished game goes to the side with more pieces. */
  points: number;
}

export function playOut(start: string, [red, blue]: [Player, Player], seed: number): Score {
  let text = start;
  for (let ply = apply_moves(start).movesPlayed; ply < MAX_PLIES; ply++) {
    const move = (ply % 2 === 0 ? red : blue)(text, seed);
    if (!move) break;
    text += spell(move);
  }
  const { winner, board, illegal } = apply_moves(text);
  if (illegal) throw new Error(`An engine made an illegal move:\n${text}`);
  const count = (letter: string) => board.join("").split(letter).length;
  const lead = winner ? (winner === "red" ? 1 : -1) : Math.sign(count("h") - count("l"));
  return { isFinished: !!winner, points: (1 + lead) / 2 };
}
