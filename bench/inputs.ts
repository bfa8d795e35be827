/** Seeded inputs. */

/** Whole numbers below a bound, by xorshift. */
export function generator(seed = 0x9e3779b9): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

/** Contest boards, each with its own share of statues, from 5% to 50%. */
export function boards(count: number): BigUint64Array {
  const below = generator();
  const rows = new Uint8Array(8 * count);
  for (let board = 0; board < count; board++) {
    const percent = 5 + below(46);
    for (let row = 0; row < 8; row++) {
      let bits = 0;
      for (let col = 0; col < 8; col++) bits |= Number(below(100) < percent) << col;
      rows[8 * board + row] = bits & (row === 0 ? 0x7f : row === 7 ? 0xfe : 0xff);
    }
  }
  return new BigUint64Array(rows.buffer);
}

/** A contest board as its input. */
export function boardText(board: bigint): string {
  const letters = Array.from({ length: 64 }, (_, bit): string => {
    return (board >> BigInt(bit)) & 1n ? "S" : ".";
  });
  [letters[7], letters[56]] = ["A", "M"];
  return letters.map((letter, bit) => (bit % 8 === 7 ? `${letter}\n` : letter)).join("");
}

/** A square grid in which a fifth of the cells are statues, except on the bottom rows. */
export function scatteredGrid(side: number): string {
  const below = generator();
  const cell = (row: number) => (row < side - 2 && below(5) === 0 ? "S" : ".");
  const rowText = (_: unknown, row: number) =>
    Array.from({ length: side }, () => cell(row)).join("");
  return Array.from({ length: side }, rowText).join("\n");
}

/**
 * Random steps on the 10×10 board. No step brings seven of a side into a line, so nothing is taken
 * and the game goes on.
 */
export function moves(count: number): string[] {
  const below = generator();
  const sides = Array.from({ length: 100 }, (_, at) => {
    const [col, row] = [at % 10, Math.floor(at / 10)];
    return col % 9 === 0 || row % 9 === 0 ? Number(col > 4) : null;
  });
  const lines: string[] = [];
  while (lines.length < count) {
    const [side, col, row, way] = [lines.length % 2, below(10), below(10), below(4)];
    if (sides[10 * row + col] !== side) continue;
    const [toCol, toRow] = [col + ([1, -1][way] ?? 0), row + ([0, 0, 1, -1][way] ?? 0)];
    if (toCol < 0 || toCol > 9 || sides[10 * toRow + toCol] !== null) continue;
    let [inRow, inColumn] = [0, 0];
    for (let place = 0; place < 10; place++) {
      inRow += Number(sides[10 * toRow + place] === side);
      inColumn += Number(sides[10 * place + toCol] === side);
    }
    if (Math.max(inRow, inColumn) >= 6) continue;
    [sides[10 * row + col], sides[10 * toRow + toCol]] = [null, side];
    lines.push(`${col + 1} ${row + 1} ${toCol + 1} ${toRow + 1}\n`);
  }
  return lines;
}
