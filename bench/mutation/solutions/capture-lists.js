// There is no board. Each side is a list of pieces, and a line is their sorted places in it.

export function solve(text) {
  const numbers = text.trim().split(/\s+/).map(Number);
  const [n, k] = numbers;
  const red = [];
  const blue = [];
  for (let y = 1; y <= n; y++) {
    red.push([1, y]);
    blue.push([n, y]);
  }
  for (let x = 2; x <= n / 2; x++) {
    red.push([x, 1], [x, n]);
    blue.push([n + 1 - x, 1], [n + 1 - x, n]);
  }
  const find = (side, x, y) => side.findIndex(([c, r]) => c === x && r === y);
  function isOpen(x, y) {
    if (Math.min(x, y) < 1 || Math.max(x, y) > n) return false;
    return find(red, x, y) < 0 && find(blue, x, y) < 0;
  }
  function victims(own, enemy, axis, number) {
    const theirs = enemy.filter((piece) => piece[axis] === number);
    const a = own.filter((piece) => piece[axis] === number).map((piece) => piece[1 - axis]);
    const b = theirs.map((piece) => piece[1 - axis]);
    if (b.length < 1 || b.length > 2) return [];
    const isLong = a.length + 2 === n && b.length === 1;
    const isShort = a.length + 3 === n && n >= 6;
    if (!isLong && !isShort) return [];
    const [low, high] = [Math.min(...a, ...b), Math.max(...a, ...b)];
    if (high - low + 1 !== a.length + b.length) return [];
    return Math.max(...a) < Math.min(...b) || Math.max(...b) < Math.min(...a) ? theirs : [];
  }
  function isBeaten(side) {
    if (side.length * 2 <= n) return true;
    for (const [x, y] of side) {
      if (isOpen(x + 1, y) || isOpen(x - 1, y)) return false;
      if (isOpen(x, y + 1) || isOpen(x, y - 1)) return false;
    }
    return true;
  }
  function withBoard(heading) {
    let output = heading;
    for (let y = 1; y <= n; y++) {
      output += "\n";
      for (let x = 1; x <= n; x++) {
        output += find(red, x, y) >= 0 ? "h" : find(blue, x, y) >= 0 ? "l" : ".";
      }
    }
    return output;
  }
  for (let t = 0; t < k; t++) {
    const [x1, y1, x2, y2] = numbers.slice(4 * t + 2, 4 * t + 6);
    const [own, enemy] = t % 2 === 0 ? [red, blue] : [blue, red];
    const index = find(own, x1, y1);
    const [dx, dy] = [x2 - x1, y2 - y1];
    if (index < 0 || !isOpen(x2, y2) || dx * dx + dy * dy !== 1) return "0";
    own[index] = [x2, y2];
    for (const piece of [...victims(own, enemy, 0, x2), ...victims(own, enemy, 1, y2)]) {
      enemy.splice(enemy.indexOf(piece), 1);
    }
    if (isBeaten(blue)) return withBoard("2\nred");
    if (isBeaten(red)) return withBoard("2\nblue");
  }
  return withBoard("1");
}
