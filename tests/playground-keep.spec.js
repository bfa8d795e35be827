// Links, files and the clipboard.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gridplay } from "./support/command.js";
import { clickCell, expect, property } from "./support/index.js";
import { clipboard, switchFor, test, visit } from "./support/playground.js";
import { CAPTURING_GAME, grid, WALLED_BOARD } from "./support/puzzles.js";
import { cards, linkTo, savedTexts } from "./support/saved.js";
import { SITE_DIRECTORY } from "./support/server.js";

const MINE = grid("S.A", "...", "M..");
const YOURS = grid("..A", "SS.", "M..");

test.describe("links", () => {
  test("hold the puzzle, the step and the options", async ({ game, page, browser }) => {
    await game.type(`${CAPTURING_GAME}# 好棋 😀\n`);
    await game.press("Back");
    await (await switchFor(page, "Allow jumps")).check();
    await game.press("Copy link");
    await expect(game.notices).toContainText("points at your own computer");

    const friend = await visit(await browser.newPage(), await clipboard(page));
    expect(await friend.text()).toBe(`${CAPTURING_GAME}# 好棋 😀\n`);
    expect(await friend.step()).toBe(6);
    expect(await property(friend.board, "allowJumps")()).toBe(true);
    await friend.board.page().close();
  });

  test("are the same as the command line's", async ({ app, page, server }) => {
    test.slow();
    await app.type(MINE);
    await app.press("Copy link");
    await expect(app.notices).toContainText("Copied.");
    expect(gridplay("read-link", await clipboard(page)).stdout).toBe(MINE);
    const file = test.info().outputPath("game.txt");
    writeFileSync(file, CAPTURING_GAME);
    await page.goto(
      gridplay("link", "capture", file, "--step=2", "--base-url", server.site).stdout,
    );
    await expect(app.notes).toContainText("Move 2: blue goes from (4,1) to (4,2).");
  });

  test("leave saved work whole, even when edited", async ({ app, page, server }) => {
    await app.type(MINE);
    await page.goto(server.site + linkTo(YOURS));
    await expect.poll(app.text).toBe(YOURS);
    await page.reload();
    await expect.poll(app.text).toBe(YOURS);
    await expect.poll(() => savedTexts(page)).toEqual([YOURS, MINE]);

    await clickCell(app.board, 1, 2);
    await expect(page).toHaveURL(server.site);
    await page.reload();
    await expect.poll(app.text).toBe(grid("..A", ".S.", "M.."));
    await app.press("Saved work");
    await cards(page).last().getByRole("button", { name: "Open" }).click();
    await expect.poll(app.text).toBe(MINE);
  });

  const BROKEN = {
    "cut off": [() => linkTo(CAPTURING_GAME).slice(0, -9), "cut off or damaged"],
    "not a link at all": [() => "#1.%%%", "cut off or damaged"],
    "of no known puzzle": [() => linkTo(MINE, { puzzle: "chess" }), "cut off or damaged"],
    newer: [() => "#2.abc", "a newer gridplay"],
    "a byte over the limit": [() => linkTo(" ".repeat((16 << 20) + 1)), "over 16 MiB"],
    "far over the limit": [() => linkTo(" ".repeat(200 << 20)), "over 16 MiB"],
  };
  for (const [name, [fragment, notice]] of Object.entries(BROKEN)) {
    test(`get a notice and a working page when ${name}`, async ({ page, server }) => {
      const app = await visit(page, server.site + fragment());
      await expect(app.notices).toContainText(notice);
      await app.type(WALLED_BOARD);
      await expect(app.verdict).toContainText("LOSE");
    });
  }

  test("set no attribute but the options", async ({ page, server }) => {
    const options = { onclick: "alert(1)", playground: "https://example.org", mode: "play" };
    const app = await visit(page, server.site + linkTo(MINE, { puzzle: "statues", options }));
    const names = await app.board.evaluate((board) => board.getAttributeNames().sort());
    expect(names).toEqual(["hosted", "mode", "side-lines"]);
  });
});

test.describe("files and the clipboard", () => {
  async function choose(app, page, buffer) {
    const chooser = page.waitForEvent("filechooser");
    await app.press("Open a file");
    await (await chooser).setFiles({ name: "<b>1.in", mimeType: "text/plain", buffer });
  }

  test("a UTF-16 file opens on the board that it is for", async ({ app, page }) => {
    await choose(
      app,
      page,
      Buffer.from(`\ufeff${CAPTURING_GAME.replaceAll("\n", "\r\n")}`, "utf16le"),
    );
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Capture game");
    expect(await app.text()).toBe(CAPTURING_GAME);
  });

  test("a file too large or not text is refused, and the text stays", async ({ app, page }) => {
    await app.type(MINE);
    await choose(app, page, Buffer.alloc((16 << 20) + 1, " "));
    await expect(app.notices).toContainText("<b>1.in is over 16 MiB");
    await choose(app, page, Buffer.from([0xca, 0xe4, 0xc8, 0xeb]));
    await expect(app.notices).toContainText("<b>1.in is no puzzle, lesson, program or export");
    expect(await app.text()).toBe(MINE);
  });

  test("a file dropped on the text replaces it, and undo brings it back", async ({ app, page }) => {
    await app.type(MINE);
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "2.in"));
      return transfer;
    }, YOURS);
    await app.editor.dispatchEvent("drop", { dataTransfer });
    await expect.poll(app.text).toBe(YOURS);
    await app.press("Undo");
    expect(await app.text()).toBe(MINE);
  });

  test("a pasted sample finds its board", async ({ app, page }) => {
    const paste = async (text) => {
      await page.evaluate((value) => navigator.clipboard.writeText(value), text);
      await page.keyboard.press("ControlOrMeta+v");
    };
    await paste(YOURS);
    await expect(app.verdict).toContainText("LOSE");
    await app.editor.click();
    await page.keyboard.press("ControlOrMeta+a");
    await paste("4 1\n1 4 1 3\n");
    await expect(app.verdict).toContainText("Move 1 is illegal");
    await app.press("Statues");
    await expect.poll(app.text).toBe(YOURS);
  });

  test("input and output are copied, and the text is downloaded", async ({ app, page }) => {
    await app.type(YOURS);
    await app.press("Copy input");
    await expect.poll(() => clipboard(page)).toBe(YOURS);
    await app.press("Copy output");
    await expect.poll(() => clipboard(page)).toBe("LOSE\n");
    const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);
    expect(readFileSync(await download.path(), "utf8")).toBe(YOURS);
  });

  test("with no clipboard, the text is shown to be copied by hand", async ({ app, page }) => {
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await app.type(YOURS);
    await app.press("Copy input");
    await expect(app.notices.getByRole("textbox")).toHaveValue(YOURS);
  });
});

test("the site works when its index.html is double-clicked", async ({ page }) => {
  const app = await visit(page, pathToFileURL(`${SITE_DIRECTORY}/index.html`).href + linkTo(MINE));
  await clickCell(app.board, 2, 1);
  await expect(app.editor).toContainText("SSA");
  await page.reload();
  await expect(app.editor).toContainText("SSA");
});

test("a missing gridplay.js is reported", async ({ page, server }) => {
  await page.route("**/gridplay.js", (route) => route.abort());
  await page.goto(server.site);
  await expect(page.getByText("gridplay.js did not load")).toBeVisible();
});
