// What a reader does and sees, in any browser. Controls are found by role and name, never by place.

import { BROWSERS } from "./drivers.js";
import { test as base, expect } from "./index.js";

const COMMAND = process.platform === "darwin" ? "Meta" : "Control";

const ROLES = {
  control: "button, a[href], summary, label, [role=tab], [role=menuitem]",
  textbox: "textarea, [role=textbox]",
  grid: "[role=grid]",
};

/**
 * Runs in the page. The first visible match of `selector`, in any shadow root, whose text, or else
 * whose label, is `name` if that is given.
 */
function find(selector, name) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((it) => [
      it,
      ...(it.shadowRoot ? within(it.shadowRoot) : []),
    ]);
  const shown = within(document).filter((it) => it.matches(selector) && it.getClientRects().length);
  const labelled = shown.find((it) => !name || it.getAttribute("aria-label") === name);
  return shown.find((it) => name && it.textContent.trim() === name) ?? labelled;
}

/** Runs in the page. A point at shares of `element`'s sides, unless something else covers it. */
function pointIn(element, across = 0.5, down = 0.5) {
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + across * width, y + down * height];
  return element.contains(element.getRootNode().elementFromPoint(...point)) ? point : undefined;
}

/** @param {import("./drivers.js").Driver} driver */
function readerOf(driver) {
  /** Waits until there is such an element and `code` makes something of it in the page. */
  async function on(role, name, code, ...args) {
    const script = `(query, args) => {
      const element = (${find})(...query);
      const answer = element && (${code})(element, ...args);
      return answer === undefined ? [] : [answer];
    }`;
    let answers;
    const ask = async () => (answers = await driver.evaluate(script, [ROLES[role], name], args));
    await expect.poll(ask, `a ${role} ${name}`).toHaveLength(1);
    return answers[0];
  }
  const onGrid = (code, ...args) => on("grid", "", code, ...args);
  const property = (name) => onGrid((grid, key) => grid.getRootNode().host[key], name);

  async function pointAt(col, row, [across, down] = [0.5, 0.5]) {
    const { width, height } = await property("overview");
    return onGrid(pointIn, (col - 1 + across) / width, (row - 1 + down) / height);
  }
  /** The page moves as its first board appears. */
  const settle = () => property("value");
  const command = (key) => driver.chord(COMMAND, key);

  return {
    open: (address) => driver.goto(address).then(settle),
    reload: () => driver.reload().then(settle),
    key: driver.chord,
    /** Presses a key with Ctrl, or with ⌘ on a Mac. */
    command,
    /** Clicks the button, tab or link of this name. */
    press: async (name) => driver.stroke(await on("control", name, pointIn)),
    click: async (col, row) => driver.stroke(await pointAt(col, row)),
    drag: async (from, to) => driver.stroke(await pointAt(...from), await pointAt(...to)),
    /** Types over the whole of the puzzle's text. */
    async write(text) {
      await driver.stroke(await on("textbox", "Puzzle text", pointIn));
      await command("a");
      await driver.type(text);
    },
    /** The text of the board on show. */
    text: () => property("value"),
    /** Its width, in pixels. */
    width: () => property("offsetWidth"),
    /** The words round that board. */
    words: () => onGrid((grid) => grid.getRootNode().textContent),
    /** The canvas's colour as `#rrggbb`, in the middle of a cell or at shares of its side. */
    colorAt: async (...place) =>
      onGrid(
        (grid, [x, y]) => {
          const canvas = grid.getRootNode().querySelector("canvas");
          const box = canvas.getBoundingClientRect();
          const scale = canvas.width / box.width;
          const pixel = [(x - box.x) * scale, (y - box.y) * scale, 1, 1];
          const rgb = [...canvas.getContext("2d").getImageData(...pixel).data].slice(0, 3);
          return `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
        },
        await pointAt(...place),
      ),
    /** The clipboard's text, by a paste into a passing field, which needs no permission. */
    async clipboard() {
      await driver.evaluate(() => {
        const field = Object.assign(document.createElement("textarea"), { id: "pasted" });
        field.style = "position: fixed; top: 0";
        field.onpaste = (event) => event.stopPropagation();
        (document.querySelector("dialog[open]") ?? document.body).append(field);
        field.focus();
      });
      await command("v");
      return driver.evaluate(() => {
        const field = document.getElementById("pasted");
        field.remove();
        return field.value;
      });
    },
  };
}

/** Tests that have a `reader` in the browser called `name`. Only CI insists that it is there. */
export function testIn(name) {
  const { start, isPresent, remedy } = BROWSERS[name];
  return base.extend({
    started: [
      async ({ playwright, launchOptions }, use) => {
        const browser = isPresent ? await start(playwright, launchOptions) : null;
        await use(browser);
        await browser?.stop();
      },
      { scope: "worker", timeout: 120_000 },
    ],
    reader: async ({ started }, use, info) => {
      info.skip(!started && !process.env.CI, remedy);
      if (!started) throw new Error(remedy);
      const driver = await started.open();
      await use(readerOf(driver));
      expect(await driver.close()).toEqual([]);
    },
  });
}
