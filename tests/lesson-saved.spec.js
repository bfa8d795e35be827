// A lesson as saved work, and as a link.

import { clickCell, expect } from "./support/index.js";
import { fence, fixture, lessonLink, resumeLesson, studioIn, test } from "./support/lessons.js";
import { clipboard, visit } from "./support/playground.js";
import { press } from "./support/press.js";
import { button, cards, exportAll, importFile, savedTexts, versions } from "./support/saved.js";

const STORED = JSON.parse(fixture("export-v2-lesson.json"));

test("a lesson outlives a reload, and has a card, a history and an export", async ({
  page,
  open,
}) => {
  const { source, article } = await open("# Traps\n\nA sentence to lose.");
  await source.press("ControlOrMeta+End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText("Kept.");
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await expect(article.locator("p")).toHaveText("Kept.");
  await expect(source).toBeVisible();

  await button(page, "Statues").click();
  await press(page, "Saved work");
  await expect(cards(page).locator(".verdict")).toHaveText("Traps");
  await button(page, "History").click();
  await button(versions(page), "Restore").click();
  await expect(article.locator("p")).toHaveText("A sentence to lose.");
  const { records } = JSON.parse(await exportAll(page));
  expect(records).toMatchObject([{ kind: "lesson", history: [{ text: "# Traps\n\nKept." }] }]);
});

test("the stored forms of a lesson still open: export, stash and link", async ({
  page,
  app,
  server,
}) => {
  const { article, markdown } = studioIn(page);
  await app.press("Saved work");
  await importFile(page, fixture("export-v2-lesson.json"));
  await button(cards(page), "Open").click();
  expect(await markdown()).toBe(STORED.records[0].text.replaceAll("\n", "\r\n"));
  expect(JSON.parse(await exportAll(page))).toEqual(STORED);

  await page.evaluate(
    (items) => Object.assign(localStorage, items),
    JSON.parse(fixture("storage-lesson-v1.json")),
  );
  await page.goto("about:blank");
  await page.goto(server.site + fixture("link-lesson-v1.txt").trim());
  await expect(article.locator("h1")).toHaveText("二吃一");
  await expect.poll(() => savedTexts(page)).toContain("# Stashed\n");
  await page.evaluate(() => {
    location.hash = "lesson2.AAAA";
  });
  await expect(app.notices).toContainText("newer");
  await page.evaluate(
    (cut) => {
      location.hash = cut;
    },
    fixture("link-lesson-v1.txt").slice(0, 60),
  );
  await expect(app.notices).toContainText("cut off or damaged");
  await expect(article.locator("h1")).toHaveText("二吃一");
});

test("a link carries the lesson, and Back returns to the one before", async ({
  page,
  open,
  server,
}) => {
  const { source, article } = await open("# Mine\n");
  await source.press("ControlOrMeta+End");
  await page.keyboard.insertText("好");
  await press(page, "Copy link");
  await expect.poll(() => clipboard(page)).toContain("#lesson1.");
  const link = await clipboard(page);
  await page.goto(server.site + lessonLink("# Theirs"));
  await expect(article).toHaveText("Theirs");
  await page.goBack();
  await expect(article).toHaveText(/Mine\s*好/);
  await page.evaluate(() => indexedDB.deleteDatabase("gridplay"));
  await page.goto("about:blank");
  await page.goto(link);
  await expect(article).toHaveText(/Mine\s*好/);
});

test("two tabs follow one lesson, and a board that one removes is not lost to the other", async ({
  page,
  open,
  server,
  context,
}) => {
  const first = await open(`# Shared\n\n${fence("capture", "4 0\n")}`);
  await button(page, "Edit board 1").click();
  await button(page, "Done").waitFor();
  const other = await context.newPage();
  await visit(other, server.site);
  await resumeLesson(other);
  await studioIn(other).source.getByText("```capture").click();
  await other.keyboard.press("End");
  await other.keyboard.insertText("d");
  const changed = `# Shared\n\n${fence("captured", "4 0\n")}`;
  await expect.poll(() => savedTexts(other)).toEqual([changed]);

  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await clickCell(first.bench, 2, 1);
  await clickCell(first.bench, 2, 2);
  await expect(page.getByRole("alert")).toContainText("no longer has this board");
  await expect.poll(() => savedTexts(page)).toEqual([changed, "4 1\n2 1 2 2\n"]);
  await resumeLesson(page);
  await expect(first.source).toContainText("```captured");
});
