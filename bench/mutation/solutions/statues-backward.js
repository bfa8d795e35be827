// From the last turn back to the first: the cells from which she lives. The statues are a list.

export function solve(text) {
  const statues = [];
  for (let i = 0; i < 72; i++) {
    if (text[i] === "S") statues.push([i % 9, Math.floor(i / 9)]);
  }
  function isFree(x, y, t) {
    for (const [c, r] of statues) {
      if (c === x && (r + t === y || r + t + 1 === y)) return false;
    }
    return true;
  }
  let safe = [];
  for (let i = 0; i < 64; i++) {
    safe.push([i & 7, i >> 3]);
  }
  for (let t = 7; t >= 0; t--) {
    const targets = safe.filter(([x, y]) => isFree(x, y, t));
    safe = [];
    for (let y = 7 - t; y <= 7; y++) {
      for (let x = 0; x <= t; x++) {
        const isNear = ([c, r]) => Math.max(Math.abs(c - x), Math.abs(r - y)) <= 1;
        if (targets.some(isNear)) safe.push([x, y]);
      }
    }
  }
  return safe.length > 0 ? "WIN" : "LOSE";
}
