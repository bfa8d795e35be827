// The tutorials as pages: their programs, their links, and how they fit every reader.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { gridplay } from "./support/command.js";
import { BOARDS, expect, overhang, test, violations } from "./support/index.js";
import { address, boardNamed, open } from "./support/tutorials.js";

for (const [puzzle, id, index] of [
  ["statues", "search", 0],
  ["statues", "bits", 1],
  ["capture", "simulation", 0],
]) {
  test(`the program “${id}” passes gridplay stress`, async ({ page }, info) => {
    test.skip(!!spawnSync("c++", ["--version"]).error, "there is no C++ compiler");
    test.slow();
    await page.goto(address(`${puzzle}-en`));
    const input = await page.locator("article > pre").nth(index).textContent();
    mkdirSync(info.outputDir, { recursive: true });
    const program = info.outputPath(id);
    const flags = ["-std=c++14", "-Wall", "-x", "c++", "-", "-o", program];
    expect(spawnSync("c++", flags, { input, encoding: "utf8" })).toMatchObject({
      status: 0,
      stderr: "",
    });
    const options = ["--strict", "--cases", "100", "--timeout", "30"];
    const { status, stdout } = gridplay("stress", puzzle, ...options, "--", program);
    expect(status, stdout).toBe(0);
  });
}

for (const name of ["statues-en", "statues-zh", "capture-en", "capture-zh"]) {
  test(`${name}: links resolve, and it is accessible and fits @fonts`, async ({ page }) => {
    expect(readFileSync(new URL(address(name)), "utf8")).not.toMatch(/\*\*|\{\{/);
    await open(page, name);
    const links = await page.getByRole("link").evaluateAll((all) => all.map((it) => it.href));
    const files = new Set(links.map((link) => link.split(/[?#]/)[0]));
    expect(files.size).toBe(4);
    for (const file of files) expect(existsSync(new URL(file)), file).toBe(true);

    const engine = boardNamed(page, "(bfs|values)");
    await engine.scrollIntoViewIfNeeded();
    await expect(engine).toContainText(/5,602|With best play|双方走法最优时/, { timeout: 60_000 });
    for (const [colorScheme, width] of [
      ["light", 360],
      ["dark", 1440],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      const frames = page.locator(BOARDS).locator(".frame.dark");
      await expect(frames).toHaveCount(width === 360 ? 0 : await page.locator(BOARDS).count());
      expect(await violations(page)).toEqual([]);
      expect(await overhang(page)).toBe(0);
    }
  });
}

test("theme, language and boards pass between playground and tutorial", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  await page.getByRole("button", { name: "Dark theme" }).click();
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
  await expect(page.locator(".lesson-bar")).toContainText("已完成 0 / 4");
});
