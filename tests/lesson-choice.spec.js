// What Lessons opens on.

import { expect, overhang, violations } from "./support/index.js";
import { newLesson, studioIn, test } from "./support/lessons.js";
import { button } from "./support/saved.js";

const TUTORIAL = "Statues: a tutorial for Codeforces 128A";

test("Lessons offers the tutorials, one's own and a new one, across Back and a reload", async ({
  page,
  app,
  server,
}) => {
  const own = page.locator(".choice .own button");
  const { source, article } = await newLesson(page);
  await source.fill("# Mine\n");
  await page.goBack();
  await expect(own).toHaveText(["Mine"]);
  await page.reload();
  await expect(page).toHaveTitle("Lessons · gridplay");
  await expect(page.locator(".choice .tutorials button")).toHaveCount(4);

  await app.press(TUTORIAL);
  await expect(article.locator("h1")).toHaveText("Statues");
  await expect(button(page, "Read")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(article.locator("h1")).toHaveText("Statues");

  // A tutorial that is only read takes no boards, and is not listed as one's own.
  await app.press("Capture game");
  await app.press("Add to the lesson");
  await expect(app.notices).toContainText("Added to “Mine”");
  await app.press("Lessons");
  await expect(own).toHaveText(["Mine"]);
  await own.click();
  await expect(source).toContainText("```capture");
  await app.press("All lessons");
  await expect(own).toBeVisible();
  await page.goBack();
  await expect(article.locator("h1")).toHaveText("Mine");

  await app.press("All lessons");
  await page.goto(`${server.site}?lesson=capture-en`);
  await expect(studioIn(page).source).toContainText("# The capture game");
});

test("the choice fits a phone, and is accessible @fonts", async ({ page, app }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.press("Lessons");
  await expect(button(page, "New lesson")).toBeInViewport({ ratio: 1 });
  expect(await overhang(page)).toBe(0);
  expect(await violations(page)).toEqual([]);
});
