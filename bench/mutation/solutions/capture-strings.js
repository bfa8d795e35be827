// A line is a string, which is compared with each pattern.

export function solve(text) {
  const numbers = text.trim().split(/\s+/).map(Number);
  const [n, k] = numbers;
  const grid = Array.from({ length: n }, () => Array(n).fill("."));
  for (let y = 0; y < n; y++) {
    for (let x = 0; x < n; x++) {
      if (y === 0 || y === n - 1 || x === 0 || x === n - 1) grid[y][x] = x < n / 2 ? "h" : "l";
    }
  }
  function captures(line, own, enemy) {
    const pieces = line.join("").replaceAll(".", " ").trim();
    const counts = [[n - 2, 1]];
    if (n > 4) counts.push([n - 3, 1], [n - 3, 2]);
    for (const [a, b] of counts) {
      if (pieces === own.repeat(a) + enemy.repeat(b)) return true;
      if (pieces === enemy.repeat(b) + own.repeat(a)) return true;
    }
    return false;
  }
  function hasLost(side) {
    let count = 0;
    let canStep = false;
    for (let y = 0; y < n; y++) {
      for (let x = 0; x < n; x++) {
        if (grid[y][x] !== side) continue;
        count++;
        if (y > 0 && grid[y - 1][x] === ".") canStep = true;
        if (y < n - 1 && grid[y + 1][x] === ".") canStep = true;
        if (x > 0 && grid[y][x - 1] === ".") canStep = true;
        if (x < n - 1 && grid[y][x + 1] === ".") canStep = true;
      }
    }
    return count <= n / 2 || !canStep;
  }
  const board = () => grid.map((row) => row.join("")).join("\n");
  for (let turn = 0; turn < k; turn++) {
    const [own, enemy] = turn % 2 === 0 ? ["h", "l"] : ["l", "h"];
    const [x1, y1, x2, y2] = numbers.slice(2 + 4 * turn, 6 + 4 * turn).map((it) => it - 1);
    if (Math.min(x1, y1, x2, y2) < 0 || Math.max(x1, y1, x2, y2) >= n) return "0";
    if (grid[y1][x1] !== own || grid[y2][x2] !== ".") return "0";
    if (Math.abs(x1 - x2) + Math.abs(y1 - y2) !== 1) return "0";
    grid[y1][x1] = ".";
    grid[y2][x2] = own;
    const column = grid.map((row) => row[x2]);
    const inRow = captures(grid[y2], own, enemy);
    const inColumn = captures(column, own, enemy);
    for (let i = 0; i < n; i++) {
      if (inRow && grid[y2][i] === enemy) grid[y2][i] = ".";
      if (inColumn && grid[i][x2] === enemy) grid[i][x2] = ".";
    }
    if (hasLost("h")) return ["2", "blue", board()].join("\n");
    if (hasLost("l")) return ["2", "red", board()].join("\n");
  }
  return ["1", board()].join("\n");
}
