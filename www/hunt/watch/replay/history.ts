/** Looking things up by step. */

import type { History } from "../recording.js";

/** The index of the last of the sorted `steps` that is not after `step`, or -1. */
export function indexAt(steps: number[], step: number): number {
  let [low, high] = [-1, steps.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((steps[middle] as number) <= step) low = middle;
    else high = middle;
  }
  return low;
}

export const valueAt = <Item>({ steps, values }: History<Item>, step: number) =>
  values[indexAt(steps, step)];

/** The nearest of `steps` after `step`, or with a `way` of -1 before it. */
export const nearest = (steps: number[], step: number, way: 1 | -1) =>
  steps[way > 0 ? indexAt(steps, step) + 1 : indexAt(steps, step - 1)];
