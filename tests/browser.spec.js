// The browser under test is set up as a reader's is. If it were not, other tests would pass blindly.

import { goBack } from "./support/history.js";
import { expect, test } from "./support/index.js";

test("scrollbars take room", async ({ page }) => {
  await page.setContent('<div style="width: 100px; overflow: scroll"></div>');
  test.skip(process.platform === "darwin", "macOS may float them over the content");
  expect(await page.locator("div").evaluate((it) => it.clientWidth)).toBeLessThan(100);
});

test("the system's fonts are the ones chosen for this run @fonts", async ({ page }, info) => {
  const { fonts } = info.project.metadata;
  test.skip(!fonts, "The fonts to try are not installed, so the system's own are used");
  const widthIn = (family) =>
    page.evaluate((font) => {
      const context = document.createElement("canvas").getContext("2d");
      return Object.assign(context, { font }).measureText("Maria waits").width;
    }, `100px ${family}`);
  expect(await widthIn("system-ui")).toBe(await widthIn(`"${fonts.sans}"`));
  expect(await widthIn("monospace")).toBe(await widthIn(`"${fonts.mono}"`));
  expect(await widthIn('"DejaVu Sans Mono"')).toBe(await widthIn("monospace"));
});

test("Back brings the playground alive from the cache", async ({ page, server }) => {
  await page.goto(server.site);
  await page.getByRole("grid").waitFor();
  await page.evaluate(() => {
    addEventListener("pageshow", (event) => {
      window.isRestored = event.persisted;
    });
  });
  await page.goto(server.serve("<title>Elsewhere</title>"));
  await goBack(page);
  await expect.poll(() => page.evaluate(() => window.isRestored)).toBe(true);
  await page.getByRole("button", { name: "Capture game" }).click();
  await expect(page).toHaveTitle(/Capture game/);
});
