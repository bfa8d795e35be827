// Rows and columns each have their own copy of the code, which walks outward from the moved piece.

export function solve(text) {
  const numbers = text.trim().split(/\s+/).map(Number);
  const [n, k] = numbers;
  const grid = Array.from({ length: 13 }, () => Array(13).fill("."));
  for (let i = 1; i <= n; i++) {
    grid[i][1] = "h";
    grid[i][n] = "l";
    grid[1][i] = i <= n / 2 ? "h" : "l";
    grid[n][i] = i <= n / 2 ? "h" : "l";
  }
  function inRow(x, y, own, enemy) {
    let [low, high, total] = [x, x, 0];
    while (grid[y][low - 1] === own) {
      low--;
    }
    while (grid[y][high + 1] === own) {
      high++;
    }
    for (let i = 1; i <= n; i++) {
      if (grid[y][i] !== ".") total++;
    }
    const run = high - low + 1;
    if ((run === n - 2 || (run === n - 3 && n > 4)) && total === run + 1) {
      if (grid[y][low - 1] === enemy) grid[y][low - 1] = ".";
      if (grid[y][high + 1] === enemy) grid[y][high + 1] = ".";
    }
    if (n > 4 && run === n - 3 && total === n - 1) {
      if (grid[y][low - 1] === enemy && grid[y][low - 2] === enemy) {
        grid[y][low - 1] = grid[y][low - 2] = ".";
      }
      if (grid[y][high + 1] === enemy && grid[y][high + 2] === enemy) {
        grid[y][high + 1] = grid[y][high + 2] = ".";
      }
    }
  }
  function inColumn(x, y, own, enemy) {
    let [low, high, total] = [y, y, 0];
    while (grid[low - 1][x] === own) {
      low--;
    }
    while (grid[high + 1][x] === own) {
      high++;
    }
    for (let i = 1; i <= n; i++) {
      if (grid[i][x] !== ".") total++;
    }
    const run = high - low + 1;
    if ((run === n - 2 || (run === n - 3 && n > 4)) && total === run + 1) {
      if (grid[low - 1][x] === enemy) grid[low - 1][x] = ".";
      if (grid[high + 1][x] === enemy) grid[high + 1][x] = ".";
    }
    if (n > 4 && run === n - 3 && total === n - 1) {
      if (grid[low - 1][x] === enemy && grid[low - 2][x] === enemy) {
        grid[low - 1][x] = grid[low - 2][x] = ".";
      }
      if (grid[high + 1][x] === enemy && grid[high + 2][x] === enemy) {
        grid[high + 1][x] = grid[high + 2][x] = ".";
      }
    }
  }
  const isFree = (x, y) => x >= 1 && x <= n && y >= 1 && y <= n && grid[y][x] === ".";
  let winner = "";
  for (let turn = 0; turn < k && winner === ""; turn++) {
    const [x1, y1, x2, y2] = numbers.slice(4 * turn + 2, 4 * turn + 6);
    const own = turn % 2 ? "l" : "h";
    const enemy = turn % 2 ? "h" : "l";
    if (x1 < 1 || x1 > n || y1 < 1 || y1 > n || x2 < 1 || x2 > n || y2 < 1 || y2 > n) return "0";
    const isStep = (x1 === x2 && Math.abs(y1 - y2) === 1) || (y1 === y2 && Math.abs(x1 - x2) === 1);
    if (!isStep || grid[y1][x1] !== own || grid[y2][x2] !== ".") return "0";
    grid[y2][x2] = own;
    grid[y1][x1] = ".";
    inRow(x2, y2, own, enemy);
    inColumn(x2, y2, own, enemy);
    let [red, blue, redSteps, blueSteps] = [0, 0, 0, 0];
    for (let y = 1; y <= n; y++) {
      for (let x = 1; x <= n; x++) {
        if (grid[y][x] === "h") {
          red++;
          if (isFree(x - 1, y) || isFree(x + 1, y) || isFree(x, y - 1) || isFree(x, y + 1))
            redSteps++;
        }
        if (grid[y][x] === "l") {
          blue++;
          if (isFree(x - 1, y) || isFree(x + 1, y) || isFree(x, y - 1) || isFree(x, y + 1))
            blueSteps++;
        }
      }
    }
    if (redSteps === 0 || red <= n / 2) winner = "blue";
    else if (blueSteps === 0 || blue <= n / 2) winner = "red";
  }
  const rows = grid.slice(1, n + 1).map((row) => row.slice(1, n + 1).join(""));
  return [...(winner === "" ? ["1"] : ["2", winner]), ...rows].join("\n");
}
