// A row is a number. The statues stand still, and Maria rises a row each turn.

export function solve(text) {
  const rows = text.split("\n");
  const walls = new Int32Array(20);
  for (let r = 0; r < 8; r++) {
    for (let c = 0; c < 8; c++) {
      if (rows[r][c] === "S") walls[r + 10] |= 1 << c;
    }
  }
  let reach = new Int32Array(20);
  reach[17] = 1;
  for (let t = 0; t < 7; t++) {
    const next = new Int32Array(20);
    for (let r = 10 - t; r <= 17 - t; r++) {
      const near = reach[r - 1] | reach[r] | reach[r + 1];
      const wide = (near | (near << 1) | (near >> 1)) & 255;
      next[r - 1] = wide & ~walls[r] & ~walls[r - 1];
    }
    reach = next;
  }
  return reach.some((row) => row !== 0) ? "WIN" : "LOSE";
}
