// The playground's side lines, marks, captions and diagrams.

import { readFileSync } from "node:fs";
import { fragmentOf } from "./support/embedding.js";
import { centreOf, clickCell, dragThrough, expect, property } from "./support/index.js";
import { clipboard, switchFor, test, visit } from "./support/playground.js";

const GAME = "4 2\n1 2 2 2\n3 1 3 2\n";
const BRANCHED = "4 2\n1 2 2 2\n//> or 2 1 2 2\n//> 3 4 3 3\n3 1 3 2\n";

const shown = ({ board }) => board.evaluate((it) => `${it.line}:${it.step}`);
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Holds the right button and `keys` from one cell to another, and calls `during` before letting go. */
async function rightDrag({ board }, from, to, keys = [], during = () => {}) {
  const { mouse, keyboard } = board.page();
  for (const key of keys) await keyboard.down(key);
  await mouse.move(...Object.values(await centreOf(board, ...from)));
  await mouse.down({ button: "right" });
  await mouse.move(...Object.values(await centreOf(board, ...to)));
  await during();
  await mouse.up({ button: "right" });
  for (const key of keys) await keyboard.up(key);
}

test("a side line lasts through undo, a reload, a link and Back", async ({ page, game }) => {
  await game.type(GAME);
  await game.press("Start");
  await dragThrough(game.board, [2, 1], [2, 2]);
  await dragThrough(game.board, [3, 4], [3, 3]);
  expect([await game.text(), await shown(game)]).toEqual([BRANCHED, "1a:2"]);
  for (const [button, place] of [
    ["Undo", "1a:1"],
    ["Undo", ":0"],
    ["Redo", "1a:1"],
    ["Redo", "1a:2"],
  ]) {
    await game.press(button);
    expect(await shown(game)).toBe(place);
  }
  await game.press("Copy input");
  await expect.poll(() => clipboard(page)).toBe("4 2\n2 1 2 2\n3 4 3 3\n");
  await game.press("Copy output");
  await expect.poll(() => clipboard(page)).toBe("1\nh.ll\nhh.l\nh.ll\nhh.l\n");
  await game.editor.getByText("3 1 3 2").click();
  expect(await shown(game)).toBe(":2");
  await game.editor.getByText("3 4 3 3").click();
  await (await switchFor(page, "The best move")).click();
  await expect(game.board.getByText("The engine is on side line 1a.")).toBeVisible();

  await page.reload();
  await expect.poll(() => shown(game)).toBe("1a:2");
  await game.press("Copy link");
  await expect.poll(() => clipboard(page)).toContain("#1.");
  const link = await clipboard(page);
  const other = { puzzle: "capture", text: "6 0\n", options: { compact: "" } };
  await page.evaluate((hash) => location.assign(`#${hash}`), fragmentOf(other));
  await expect.poll(game.text).toBe("6 0\n");
  expect(await property(game.board, "isCompact")()).toBe(false);
  await page.goBack();
  await expect.poll(() => shown(game)).toBe("1a:2");
  await page.goto(link.replace("#", "embed.html#"));
  const board = page.locator("capture-board");
  await expect.poll(() => shown({ board })).toBe("1a:2");
  expect(await board.evaluate((it) => [it.sideLines, it.hosted])).toEqual([false, false]);
});

test("a line is made the main one, cut short and deleted", async ({ page, game }) => {
  await game.type(BRANCHED);
  const steps = [
    ["Make main line", "4 2\n2 1 2 2\n//> or 1 2 2 2\n//> 3 1 3 2\n3 4 3 3\n", ":2"],
    ["Delete from here", "4 2\n1 2 2 2\n//> or 2 1 2 2\n3 1 3 2\n", "1a:1"],
    ["Delete this line", GAME, ":0"],
  ];
  await game.press("Moves");
  await page.getByRole("button", { name: "(3,4)→(3,3)" }).click();
  for (const [button, ...after] of steps) {
    await game.press(button);
    await expect.poll(async () => [await game.text(), await shown(game)]).toEqual(after);
    await game.press("Undo");
    expect([await game.text(), await shown(game)]).toEqual([BRANCHED, "1a:2"]);
  }
});

test("marks, a caption and a title are drawn, typed, undone and cropped", async ({
  page,
  game,
}) => {
  await game.type(GAME);
  await game.press("Back");
  await rightDrag(game, [3, 1], [3, 2], ["Shift"], async () =>
    expect(await property(game.board, "marks")()).toMatchObject([{ kind: "arrow", color: "bad" }]),
  );
  await rightDrag(game, [2, 2], [2, 2], ["Alt"]);
  await rightDrag(game, [4, 4], [4, 4]);
  await rightDrag(game, [4, 4], [4, 4]);
  await game.press("Annotate");
  await game.press("Label");
  await field(page, "The label's text").fill("?!");
  await clickCell(game.board, 1, 2);
  const marks = "//: arrow 3,1 3,2 bad\n//: ring 2,2 blue\n//: label 1,2 ?!\n";
  const marked = `4 2\n1 2 2 2\n${marks}3 1 3 2\n`;
  await expect.poll(game.text).toBe(marked);

  await field(page, "Caption").pressSequentially("Too bold.\nSee?");
  const captioned = `4 2\n1 2 2 2 // Too bold.\n${marks}//: caption See?\n3 1 3 2\n`;
  expect(await game.text()).toBe(captioned);
  await page.keyboard.press("ControlOrMeta+z");
  expect([await game.text(), await shown(game)]).toEqual([marked, ":1"]);
  await expect(field(page, "Caption")).toHaveValue("");
  await game.press("Clear the marks");
  expect(await game.text()).toBe(GAME);
  await game.press("Undo");
  await field(page, "Title").pressSequentially("A trap");
  await expect(page).toHaveTitle("A trap · gridplay");

  await game.press("Crop to a diagram");
  await dragThrough(game.board, [4, 2], [2, 1]);
  expect(await game.text()).toBe(
    "//: diagram\nhll\nh.l\n//: arrow 2,1 2,2 bad\n//: ring 1,2 blue\n",
  );
  await game.press("Text");
  await game.press("Copy input");
  await expect(game.notices).toContainText("A diagram is no input");
  await game.press("Saved work");
  await expect(page.getByRole("listitem", { name: "A trap" })).toBeVisible();
});

test("a mark on a Statues solution writes its route down", async ({ page, app }) => {
  const grid = "..A\n...\nM..\n";
  await app.type(grid);
  await app.press("Forward");
  await rightDrag(app, [3, 1], [3, 1]);
  await expect.poll(app.text).toBe(`${grid}route\n2 2\n//: ring 3,1\n3 1\n`);
  expect((await property(app.board, "moment")()).marks).toHaveLength(1);
  await page.keyboard.press("ControlOrMeta+z");
  expect([await app.text(), await shown(app)]).toEqual([grid, ":1"]);
});

test("a text's options are applied, and its faulty annotations marked", async ({ page, game }) => {
  await game.type(`//: options line=1a step=1 allow-jumps\n${BRANCHED}//: arow 1,1\n`);
  expect(await shown(game)).toBe("1a:1");
  await expect(game.board).toHaveAttribute("allow-jumps");
  await expect(game.editor.locator(".cm-lintRange-warning")).toContainText("arow");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("End");
  await page.keyboard.type(" mode=play");
  await expect(game.board).toHaveAttribute("mode", "play");
  await game.press("Sample 1");
  await expect(game.board).not.toHaveAttribute("allow-jumps");
});

test("a generated puzzle's download opens as the same puzzle", async ({ page, game }) => {
  await game.press("New puzzle");
  await expect(game.board).toHaveAttribute("challenge", "2", { timeout: 60_000 });
  const [file] = await Promise.all([page.waitForEvent("download"), game.press("Download")]);
  const text = readFileSync(await file.path(), "utf8");
  expect(text).toMatch(
    /^\/\/: title Win in 2 moves, no\. \d+\n\/\/: options mode=play challenge=2\n/,
  );
  await game.press("Sample 1");
  await game.press("Edit");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    game.press("Open a file"),
  ]);
  await chooser.setFiles(await file.path());
  await expect(game.board).toHaveAttribute("challenge", "2");
  await expect(game.board).toHaveAttribute("mode", "play");
  await game.press("Edit");
  await game.press("New game");
  expect(await game.text()).toBe("4 0\n");
});

test("the annotated examples have no faults, in either language", async ({ app }) => {
  const check = async (...names) => {
    const outlines = [];
    for (const name of names) {
      await app.press(name);
      outlines.push(await property(app.board, "outline")());
    }
    const kinds = [{ hasSideLines: true }, { isDiagram: true }, { exercise: { isFit: true } }];
    expect(outlines).toMatchObject(kinds.map((kind) => ({ ...kind, warnings: [] })));
  };
  await check("With side lines", "A diagram", "An exercise");
  await app.press("Capture game");
  await app.press("中文");
  await check("带分支的讲解", "示意图", "一道练习");
  await expect(app.verdict).toHaveText("红先，两步取胜。");
});

test("a mark waits for a script that failed to load", async ({ page, server }) => {
  await page.route("**/author.js", (route) => route.abort());
  const app = await visit(
    page,
    `${server.site}#${fragmentOf({ puzzle: "capture", text: "4 0\n" })}`,
  );
  await rightDrag(app, [2, 2], [2, 2]);
  await expect(app.notices).toContainText("author.js did not load");
  await page.unroute("**/author.js");
  await app.notices.getByRole("button").first().click();
  await expect.poll(app.text).toBe("4 0\n//: ring 2,2\n");
});
