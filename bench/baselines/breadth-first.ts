/** Statues by plain breadth-first search: a queue of `(turn, cell)`, with a visited set. */

import type { Cell } from "../../www/api/index.js";

interface State extends Cell {
  turn: number;
  parent: State | null;
}

const STATUE = "S".charCodeAt(0);

/** After eight turns the statues are gone, so later turns share one layer. */
const visited = new Uint8Array(9 * 64);

function hasStatue(rows: string[], col: number, row: number, drops: number): boolean {
  return row > drops && rows[row - 1 - drops]?.charCodeAt(col - 1) === STATUE;
}

function routeTo(last: State): Cell[] {
  const route: Cell[] = [];
  for (let state: State | null = last; state; state = state.parent) {
    route.push({ col: state.col, row: state.row });
  }
  return route.reverse();
}

/** A shortest route for a clean contest input, or none. */
export function breadthFirst(text: string): Cell[] {
  const rows = text.split("\n");
  const queue: State[] = [{ col: 1, row: 8, turn: 0, parent: null }];
  visited.fill(0);
  for (const parent of queue) {
    const turn = parent.turn + 1;
    for (let row = Math.max(parent.row - 1, 1); row <= Math.min(parent.row + 1, 8); row++) {
      for (let col = Math.max(parent.col - 1, 1); col <= Math.min(parent.col + 1, 8); col++) {
        const key = 64 * Math.min(turn, 8) + 8 * (row - 1) + col - 1;
        if (visited[key]) continue;
        visited[key] = 1;
        if (hasStatue(rows, col, row, turn - 1) || hasStatue(rows, col, row, turn)) continue;
        const state = { col, row, turn, parent };
        if (col === 8 && row === 1) return routeTo(state);
        queue.push(state);
      }
    }
  }
  return [];
}
