// The playground, as its tests drive it.

import { test as base, boardsReady, expect, property } from "./index.js";
import { press } from "./press.js";

/** Waits for `later.js`: the editor, the larger panels and the dialogs. */
export const toolsReady = (page) => page.waitForFunction(() => !!globalThis.gridplayLater);

/** Opens the playground in `page`, and gives the means to use it. */
export async function visit(page, address) {
  const app = await visitEarly(page, address, "load");
  await toolsReady(page);
  return app;
}

/** The same, but it waits only for the first board. */
export async function visitEarly(page, address, waitUntil = "domcontentloaded") {
  await page.goto(address, { waitUntil });
  await page.getByRole("banner").waitFor();
  await boardsReady(page);
  const board = page.locator(".stage > :is(statues-board, capture-board):not([hidden])");
  const editor = board.locator(".cm-content");
  return {
    board,
    editor,
    verdict: board.locator("[part=verdict]"),
    notes: board.locator("[part=notes]"),
    notices: page.getByRole("alert"),
    text: property(board, "value"),
    step: property(board, "step"),
    press: (name) => press(page, name),
    /** Replaces the whole text, as a paste over a selection does. */
    async type(text) {
      if (await editor.isHidden())
        await board.locator(".panel-tabs button", { hasText: /Text|文本/ }).click();
      await editor.click();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
      await expect.poll(property(board, "value")).toBe(text);
    },
  };
}

export const test = base.extend({
  /** The playground, on Statues. */
  app: async ({ page, server, context }, use) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(await visit(page, server.site));
  },
  /** The playground, on the capture game. */
  game: async ({ app }, use) => {
    await app.press("Capture game");
    await use(app);
  },
});

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The Seed field within `scope`, brought up from its level. */
export async function seedIn(scope) {
  const field = scope.getByLabel("Seed");
  if (await field.isHidden()) await scope.getByText("Choose by number").click();
  return field;
}

/** A switch of the Analysis panel, brought into view. */
export async function switchFor(page, name) {
  await page.getByRole("button", { name: "Analysis", exact: true }).click();
  const control = page.getByRole("switch", { name });
  if (name === "Allow jumps" && (await control.isHidden()))
    await page.getByText("Another reading of the rules").click();
  return control;
}
