// The main flows in real Firefox. Playwright can drive only its own build, so Puppeteer does it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../tools/browsers.js";
import { test as base, expect } from "./support/index.js";
import { CHEST, COLORS, contestBoard, OPEN_BOARD, WALLED_BOARD } from "./support/puzzles.js";
import { SITE_DIRECTORY } from "./support/server.js";

const SHOWN = ":is(statues-board, capture-board):not([hidden])";

const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  fox: async ({ firefox }, use) => {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport({ width: 1366, height: 768 });
    await use(drive(page));
    await context.close();
    expect(faults).toEqual([]);
  },
});

function drive(page) {
  const onBoard = (read, ...args) => page.$eval(SHOWN, read, ...args);
  const pointAt = (col, row, [across, down] = [0.5, 0.5]) =>
    onBoard(
      (board, x, y) => {
        const box = board.shadowRoot.querySelector("[role=grid]").getBoundingClientRect();
        const { width, height } = board.overview;
        return [box.x + (x * box.width) / width, box.y + (y * box.height) / height];
      },
      col - 1 + across,
      row - 1 + down,
    );
  const chord = async (key) => {
    await page.keyboard.down("Control");
    await page.keyboard.press(key);
    await page.keyboard.up("Control");
  };
  const settle = () => page.waitForSelector(`${SHOWN} >>> canvas`);
  return {
    page,
    chord,
    settle,
    value: () => onBoard((board) => board.value),
    panel: () => onBoard((board) => board.shadowRoot.querySelector("[part=side]").textContent),
    open: (address) => page.goto(address).then(settle),
    click: async (col, row) => page.mouse.click(...(await pointAt(col, row))),
    async drag(from, to) {
      await page.mouse.move(...(await pointAt(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await pointAt(...to)), { steps: 4 });
      await page.mouse.up();
    },
    async type(text) {
      await page.click(`${SHOWN} .cm-content`);
      await chord("a");
      await page.keyboard.type(text);
    },
    colorAt: async (...place) =>
      onBoard(
        (board, [x, y]) => {
          const canvas = board.shadowRoot.querySelector("canvas");
          const box = canvas.getBoundingClientRect();
          const { data } = canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1);
          return `#${[...data.slice(0, 3)].map((n) => n.toString(16).padStart(2, "0")).join("")}`;
        },
        await pointAt(...place),
      ),
  };
}

test.describe.configure({ mode: "default" });
test.skip(!findFirefox() && !process.env.CI, "Firefox is not installed; set FIREFOX to its path");

test("Firefox: typing, clicking, undo and a reload", async ({ fox, server }) => {
  await fox.open(server.site);
  await fox.type(contestBoard("S.......", "M......."));
  await expect.poll(fox.panel).toContain("WIN");
  await fox.click(2, 7);
  await expect.poll(fox.panel).toContain("LOSE");
  await expect.poll(() => fox.colorAt(2, 7, CHEST)).toBe(COLORS.statue);
  await fox.drag([4, 4], [6, 4]);
  expect(await fox.value()).toContain("...SSS..");
  await fox.chord("z");
  expect(await fox.value()).toBe(WALLED_BOARD);
  await fox.page.reload();
  await fox.settle();
  expect(await fox.value()).toBe(WALLED_BOARD);
});

test("Firefox: a link opens from file://, and its game is played on", async ({ fox }) => {
  const link = readFileSync(new URL("fixtures/link-v1.txt", import.meta.url), "utf8").trim();
  await fox.open(pathToFileURL(`${SITE_DIRECTORY}/index.html`).href + link);
  await expect.poll(fox.panel).toContain("跳 😀");
  await fox.drag([3, 1], [3, 2]);
  expect(await fox.value()).toBe("4 2\n1 2 3 3 # 跳 😀\n3 1 3 2\n");
  await expect.poll(() => fox.colorAt(3, 2)).toBe(COLORS.blue);
});

test("Firefox: an embed steps under a strict policy", async ({ fox, server }) => {
  const body = `<script src="${server.site}gridplay.js"></script><statues-board>${OPEN_BOARD}</statues-board>`;
  const policy = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
  await fox.open(server.serve(body, { "content-security-policy": policy }));
  await fox.click(4, 4);
  await fox.page.keyboard.press("ArrowRight");
  await expect.poll(fox.panel).toContain("Turn 1: Maria steps to (2,7).");
});

test("Firefox: the computer answers from its worker", async ({ fox, server }) => {
  const board = "<capture-board mode=play opponent=blue>4 0</capture-board>";
  await fox.open(server.serve(`<script src="${server.site}gridplay.js"></script>${board}`));
  await fox.drag([1, 2], [2, 2]);
  await expect.poll(fox.value).toMatch(/^4 2\n1 2 2 2\n\d \d \d \d$/);
});
