// The main flows, written once and run in Chromium, Firefox and WebKit.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BROWSERS } from "./support/drivers.js";
import { expect } from "./support/index.js";
import { fence, lessonLink } from "./support/lessons.js";
import { CHEST, COLORS, contestBoard, HEM, OPEN_BOARD, WALLED_BOARD } from "./support/puzzles.js";
import { testIn } from "./support/reader.js";
import { SITE_DIRECTORY } from "./support/server.js";

const LINK = readFileSync(new URL("fixtures/link-v1.txt", import.meta.url), "utf8").trim();

const post = (server, board, headers) =>
  server.serve(`<!doctype html><script src="${server.site}gridplay.js"></script>${board}`, headers);

function flows(test) {
  // One after another, so that a browser starts once.
  test.describe.configure({ mode: "default" });

  test("an embed draws and steps under a strict policy", async ({ reader, server }) => {
    const policy = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
    const board = `<statues-board>${OPEN_BOARD}</statues-board>`;
    await reader.open(post(server, board, { "content-security-policy": policy }));
    await expect.poll(() => reader.colorAt(1, 8, HEM)).toBe(COLORS.maria);
    await reader.click(4, 4);
    await reader.key("ArrowRight");
    await expect.poll(reader.words).toContain("Turn 1: Maria steps to (2,7).");
    await expect.poll(() => reader.colorAt(2, 7, HEM)).toBe(COLORS.maria);
  });

  test("an embed is played, and the computer answers", async ({ reader, server }) => {
    await reader.open(post(server, "<capture-board mode=play opponent=blue>4 0</capture-board>"));
    await reader.drag([1, 2], [2, 2]);
    await expect.poll(reader.text).toMatch(/^4 2\n1 2 2 2\n\d \d \d \d$/);
  });

  test("an embed in a float takes its usual width, and is played upside down", async ({
    reader,
    server,
  }) => {
    const board = "<capture-board mode=play>4 0</capture-board>";
    await reader.open(post(server, `<div style="float: left; rotate: 180deg">${board}</div>`));
    await reader.drag([4, 3], [3, 3]);
    await expect.poll(reader.text).toBe("4 1\n1 2 2 2");
    expect(await reader.width()).toBe(760);
  });

  test("typing, clicking, undo and a reload", async ({ reader, server }) => {
    await reader.open(server.site);
    const typed = contestBoard("S.......", "M.......");
    await reader.write(typed);
    await expect.poll(reader.text).toBe(typed);
    await expect.poll(reader.words).toContain("WIN");
    await reader.click(2, 7);
    await expect.poll(reader.words).toContain("LOSE");
    await expect.poll(() => reader.colorAt(2, 7, CHEST)).toBe(COLORS.statue);
    await reader.drag([4, 4], [6, 4]);
    await expect.poll(reader.text).toContain("...SSS..");
    await reader.command("z");
    await expect.poll(reader.text).toBe(WALLED_BOARD);
    await reader.reload();
    expect(await reader.text()).toBe(WALLED_BOARD);
  });

  test("Maria is played by pointer", async ({ reader, server }) => {
    await reader.open(server.site);
    await reader.write("..A\nM..");
    await reader.press("Play");
    await reader.click(2, 2);
    await expect.poll(reader.words).toContain("Turn 1: Maria steps to (2,2).");
    await expect.poll(() => reader.colorAt(2, 2, HEM)).toBe(COLORS.maria);
  });

  test("a game against the computer, with undo", async ({ reader, server }) => {
    await reader.open(server.site);
    await reader.press("Capture game");
    await reader.press("Play against the computer");
    await reader.press("Start a game");
    await expect.poll(reader.text).toBe("4 0\n");
    await reader.click(1, 2);
    await reader.click(2, 2);
    await expect.poll(reader.text).toMatch(/^4 2\n1 2 2 2\n\d \d \d \d\n$/);
    await reader.press("Undo");
    await expect.poll(reader.text).toBe("4 0\n");
  });

  test("a link opens from file://, and its game is played on", async ({ reader }) => {
    await reader.open(pathToFileURL(`${SITE_DIRECTORY}/index.html`).href + LINK);
    await expect.poll(reader.words).toContain("跳 😀");
    await reader.drag([3, 1], [3, 2]);
    await expect.poll(reader.text).toBe("4 2\n1 2 3 3 # 跳 😀\n4 2 3 2\n//> or 3 1 3 2\n");
    await expect.poll(() => reader.colorAt(3, 2)).toBe(COLORS.blue);
  });

  test("a link is copied, from the toolbar and from the Embed dialog", async ({
    reader,
    server,
  }) => {
    await reader.open(server.site);
    await reader.press("Share");
    await reader.press("Copy link");
    await expect.poll(reader.clipboard).toContain(`${server.site}#1.`);
    await reader.press("Share");
    await reader.press("Embed");
    await reader.press("Iframe");
    await reader.press("Copy");
    await expect.poll(reader.clipboard).toContain("<iframe");
  });

  test("a lesson's board is edited, and the lesson follows", async ({ reader, server }) => {
    await reader.open(server.site + lessonLink(`$N$\n\n${fence("capture", "4 0\n")}`));
    await reader.press("Edit board 1");
    await expect.poll(reader.words).toContain("New game");
    await reader.drag([2, 1], [2, 2]);
    await reader.press("Done");
    await expect.poll(reader.words).not.toContain("New game");
    await expect.poll(reader.text).toBe("4 1\n2 1 2 2\n");
  });

  test("the input is copied", async ({ reader, server }) => {
    await reader.open(server.site + LINK);
    await expect.poll(reader.words).toContain("跳 😀");
    await reader.press("Share");
    await reader.press("Copy input");
    await expect.poll(reader.clipboard).toBe("4 2\n1 2 3 3\n4 2 3 2\n");
  });
}

for (const name of Object.keys(BROWSERS)) {
  const test = testIn(name);
  test.describe(name, () => flows(test));
}
