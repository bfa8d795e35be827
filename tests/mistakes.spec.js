// A mistake beside the right outcome, and counter-examples, in each place where a board can be.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gallery, openCard, press } from "./support/bugs.js";
import {
  BOARDS,
  centreOf,
  clickCell,
  expect,
  overhang,
  property,
  violations,
} from "./support/index.js";
import { fence, fixture, resumeLesson, test } from "./support/lessons.js";
import { visit } from "./support/playground.js";

const ASKED = readFileSync("crate/tests/fixtures/statues-counter-example.txt", "utf8");
const SHOWN = readFileSync("crate/tests/fixtures/capture-mistake.txt", "utf8");

const outputs = (board) => board.locator("[part~=printed]");
const standing = (board) => board.locator("[part=standing]");

test("a tag shows both programs, or says why it cannot, and is accessible", async ({
  embed,
  page,
}) => {
  const board = await embed(`<main><h1>Post</h1><capture-board>${SHOWN}</capture-board>
    <capture-board compact mistake="no-stay">4 0</capture-board></main>`);
  await expect(outputs(board).last().locator("mark")).toHaveText(["."]);
  await press(board, "First difference");
  await expect(board.getByRole("img", { name: /It takes \(4,2\)/ })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("belongs to the other puzzle");
  expect(await violations(page)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  /** Taps `cells`, while the board must stay where it is and wholly in sight. */
  async function tapStill(board, cells) {
    const grid = board.getByRole("grid").first();
    const box = await grid.boundingBox();
    expect(box.width).toBeGreaterThan(200);
    for (const cell of cells) {
      const { x, y } = await centreOf(board, ...cell);
      await board.page().touchscreen.tap(x, y);
      await board.evaluate(() => new Promise(requestAnimationFrame));
      expect(await grid.boundingBox()).toEqual(box);
    }
    await expect(outputs(board).last()).toBeInViewport();
    expect(await overhang(board.page())).toBe(0);
  }

  test("a finger builds a counter-example, and nothing moves @fonts", async ({
    embed,
    page,
    server,
  }) => {
    const text = "//: counter-example target-unchecked\n4 0";
    const game = await embed(`<capture-board>${text}</capture-board>`);
    await expect(standing(game)).toContainText("The smallest has 1 move,");
    const { height } = await game.boundingBox();
    await tapStill(game, [
      [2, 1],
      [3, 1],
    ]);
    await expect(standing(game)).toContainText("Solved, with 1 move.");
    expect((await game.boundingBox()).height).toBe(height);

    const app = await visit(page, server.site + fixture("link-counter-example-v1.txt").trim());
    await expect(outputs(app.board)).toHaveText(["WIN", "WIN"]);
    await tapStill(app.board, [[2, 7]]);
    await expect(outputs(app.board)).toHaveText(["WIN", "LOSE"]);
    expect([await property(app.board, "standing")(), await app.text()]).toEqual(["solved", ASKED]);
  });
});

test("a link opens on its mistake, and an author asks for a counter-example by pointing", async ({
  page,
  server,
}) => {
  const app = await visit(page, server.site + fixture("link-mistake-v1.txt").trim());
  await expect(outputs(app.board)).toHaveText(["LOSE", "WIN"]);
  expect(await app.step()).toBe(3);
  await app.press("Analysis");
  await page.getByRole("combobox", { name: "Show a mistake" }).selectOption("None");
  await expect(outputs(app.board)).toHaveCount(0);

  await app.press("Annotate");
  await app.press("Exercise");
  await page.getByRole("combobox", { name: "Ask for a counter-example" }).selectOption("wraps");
  await page.getByRole("textbox", { name: "Question" }).fill("Trap her.");
  await app.board.evaluate((it) => Object.assign(it, { step: 0 }));
  await clickCell(app.board, 2, 7);
  const text = await app.text();
  expect(text).toMatch(/^\/\/: counter-example wraps Trap her\.\n.*\nS\.{7}\nM/s);
  await app.press("Preview");
  await expect(standing(app.board)).toContainText("Not yet");
  await clickCell(app.board, 2, 7);
  await expect(standing(app.board)).toContainText("Solved, with 2 statues.");
  await app.press("Author's view");
  await expect(standing(app.board)).toHaveCount(0);
  expect(await app.text()).toBe(text);
});

test("Common mistakes hands both halves to the Embed dialog and to the lesson", async ({
  page,
  server,
}) => {
  await openCard(page, server.site, "Common mistakes");
  await press(gallery(page), "Embed");
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("footer textarea")).toHaveValue(/options mistake=no-stay/);
  await dialog.getByRole("combobox", { name: "Show a mistake" }).selectOption("visited-once");
  await expect(dialog.locator("footer textarea")).toHaveValue(/options mistake=visited-once/);
  await press(dialog, "Picture");
  await expect(dialog.locator(".preview > img")).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent("download"), press(dialog, "Download SVG")]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(
    /stdout: WIN.*visited-once.*stdout: LOSE/s,
  );
  await press(dialog, "Close");

  await press(gallery(page), "Add to a new lesson");
  await press(page, "Show the lesson");
  await expect(page.getByRole("article")).toBeVisible();
  await page.goBack();
  await expect(gallery(page)).toBeVisible();
  const { boards } = await resumeLesson(page);
  await expect(outputs(boards.last())).toHaveText(["WIN", "LOSE"]);
});

test("a lesson's counter-example is ticked offline, and is printed as a question", async ({
  page,
  open,
  context,
}, info) => {
  const other = ASKED.replace("no-stay", "visited-once");
  const markdown = [fence("capture", SHOWN), fence("statues", ASKED), fence("statues", other)];
  const { download } = await open(markdown.join("\n"), "Read");
  const { name, bytes } = await download("Export", "One offline HTML file");
  writeFileSync(info.outputPath(name), bytes);
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath(name)).href);
  const board = page.getByRole("article").locator(BOARDS).nth(1);
  await expect(standing(board)).toContainText("Not yet");
  await clickCell(board, 2, 7);
  await page.reload();
  await expect(page.getByRole("group", { name: "Exercises" })).toContainText("1 of 2");

  await page.evaluate(() => {
    window.print = () => {};
  });
  await press(page, "Print a worksheet");
  const listings = page.locator(".paper figure > .listing");
  await expect(listings.first()).toContainText("The first difference is on move 1");
  await expect(listings.first().locator("svg")).toContainText("stdout: 1 / h.ll / hh..");
  await expect(listings.nth(1)).toHaveText(
    /^Exercise 1\s*Add one statue.*wait where she is\.\s*$/s,
  );
  await expect(page.locator(".paper figure").nth(1).locator("[part=mistake], .sheet")).toHaveCount(
    0,
  );
  const answer = page.locator(".paper .answers > .listing").first();
  await expect(answer).toContainText("The smallest on the contest's board has 2 statues.");
  await expect(answer.locator("svg")).toContainText("stdout: LOSE");
});
