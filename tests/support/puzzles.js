// Texts that several tests use.

export const grid = (...rows) => `${rows.join("\n")}\n`;

const EMPTY_ROW = "........";

/** A contest board that is empty but for its last rows. */
export function contestBoard(...lastRows) {
  return grid(".......A", ...Array(7 - lastRows.length).fill(EMPTY_ROW), ...lastRows);
}

export const OPEN_BOARD = contestBoard("M.......");
export const WALLED_BOARD = contestBoard("SS......", "M.......");

/** Red's seventh move takes two pieces in row 1. */
export const CAPTURING_GAME =
  "6 7\n1 3 2 3\n4 1 4 2\n3 1 4 1\n6 4 5 4\n2 1 3 1\n5 4 6 4\n1 1 2 1\n";

/** A game on 10×10 in which two pieces step to and fro. */
export function longGame(moves) {
  const cycle = ["1 5 2 5\n", "10 5 9 5\n", "2 5 1 5\n", "9 5 10 5\n"];
  return `10 ${moves}\n${Array.from({ length: moves }, (_, index) => cycle[index % 4]).join("")}`;
}

/** Colours of the light theme. */
export const COLORS = {
  light: "#faf5e9",
  dark: "#eee4cf",
  statue: "#9aa3ad",
  maria: "#7048d8",
  red: "#d63c32",
  blue: "#2766cf",
};

/** A point in a cell, for `colorAt`, where each figure shows its own colour. */
export const CHEST = [0.5, 0.54];
export const HEM = [0.33, 0.8];
