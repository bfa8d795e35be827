// The playground before `later.js` has arrived, and if it does not.

import { clickCell, expect, test } from "./support/index.js";
import { toolsReady, visitEarly } from "./support/playground.js";
import { pasteOver, savedTexts } from "./support/saved.js";

const EMPTY = `.......A\n${"........\n".repeat(6)}M.......\n`;

/** Opens the playground with the script held back. `release` lets it through. */
async function visitHeld(page, server) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/later.js", (route) => released.then(() => route.continue()));
  const app = await visitEarly(page, server.site);
  return { ...app, field: app.board.locator("textarea"), release };
}

test("what is done before the editor arrives is saved, and stays in its history", async ({
  page,
  server,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const app = await visitHeld(page, server);
  const texts = [await app.text()];
  const note = async () => {
    await expect.poll(app.text).not.toBe(texts.at(-1));
    texts.push(await app.text());
    await expect(app.field).toHaveValue(texts.at(-1));
  };
  await expect(app.field).toHaveValue(texts[0]);
  const box = await app.field.boundingBox();
  await clickCell(app.board, 4, 1);
  await note();
  await pasteOver({ editor: app.field }, EMPTY);
  await note();
  await page.keyboard.type("/");
  await note();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.field).toHaveValue(EMPTY);
  await expect.poll(() => savedTexts(page)).toEqual([texts[1], EMPTY].sort());

  app.release();
  await expect(app.editor).toBeFocused();
  expect(await app.board.locator(".cm-editor").boundingBox()).toEqual(box);
  await app.press("Redo");
  await expect.poll(app.text).toBe(texts[3]);
  for (const text of texts.slice(0, 3).reverse()) {
    await app.press("Undo");
    await expect.poll(app.text).toBe(text);
  }
  await expect.poll(() => savedTexts(page)).toEqual([texts[0], EMPTY].sort());
});

test("a game's moves outlast a reload, and what was asked for opens on arrival", async ({
  page,
  server,
}) => {
  const app = await visitHeld(page, server);
  await app.press("Capture game");
  await app.field.fill("4 0\n");
  await app.field.press("ControlOrMeta+End");
  await page.keyboard.insertText("1 1 1 2");
  await expect(app.field).toHaveValue("4 1\n1 1 1 2");
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(app.field).toHaveValue("4 1\n1 1 1 2");
  await app.press("Find my bug");
  await expect(app.board.getByText("Loading…")).toBeVisible();
  await app.press("Embed");
  await app.press("Embed");
  app.release();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".bugs")).toBeVisible();
});

test("a script that does not load is reported, and the board goes on", async ({ page, server }) => {
  await page.route("**/later.js", (route) => route.abort());
  const app = await visitEarly(page, server.site);
  await expect(app.notices).toContainText("Some of the tools did not load");
  const first = await app.text();
  await clickCell(app.board, 4, 1);
  await expect.poll(app.text).not.toBe(first);
  await page.unroute("**/later.js");
  await app.press("Try again");
  await toolsReady(page);
  await expect(app.notices).toBeEmpty();
  await app.press("Undo");
  await expect.poll(app.text).toBe(first);
});
