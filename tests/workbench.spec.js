// The playground's layout, and that it does what it says.

import { movesPlayed, WALL } from "./support/engine.js";
import { centreOf, clickCell, expect, property, violations } from "./support/index.js";
import { switchFor, test } from "./support/playground.js";
import { openPractice } from "./support/press.js";
import { CAPTURING_GAME, contestBoard, longGame, OPEN_BOARD } from "./support/puzzles.js";
import { swipe } from "./support/touch.js";

const TRAP = contestBoard("SS......", "........", "M.......");
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const SCREENS = {
  phone: PHONE,
  "phone on its side": { ...PHONE, viewport: { width: 740, height: 360 } },
  tablet: { viewport: { width: 768, height: 1024 } },
  "small laptop": { viewport: { width: 1024, height: 640 } },
  laptop: { viewport: { width: 1366, height: 768 } },
};

const button = (page, name) => page.getByRole("button", { name, exact: true });
/** The tabs of the panels. “Find my bug” leads to a screen of its own. */
const tabs = (page) =>
  page.locator(".stage > :not([hidden]) > .panel-tabs button:not(:last-child)");
const mode = (page, name) =>
  page.getByRole("group", { name: "Mode" }).getByRole("button", { name }).click();
const help = (app) => app.board.locator("[part~=help]");

/** How far the page could be scrolled, across and down. */
const slack = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`on a ${name}`, () => {
    test.use(screen);

    test("the board, the verdict and the stepper stay in view with every panel @fonts", async ({
      app,
      page,
    }) => {
      for (const puzzle of ["Statues", "Capture game"]) {
        await app.press(puzzle);
        for (const tab of await tabs(page).all()) {
          await tab.click();
          for (const part of ["board", "verdict", "timeline"]) {
            await expect(app.board.locator(`[part=${part}]`).first()).toBeInViewport({
              ratio: 0.99,
            });
          }
          expect(await slack(page)).toEqual([0, 0]);
        }
      }
    });

    test("no control moves as the sentences change @fonts", async ({ game, page }) => {
      await game.type(CAPTURING_GAME);
      await tabs(page).filter({ hasText: "Moves" }).click();
      const controls = ["Take back", "Forward", "Undo", "Analysis"].map((it) => button(page, it));
      const places = () => Promise.all(controls.map((control) => control.boundingBox()));
      const before = await places();
      for (const control of controls) await expect(control).toBeInViewport({ ratio: 1 });
      for (const change of [
        () => clickCell(game.board, 3, 3),
        () => game.press("Take back"),
        () => game.press("Start"),
        () => game.board.evaluate((it) => void Object.assign(it, { value: "6 1\n1 x" })),
      ]) {
        await change();
        expect(await places()).toEqual(before);
      }
    });
  });
}

for (const [name, options] of Object.entries({
  "light, in English, on a laptop": SCREENS.laptop,
  "dark, in Chinese, on a phone": { ...PHONE, colorScheme: "dark", locale: "zh-CN" },
})) {
  test.describe(name, () => {
    test.use(options);

    test("axe-core finds nothing in any panel", async ({ app, page }) => {
      for (const puzzle of await page.getByRole("banner").locator(".tabs button").all()) {
        await puzzle.click();
        for (const tab of await tabs(page).all()) {
          await tab.click();
          await expect(app.board.getByRole("progressbar")).toHaveCount(0);
          expect(await violations(page)).toEqual([]);
        }
      }
    });
  });
}

test("with ordinary scrollbars, no ordinary verdict has scroll arrows @fonts", async ({ app }) => {
  const scrollers = () =>
    app.board
      .locator("[part=verdict]")
      .evaluate(
        (verdict) =>
          [verdict, ...verdict.querySelectorAll("*")].filter(
            (it) =>
              /auto|scroll/.test(getComputedStyle(it).overflowY) &&
              it.scrollHeight > it.clientHeight,
          ).length,
      );
  expect(await scrollers()).toBe(0);
  await app.type(contestBoard("SSSSSSSS", "..M.....", "........"));
  await expect(app.verdict).toContainText("The contest has M");
  expect(await scrollers()).toBe(0);
  await app.press("Capture game");
  for (const text of ["4 1\n1 1 1 1", CAPTURING_GAME, longGame(2), "4\nhhh.\n....\n....\nll.."]) {
    await app.type(text);
    expect(await scrollers()).toBe(0);
  }
});

test("the banner follows the player's game, and Edit goes back to the solution", async ({
  app,
  page,
}) => {
  const banner = app.board.locator("[part=banner]");
  await app.type(TRAP);
  await mode(page, "Play");
  await page.keyboard.type("ss");
  await expect(banner).toHaveText("Lost: Maria is crushed on turn 2.");
  await expect(page.getByRole("group", { name: "Judge's output" })).toContainText("WIN");
  await app.press("Take back");
  await page.keyboard.press("d");
  expect(await app.text()).toBe(`${TRAP}route\n1 8\n2 8\n`);

  await mode(page, "Edit");
  await expect(banner).toHaveText("Maria can reach Anna in 8 turns.");
  await expect(app.board.locator("[part=count]")).toHaveText("0 / 8");
  await page.reload();
  await expect(button(page, "Solution")).toHaveAttribute("aria-pressed", "true");
  await app.press("My attempt");
  await expect(app.board.locator("[part=count]")).toHaveText("2 / 2");
});

test("Maria's keys work wherever the focus is, but for a field", async ({ app, page }) => {
  await app.type(OPEN_BOARD);
  await mode(page, "Play");
  await app.press("Moves");
  await page.keyboard.press("e");
  await expect(button(page, "1 (1,8)→(2,7)")).toHaveAttribute("aria-current", "step");
  await app.press("Find my bug");
  await app.press("Check my output");
  await page.getByRole("textbox", { name: "My output" }).pressSequentially("lose");
  expect(await app.text()).toBe(`${OPEN_BOARD}route\n2 7\n`);
});

test("the arrow keys drive a trace, which says why depth-first search stops", async ({
  app,
  page,
}) => {
  await app.press("Analysis");
  await app.press("See plain DFS blow up");
  await expect(button(page, "Plain DFS 5,602")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Turn 1, Maria at (1,7).")).toBeVisible();
  await expect(page.getByRole("slider")).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Key" })).toContainText("Visited");
  await app.press("Search: End");
  await expect(page.getByText("It need not walk to Anna: after 7 turns")).toBeVisible();
  await expect(help(app)).toContainText("go back to its start");
  await clickCell(app.board, 4, 4);
  await expect(help(app)).toContainText("add and remove statues");
  expect(await app.text()).toBe(WALL);
});

test("a long game's moves are listed a page at a time", async ({ game, page }) => {
  await game.type(longGame(250));
  await game.press("Moves");
  await expect(page.locator(".moves .move")).toHaveCount(50);
  await game.press("Earlier moves");
  await page.getByRole("button", { name: /^150 / }).click();
  expect(await game.step()).toBe(150);
});

test("the text opens at the move on show, with room in a low window", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 640 });
  await game.type(longGame(60));
  await game.press("Analysis");
  await game.board.evaluate((it) => void Object.assign(it, { step: 18 }));
  await game.press("Text");
  await expect(game.board.locator(".cm-line").nth(18)).toBeInViewport({ ratio: 0.9 });
  expect((await game.board.locator(".cm-editor").boundingBox()).height).toBeGreaterThan(150);
  await game.press("Moves");
  await expect(game.board.locator(".move[aria-current]")).toBeInViewport({ ratio: 0.9 });
});

test("the choices for the next game leave this one alone, and outlast a reload", async ({
  game,
  page,
}) => {
  await openPractice(page);
  await page.getByRole("combobox", { name: "Board" }).selectOption("6");
  await page.getByRole("combobox", { name: "Moves" }).selectOption("5");
  await game.press("Start a game");
  await page.getByLabel("You play").selectOption("blue");
  expect(await property(game.board, "opponent")()).toBe("blue");
  for (const _ of [1, 2]) {
    await game.press("Start a game");
    await expect.poll(movesPlayed(game.board)).toBe(1);
  }
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Board" })).toHaveValue("6");
  await expect(page.getByRole("combobox", { name: "Moves" })).toHaveValue("5");
});

test("a move typed after the computer's answer lands below it", async ({ game, page }) => {
  await game.press("Start a game");
  await game.editor.click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("1 2 2 2");
  await expect.poll(movesPlayed(game.board)).toBe(2);
  await page.keyboard.type("\n1 3 2 3");
  expect(await game.text()).toMatch(/^4 \d\n1 2 2 2\n\d \d \d \d\n1 3 2 3/);
});

test("New game leaves a challenge, and Undo goes back to it", async ({ game, page }) => {
  await game.press("New puzzle");
  await expect(page.getByText("Find the first move.")).toBeVisible();
  await mode(page, "Edit");
  await game.press("New game");
  await expect(page.locator(".challenge")).toHaveCount(0);
  await game.press("Undo");
  await expect(page.getByText("Find the first move.")).toBeVisible();
});

test("a slow engine shows its download, and a failed one follows the language", async ({
  game,
  page,
}) => {
  const requested = new Promise((resolve) =>
    page.route("**/gridplay-engine.js", resolve, { times: 1 }),
  );
  await game.press("Start a game");
  await expect(page.getByRole("progressbar", { name: "Loading the engine…" })).toBeVisible();
  await (await requested).abort();
  await expect(page.getByText("The engine did not load.")).toBeVisible();
  await game.press("中文");
  await expect(page.getByText("引擎加载失败")).toBeVisible();
  await game.press("重试");
  await expect(page.getByText("电脑执蓝方")).toBeVisible();
});

test("a problem is taken down once the user has gone on", async ({ app, page, server }) => {
  await page.goto(`${server.site}#1.damaged`);
  await expect(app.notices).toContainText("cut off or damaged");
  await clickCell(app.board, 4, 1);
  await expect(app.notices).toBeEmpty();
});

test("a width out of range is told the range", async ({ app, page }) => {
  await page.getByLabel("Width").fill("0");
  await page.keyboard.press("Enter");
  await expect(help(app)).toHaveText("It must be from 2 to 64.");
  await expect(page.getByLabel("Width")).toHaveValue("2");
});

test("no label shows a programmer's name", async ({ game, page }) => {
  await game.type("4 1\n1 2 3 3");
  await game.press("Analysis");
  await page.getByText("Another reading of the rules").click();
  await expect(page.getByRole("switch", { name: "Allow jumps" })).toBeVisible();
  await expect(page.getByText("allowJumps")).toHaveCount(0);
});

test.describe("with a finger", () => {
  test.use(PHONE);

  test("the first drag paints, and Undo leaves the board where it is", async ({ app, page }) => {
    await app.type(OPEN_BOARD);
    await app.press("Moves");
    const place = await app.board.locator("canvas").boundingBox();
    await swipe(page, await centreOf(app.board, 2, 8), await centreOf(app.board, 2, 6));
    expect(await app.text()).toBe(contestBoard(".S......", ".S......", "MS......"));
    await button(page, "Undo").tap();
    expect([await app.text(), await app.board.locator("canvas").boundingBox()]).toEqual([
      OPEN_BOARD,
      place,
    ]);
  });

  test("a tap straight after a quick drag is not lost", async ({ app, page }) => {
    await app.type(OPEN_BOARD);
    await app.press("Moves");
    const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
    const undo = middleOf(await button(page, "Undo").boundingBox());
    await swipe(page, await centreOf(app.board, 2, 8), await centreOf(app.board, 2, 2));
    await page.touchscreen.tap(undo.x, undo.y);
    await expect(button(page, "Redo")).toBeEnabled();
    expect(await app.text()).toBe(OPEN_BOARD);

    const slider = await page.getByRole("slider", { name: "Step" }).boundingBox();
    const redo = middleOf(await button(page, "Redo").boundingBox());
    const { y } = middleOf(slider);
    await swipe(page, { x: slider.x + 8, y }, { x: slider.x + slider.width, y });
    await page.touchscreen.tap(redo.x, redo.y);
    await expect.poll(app.text).not.toBe(OPEN_BOARD);
  });

  test("a drag along the graph goes through the game", async ({ game, page }) => {
    await game.type(longGame(40));
    await (await switchFor(page, "Review and graph")).check();
    const { x, y, width } = await page.getByRole("img", { name: "Evaluation graph" }).boundingBox();
    const at = (share) => ({ x: x + share * width, y: y + 10 });
    await swipe(page, at(0.9), at(0.25));
    await expect.poll(game.step).toBe(10);
    await swipe(page, at(0.1), at(0.75));
    await expect.poll(game.step).toBe(30);
  });

  test("a keyboard that leaves the window wider than tall leaves the editor its width", async ({
    game,
    page,
  }) => {
    await game.press("Text");
    await page.setViewportSize({ width: 360, height: 340 });
    expect((await game.board.locator(".cm-editor").boundingBox()).width).toBeGreaterThan(200);
  });

  test("the board is sharp at either size", async ({ app }) => {
    const canvas = app.board.locator("canvas");
    const sharpness = () => canvas.evaluate((it) => it.width / it.clientWidth / devicePixelRatio);
    for (const panel of ["Text", "Moves"]) {
      await app.press(panel);
      await expect.poll(sharpness).toBeCloseTo(1, 1);
    }
  });
});
