// The “Find my bug” screen, as a student uses it.

import { pathToFileURL } from "node:url";
import {
  card,
  check,
  gallery,
  mainBoard,
  myOutput,
  openCard,
  pack,
  press,
  showCard,
  typePuzzle,
} from "./support/bugs.js";
import { holdAnswerTo, releaseAnswers, tapWorkers } from "./support/engine.js";
import {
  clickCell,
  colorAt,
  expect,
  overhang,
  property,
  test,
  violations,
} from "./support/index.js";
import { clipboard, seedIn, switchFor } from "./support/playground.js";
import { SITE_DIRECTORY } from "./support/server.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const TWO_LINES = "4 4\n1 2 2 2\n3 4 3 3\n2 4 3 4\n3 1 3 2\n";
const BOTH_TAKEN = "1\nhh.l\n..ll\nh.ll\nh..l\n";
const ONE_TAKEN = "1\nhh.l\n..ll\nh.ll\nh.hl\n";
const MUST_WAIT = `.......A\n${"........\n".repeat(4)}S.......\n.S......\nM.......\n`;

test("marks the cells that differ, and names the mistake", async ({ page, server }) => {
  await openCard(page, server.site, "Check my output", "Capture game");
  await typePuzzle(page, TWO_LINES);
  await myOutput(page).fill(ONE_TAKEN);
  await expect(check(page)).toContainText("on line 5. Cells that differ (1): (3,4)");
  await expect(check(page).locator("mark")).toHaveText([".", "h"]);
  const board = check(page).locator("capture-board");
  await board.scrollIntoViewIfNeeded();
  const edge = (col, row) => colorAt(board, col, row, 0.04, 0.5);
  // (1,2) is as empty, and of the same shade.
  await expect.poll(async () => (await edge(3, 4)) === (await edge(1, 2))).toBe(false);

  await press(check(page), "Only one of two lines captures");
  const heading = page.getByRole("heading", { name: "Only one of two lines captures" });
  await expect(heading).toBeFocused();
  await expect(heading).toBeInViewport();

  await showCard(page, "Check my output");
  await myOutput(page).fill(BOTH_TAKEN.replaceAll("\n", " \r\n"));
  await expect(check(page)).toContainText("Your output is right.");
  await press(page, "Workbench");
  await (await switchFor(page, "Allow jumps")).check();
  await press(page, "Find my bug");
  await expect(check(page)).toContainText("this check follows the statement");
});

test("follows the puzzle as it is edited, and keeps each puzzle's output", async ({
  page,
  server,
}) => {
  await openCard(page, server.site, "Check my output");
  await typePuzzle(page, MUST_WAIT);
  await myOutput(page).fill("LOSE");
  await expect(check(page).getByRole("button", { name: "No staying put" })).toBeVisible();
  await clickCell(mainBoard(page), 1, 7);
  await expect(check(page)).toContainText("Your output is right.");
  await myOutput(page).fill("0");
  await expect(check(page)).toContainText("Your output is right.");

  await typePuzzle(page, "..A\n.x.\nM..");
  await expect(check(page)).toContainText("Mend the puzzle's text first. Line 2, column 2");
  await press(page, "Capture game");
  await showCard(page, "Check my output");
  await expect(myOutput(page)).toHaveValue("");
  await press(page, "Statues");
  await expect(myOutput(page)).toHaveValue("0");
});

test("says just that of a slip of form, and gives the route that was missed", async ({
  page,
  server,
}) => {
  await openCard(page, server.site, "Check my output");
  await typePuzzle(page, MUST_WAIT);
  await myOutput(page).fill("LOSE");
  await expect(check(page)).toContainText("(1,8) → stay → (2,7)");
  await press(page, "Capture game");
  await showCard(page, "Check my output");
  await typePuzzle(page, TWO_LINES);
  await myOutput(page).fill(BOTH_TAKEN.replace(/[hl.]/g, "$& "));
  await expect(check(page)).toContainText(
    "The answer is right, but its form is not. The board has spaces between its cells.",
  );
  await expect(check(page)).not.toContainText(/Cells that differ|mistake/);
});

test("shows odd and runaway output as text, cut short", async ({ page, server }) => {
  await openCard(page, server.site, "Check my output");
  await myOutput(page).fill(`<b>WIN</b>\n${`${"x".repeat(500)}\n`.repeat(200)}`);
  await expect(check(page)).toContainText("“<b>WIN</b>” should be just “WIN”.");
  const lines = (await check(page).locator("pre").last().textContent()).trimEnd().split("\n");
  expect(lines).toEqual(["<b>WIN</b>", ...Array(39).fill(`${"x".repeat(40)}…`), "…"]);
});

test("never shows the answer for an old text", async ({ page, server }) => {
  await tapWorkers(page);
  await openCard(page, server.site, "Check my output", "Capture game");
  await typePuzzle(page, TWO_LINES);
  await myOutput(page).fill(BOTH_TAKEN);
  await expect(check(page)).toContainText("Your output is right.");

  await holdAnswerTo(page, () => myOutput(page).fill(`${BOTH_TAKEN}\n`));
  await expect(check(page).getByRole("progressbar")).toBeVisible();
  await expect(check(page)).not.toContainText("Your output is right.");
  await page.locator("main").evaluate((main) => {
    window.shown = "";
    const watcher = new MutationObserver(() => (window.shown += main.textContent));
    watcher.observe(main, { subtree: true, childList: true, characterData: true });
  });
  await typePuzzle(page, "4 1\n1 2 2 2\n");
  await releaseAnswers(page);
  await expect(check(page)).toContainText("Wrong answer");
  expect(await page.evaluate(() => window.shown)).not.toContain("Your output is right.");
});

for (const [puzzle, examples, harmless] of [
  ["Statues", 23, ["No step down"]],
  ["Capture game", 20, []],
]) {
  test(`${puzzle}: each mistake has a counter-example or says why not`, async ({
    page,
    server,
  }) => {
    await openCard(page, server.site, "Common mistakes", puzzle);
    const choices = gallery(page).getByRole("group", { name: "Common mistakes" });
    await expect(choices.getByRole("button")).toHaveCount(examples + harmless.length);
    const article = gallery(page).getByRole("article");
    const [right, wrong] = ["By the rules", "With this mistake"].map((name) =>
      article.getByRole("group", { name }),
    );
    for (const name of await choices.getByRole("button").allInnerTexts()) {
      await press(choices, name);
      await expect(article.getByRole("heading", { level: 4 })).toHaveText(name);
      if (harmless.includes(name)) {
        await expect(article).toContainText("It never changes the output on a contest board");
        await expect(right).toHaveCount(0);
        continue;
      }
      const printed = (side) => side.locator("figure pre").textContent();
      const expected = await printed(right);
      expect(await printed(wrong), name).not.toBe(expected);
      const results = await article
        .locator("statues-board, capture-board")
        .evaluateAll((boards) => Promise.all(boards.map((it) => it.ready.then(() => it.result))));
      expect(results[0].output, name).toBe(expected);
      expect(results, name).not.toContain(null);
    }
  });
}

test("copies a counter-example, and opens it so that undo goes back", async ({ page, server }) => {
  await openCard(page, server.site, "Common mistakes", "Capture game");
  await press(gallery(page), "Only one of two lines captures");
  await press(page, "Copy this input");
  await expect.poll(() => clipboard(page)).toBe(TWO_LINES);

  const value = property(mainBoard(page), "value");
  const before = await value();
  await press(page, "Show it on the main board");
  await expect.poll(value).toBe(TWO_LINES);
  expect(await property(mainBoard(page), "step")()).toBe(4);
  await expect(mainBoard(page).getByRole("grid").first()).toBeInViewport();
  await press(page, "Undo");
  await expect.poll(value).toBe(before);
});

test("says when its script does not load, and tries again", async ({ page, server }) => {
  await page.route("**/hunt.js", (route) => route.abort());
  await openCard(page, server.site, "Common mistakes");
  const panel = page.locator(".bugs");
  await expect(panel.getByRole("alert")).toContainText("hunt.js");
  await page.unrouteAll();
  await press(panel, "Try again");
  await expect(gallery(page)).toContainText("By the rules");
});

test("works from a file, and in Chinese", async ({ page }) => {
  await openCard(page, pathToFileURL(`${SITE_DIRECTORY}/index.html`).href, "Check my output");
  await typePuzzle(page, MUST_WAIT);
  await myOutput(page).fill("LOSE");
  await press(page, "中文");
  await expect(card(page, "检查我的输出")).toContainText("不能原地不动");
  await press(page, "常见错误");
  await expect(card(page, "常见错误")).toContainText("2 座雕像");
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1440],
]) {
  test(`is accessible and fits, ${colorScheme} at ${width} px @fonts`, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const expectSound = async () =>
      expect([await violations(page), await overhang(page)]).toEqual([[], 0]);
    for (const [puzzle, text, output] of [
      ["Statues", MUST_WAIT, "LOSE"],
      ["Capture game", TWO_LINES, ONE_TAKEN],
    ]) {
      await openCard(page, server.site, "Check my output", puzzle);
      await typePuzzle(page, text);
      await myOutput(page).fill(output);
      await expect(check(page)).toContainText("This is one run, which cannot show the cause");
      await expectSound();
      await showCard(page, "Common mistakes");
      await expect(gallery(page)).toContainText("By the rules");
      await expectSound();
      await showCard(page, "Test pack");
      await (await seedIn(pack(page))).fill("x");
      await expectSound();
    }
  });
}
