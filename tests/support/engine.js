// What the tests of the engine's features share.

import { clickCell, expect } from "./index.js";

export const WALL = `SSSSSSSA\n${"........\n".repeat(6)}M.......\n`;

export const movesPlayed = (board) => () => board.evaluate((it) => it.result.movesPlayed);

/** The engine's marks of one kind on a board, as a function for `expect.poll`. */
export const marks = (board, kind) => () =>
  board.evaluate((it, kind) => it.layer.marks.filter((mark) => mark.kind === kind), kind);

export async function play(board, a, b, c, d) {
  await clickCell(board, a, b);
  await clickCell(board, c, d);
}

/** Asks for a hint and plays it. */
export async function playHint(board) {
  await board.getByRole("button", { name: "Hint" }).click();
  await expect.poll(marks(board, "arrow")).toHaveLength(1);
  const [{ cell, to }] = await marks(board, "arrow")();
  await play(board, cell.col, cell.row, to.col, to.row);
}

/**
 * Lets a test get between the page and its workers. `window.calls` lists the names that were
 * called. While `window.isHeld`, answers wait in `window.held`, as functions that deliver them.
 */
export function tapWorkers(page) {
  return page.addInitScript(() => {
    Object.assign(window, { calls: [], held: [], isHeld: false });
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", (event) => {
          if (!window.isHeld || !event.isTrusted || !event.data.value) return;
          event.stopImmediatePropagation();
          const copy = new MessageEvent("message", { data: event.data });
          window.held.push(() => this.dispatchEvent(copy));
        });
      }

      postMessage(request) {
        if (request.name) window.calls.push(request.name);
        super.postMessage(request);
      }
    };
  });
}

/** Holds the worker's answers back from now on, runs `action`, and waits for one of them. */
export async function holdAnswerTo(page, action) {
  await page.evaluate("isHeld = true");
  await action();
  await page.waitForFunction("held.length > 0");
}

export function releaseAnswers(page) {
  return page.evaluate("isHeld = false; held.splice(0).forEach((deliver) => deliver())");
}
