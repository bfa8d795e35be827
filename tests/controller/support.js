// A board's controller with the real core and the real engine, but no browser and no waiting.

import { afterEach, before, beforeEach, mock } from "node:test";
import { Controller } from "../../www/board/controller.ts";
import { startCore } from "../../www/board/core.ts";
import { assist } from "../../www/engine/assistant/index.ts";
import { local } from "../../www/engine/local.ts";
import { DESCRIPTIONS } from "../../www/puzzles/index.ts";

/** These are given no time, and so do the least that they can. */
const SEARCHES = ["opponent_move", "move_values", "best_lines"];

async function run(name, args) {
  return local.core[name](
    ...(SEARCHES.includes(name) ? args.with(1, { ...args[1], timeMs: 0 }) : args),
  );
}

function boardOf(puzzle, text, given = {}) {
  const description = DESCRIPTIONS[puzzle];
  let isStale = true;
  const refresh = () => {
    isStale = true;
  };
  const attributes = new Map(
    Object.entries(given)
      .filter(([, value]) => value !== null && value !== false)
      .map(([name, value]) => [
        name.replace(/[A-Z]/g, "-$&").toLowerCase(),
        value === true ? "" : `${value}`,
      ]),
  );
  const page = { lang: "en", changes: [], standings: [], offers: [], calls: [] };
  const board = new Controller(description, {
    lang: () => page.lang,
    attribute: (name) => attributes.get(name) ?? null,
    setAttribute(name, value) {
      if (value === null) attributes.delete(name);
      else attributes.set(name, value);
      board.update();
    },
    content: () => text,
    isAttached: () => true,
    refresh,
    travel() {},
    changed: (change) => page.changes.push(change),
    offered: (text) => page.offers.push(text) > 0,
    stood: (standing) => page.standings.push(standing),
  });
  board.isVisible = true;
  if (given.step) board.stepper.show(given.step);

  /** What an element does before it renders. */
  function render() {
    const noted = (name, args) => page.calls.push(name) && run(name, args);
    board.settle({ assist: (control) => assist(control, noted) });
    isStale = false;
  }
  render();
  return Object.assign(board, {
    page,
    render,
    /** Lets `ms` pass, with all the work that falls due. */
    async rest(ms = 1000) {
      for (let passed = 0; passed <= ms; passed += 100) {
        do {
          if (isStale) render();
          await new Promise(setImmediate);
        } while (isStale);
        mock.timers.tick(100);
      }
    },
    click(col, row) {
      board.dragThrough([col, row]);
    },
    /** Presses on the first cell, and lets go on the last. */
    dragThrough(...cells) {
      const points = cells.map(([col, row]) => ({ x: col - 0.5, y: row - 0.5 }));
      board.hand.press(points[0]);
      for (const point of points.slice(1)) {
        board.hand.drag(point);
        render();
      }
      board.hand.release(points.at(-1));
      render();
    },
    tool: (name) => board.tools.find((tool) => tool.name[0] === name),
    press(name) {
      board.tool(name).run();
      render();
    },
    /** What a page does when it assigns `value` and `step`. */
    assign(value, step = Number.POSITIVE_INFINITY) {
      board.source.assign(value);
      board.stepper.show(step);
      render();
    },
  });
}

const opened = [];

/** A board on screen, with `text` and these settings, and maybe a `step`. */
export function open(puzzle, text, settings) {
  opened.push(boardOf(puzzle, text, settings));
  return opened.at(-1);
}

before(() => Promise.all([startCore(), local.start()]));
beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => {
  for (const board of opened.splice(0)) board.close();
  mock.timers.reset();
});
