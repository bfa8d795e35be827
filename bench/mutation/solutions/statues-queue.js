// Breadth first, with a queue and a table of moves, until Anna is reached.

const dr = [0, -1, -1, -1, 0, 0, 1, 1, 1];
const dc = [0, -1, 0, 1, -1, 1, -1, 0, 1];

export function solve(text) {
  const grid = text.split("\n");
  const seen = new Uint8Array(10 * 64);
  const queue = [[7, 0, 0]];
  for (let head = 0; head < queue.length; head++) {
    const [r, c, t] = queue[head];
    if (r === 0 && c === 7) return "WIN";
    for (let k = 0; k < 9; k++) {
      const nr = r + dr[k];
      const nc = c + dc[k];
      const nt = Math.min(t + 1, 8);
      if (nr < 0 || nr >= 8 || nc < 0 || nc >= 8) continue;
      if (nr - t >= 0 && grid[nr - t][nc] === "S") continue;
      if (nr - t - 1 >= 0 && grid[nr - t - 1][nc] === "S") continue;
      if (seen[nt * 64 + nr * 8 + nc]) continue;
      seen[nt * 64 + nr * 8 + nc] = 1;
      queue.push([nr, nc, nt]);
    }
  }
  return "LOSE";
}
