/** How much of a text a change takes away. */

/** `little` is a cell, a number or a short word; `much` is a move, a row or more. */
export type Loss = "none" | "little" | "much";

const SHORT_WORD = /^\S{1,6}$/;
const FEW_PLACES = 4;

export const isBlank = (text: string) => !/\S/.test(text);

/** The loss from a change that deletes or replaces these stretches of text. */
export function lossOf(removed: string[]): Loss {
  if (removed.every((piece) => piece === "")) return "none";
  const pieces = removed.filter((piece) => !isBlank(piece));
  const isLittle = pieces.length <= FEW_PLACES && pieces.every((piece) => SHORT_WORD.test(piece));
  return isLittle ? "little" : "much";
}
