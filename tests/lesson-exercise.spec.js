// A program to write, in a lesson. Python is used, since it starts soonest.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, overhang, violations } from "./support/index.js";
import { fence, lessonLink, test } from "./support/lessons.js";
import { solution } from "./support/program.js";
import { button, exportAll, savedTexts } from "./support/saved.js";
import { SITE_DIRECTORY } from "./support/server.js";

const STARTER = "rows = [input() for _ in range(8)]\n";
const PROGRAM = fence("python", `# gridplay: solve statues\n${STARTER}`);
const QUESTION = fence("capture", "4 2\n1 3 2 3\n//: exercise Take a piece.\n3 4 3 3\n");
const LESSON = `# Mazes\n\n${PROGRAM}\n${QUESTION}`;
const RIGHT = solution("statues.py");

const inLesson = (page) => page.getByRole("textbox", { name: "My program for exercise 1" });
const inHunt = (page) => page.getByRole("textbox", { name: "My program", exact: true });
const progress = (page) => page.getByRole("group", { name: "Exercises" }).getByRole("status");

async function verdictOn(page, editor, source, outcome) {
  await editor.fill(source);
  await button(page, "Test").click();
  const report = page.locator(".report:visible");
  await expect(report).toHaveAttribute("data-outcome", outcome, { timeout: 120_000 });
  return report;
}

test("a program is tested on a click, and only a sure pass counts", async ({ page, open }) => {
  test.setTimeout(180_000);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const { source, markdown } = await open(LESSON, "Read");
  await expect(inLesson(page)).toHaveText(STARTER);
  await expect(page.locator("figure > .label:visible")).toHaveText(["Exercise 1", "Exercise 2"]);
  await inLesson(page).fill("print(1)");
  await expect.poll(() => savedTexts(page)).toContain("print(1)");
  expect(requests.filter((url) => url.includes("/runner/"))).toEqual([]);

  const report = await verdictOn(page, inLesson(page), "print('WIN')", "wrong-answer");
  await expect(report).toContainText("Wrong answer");
  expect(await violations(page)).toEqual([]);
  await page.getByRole("combobox", { name: "Judge" }).selectOption("luogu");
  await verdictOn(page, inLesson(page), "import numpy\nprint(numpy.int64(1))", "unsure");
  await expect(progress(page)).toHaveText("0 of 2 solved");
  await verdictOn(page, inLesson(page), `# Mine\n${RIGHT}`, "passed");
  await expect(progress(page)).toHaveText("1 of 2 solved");
  expect(await markdown()).toBe(LESSON);

  await button(page, "Write").click();
  await source.press("ControlOrMeta+Home");
  await page.keyboard.insertText("New prose.\n\n");
  await page.reload();
  await expect(inLesson(page)).toContainText("# Mine");
  await expect(progress(page)).toHaveText("1 of 2 solved");

  await button(page, "Restore the starter code").click();
  await expect(inLesson(page)).toHaveText(STARTER);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(inLesson(page)).toContainText("# Mine");
  await button(page, "Restore the starter code").click();
  await button(page, "Bring my code back").click();
  await expect(inLesson(page)).toContainText("# Mine");
  const { records } = JSON.parse(await exportAll(page));
  expect(records.filter(({ kind }) => kind !== "lesson")).toMatchObject([
    { name: "Mazes: exercise 1", text: `# Mine\n${RIGHT}`, result: "passed" },
  ]);
});

test("Find my bug takes the program and gives it back, and keeps the student's own", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}?panel=bugs`);
  await inHunt(page).fill("print('my own')");
  await page.goto(server.site + lessonLink(`# Mazes\n\n${"Prose.\n\n".repeat(30)}${PROGRAM}`));
  await button(page, "Exercise 1").click();
  await button(page, "Open in Find my bug").click();
  await expect(inHunt(page)).toHaveText(STARTER);
  await inHunt(page).fill("print('edited there')");
  await page.goBack();
  await expect(inLesson(page)).toHaveText("print('edited there')");

  await inLesson(page).fill("print('edited here')");
  await page.goForward();
  await expect(inHunt(page)).toHaveText("print('edited here')");
  await page.reload();
  await inHunt(page).fill("# There");
  await button(page, "Back to the lesson").click();
  await expect(inLesson(page)).toContainText("# There");
  await expect(inLesson(page)).toBeInViewport();

  await button(page, "Statues").click();
  await expect(inHunt(page)).toHaveText("print('my own')");
});

test("a page under learn/ runs the program, and has the way to Find my bug", async ({
  page,
  server,
}) => {
  test.setTimeout(180_000);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.route("**/statues-en.html", async (route) => {
    const html = await (await route.fetch()).text();
    const figure = `<figure data-solve="python"><pre># gridplay: solve statues\n${STARTER}</pre></figure>`;
    await route.fulfill({
      contentType: "text/html",
      body: html.replace(
        /(?<=<article class="lesson">).*(?=<\/article>)/s,
        `${"<p>Prose.</p>".repeat(30)}${figure}`,
      ),
    });
  });
  await page.goto(`${server.site}learn/statues-en.html`);
  await page.locator("figure[data-solve]").scrollIntoViewIfNeeded();
  const editor = page.getByRole("textbox", { name: "My program for exercise" });
  await page.getByRole("combobox", { name: "Language" }).selectOption("python");
  await verdictOn(page, editor, "print('WIN')", "wrong-answer");
  expect(await overhang(page)).toBe(0);
  await button(page, "Open in Find my bug").click();
  await expect(inHunt(page)).toHaveText("print('WIN')");
  await inHunt(page).fill("print('LOSE')");
  await button(page, "Back to the lesson").click();
  await expect(editor).toHaveText("print('LOSE')");
  await expect(editor).toBeInViewport();
});

test("an author adds one from a menu, and a wrong puzzle is named with its line", async ({
  page,
  open,
}) => {
  const { source, article, choose, markdown } = await open("# Mine\n");
  await choose("Program", "The capture game in C++");
  await expect(inLesson(page)).toContainText("cin >> n >> k;");
  expect(await markdown()).toMatch(/^# Mine\n\n```cpp\n\/\/ gridplay: solve capture\n[^`]+```\n$/);
  await source.getByText("gridplay: solve").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("s");
  await expect(article).toContainText("Line 4: There is no puzzle “captures”");
  await expect(source.locator(".cm-lintRange-warning")).toHaveText("// gridplay: solve captures");
  await expect(inLesson(page)).toHaveCount(0);
});

test("paper has the author's block, and a file says what it lacks", async ({
  page,
  open,
}, info) => {
  const { choose, download } = await open(LESSON, "Read");
  await inLesson(page).fill("print('the reader')");
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await choose("Export", "Print a worksheet");
  const paper = page.locator("body > .paper");
  await expect(paper.locator("figure .name")).toHaveText(["Exercise 1", "Exercise 2"]);
  await expect(paper.locator("[data-solve] > pre")).toContainText(STARTER);
  await expect(paper).not.toContainText("the reader");
  expect(await paper.locator(".ruled").evaluate((it) => it.offsetHeight)).toBeGreaterThan(400);

  const { name, bytes } = await download("Export", "One offline HTML file");
  writeFileSync(info.outputPath(name), bytes);
  await page.goto(pathToFileURL(info.outputPath(name)).href);
  await expect(page.locator("[data-solve]")).toContainText(/rows = .*This file has no compiler/s);

  await page.goto(pathToFileURL(`${SITE_DIRECTORY}/index.html`).href + lessonLink(LESSON));
  await expect(inLesson(page)).toHaveText(STARTER);
  await expect(page.locator("[data-solve]")).toContainText("it needs a web server");
  await expect(button(page, "Test")).toBeDisabled();
});
