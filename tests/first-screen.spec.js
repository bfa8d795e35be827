// What a newcomer meets, and that nothing on the workbench gets in the way.

import { centreOf, expect, overhang, property } from "./support/index.js";
import { test } from "./support/playground.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const CONTROLS = "button, a[href], input, select, textarea, summary, [contenteditable=true]";

/** The name and the box of each control that is on the page. */
const controls = (page) =>
  page.locator(`:is(${CONTROLS}):visible:not(.notice *)`).evaluateAll((all) =>
    all.map((it) => ({
      name: it.ariaLabel || it.textContent.trim() || it.labels?.[0]?.textContent,
      box: it.getBoundingClientRect().toJSON(),
    })),
  );

async function expectTheEssentials(app, page) {
  const parts = [
    app.board.locator("[part=board]"),
    app.board.locator(".cm-line").first(),
    app.board.locator("[part=banner]"),
    page.getByRole("button", { name: "Sample 1" }),
    page.getByText("find the bug in your program"),
    page.locator(".brand span:visible").last(),
    page.locator(".about p").first(),
  ];
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("it has the essentials, and at most 35 controls of different names", async ({
    app,
    page,
  }) => {
    for (const puzzle of ["Statues", "Capture game"]) {
      await app.press(puzzle);
      await expectTheEssentials(app, page);
      const names = (await controls(page)).map(({ name }) => name);
      expect(names.length).toBeLessThanOrEqual(35);
      expect(new Set(names.filter(Boolean)).size).toBe(names.length);
      const banner = app.board.locator("[part=banner]");
      const spare = await banner.evaluate((it) => {
        const words = document.createRange();
        words.selectNodeContents(it);
        return it.offsetHeight - words.getBoundingClientRect().height;
      });
      expect(spare).toBeLessThan(24);
    }
  });

  test("each diagram of the rules shows what the rules do", async ({ game, page }) => {
    const lines = await page.locator(".patterns .strip").evaluateAll((strips) => {
      const letters = { "": ".", red: "h", blue: "l", "blue taken": "x" };
      return strips.map((it) => [...it.children].map((cell) => letters[cell.className]).join(""));
    });
    expect(lines).toHaveLength(4);
    for (const line of lines) {
      // The line's first red piece steps up into it.
      const col = line.indexOf("h");
      const before = line.replaceAll("x", "l").replace("h", ".");
      const below = "h".padStart(col + 1, ".").padEnd(6, ".");
      await game.type(
        `6 1\n${before}\n${below}\n......\n......\nhh.hh.\nll.ll.\n${col + 1} 2 ${col + 1} 1\n`,
      );
      const { output } = await property(game.board, "result")();
      expect(output.split("\n")[1]).toBe(line.replaceAll("x", "."));
    }
  });
});

for (const [name, screen] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(screen);

    test("a notice covers no control, and leaves the board where it is", async ({ app, page }) => {
      for (const panel of ["Moves", "Text", "Annotate"]) {
        await app.press(panel);
        const board = app.board.locator("[part=board]");
        const before = await board.boundingBox();
        await app.press("Copy link");
        const { x, y, width, height } = await page.locator(".notice").boundingBox();
        const covered = (await controls(page)).filter(
          ({ box }) =>
            box.left < x + width && box.right > x && box.top < y + height && box.bottom > y,
        );
        expect(covered, panel).toEqual([]);
        expect(await board.boundingBox(), panel).toEqual(before);
        await app.press("Dismiss");
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a notice leaves the verdict beside a small board in view", async ({ app, page }) => {
    await app.press("Moves");
    await page.locator(".opener").click();
    await expect(page.locator(".stage")).toHaveClass(/small-board/);
    await app.press("Copy link");
    const verdict = await app.board.locator("[part=verdict]").boundingBox();
    expect((await page.locator(".notice").boundingBox()).y).toBeGreaterThan(
      verdict.y + verdict.height,
    );
  });

  test("it has the essentials, and its help names no keys @fonts", async ({ app, page }) => {
    await expectTheEssentials(app, page);
    await app.press("Capture game");
    await expectTheEssentials(app, page);
    await expect(page.locator(".patterns .strip").first()).toBeInViewport({ ratio: 1 });
    for (const name of ["Statues", "Moves", "Play"]) await app.press(name);
    await expect(app.board.locator("[part~=help]")).toHaveText(/her own to wait\.$/);
  });

  for (const height of [640, 740]) {
    test(`${height} px high, the board keeps its place whatever is said @fonts`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize({ width: 360, height });
      const place = () => app.board.locator("[part=board]").boundingBox();
      for (const panel of ["Puzzles", "Text", "Moves"]) {
        await app.press(panel);
        const before = await place();
        // A wall loses the game, and Maria away from her corner brings a warning.
        for (const [from, to] of [
          [
            [1, 6],
            [8, 6],
          ],
          [
            [1, 8],
            [3, 8],
          ],
          [
            [3, 8],
            [1, 8],
          ],
          [
            [1, 6],
            [8, 6],
          ],
        ]) {
          const points = [await centreOf(app.board, ...from), await centreOf(app.board, ...to)];
          await page.mouse.move(points[0].x, points[0].y);
          await page.mouse.down();
          await page.mouse.move(points[1].x, points[1].y, { steps: 8 });
          await page.mouse.up();
          expect(await place(), panel).toEqual(before);
        }
      }
      const before = await place();
      await app.press("Play");
      expect(await place()).toEqual(before);
    });
  }
});

test("nothing overflows at 320, 390 or 1280 px @fonts", async ({ app, page }) => {
  const expectToFit = async (what) => {
    for (const width of [320, 390, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      await page.locator(`.workbench.${width > 400 ? "wide" : "phone"}`).waitFor();
      const bars = page.locator(":is(header, .toolbar, .studio-bar, .panel-tabs):visible");
      const spills = await bars.evaluateAll((all) =>
        all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className),
      );
      expect([await overhang(page), spills], `${what} at ${width}`).toEqual([0, []]);
    }
  };
  await expectToFit("the first screen");
  await app.press("An exercise");
  await expectToFit("a reader's view");
  await app.press("Add to a new lesson");
  await app.press("Show the lesson");
  await page.locator(".studio-bar").waitFor();
  await expectToFit("a lesson");
});
