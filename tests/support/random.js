// Seeded choices, so that a failing walk can be run again.

export function seeded(seed) {
  let state = seed;
  /** A whole number from 0 up to, but not including, `limit`. */
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor(((Math.imul(state ^ (state >>> 16), 0x45d9f3b) >>> 0) / 2 ** 32) * limit);
  };
  return { below, pick: (list) => list[below(list.length)] };
}
