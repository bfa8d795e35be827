/** What a card shows of a text that no board draws. */

import type { Puzzle } from "../../shared/puzzle.js";
import type { Kind } from "../kinds.js";

export const EXCERPT_LENGTH = 400;

/** The first heading of a lesson, as it is written; `""` if it has none. */
export function titleOf(markdown: string): string {
  return /^#{1,6}[ \t]+(.{1,120})/m.exec(markdown)?.[1]?.trim() ?? "";
}

export const EXCERPTS: Record<Exclude<Kind, Puzzle>, (text: string) => [string, string]> = {
  lesson: (text) => [text.slice(0, EXCERPT_LENGTH), titleOf(text)],
};
