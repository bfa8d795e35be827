// Ways in which work could be lost or hidden, in the real page.

import { goBack } from "./support/history.js";
import { clickCell, dragThrough, expect, property } from "./support/index.js";
import { test, visit } from "./support/playground.js";
import { CAPTURING_GAME, contestBoard, grid, longGame, WALLED_BOARD } from "./support/puzzles.js";
import { seeded } from "./support/random.js";
import {
  button,
  cards,
  linkTo,
  paste,
  pasteOnPage,
  pasteOver,
  recoverable,
  savedTexts,
} from "./support/saved.js";

const [A, B, C] = ["MS......", "M.S.....", "M..S...."].map((row) => contestBoard(row));

const expectSaved = (page, texts) => expect.poll(() => savedTexts(page)).toEqual(texts.toSorted());

async function reload(page) {
  await page.reload();
  await page.getByRole("grid").or(page.locator(".source:visible")).waitFor();
}

test.describe("a different puzzle is a new record", () => {
  test("when it is pasted over the text, even if it is junk", async ({ app, page }) => {
    for (const text of [A, B, C, "dear diary"]) await pasteOver(app, text);
    await reload(page);
    expect(await app.text()).toBe("dear diary");
    await expectSaved(page, [A, B, C, "dear diary"]);
  });

  test("and undo goes back to the old one, which is saved once", async ({ app, page, context }) => {
    for (const text of [A, B]) {
      await pasteOnPage(page, text);
      await expect.poll(app.text).toBe(text);
    }
    await app.press("Undo");
    await clickCell(app.board, 8, 8);
    const [edited, address] = [await app.text(), page.url()];
    await page.close({ runBeforeUnload: true });
    const next = await context.newPage();
    await visit(next, address);
    await expectSaved(next, [edited, B]);
    expect(await recoverable(next)).toContain(A);
  });

  test("with a notice that leads back, in the language of the moment", async ({ app, page }) => {
    await app.type(A);
    await expect(app.notices).toBeEmpty();
    await app.press("Sample 2");
    await expect(app.notices).toContainText("Your last puzzle is in Saved work.");
    await app.press("中文");
    await app.press("回到上一题");
    await expect.poll(app.text).toBe(A);
    await expect(app.notices).toBeEmpty();
    await clickCell(app.board, 8, 8);
    await expectSaved(page, [await app.text()]);
  });

  test("but an untouched example needs none", async ({ app, page }) => {
    await app.type(A);
    await app.press("Sample 2");
    await app.press("Forward");
    await reload(page);
    expect([await app.text(), await app.step()]).toEqual([WALLED_BOARD, 1]);
    await expectSaved(page, [A]);
  });
});

test.describe("a game of 26 moves outlives", () => {
  const GAME = longGame(26);
  const CUTS = {
    "Take back at move 4": [1, (game) => game.press("Take back")],
    "New game": [2, (game) => game.press("New game")],
    "a new size": [2, (game) => game.board.getByLabel("Size").selectOption("6")],
  };
  for (const [name, [records, cut]] of Object.entries(CUTS)) {
    test(`${name} and a reload`, async ({ game, page }) => {
      // The last move is played here, so that the game is not just the record's first text.
      await game.type(longGame(25));
      await dragThrough(game.board, [10, 5], [9, 5]);
      expect(await game.text()).toBe(GAME);
      await game.board.getByRole("slider").fill("4");
      await cut(game);
      const after = await game.text();
      expect(after.length).toBeLessThan(60);
      await reload(page);
      expect(await game.text()).toBe(after);
      expect(await recoverable(page)).toContain(GAME);
      expect(await savedTexts(page)).toHaveLength(records);
    });
  }
});

test("a custom position outlives a new size and a reload", async ({ game, page }) => {
  const position = "4 0\n..ll\nhh..\n...l\nh.l.\n";
  await game.type(position);
  await game.board.getByLabel("Size").selectOption("8");
  await reload(page);
  await expectSaved(page, [position, "8 0\n"]);
});

test("a page from the browser's cache shows the newer work", async ({ app, page }) => {
  await app.type(A);
  await clickCell(app.board, 4, 4);
  await page.evaluate(() => Object.assign(window, { isFirstPage: true }));
  await page.getByRole("link", { name: "Read the tutorial" }).click();
  await page.getByRole("link", { name: "gridplay", exact: true }).click();
  await expect(page).not.toHaveURL(/learn|\?/);
  await clickCell(app.board, 5, 4);
  const newer = await app.text();
  await goBack(page);
  await goBack(page);
  await expect.poll(app.text).toBe(newer);
  expect(await page.evaluate(() => window.isFirstPage)).toBe(true);
  await clickCell(app.board, 6, 4);
  await expectSaved(page, [contestBoard("...SSS..", ...Array(3).fill("........"), "MS......")]);
});

test.describe("a link's text", () => {
  test("outlives a counter-example and a reload", async ({ page, server }) => {
    const app = await visit(page, server.site + linkTo(A));
    await app.press("Find my bug");
    await app.press("Common mistakes");
    await app.press("Show it on the main board");
    const example = await app.text();
    await reload(page);
    expect(await app.text()).toBe(example);
    await expectSaved(page, [A, example]);
  });

  test("outlives a look at the other puzzle and a reload", async ({ page, server }) => {
    const app = await visit(page, server.site + linkTo(A));
    for (const name of ["Capture game", "Statues"]) await app.press(name);
    await reload(page);
    expect(await app.text()).toBe(A);
  });

  test("for the other puzzle stays on show after a move and a reload", async ({
    app,
    page,
    server,
  }) => {
    await app.type(A);
    await page.goto(server.site + linkTo("4 0\n", { puzzle: "capture" }));
    await expect.poll(app.text).toBe("4 0\n");
    await dragThrough(app.board, [1, 2], [2, 2]);
    await reload(page);
    expect(await app.text()).toBe("4 1\n1 2 2 2\n");
    await goBack(page);
    await expect.poll(app.text).toBe(A);
  });

  test("leaves the screen on Back, and returns on Forward", async ({ app, page, server }) => {
    await app.type(A);
    await page.goto(server.site + linkTo(B));
    await expect.poll(app.text).toBe(B);
    await goBack(page);
    await expect.poll(app.text).toBe(A);
    await page.goForward();
    await expect.poll(app.text).toBe(B);
    await expect(page).toHaveURL(server.site + linkTo(B));
    await expectSaved(page, [A, B]);
  });
});

test.describe("two tabs on one record lose neither's changes", () => {
  const SECOND = {
    "a new tab": async (page) => (await visit(await page.context().newPage(), page.url())).board,
    // A window that a page opens gets a copy of its session storage, as a duplicated tab does.
    async "a duplicate"(page) {
      const twin = page.context().waitForEvent("page");
      await page.evaluate(() => void window.open(location.href));
      return (await twin).locator("statues-board");
    },
  };
  for (const [name, open] of Object.entries(SECOND)) {
    test(`when the second is ${name}`, async ({ app, page }) => {
      await app.type(A);
      await expectSaved(page, [A]);
      const second = await open(page);
      await clickCell(second, 4, 4);
      const theirs = await property(second, "value")();
      await expectSaved(page, [theirs]);
      await clickCell(app.board, 5, 5);
      const ours = await app.text();
      await expectSaved(page, [ours]);
      expect((await recoverable(page)).sort()).toEqual([ours, A, theirs].sort());

      await second.page().evaluate(() => dispatchEvent(new Event("focus")));
      await expect.poll(property(second, "value")).toBe(ours);
    });
  }
});

test("one Undo after the computer joins a pasted game leaves that game", async ({ game, page }) => {
  const text = "4 1\n1 2 2 2\n";
  await pasteOnPage(page, text);
  await game.press("Play on from this game");
  await expect.poll(game.text).toMatch(/^4 2\n/);
  await game.press("Undo");
  expect([await game.text(), await property(game.board, "opponent")()]).toEqual([text, null]);
  await game.press("Undo");
  expect(await game.text()).toBe(CAPTURING_GAME);
});

test.describe("work that cannot be saved", () => {
  const flag = (page) => page.getByRole("banner").getByText("Not saved");

  test("shows as unsaved for as long as it is, each time", async ({ app, page }) => {
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...values) {
        if (window.isFull) throw new DOMException("full", "QuotaExceededError");
        return put.apply(this, values);
      };
    });
    for (const text of [A, B]) {
      await page.evaluate(() => Object.assign(window, { isFull: true }));
      await app.type(text);
      await expect(app.notices).toContainText("Your work is not being saved");
      await app.press("Dismiss");
      await clickCell(app.board, 4, 4);
      await expect(flag(page)).toBeVisible();
      expect(await recoverable(page)).toContain(await app.text());

      await page.evaluate(() => Object.assign(window, { isFull: false }));
      await expect(flag(page)).toBeHidden();
      expect(await savedTexts(page)).toContain(await app.text());
    }
  });

  test("for want of room holds up no smaller work", async ({ page, server }) => {
    // Under a real quota, Chromium may refuse small writes too for a while after a large one.
    await page.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, ...rest) {
        if (value.length > 50_000) throw new DOMException("full", "QuotaExceededError");
        return put.call(this, value, ...rest);
      };
    });
    const app = await visit(page, server.site);
    await page.goto(server.site + linkTo("满".repeat(100_000)));
    await expect(flag(page)).toBeVisible();
    await app.type(A);
    await expectSaved(page, [A]);
    await expect(flag(page)).toBeVisible();
    await app.press("Saved work");
    await button(cards(page).last(), "Delete").click();
    await expect(cards(page)).toHaveCount(1);
    await expect(page.locator("#unsaved")).toBeEmpty();
  });

  test("leaves a working page that asks before it closes, if all is blocked", async ({
    page,
    server,
  }) => {
    await page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      }
    });
    const app = await visit(page, server.site);
    await app.type(WALLED_BOARD);
    await expect(app.notices).toContainText("Your work is not being saved");
    await expect(app.verdict).toContainText("LOSE");
    await app.press("Dismiss");
    expect(await recoverable(page)).toEqual([WALLED_BOARD]);
    const asking = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    expect((await asking).type()).toBe("beforeunload");
    await (await asking).accept();
  });
});

test("what cannot be read is left alone", async ({ app, page }) => {
  const items = {
    "gridplay.work.a": "{oops",
    "gridplay.work.b": '{"version":2}',
    "gridplay.pending.c": '{"version":3}',
  };
  await page.evaluate((it) => void Object.assign(localStorage, it), items);
  await reload(page);
  await app.type(A);
  await reload(page);
  expect(await app.text()).toBe(A);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(items);
});

test("the browser is asked to keep the work, once there is some", async ({ app, page }) => {
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await app.press("Sample 2");
  for (const col of [4, 5]) {
    await clickCell(app.board, col, 4);
    await expectSaved(page, [await app.text()]);
  }
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test.describe("pasting", () => {
  test("a malformed puzzle on the page opens it, and shows its error", async ({ app, page }) => {
    await pasteOnPage(page, A.replace("MS.", "MSx"));
    await expect(app.verdict).toContainText("Line 8, column 3");
    await expect(app.verdict).toContainText("#");
    await pasteOnPage(page, "4 2\n1 2 2 2\n4 x 3 3\n");
    await expect(page).toHaveTitle(/Capture game/);
    await expect(app.verdict).toContainText("Line 3, column 3");
  });

  test("junk on the page changes nothing, and says so", async ({ app, page }) => {
    await app.type(A);
    await pasteOnPage(page, "dear diary");
    await expect(app.notices).toContainText("neither puzzle");
    expect(await app.text()).toBe(A);
  });

  const BELOW = { "a board": [A, B], "a game": [CAPTURING_GAME, "4 1\n1 2 2 2\n"] };
  for (const [name, [first, second]] of Object.entries(BELOW)) {
    test(`${name} below another offers it as a new puzzle`, async ({ app, page }) => {
      await pasteOnPage(page, first);
      await app.editor.click();
      await page.keyboard.press("ControlOrMeta+End");
      await paste(page, second);
      await app.press("Open as a new puzzle");
      expect(await app.text()).toBe(second);
      await expectSaved(page, [first, second]);
    });
  }

  test("a move or a row below a puzzle only adds it", async ({ app, page }) => {
    for (const [text, more] of [
      [grid("..A", "M.."), "S..\n"],
      [CAPTURING_GAME, "6 4 5 4\n"],
    ]) {
      await pasteOnPage(page, text);
      await app.editor.click();
      await page.keyboard.press("ControlOrMeta+End");
      await paste(page, more);
      await expect.poll(app.text).toBe((text + more).replace("6 7", "6 8"));
      await expect(button(page, "Open as a new puzzle")).toHaveCount(0);
    }
  });

  test("a sample with what stands round it reads it, and warns", async ({ app, page }) => {
    await pasteOnPage(page, `входные данные\n${WALLED_BOARD}выходные данные\nLOSE\n`);
    await expect(app.board.locator("[part=output]")).toHaveText("LOSE");
    await expect(app.board.locator(".cm-lintRange-warning").first()).toBeVisible();
  });
});

for (const seed of [1, 2]) {
  test(`nothing is lost in random walk ${seed} through the real page`, async ({
    game,
    page,
    server,
  }) => {
    test.slow();
    const { below, pick } = seeded(seed);
    let count = 0;
    const newGame = () => `${longGame(2 + below(6))}// ${count++}\n`;
    const actions = {
      async type() {
        await game.editor.press("ControlOrMeta+End");
        await page.keyboard.insertText(`// ${count++}\n`);
      },
      async cut() {
        await game.board.getByRole("slider").fill("0");
        await game.board.evaluate((it) => it.move({ col: 1, row: 2 }, { col: 2, row: 2 }));
      },
      pasteOver: () => pasteOver(game, newGame()),
      pasteOnPage: () => pasteOnPage(page, newGame()),
      newGame: () => game.press("New game"),
      undo: () => page.keyboard.press("ControlOrMeta+z"),
      reload: () => reload(page),
      async linkAndBack() {
        const [before, text] = [await game.text(), newGame()];
        await page.goto(server.site + linkTo(text, { puzzle: "capture" }));
        await expect.poll(game.text).toBe(text);
        shown.add(text);
        await goBack(page);
        // The second tab may have added to it.
        await expect.poll(game.text).toContain(before);
      },
      async secondTab() {
        const second = await visit(await page.context().newPage(), `${server.site}?puzzle=capture`);
        await second.editor.press("ControlOrMeta+End");
        await second.editor.page().keyboard.insertText(`// ${count++}\n`);
        shown.add(await second.text());
        await second.editor.page().goto("about:blank");
        await second.editor.page().close();
      },
    };
    const shown = new Set();
    for (let step = 0; step < 20; step++) {
      await pick(Object.values(actions))();
      await page.waitForTimeout(400);
      shown.add(await game.text());
    }
    await reload(page);
    const texts = [CAPTURING_GAME, ...(await recoverable(page))];
    expect(shown.size).toBeGreaterThan(8);
    expect([...shown].filter((part) => !texts.some((text) => text.startsWith(part)))).toEqual([]);
  });
}
