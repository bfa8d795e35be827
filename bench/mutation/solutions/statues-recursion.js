// Depth first, from 1, on a picture of each turn.

export function solve(text) {
  const rows = text.split("\n");
  const taken = Array.from({ length: 20 }, () => new Uint8Array(400));
  const failed = new Set();
  for (let r = 1; r <= 8; r++) {
    for (let c = 1; c <= 8; c++) {
      if (rows[r - 1][c - 1] !== "S") continue;
      for (let t = 0; r + t <= 8; t++) {
        taken[t][(r + t) * 20 + c] = 1;
      }
    }
  }
  function survives(r, c, t) {
    if (taken[t][r * 20 + c] || failed.has(t * 100 + r * 10 + c)) return false;
    if (t > 7) return true;
    for (let nr = r - 1; nr <= r + 1; nr++) {
      for (let nc = c - 1; nc <= c + 1; nc++) {
        const inside = nr >= 1 && nr <= 8 && nc >= 1 && nc <= 8;
        if (inside && !taken[t][nr * 20 + nc] && survives(nr, nc, t + 1)) return true;
      }
    }
    failed.add(t * 100 + r * 10 + c);
    return false;
  }
  return survives(8, 1, 0) ? "WIN" : "LOSE";
}
