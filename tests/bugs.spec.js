// The “Find my bug” panel, as a student uses it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gridplay } from "./support/command.js";
import { clickCell, colorAt, expect, property, test, violations } from "./support/index.js";
import { SITE_DIRECTORY } from "./support/server.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const TWO_LINES = "4 4\n1 2 2 2\n3 4 3 3\n2 4 3 4\n3 1 3 2\n";
const BOTH_TAKEN = "1\nhh.l\n..ll\nh.ll\nh..l\n";
const ONE_TAKEN = "1\nhh.l\n..ll\nh.ll\nh.hl\n";
const MUST_WAIT = `.......A\n${"........\n".repeat(4)}S.......\n.S......\nM.......\n`;

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const card = (page, name) => page.getByRole("region", { name });
const check = (page) => card(page, "Check my output");
const gallery = (page) => card(page, "Common mistakes");
const pack = (page) => card(page, "Test my program");
const myOutput = (page) => page.getByRole("textbox", { name: "My output" });
const mainBoard = (page) => page.locator(".stage > :is(statues-board, capture-board):visible");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const typePuzzle = (page, text) => page.getByRole("textbox", { name: "Puzzle text" }).fill(text);

async function openPanel(page, address, puzzle = "Statues") {
  await page.goto(address);
  await press(page, puzzle);
  await press(page, "Find my bug");
}

/** Lets a test hold the worker's answers back, as a slow machine would. */
async function slowWorker(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (window.held && message.name) window.held.push(() => post.call(this, message));
      else post.call(this, message);
    };
  });
  return {
    hold: () => page.evaluate(() => Object.assign(window, { held: [] }) && null),
    release: () =>
      page.evaluate(() => {
        const { held } = window;
        window.held = null;
        for (const send of held) send();
      }),
  };
}

test("marks the cells that differ, and names the mistake", async ({ page, server }) => {
  await openPanel(page, server.site, "Capture game");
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

  await myOutput(page).fill(BOTH_TAKEN.replaceAll("\n", " \r\n"));
  await expect(check(page)).toContainText("Your output is right.");
  await page.getByRole("switch", { name: "Allow jumps" }).check();
  await expect(check(page)).toContainText("this check follows the statement");
});

test("follows the puzzle as it is edited, and keeps each puzzle's output", async ({
  page,
  server,
}) => {
  await openPanel(page, server.site);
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
  await expect(myOutput(page)).toHaveValue("");
  await press(page, "Statues");
  await expect(myOutput(page)).toHaveValue("0");
});

test("shows odd and runaway output as text, cut short", async ({ page, server }) => {
  await openPanel(page, server.site);
  await myOutput(page).fill(`<b>WIN</b>\n${`${"x".repeat(500)}\n`.repeat(200)}`);
  await expect(check(page)).toContainText("No single known mistake prints this.");
  const lines = (await check(page).locator("pre").last().textContent()).trimEnd().split("\n");
  expect(lines).toEqual(["<b>WIN</b>", ...Array(39).fill(`${"x".repeat(40)}…`), "…"]);
});

test("never shows the answer for an old text", async ({ page, server }) => {
  const worker = await slowWorker(page);
  await openPanel(page, server.site, "Capture game");
  await typePuzzle(page, TWO_LINES);
  await myOutput(page).fill(BOTH_TAKEN);
  await expect(check(page)).toContainText("Your output is right.");
  await expect(gallery(page)).toContainText("By the rules");

  await worker.hold();
  await myOutput(page).fill(`${BOTH_TAKEN}\n`);
  await expect(check(page).getByRole("progressbar")).toBeVisible();
  await expect(check(page)).not.toContainText("Your output is right.");
  await check(page).evaluate((section) => {
    window.shown = "";
    const watcher = new MutationObserver(() => (window.shown += section.textContent));
    watcher.observe(section, { subtree: true, childList: true, characterData: true });
  });
  await typePuzzle(page, "4 1\n1 2 2 2\n");
  await worker.release();
  await expect(check(page)).toContainText("Wrong answer");
  expect(await page.evaluate(() => window.shown)).not.toContain("Your output is right.");
});

for (const [puzzle, examples, harmless] of [
  ["Statues", 18, ["No step down"]],
  ["Capture game", 17, []],
]) {
  test(`${puzzle}: each mistake has a counter-example or says why not`, async ({
    page,
    server,
  }) => {
    await openPanel(page, server.site, puzzle);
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
  await openPanel(page, server.site, "Capture game");
  await press(gallery(page), "Only one of two lines captures");
  await press(page, "Copy this input");
  await expect.poll(() => clipboard(page)).toBe(TWO_LINES);

  const value = property(mainBoard(page), "value");
  const before = await value();
  await press(page, "Show it on the main board");
  await expect.poll(value).toBe(TWO_LINES);
  expect(await property(mainBoard(page), "step")()).toBe(4);
  await expect(mainBoard(page).getByRole("grid")).toBeInViewport();
  await press(page, "Undo");
  await expect.poll(value).toBe(before);
});

/** The files of an archive that stores them as they are, read by its central directory. */
function unzip(bytes) {
  const files = {};
  let at = bytes.readUInt32LE(bytes.length - 6);
  while (bytes.toString("latin1", at, at + 4) === "PK\x01\x02") {
    const [name, extra, comment] = [28, 30, 32].map((field) => bytes.readUInt16LE(at + field));
    const [size, local] = [20, 42].map((field) => bytes.readUInt32LE(at + field));
    const data = local + 30 + bytes.readUInt16LE(local + 26) + bytes.readUInt16LE(local + 28);
    const path = bytes.toString("utf8", at + 46, at + 46 + name);
    files[path] = bytes.toString("utf8", data, data + size);
    at += 46 + name + extra + comment;
  }
  return files;
}

for (const [puzzle, name, file, options] of [
  ["statues", "Statues", "statues-tests-1.zip", "--seed 1"],
  ["statues", "Statues", "statues-baekjoon-7.zip", "--seed 7 --judge baekjoon"],
  ["capture", "Capture game", "capture-tests-4294967295.zip", "--seed 4294967295"],
]) {
  test(`${file} holds the files of gridplay tests`, async ({ page, server }, info) => {
    test.slow();
    await openPanel(page, server.site, name);
    await page.getByLabel("Seed").fill(options.split(" ")[1]);
    if (options.includes("baekjoon")) await page.getByLabel("Baekjoon's form").check();
    const downloading = page.waitForEvent("download");
    await press(page, "Download the test pack");
    const download = await downloading;
    expect(download.suggestedFilename()).toBe(file);
    await press(page, "Copy the command");
    await expect
      .poll(() => clipboard(page))
      .toBe(`gridplay stress ${puzzle} ${options} -- ./solution`);

    const folder = info.outputPath("pack");
    expect(gridplay("tests", puzzle, ...options.split(" "), "--out", folder).status).toBe(0);
    const written = readdirSync(folder, { recursive: true })
      .filter((path) => path !== "jumps")
      .map((path) => [path.replace("\\", "/"), readFileSync(join(folder, path), "utf8")]);
    expect(written.length).toBeGreaterThan(40);
    expect(unzip(readFileSync(await download.path()))).toEqual(Object.fromEntries(written));
  });
}

test("refuses a bad seed, and a cancelled pack can be tried again", async ({ page, server }) => {
  const worker = await slowWorker(page);
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await openPanel(page, server.site, "Capture game");
  for (const seed of ["", "-1", "1.5", "4294967296"]) {
    await page.getByLabel("Seed").fill(seed);
    await expect(pack(page)).toContainText("a whole number from 0 to 4294967295");
    await expect(page.getByRole("button", { name: "Download the test pack" })).toBeDisabled();
  }
  await page.getByLabel("Seed").fill("１２");
  await expect(gallery(page)).toContainText("By the rules");

  await worker.hold();
  await press(page, "Download the test pack");
  await expect(pack(page).getByRole("progressbar")).toBeVisible();
  await press(pack(page), "Cancel");
  await worker.release();
  await expect(pack(page)).toContainText("Cancelled.");
  await page.keyboard.press("Enter");
  await expect(pack(page)).toContainText("capture-tests-12.zip is ready.");
  await expect.poll(() => downloads).toEqual(["capture-tests-12.zip"]);
});

test("says when the engine does not load, and tries again", async ({ page, server }) => {
  await page.route("**/gridplay-engine.js", (route) => route.abort());
  await openPanel(page, server.site);
  const panel = page.locator(".bugs");
  await expect(panel.getByRole("alert")).toContainText("gridplay-engine.js");
  await page.unrouteAll();
  await press(panel, "Try again");
  await expect(gallery(page)).toContainText("By the rules");
});

test("works from a file, and in Chinese", async ({ page }) => {
  await openPanel(page, pathToFileURL(`${SITE_DIRECTORY}/index.html`).href);
  await typePuzzle(page, MUST_WAIT);
  await myOutput(page).fill("LOSE");
  await press(page, "中文");
  await expect(card(page, "检查我的输出")).toContainText("不能原地不动");
  await expect(card(page, "常见错误")).toContainText("2 座雕像");
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1440],
]) {
  test(`is accessible and fits, ${colorScheme} at ${width} px`, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const [puzzle, text, output] of [
      ["Statues", MUST_WAIT, "LOSE"],
      ["Capture game", TWO_LINES, ONE_TAKEN],
    ]) {
      await openPanel(page, server.site, puzzle);
      await typePuzzle(page, text);
      await myOutput(page).fill(output);
      await page.getByLabel("Seed").fill("x");
      await expect(check(page)).toContainText("Mistakes that print exactly this");
      await expect(gallery(page)).toContainText("By the rules");
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
