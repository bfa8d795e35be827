// What an earlier release stored must open whole. The fixtures never change; a new format adds one.

import { readFileSync } from "node:fs";
import { expect, property } from "./support/index.js";
import { test, visit } from "./support/playground.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

async function expectGame(app) {
  expect(await app.text()).toBe("4 2\n1 2 3 3 # 跳 😀\n4 2 3 2\n");
  expect(await app.step()).toBe(1);
  expect(await property(app.board, "allowJumps")()).toBe(true);
}

test("a version 1 link opens whole", async ({ page, server }) => {
  await expectGame(await visit(page, server.site + fixture("link-v1.txt").trim()));
});

test("version 1 saved work and settings open whole", async ({ page, server }) => {
  const stored = JSON.parse(fixture("storage-v1.json"));
  await page.addInitScript((items) => void Object.assign(localStorage, items), stored);
  const app = await visit(page, server.site);
  await expectGame(app);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.press("雕像");
  const state = await app.board.evaluate((it) => [it.value, it.step, it.mode, it.overlays]);
  expect(state).toEqual(["..A\nS..\nM..\nroute\n2 3 // 往右\n2 2\n", 1, "play", "route hint"]);
});
