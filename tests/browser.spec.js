// The browser under test is set up as a reader's is. If it were not, other tests would pass blindly.

import { goBack } from "./support/history.js";
import { expect, test } from "./support/index.js";

test("scrollbars take room", async ({ page }) => {
  await page.setContent('<div style="width: 100px; overflow: scroll"></div>');
  test.skip(process.platform === "darwin", "macOS may float them over the content");
  expect(await page.locator("div").evaluate((it) => it.clientWidth)).toBeLessThan(100);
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
