// The playground's panel for the computer, the algorithms and generated puzzles.

import init, { generate_statues, generate_win_in } from "../dist/engine.js";
import { movesPlayed, play, playHint, WALL } from "./support/engine.js";
import { expect, overhang, property, test, violations } from "./support/index.js";
import { seedIn, switchFor } from "./support/playground.js";
import { openPractice, press } from "./support/press.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function openCapture(page) {
  await button(page, "Capture game").click();
  return page.locator("capture-board");
}

test.beforeAll(() => init());
test.beforeEach(({ page, server }) => page.goto(server.site));

test("plays blue against the computer, with undo and a reload", async ({ page }) => {
  const board = await openCapture(page);
  await openPractice(page);
  await page.getByLabel("You play").selectOption("blue");
  await page.getByLabel("Strength").selectOption("strong");
  await press(page, "Start a game");
  await expect(board.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await expect.poll(movesPlayed(board)).toBe(1);
  await playHint(board);
  await expect.poll(movesPlayed(board)).toBe(3);
  await button(page, "Undo").click();
  await page.waitForTimeout(1200);
  expect(await movesPlayed(board)()).toBe(1);

  await page.reload();
  await expect(page.getByLabel("You play")).toHaveValue("blue");
  await expect(board.getByText("Computer: Red (Strong).")).toBeVisible();
  await button(page, "Stop the computer").click();
  await expect(board.locator("gridplay-engine")).toHaveCount(0);
});

test("makes the challenge of a typed seed, with the engine loaded once", async ({ page }) => {
  const board = await openCapture(page);
  const script = page.locator('script[src$="gridplay-engine.js"]');
  await expect(script).toHaveCount(0);
  await openPractice(page);
  await page.getByRole("combobox", { name: "Moves" }).selectOption("1");
  await (await seedIn(page)).fill("12");
  await page.keyboard.press("Enter");
  const headings = "//: title Win in 1 move, no. 12\n//: options mode=play challenge=1\n";
  await expect.poll(property(board, "value")).toBe(headings + generate_win_in(1, 12));
  await expect(board.getByText("Red wins in one move")).toBeVisible();
  await playHint(board);
  await expect(board.getByText("Solved!")).toBeVisible();
  await expect(script).toHaveCount(1);
});

test("a new Statues board shows its seed, and a bad seed is refused", async ({ page }) => {
  const board = page.locator("statues-board");
  await openPractice(page);
  await page.getByLabel("Difficulty").selectOption("retreat");
  await press(page, "New puzzle");
  const seed = Number(await page.getByLabel("Seed").inputValue());
  const headings = `//: title Statues no. ${seed} (Forced retreat)\n//: options mode=play\n`;
  const text = `${headings}${generate_statues("retreat", seed)}//: caption Lead Maria to Anna.\n`;
  await expect.poll(property(board, "value")).toBe(text);
  await (await seedIn(page)).fill("-1");
  await page.keyboard.press("Enter");
  await expect(page.getByText("A seed is a whole number")).toBeVisible();
  expect(await property(board, "value")()).toBe(text);
});

test("the key has the table's labels only where the board has them", async ({ page }) => {
  const [board, key] = [await openCapture(page), page.getByRole("list", { name: "Key" })];
  await (await switchFor(page, "Best lines")).check();
  await board.evaluate((it) => Object.assign(it, { value: "4 0\n" }));
  await expect(board.getByText("Every move")).toBeVisible();
  await expect(key).toContainText("W5");
  await board.evaluate((it) => Object.assign(it, { value: "4 0\nhhhh\nhhh.\n..ll\nl.ll\n" }));
  await expect(key).toContainText("Next best");
  await expect(key).not.toContainText("W5");
});

test("says so when the engine does not load, and loads it the next time", async ({ page }) => {
  await page.route("**/gridplay-engine.js", (route) => route.abort(), { times: 1 });
  await press(page, "New puzzle");
  await expect(page.getByText("The engine did not load.")).toBeVisible();
  await button(page, "New puzzle").press("Enter");
  await expect(page.locator("statues-board")).toHaveAttribute("mode", "play");
});

test("marks a blunder in the move list, plays the better line, and makes an exercise", async ({
  page,
}) => {
  const board = await openCapture(page);
  const game = "6 5\n1 2 2 2\n4 1 4 2\n3 1 3 2\n6 2 5 2\n1 3 1 2\n";
  await page.getByRole("textbox", { name: "Puzzle text" }).first().fill(game);
  await button(page, "Analysis").click();
  await page.getByLabel("Review and graph").check();
  await button(page, "Moves").click();
  const list = page.locator("gridplay-moves");
  const critique = list.locator('.move:has-text("(6,2)→(5,2)??") + [part=critique]');
  await expect(critique).toContainText("Blunder");

  await critique.getByRole("button", { name: "Better:" }).click();
  await expect.poll(property(board, "line")).toBe("4a");
  await button(page, "Undo").click();
  await expect.poll(property(board, "value")).toBe(game);

  await critique.getByRole("button", { name: "Make an exercise" }).click();
  await expect(board.getByText("Blue played (6,2)→(5,2) here.")).toBeVisible();
  await button(page, "Reopen").click();
  await expect.poll(property(board, "value")).toBe(game);

  await critique.getByRole("button", { name: "Make an exercise" }).click();
  await expect(board.getByText("Blue played (6,2)→(5,2) here.")).toBeVisible();
  await page.goBack();
  await expect.poll(property(board, "value")).toBe(game);
  await expect(critique).toBeVisible();
  await page.goForward();
  await expect(board.getByText("Blue played (6,2)→(5,2) here.")).toBeVisible();
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 360],
]) {
  test(`is accessible and fits in the ${colorScheme} theme at ${width} px @fonts`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    const check = async () => {
      expect(await violations(page)).toEqual([]);
      expect(await overhang(page)).toBe(0);
    };
    const show = async (panel) =>
      (panel !== "Puzzles" || width < 1200) && button(page, panel).click();
    await show("Analysis");
    await button(page, "See plain DFS blow up").click();
    await expect.poll(property(page.locator("statues-board"), "value")).toBe(WALL);
    await expect(button(page, "Plain DFS 5,602")).toBeVisible();
    await page.getByRole("slider", { name: "Step of the search" }).fill("7");
    await expect(page.getByText("Stack (7):")).toBeVisible();
    await check();

    const board = await openCapture(page);
    await show("Puzzles");
    await openPractice(page);
    await (await seedIn(page)).fill("1");
    await button(page, "Use this seed").click();
    await expect(board.getByText("Find the first move.")).toBeVisible();
    await (await switchFor(page, "Best lines")).check();
    await page.getByRole("switch", { name: "Review and graph" }).check();
    await show("Puzzles");
    await play(board, 1, 4, 1, 3);
    await expect.poll(movesPlayed(board)).toBe(2);
    await expect(board.locator(".challenge.bad")).toBeVisible();
    await show("Analysis");
    await board.locator(".values summary").click();
    await expect(board.locator(".values li").first()).toBeVisible();
    await check();

    await show("Puzzles");
    await button(page, "Leave the puzzle").click();
    await show("Analysis");
    await board.evaluate((it) => void Object.assign(it, { value: "4\n1 2 2 2", step: 1 }));
    await expect(button(page, "Move 1 (Red): now Blue wins")).toBeVisible();
    await check();
  });
}
