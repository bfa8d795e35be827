// A flat board inside a wall, running counts of pieces, and each side's first and last in a line.

const dx = [1, -1, 0, 0];
const dy = [0, 0, 1, -1];

export function solve(text) {
  const numbers = text.trim().split(/\s+/).map(Number);
  const [n, k] = numbers;
  const cells = new Int8Array(256).fill(3);
  const pieces = [0, 2 * n - 2, 2 * n - 2];
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= n; x++) {
      const isInner = x > 1 && x < n && y > 1 && y < n;
      cells[y * 16 + x] = isInner ? 0 : x * 2 <= n ? 1 : 2;
    }
  }
  function take(start, stride, own, enemy) {
    const count = [0, 0, 0];
    const first = [0, 0, 0];
    const last = [0, 0, 0];
    for (let i = 1; i <= n; i++) {
      const side = cells[start + i * stride];
      if (count[side] === 0) first[side] = i;
      last[side] = i;
      count[side]++;
    }
    if (last[own] - first[own] + 1 !== count[own]) return;
    if (last[enemy] - first[enemy] + 1 !== count[enemy]) return;
    if (last[own] + 1 !== first[enemy] && last[enemy] + 1 !== first[own]) return;
    const isLong = count[own] === n - 2 && count[enemy] === 1;
    const isShort = n > 4 && count[own] === n - 3 && count[enemy] <= 2;
    if (!isLong && !isShort) return;
    for (let i = first[enemy]; i <= last[enemy]; i++) {
      cells[start + i * stride] = 0;
    }
    pieces[enemy] -= count[enemy];
  }
  function canStep(side) {
    for (let y = 1; y <= n; y++) {
      for (let x = 1; x <= n; x++) {
        for (let d = 0; cells[y * 16 + x] === side && d < 4; d++) {
          if (cells[(y + dy[d]) * 16 + x + dx[d]] === 0) return true;
        }
      }
    }
    return false;
  }
  let out = "1";
  for (let turn = 1; turn <= k; turn++) {
    const own = 2 - (turn % 2);
    const enemy = 3 - own;
    const [x1, y1, x2, y2] = numbers.slice(4 * turn - 2, 4 * turn + 2);
    if (cells[y1 * 16 + x1] !== own || cells[y2 * 16 + x2] !== 0) return "0";
    if ((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2) > 1) return "0";
    cells[y1 * 16 + x1] = 0;
    cells[y2 * 16 + x2] = own;
    take(y2 * 16, 1, own, enemy);
    take(x2, 16, own, enemy);
    if (pieces[enemy] * 2 <= n || !canStep(enemy)) {
      out = own === 1 ? "2\nred" : "2\nblue";
      break;
    }
  }
  for (let y = 1; y <= n; y++) {
    out += "\n";
    for (let x = 1; x <= n; x++) {
      out += ".hl"[cells[y * 16 + x]];
    }
  }
  return out;
}
