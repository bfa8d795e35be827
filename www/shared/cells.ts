/** Cells and moves, as people read them. */

interface Cell {
  col: number;
  row: number;
}

export const cellName = ({ col, row }: Cell) => `(${col},${row})`;

export const moveName = ({ from, to }: { from: Cell; to: Cell }) =>
  `${cellName(from)}\u2192${cellName(to)}`;
