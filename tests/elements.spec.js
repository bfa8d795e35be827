// The elements' public members.

import { inflateRawSync } from "node:zlib";
import {
  clickCell,
  colorAt,
  dragThrough,
  expect,
  property,
  test,
  violations,
} from "./support/index.js";
import { visit } from "./support/playground.js";
import { CAPTURING_GAME, COLORS, grid, OPEN_BOARD, WALLED_BOARD } from "./support/puzzles.js";

const statues = (attributes, text = OPEN_BOARD) =>
  `<statues-board ${attributes}>${text}</statues-board>`;
const capture = (attributes, text = CAPTURING_GAME) =>
  `<capture-board ${attributes}>${text}</capture-board>`;

test("result is what the API gives, and null while the text is malformed", async ({ embed }) => {
  const api = await import("../dist/index.js");
  await api.default();
  const board = await embed(statues("", WALLED_BOARD) + capture(""));
  expect(await property(board, "result")()).toEqual(api.solve_statues(WALLED_BOARD));
  const game = board.page().locator("capture-board");
  expect(await property(game, "result")()).toEqual(api.apply_moves(CAPTURING_GAME));
  const broken = await game.evaluate((it) => {
    it.value = "4 1\n1 2";
    return [it.result, it.error.code, it.error.line];
  });
  expect(broken).toEqual([null, "short-move", 2]);
});

test("the text comes from the content, the attribute or the property", async ({ embed }) => {
  const board = await embed(statues("", "\n    ..A\n    SS.\n    M..\n  "));
  const verdict = board.locator("[part=output]");
  expect((await property(board, "value")()).trimEnd()).toBe("..A\nSS.\nM..");
  await board.evaluate((it, text) => Object.assign(it, { textContent: text }), OPEN_BOARD);
  await expect(verdict).toHaveText("WIN");
  await board.evaluate((it, text) => it.setAttribute("value", text), WALLED_BOARD);
  await expect(verdict).toHaveText("LOSE");
  await board.evaluate((it, value) => Object.assign(it, { value }), OPEN_BOARD);
  await expect(verdict).toHaveText("WIN");
});

test("only a new defaultValue drops the reader's moves, and any value does", async ({ embed }) => {
  const board = await embed(capture('mode=play default-value="4 0"', ""));
  const texts = await board.evaluate((it) =>
    [{ defaultValue: "4 0" }, { value: "4 0" }, { defaultValue: "6 0" }].map((assigned) => {
      it.move({ col: 1, row: 2 }, { col: 2, row: 2 });
      Object.assign(it, assigned);
      return [it.value, it.defaultValue];
    }),
  );
  expect(texts).toEqual([
    ["4 1\n1 2 2 2", "4 0"],
    ["4 0", "4 0"],
    ["6 0", "6 0"],
  ]);
});

test('"false" is off, in an attribute, a property and a link', async ({ embed, server }) => {
  const flags = ["allow-jumps", "hide-verdict", "text-pane", "autoplay", "challenge", "opponent"];
  const off = flags.map((name) => `${name}=false`).join(" ");
  const board = await embed(capture(`${off} playground="${server.site}"`, "4 1\n1 2 3 3"));
  const read = (it) => [it.hideVerdict, it.textPane, it.autoplay, it.needsEngine, it.result.status];
  expect(await board.evaluate(read)).toEqual([false, false, false, false, "illegal"]);
  await expect(board.getByRole("link")).toHaveAttribute("href", /#1\./);
  const link = Buffer.from(
    (await board.getByRole("link").getAttribute("href")).split("#1.")[1],
    "base64url",
  );
  expect(`${inflateRawSync(link)}`).toContain('"options":{}');
  const statuses = await board.evaluate((it) =>
    [true, "false"].map((allowJumps) => Object.assign(it, { allowJumps }).result.status),
  );
  expect(statuses).toEqual(["ongoing", "illegal"]);
});

test("a tag whose lines seem to have been joined says so", async ({ embed, page }) => {
  const joined = [
    capture("", " 4 2 1 3 2 3 // Red takes the middle 3 4 3 3 "),
    capture("hide-verdict", "4 1 // A trap 1 3 2 3"),
    capture("", "//: title A trap 4"),
    statues("", OPEN_BOARD.replaceAll("\n", " ").replace("M", "M // Maria // runs")),
  ];
  const whole = [
    capture("", "4 1 1 3 2 3 // Red takes (2,3), and all is well"),
    capture("", "4 1\n1 3 2 3 // Better than 1 2 2 2"),
    capture('value="4 1 1 3 2 3 // Better than 1 2 2 2"', ""),
    capture("", "4 1 1 x"),
  ];
  await embed([...joined, ...whole].join(""));
  const verdicts = await page.locator("[part=verdict]").allTextContents();
  expect(verdicts.map((text) => text.includes("seem to have been joined"))).toEqual([
    ...joined.map(() => true),
    ...whole.map(() => false),
  ]);
});

test("step is clamped to the route, the last cell's going, or the last move tried", async ({
  embed,
  page,
}) => {
  const illegal = "4 3\n1 2 2 2\n1 1 1 1\n2 2 1 2";
  const boards = [
    statues("step=99"),
    statues("step=99", WALLED_BOARD),
    capture("step=99", illegal),
  ];
  await embed(
    [...boards, capture("step=-3"), capture("step=x"), capture("step=2.5"), capture("")].join(""),
  );
  const steps = await page.locator("body > *").evaluateAll((all) => all.map((it) => it.step));
  expect(steps).toEqual([7, 1, 2, 0, 0, 2, 0]);
});

test("change carries the edit out of any shadow root, and only for the reader's changes", async ({
  embed,
  page,
}) => {
  await embed("<div></div>");
  await page.evaluate(() => {
    window.changes = [];
    document.addEventListener("change", (event) => window.changes.push(event.detail));
    const root = document.querySelector("div").attachShadow({ mode: "open" });
    root.innerHTML = "<capture-board mode=play></capture-board>";
    root.firstChild.value = "4 0 # 😀\n";
    return root.firstChild.ready;
  });
  await dragThrough(page.locator("capture-board"), [1, 2], [2, 2]);
  expect(await page.evaluate(() => window.changes)).toEqual([
    {
      from: 2,
      to: 8,
      insert: "1 # 😀\n1 2 2 2",
      edits: [
        { from: 2, to: 3, insert: "1" },
        { from: 8, to: 8, insert: "\n1 2 2 2" },
      ],
      value: "4 1 # 😀\n1 2 2 2\n",
      continues: false,
    },
  ]);
});

test("a viewed board only steps", async ({ embed, page }) => {
  const board = await embed(statues(""));
  await clickCell(board, 4, 4);
  await page.keyboard.press("ArrowRight");
  expect(await board.evaluate((it) => [it.mode, it.step, it.value])).toEqual([
    "view",
    1,
    OPEN_BOARD,
  ]);
});

test("an edited board can be reset to the author's text", async ({ embed }) => {
  const board = await embed(statues("mode=edit"));
  await clickCell(board, 4, 4);
  expect(await property(board, "value")()).toContain("...S....");
  await board.getByRole("button", { name: "Reset" }).click();
  expect(await property(board, "value")()).toBe(OPEN_BOARD);
});

test("only a writer is warned that a puzzle is beyond the contest", async ({ embed, page }) => {
  await embed(statues("", "..A\nM..") + statues("mode=edit", "..A\nM.."));
  await expect(page.locator("statues-board").first()).not.toContainText("The contest has");
  await expect(page.locator("statues-board").last()).toContainText("The contest has");
});

test("the text pane edits the puzzle and shows the board's edits", async ({ embed }) => {
  const board = await embed(statues("mode=edit text-pane"));
  const pane = board.getByRole("textbox", { name: "Puzzle text" });
  await pane.fill(grid("..A", "S..", "M.."));
  await clickCell(board, 2, 2);
  await expect(pane).toHaveValue(grid("..A", "SS.", "M.."));
  await expect(board.locator("[part=output]")).toHaveText("LOSE");
});

test("K follows a move typed in the text pane, and the next move keeps it", async ({
  embed,
  page,
}) => {
  const board = await embed(capture("mode=play text-pane", "4 0\n"));
  await board.getByRole("textbox").press("ControlOrMeta+End");
  await page.keyboard.type("1 2 2 2 // mine");
  await dragThrough(board, [4, 2], [3, 2]);
  await expect(board.getByRole("textbox")).toHaveValue("4 2\n1 2 2 2 // mine\n4 2 3 2");
});

test("a hidden verdict shows nothing of itself until it is revealed", async ({ embed }) => {
  const board = await embed(statues("hide-verdict"));
  await expect(board.locator("[part=frame]")).not.toContainText(/WIN|reaches|0 \/ 7/);
  await expect(board.locator(".milestones i")).toHaveCount(0);
  expect(await colorAt(board, 4, 5, 0.9, 0.1)).toBe(COLORS.dark);
  await board.getByRole("button", { name: "Show the verdict" }).click();
  await expect(board.locator("[part=output]")).toHaveText("WIN");
  await expect.poll(() => colorAt(board, 4, 5, 0.9, 0.1)).not.toBe(COLORS.dark);
});

test("autoplay waits until the board is in view", async ({ embed, page }) => {
  await page.clock.install();
  const board = await embed(`<div style="height:3000px"></div>${capture("autoplay speed=16")}`);
  await page.clock.runFor(5000);
  expect(await property(board, "step")()).toBe(0);
  await board.scrollIntoViewIfNeeded();
  await expect.poll(property(board, "step")).toBe(7);
});

test("allow-jumps changes the rule, and comments are captions", async ({ embed }) => {
  const board = await embed(capture("allow-jumps step=1", "4 1\n1 2 3 3 // a leap"));
  await expect(board.locator("[part=caption]")).toHaveText("a leap");
  expect((await property(board, "result")()).status).toBe("ongoing");
  await board.evaluate((it) => it.removeAttribute("allow-jumps"));
  expect((await property(board, "result")()).status).toBe("illegal");
});

test("theme and language follow the host unless they are set", async ({ embed, page }) => {
  const board = await embed(`<div>${statues("")}</div>${statues("theme=light lang=en")}`, {
    lang: "zh-CN",
  });
  const fixed = page.locator("statues-board").last();
  await expect(board.locator("[part=verdict]")).toContainText("最快 7 回合");
  await expect(fixed.locator("[part=verdict]")).toContainText("in 7 turns");
  await page.addStyleTag({ content: "div, statues-board { color: oklch(90% 0.02 250) }" });
  await expect.poll(() => colorAt(board, 8, 8)).toBe("#525d6e");
  expect(await colorAt(fixed, 8, 8)).toBe(COLORS.light);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "en"));
  await expect(board.locator("[part=verdict]")).toContainText("in 7 turns");
});

test("CSS variables style the canvas and the panel, and marks are drawn", async ({ embed }) => {
  const board = await embed(capture('style="--gridplay-red: #008000; --gridplay-paper: #ffeeee"'));
  expect(await colorAt(board, 1, 1)).toBe("#008000");
  await expect(board.locator("[part=frame]")).toHaveCSS("background-color", "rgb(255, 238, 238)");
  await board.evaluate((it) =>
    Object.assign(it, { marks: [{ kind: "dot", cell: { col: 3, row: 3 } }] }),
  );
  await expect.poll(() => colorAt(board, 3, 3)).not.toBe(COLORS.light);
});

test("the link opens the puzzle in the playground that the author names", async ({
  embed,
  page,
  server,
}) => {
  const board = await embed(
    capture(`playground="${server.site}" step=3`) + capture('playground="javascript:1"'),
  );
  await expect(page.getByRole("link")).toHaveCount(1);
  await expect(board.getByRole("link")).toHaveAttribute("href", /#1\./);
  const app = await visit(page, await board.getByRole("link").getAttribute("href"));
  expect([await app.text(), await app.step()]).toEqual([CAPTURING_GAME, 3]);
});

test("wrong types from a script do no harm", async ({ embed }) => {
  const board = await embed(capture("mode=play"));
  const outcome = await board.evaluate((it) => {
    const moved = it.move({ col: 257, row: 2 }, { col: 2, row: 2 });
    Object.assign(it, { step: null, mode: 7, overlays: 3, marks: null, speed: 0, value: 4 });
    return [moved, it.step, it.result.output[0]];
  });
  expect(outcome).toEqual([false, 0, "1"]);
  await expect.poll(() => colorAt(board, 3, 1)).toBe(COLORS.blue);
});

test("a cell far off the board is not taken for one on it", async ({ embed }) => {
  const board = await embed(capture("mode=play", "4 0"));
  const moves = await board.evaluate((it) =>
    [258, 2 ** 32 + 2, -254, 2].map((col) => it.move({ col: 1, row: 2 }, { col, row: 2 })),
  );
  expect(moves).toEqual([false, false, false, true]);
});

test("a mark with no cell is passed over, and the board gets ready", async ({ embed, page }) => {
  await embed("");
  await page.evaluate(() => {
    const marks = [{ kind: "ring" }, null, { kind: "dot", cell: { col: 3, row: 3 } }];
    const board = Object.assign(document.createElement("capture-board"), { value: "4", marks });
    return document.body.appendChild(board).ready;
  });
  expect(await colorAt(page.locator("capture-board"), 3, 3)).not.toBe(COLORS.light);
});

test("text over 16 MiB is refused, and kept", async ({ embed }) => {
  const board = await embed(statues(""));
  const size = await board.evaluate(
    (it) => Object.assign(it, { value: " ".repeat(80 << 20) }).value.length,
  );
  expect(size).toBe(80 << 20);
  await expect(board.locator("[part=verdict]")).toContainText("The text is over 16 MiB.");
});

for (const theme of ["light", "dark"]) {
  test(`axe-core finds nothing in ${theme} embeds`, async ({ embed, page }) => {
    const boards = [
      statues(`theme=${theme} mode=edit text-pane playground=/`),
      statues(`theme=${theme} hide-verdict`),
      capture(`theme=${theme} mode=play step=7`),
      capture(`theme=${theme}`, "5"),
    ];
    await embed(`<main><h1>Post</h1>${boards.join("")}</main>`);
    expect(await violations(page)).toEqual([]);
  });
}
