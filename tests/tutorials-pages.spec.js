// The tutorials as pages: their links, and how they fit every reader.

import { existsSync, readFileSync } from "node:fs";
import { BOARDS, expect, overhang, test, violations } from "./support/index.js";
import { reach } from "./support/press.js";
import { address, boardNamed, open } from "./support/tutorials.js";

const openFolds = (page, open) =>
  page.locator("article details:has(figure)").evaluateAll((all, open) => {
    for (const fold of all) fold.open = open;
  }, open);

for (const name of ["statues-en", "statues-zh", "capture-en", "capture-zh"]) {
  test(`${name}: links resolve, and it is accessible and fits @fonts`, async ({ page }) => {
    expect(readFileSync(new URL(address(name)), "utf8")).not.toMatch(/\*\*|\{\{/);
    await open(page, name);
    const links = await page.getByRole("link").evaluateAll((all) => all.map((it) => it.href));
    const files = new Set(links.map((link) => link.split(/[?#]/)[0]));
    expect(files.size).toBe(5);
    for (const file of files) expect(existsSync(new URL(file)), file).toBe(true);

    const engine = boardNamed(page, "(bfs|values)");
    await engine.scrollIntoViewIfNeeded();
    await expect(engine).toContainText(/5,602|With best play|双方走法最优时/, { timeout: 60_000 });
    for (const [colorScheme, width] of [
      ["light", 360],
      ["dark", 1440],
    ]) {
      // A board in a closed fold takes the new theme when it is shown.
      await openFolds(page, false);
      await page.emulateMedia({ colorScheme });
      await openFolds(page, true);
      await page.setViewportSize({ width, height: 800 });
      const frames = page.locator(BOARDS).locator(".frame.dark");
      await expect(frames).toHaveCount(width === 360 ? 0 : await page.locator(BOARDS).count());
      expect(await violations(page)).toEqual([]);
      expect(await overhang(page)).toBe(0);
    }
  });
}

test("on paper, each search has its code and key steps of its own", async ({ page }) => {
  await open(page, "statues-en");
  await page.evaluate(() => {
    window.print = () => document.body.classList.add("printed");
  });
  await page.getByRole("button", { name: "Print", exact: true }).dispatchEvent("click");
  await expect(page.locator("body")).toHaveClass(/printed/);
  const searches = page.locator(".paper .listing:has(> .search)");
  await expect(searches.locator(".search")).toContainText(["dfs", "seen", "queue", "maria"]);
  await expect(searches.locator(".sheet")).toContainText(["5601: ", "55: ", "205: ", "13: "]);
});

test("theme, language and boards pass between playground and tutorial", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  await (await reach(page, "Dark theme")).click();
  await page.getByRole("link", { name: "Read the tutorial" }).click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("雕像");
  await page.getByRole("link", { name: "吃子游戏" }).click();

  const link = boardNamed(page, "few-pieces").getByRole("link");
  await expect(link).toHaveAttribute("href", /#1\./);
  await page.goto(await link.getAttribute("href"));
  await expect(page.locator("capture-board")).toContainText("蓝方获胜");

  await page.goto(`${server.site}learn/capture-zh.html#few-pieces`);
  await expect(boardNamed(page, "few-pieces")).toBeInViewport();
  await page.getByRole("link", { name: "在编辑器中打开" }).click();
  await expect(page.getByRole("textbox", { name: "Markdown" })).toContainText("# 吃子游戏");
  await expect(page.locator(".lesson-bar")).toContainText("已完成 0 / 6");
});

/** What a reader sees change when they use a board. */
const stateOf = (board) =>
  board.evaluate((it) => it.shadowRoot.querySelector(".frame").textContent + it.step);

for (const name of ["statues-en", "statues-zh", "capture-en", "capture-zh"]) {
  test(`${name}: every board can be used with the controls that are in view`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, name);
    for (const fold of await page.locator(`details:has(${BOARDS}) > summary`).all())
      await fold.click();
    for (const board of await page.locator(BOARDS).all()) {
      await board.scrollIntoViewIfNeeded();
      const { id, needs } = await board.evaluate((it) => ({
        id: it.outline.id,
        needs: {
          hint: it.presentation.question === "exercise",
          smallest: it.presentation.question === "counter-example",
          verdict: it.hideVerdict,
          move: it.mode === "play" && it.standing === null,
          step: "trace" in it.textOptions || (it.standing === null && it.overview.lastStep > 0),
        },
      }));
      const use = async (act) => {
        const before = await stateOf(board);
        await act();
        await expect.poll(() => stateOf(board), id).not.toBe(before);
      };
      const press = (name) => () =>
        board.getByRole("button", { name, disabled: false }).first().click({ timeout: 15_000 });
      if (needs.hint) await use(press(/^(Hint|提示)$/));
      if (needs.smallest) await use(press(/Show the smallest|显示最小反例/));
      if (needs.verdict) await use(press(/Show the verdict|显示结果/));
      if (needs.step) await use(press(/Forward|Back|下一步|上一步/));
      if (needs.move) {
        // A piece that can move shows its targets once it is clicked. Maria's are there already.
        const pieces = await board.getByRole("gridcell", { name: /red|blue|红子|蓝子/ }).all();
        const target = board.getByRole("gridcell", { name: /can move here|可走/ }).first();
        while ((await target.count()) === 0) await pieces.pop().click({ force: true });
        await use(() => target.click({ force: true }));
      }
    }
  });
}
