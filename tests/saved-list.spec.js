// The Saved work dialog.

import { clickCell, expect } from "./support/index.js";
import { test, visit } from "./support/playground.js";
import { CAPTURING_GAME, contestBoard, longGame, WALLED_BOARD } from "./support/puzzles.js";
import {
  button,
  cards,
  exportAll,
  exportOf,
  importFile,
  linkTo,
  pasteOnPage,
  pasteOver,
  savedTexts,
  versions,
} from "./support/saved.js";

const [A, B, C] = ["MS......", "M.S.....", "M..S...."].map((row) => contestBoard(row));

/** Opens the list, with records of `texts` imported into it. */
async function openWith(app, texts, kind) {
  await app.press("Saved work");
  await importFile(app.board.page(), exportOf(texts, kind));
  await expect(app.notices).toContainText(`${texts.length} new`);
}

async function rename(card, name) {
  await card.getByRole("textbox", { name: "Name" }).fill(name);
  await card.page().keyboard.press("Enter");
  await expect(card).toHaveAccessibleName(name);
}

test("lists both puzzles, each with its verdict and date, and warns", async ({ app, page }) => {
  await app.press("Saved work");
  await expect(page.getByRole("dialog")).toContainText("Nothing yet.");
  await expect(page.getByRole("dialog")).toContainText("Safari does after seven days");
  await page.keyboard.press("Escape");
  for (const text of [A, "4 1\n1 x", "4 1\n1 2 2 2\n"]) await pasteOnPage(page, text);
  await expect.poll(app.text).toBe("4 1\n1 2 2 2\n");
  const verdict = await app.board.evaluate((it) => it.overview.verdict);
  await app.press("Saved work");
  await expect(cards(page).locator("saved-preview > .verdict")).toHaveText([
    verdict,
    /^Line 2: /,
    /Maria/,
  ]);
  await expect(cards(page).first()).toContainText("On screen");
  await expect(cards(page).first().locator("time")).toContainText(`${new Date().getFullYear()}`);
});

test("gives no hidden verdict away", async ({ page, server }) => {
  const header = { puzzle: "statues", options: { "hide-verdict": "" } };
  const app = await visit(page, server.site + linkTo(A, header));
  await app.press("Saved work");
  await expect(page.locator("saved-preview > .verdict")).toHaveText("The verdict is hidden.");
});

test("three records that are opened six times stay three", async ({ app, page }) => {
  await openWith(app, [A, B, C]);
  for (const index of [0, 1, 2, 0, 1, 2]) {
    await button(cards(page).nth(index), "Open").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await app.text()).toBe([C, B, A][index]);
    await app.press("Forward");
    await app.press("Saved work");
  }
  await expect(cards(page)).toHaveCount(3);
  await app.press("Close");
  await expect(button(page, "Saved work")).toBeFocused();
  await app.press("Start");
  await clickCell(app.board, 8, 8);
  await expect.poll(() => savedTexts(page)).toEqual([await app.text(), B, C].sort());
});

const twelve = (make) => Array.from({ length: 12 }, (_, index) => make(index));
const PLAYED = {
  statues: twelve((index) => {
    const board = contestBoard(`${".".repeat(1 + (index >> 1))}S`.padEnd(8, "."), "M.......");
    return `${board}route\n${index % 2 ? "1 7" : "2 8"}\n`;
  }),
  capture: twelve((index) => {
    const [red, blue] = [2 + (index % 4), 2 + (index >> 2)];
    return `10 2\n1 ${red} 2 ${red}\n10 ${blue} 9 ${blue}\n`;
  }),
};
for (const [kind, texts] of Object.entries(PLAYED)) {
  test(`twelve played boards of ${kind} have twelve pictures`, async ({ app, page }) => {
    await page.setViewportSize({ width: 1440, height: 1000 });
    await openWith(app, texts, kind);
    const pictureOf = (card) =>
      [...card.querySelectorAll(".picture > *")]
        .map((board) => board.shadowRoot.querySelector('canvas:not([width="0"])')?.toDataURL())
        .join("");
    const pictures = new Set();
    await expect(cards(page).nth(11)).toBeAttached();
    for (const card of await cards(page).all()) {
      await card.locator(".picture").scrollIntoViewIfNeeded();
      await expect.poll(() => card.evaluate(pictureOf)).not.toBe("");
      pictures.add(await card.evaluate(pictureOf));
    }
    expect(pictures.size).toBe(12);
  });
}

test("a name stays text, is found by a search, and goes with a duplicate", async ({
  app,
  page,
}) => {
  await openWith(app, [A, `${B}route\n1 7 // Sidestep`, C]);
  await rename(cards(page).last(), "<b>第一课</b>");
  await page.reload();
  await app.press("Saved work");
  const search = page.getByRole("searchbox");
  await search.fill("ＳＩＤＥＳＴＥＰ");
  await expect(cards(page)).toHaveCount(1);
  await search.fill("nowhere");
  await expect(page.getByRole("dialog")).toContainText("Nothing matches “nowhere”.");
  await search.fill("第一");
  await button(cards(page), "Duplicate").click();
  await expect(cards(page).first()).toHaveAccessibleName("<b>第一课</b> (copy)");
  await expect(cards(page)).toHaveCount(2);
  expect((await savedTexts(page)).filter((text) => text === A)).toHaveLength(2);
});

test("a name is saved as it is typed, and its card stays through a search", async ({
  app,
  page,
}) => {
  await openWith(app, [A, B]);
  await rename(cards(page).last(), "old");
  await page.getByRole("searchbox").fill("old");
  await expect(cards(page)).toHaveCount(1);
  await cards(page).getByRole("textbox").fill("");
  await page.keyboard.type("A new name");
  await expect(cards(page)).toHaveAccessibleName("A new name");
  await page.reload();
  await app.press("Saved work");
  await expect(cards(page).last().getByRole("textbox")).toHaveValue("A new name");
});

test("a double click deletes one record, and a failed import leaves its Undo", async ({
  app,
  page,
}) => {
  await openWith(app, [A, B, C]);
  const bin = button(cards(page).first(), "Delete");
  await bin.click();
  await expect(cards(page)).toHaveCount(2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await importFile(page, "{");
  await expect(app.notices).toContainText("Nothing was imported");
  await expect(cards(page)).toHaveCount(2);
  await app.press("Dismiss");
  await button(app.notices, "Undo").click();
  await expect(cards(page)).toHaveCount(3);
});

test("the page's Undo brings a deleted record back with its name and history", async ({
  app,
  page,
}) => {
  await app.type(A);
  await clickCell(app.board, 4, 4);
  await app.press("Saved work");
  await rename(cards(page), "Mine");
  await button(cards(page), "Delete").click();
  await expect(cards(page)).toHaveCount(0);
  await app.press("Close");
  await page.keyboard.press("ControlOrMeta+z");
  await app.press("Saved work");
  await expect(cards(page)).toHaveAccessibleName("Mine");
  await button(cards(page), "History").click();
  await expect(versions(page)).toHaveCount(2);
});

test("each of several dropped files is saved, and a pasted link opens", async ({
  app,
  page,
  server,
}) => {
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      for (const text of texts) transfer.items.add(new File([text], "board.txt"));
      return transfer;
    },
    [A, B],
  );
  await app.board.dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => savedTexts(page)).toEqual([A, B].sort());
  await pasteOver(app, server.site + linkTo(C));
  await expect.poll(app.text).toBe(C);
});

test("a name that is being typed is kept when Escape closes the list", async ({ app, page }) => {
  await openWith(app, [A]);
  await cards(page).getByRole("textbox").fill("Homework");
  await page.keyboard.press("Escape");
  await app.press("Saved work");
  await expect(cards(page)).toHaveAccessibleName("Homework");
});

test("deletes can be undone in turn, and stay done after a reload", async ({ app, page }) => {
  await app.type(A);
  await openWith(app, [B, C]);
  for (const left of [2, 1, 0]) {
    await button(cards(page).first(), "Delete").click();
    await expect(cards(page)).toHaveCount(left);
  }
  expect(await app.text()).not.toBe(A);
  for (const left of [1, 2]) {
    await button(app.notices, "Undo").click();
    await expect(cards(page)).toHaveCount(left);
  }
  await page.reload();
  await expect(app.board).toBeVisible();
  expect(await app.text()).not.toBe(A);
  expect(await savedTexts(page)).toEqual([B, C].sort());
});

test("an earlier version is restored, or deleted", async ({ game, page }) => {
  await game.type(longGame(6));
  await game.press("Take back");
  await game.press("Saved work");
  await game.press("History");
  await expect(versions(page)).toHaveCount(2);
  await game.press("Restore");
  await expect.poll(game.text).toBe(longGame(6));
  await game.press("Saved work");
  await expect(cards(page)).toHaveCount(1);
  await game.press("History");
  await button(versions(page), "Delete").click();
  await expect(versions(page)).toHaveCount(1);
  await button(game.notices, "Undo").click();
  await game.press("Restore");
  await expect.poll(game.text).toBe(longGame(5));
});

test("the list follows another tab, and a tab of version 1", async ({ app, page, context }) => {
  await app.press("Saved work");
  const second = await visit(await context.newPage(), page.url());
  await second.type(A);
  await expect(cards(page)).toHaveCount(1);
  const old = JSON.stringify({ version: 1, savedAt: 1, puzzle: "statues", text: B });
  await second.board.page().evaluate((it) => localStorage.setItem("gridplay.work.old", it), old);
  await expect(cards(page)).toHaveCount(2);
});

test("of 1,000 records, only those in view are drawn", async ({ app, page }) => {
  await openWith(
    app,
    Array.from({ length: 1000 }, (_, index) => `4 0\n// ${index}!\n`),
    "capture",
  );
  await expect(cards(page)).toHaveCount(1000);
  await cards(page).last().scrollIntoViewIfNeeded();
  await expect(cards(page).last().locator("canvas")).toBeVisible();
  expect(await cards(page).locator("canvas").count()).toBeLessThan(30);
  await page.getByRole("searchbox").fill("// 7!");
  await expect(cards(page)).toHaveCount(1);
  await button(cards(page), "Open").click();
  await expect.poll(app.text).toBe("4 0\n// 7!\n");
});

test("an export moves everything to another computer, once", async ({ app, page, browser }) => {
  await app.type(A);
  await clickCell(app.board, 4, 4);
  await pasteOnPage(page, `${CAPTURING_GAME}# 好棋 😀\n`);
  await app.press("Saved work");
  await rename(cards(page).first(), "好棋");
  const json = await exportAll(page);

  const there = await browser.newPage();
  const other = await visit(there, page.url());
  await other.press("Saved work");
  await importFile(there, json);
  await expect(other.notices).toContainText("2 new, 0 updated, 0 here already");
  await importFile(there, Buffer.from(`\ufeff${json.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(other.notices).toContainText("0 new, 0 updated, 2 here already");
  expect(await exportAll(there)).toBe(json);
  await there.close();
});

test("a damaged file is refused whole, with the cause", async ({ app, page }) => {
  const json = exportOf([A, B]);
  await app.press("Saved work");
  for (const [content, cause] of [
    [json.slice(0, -9), "work.json is cut off or damaged"],
    [json.replace('1,"text"', '1,"txet"'), "records[1].text is missing or wrong"],
    [A, "not a file made by Export all"],
    [Buffer.from(json.replace("MS", "\xff"), "latin1"), "is not UTF-8 text at line 1"],
  ]) {
    await importFile(page, content);
    await expect(app.notices).toContainText(cause);
  }
  expect(await savedTexts(page)).toEqual([]);
});

test("an export that is dropped on the page is imported", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle(
    (json) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([json], "work.json"));
      return transfer;
    },
    exportOf([A, B]),
  );
  await app.board.dispatchEvent("drop", { dataTransfer });
  await expect(cards(page)).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("one notice shows at a time, clear of the controls", async ({ app, page }) => {
    for (const text of [A, B, WALLED_BOARD]) await app.type(text);
    await app.press("Moves");
    const notice = await page.locator(".notice").boundingBox();
    const tools = await app.board.locator("[part=buttons]").boundingBox();
    const timeline = await app.board.locator("[part=timeline]").boundingBox();
    expect(notice.y).toBeGreaterThanOrEqual(timeline.y + timeline.height);
    expect(notice.y + notice.height).toBeLessThanOrEqual(tools.y);
    await button(app.notices, "Reopen").tap();
    await expect.poll(app.text).toBe(B);
  });

  test("the list fills the screen, and a tap on a picture opens it", async ({ app, page }) => {
    await openWith(app, [A, B]);
    const box = await page.getByRole("dialog").boundingBox();
    expect(box).toEqual({ x: 0, y: 0, width: 360, height: 640 });
    await expect(button(cards(page).last(), "Delete")).toBeInViewport({ ratio: 1 });
    await cards(page).last().locator("saved-preview").tap();
    await expect.poll(app.text).toBe(A);
  });
});
