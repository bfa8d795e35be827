// Maria is copied into each cell that she can reach, and the statues really move.

export function solve(text) {
  const grid = text.split("\n").map((row) => [...row]);
  for (let turn = 0; turn < 8; turn++) {
    const before = grid.map((row) => [...row]);
    for (let r = 0; r < 8; r++) {
      for (let c = 0; c < 8; c++) {
        if (before[r][c] !== "M") continue;
        for (let nr = Math.max(r - 1, 0); nr < Math.min(r + 2, 8); nr++) {
          for (let nc = Math.max(c - 1, 0); nc < Math.min(c + 2, 8); nc++) {
            if (grid[nr][nc] !== "S") grid[nr][nc] = "M";
          }
        }
      }
    }
    for (let r = 7; r >= 0; r--) {
      for (let c = 0; c < 8; c++) {
        if (grid[r][c] !== "S") continue;
        grid[r][c] = ".";
        if (r < 7) grid[r + 1][c] = "S";
      }
    }
  }
  return grid.some((row) => row.includes("M")) ? "WIN" : "LOSE";
}
