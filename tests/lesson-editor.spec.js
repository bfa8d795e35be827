// Writing a lesson in the playground.

import { centreOf, clickCell, expect, overhang, property, violations } from "./support/index.js";
import {
  EVERY_DIRECTIVE,
  fence,
  lessonLink,
  newLesson,
  studioIn,
  test,
} from "./support/lessons.js";
import { switchFor } from "./support/playground.js";
import { press, reach } from "./support/press.js";
import { button, paste, savedTexts } from "./support/saved.js";

const GAME = "4 1\n2 1 2 2\n";

test("the editor and formulas load only when needed, and again after a failure", async ({
  page,
  server,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(/(\w+)\.js$/.exec(request.url())?.[1]));
  await page.route("**/lesson.js", (route) => route.abort(), { times: 1 });
  await page.goto(server.site);
  await button(page, "Lessons").waitFor();
  await expect
    .poll(() => scripts.filter(Boolean))
    .toEqual(["playground", "gridplay", "later", "author"]);
  await press(page, "Lessons");
  await expect(page.getByText("lesson.js did not load")).toBeVisible();
  await button(page, "Try again").click();
  await button(page, "New lesson").click();

  const { source, article } = studioIn(page);
  await source.fill("# Prices\n\nIt costs $5, or $6.");
  await expect(article.locator("p")).toHaveText("It costs $5, or $6.");
  await expect(page).toHaveTitle("Prices · gridplay");
  expect(scripts).not.toContain("formulas");
  await page.keyboard.insertText(
    "\n\n有$a_1*b_1$个\n\n$$\n\\frac12\n$$\n\n```math\nx\n```\n\n$\\nosuch$",
  );
  await expect(article.locator(".katex")).toHaveCount(3);
  await expect(article.locator(".katex-display")).toHaveCount(2);
  await expect(article.locator(".faulty")).toHaveAttribute("title", /Undefined control sequence/);
});

test("typing redraws only what it changes, and a faulty board is marked on its line", async ({
  page,
  open,
}) => {
  const played = fence("capture", "//: options mode=play\n4 0\n");
  const { source, boards, article } = await open(`Top\n\n${played}\n${fence("capture", GAME)}`);
  await boards.first().evaluate((it) => it.move({ col: 1, row: 2 }, { col: 2, row: 2 }));
  await source.getByText("Top").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("\n\nMore\n\nprose");
  await expect(article.locator("> p")).toHaveText(["Top", "More", "prose"]);
  expect(await property(boards.first(), "value")()).toContain("1 2 2 2");

  await source.getByText("2 1 2 2").click();
  await expect.poll(property(boards.last(), "step")).toBe(1);
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("x");
  await expect(boards.last()).toContainText("Line 14, column 7");
  await source.press("ControlOrMeta+Home");
  await page.keyboard.insertText("**注意：**这是\n\n");
  await expect(boards.last()).toContainText("Line 16, column 7");
  await expect(article.locator("strong")).toHaveText("注意：");
  await expect(source.locator(".cm-lintRange-error")).toHaveText("2 1 2 x");
});

test("one click adds the board on screen, or a generated puzzle, after the cursor's block", async ({
  page,
  game,
}) => {
  await game.type(GAME);
  await game.press("Add to a new lesson");
  await game.press("Show the lesson");
  const { source, boards, markdown } = studioIn(page);
  await expect.poll(property(boards, "value")).toContain(GAME);
  await source.press("ControlOrMeta+Home");
  await page.keyboard.insertText("- one\n- two\n\n");
  await source.getByText("one").click();
  await game.press("Statues puzzle");
  await expect(boards).toHaveCount(2);
  expect(await markdown()).toMatch(
    /^- one\n- two\n\n```statues\n[^`]+```\n\n```capture\n[^`]+```\n$/,
  );
  await expect.poll(property(boards.first(), "standing")).toBe("waiting");
  await game.press("Undo");
  await expect(boards).toHaveCount(1);

  // No click cancels the one before, and front matter stays whole.
  const matter = "---\ntitle: T\ntags:\n  - a\n---\n\n";
  await source.press("ControlOrMeta+Home");
  await page.keyboard.insertText(`${matter}# T\n\n`);
  await source.press("ControlOrMeta+Home");
  await page.locator(".adder-group button").evaluateAll(([, board, puzzle]) => {
    for (const it of [puzzle, puzzle, board]) it.click();
  });
  await expect(boards).toHaveCount(4);
  expect(await markdown()).toMatch(new RegExp(`^${matter}\`\`\``));
});

test("a board is edited on the workbench, and only its block follows", async ({ page, open }) => {
  const lessonWith = (text) =>
    `# T\n\n${fence("capture", GAME)}\n> 1. $x$\n>\n${fence("capture", text).replace(/^(?=.)/gm, ">    ")}\nEnd`;
  const { bench, markdown, boards } = await open(lessonWith(GAME));
  await button(page, "Edit board 2").click();
  await expect(page.getByRole("banner")).toContainText("Board 2 of “T”");
  await bench.evaluate((it) => it.stepBy(1));
  await clickCell(bench, 4, 3);
  await clickCell(bench, 3, 3);
  await expect.poll(() => savedTexts(page)).toEqual([lessonWith("4 2\n2 1 2 2\n4 3 3 3\n")]);
  // What would start a new record elsewhere stays in the lesson, and so does its undo.
  await button(page, "New game").click();
  await expect.poll(() => savedTexts(page)).toEqual([lessonWith("4 0\n")]);
  await button(page, "Undo").click();
  await button(page, "Done").click();
  await expect.poll(property(boards.last(), "value")).toBe("4 2\n2 1 2 2\n4 3 3 3\n");
  await button(page, "Undo").click();
  expect(await markdown()).toBe(lessonWith(GAME));

  await button(page, "Edit board 2").click();
  await button(page, "New game").click();
  await page.goBack();
  await expect(boards.last()).toBeVisible();
  await expect.poll(markdown).toBe(lessonWith("4 0\n"));
  await button(page, "Undo").click();
  expect(await markdown()).toBe(lessonWith(GAME));

  await button(page, "Capture game").click();
  expect(await property(bench, "value")()).toMatch(/^6 7\n/);
});

test("after Done, one press of Back leaves the lesson", async ({ page, open, server }) => {
  const { article } = await open("# Mine\n");
  for (const isReloaded of [false, true]) {
    await page.goto(server.site + lessonLink(`# Theirs\n\n${fence("capture", GAME)}`));
    await button(page, "Edit board 1").click();
    await button(page, "Done").click();
    if (isReloaded) await page.reload();
    await expect(article.locator("h1")).toHaveText("Theirs");
    await page.goBack();
    await expect(article.locator("h1")).toHaveText("Mine");
  }
});

test("the sample has no fault in either language", async ({ page, app }) => {
  const { choose, boards, article } = await newLesson(page);
  const faults = () => boards.evaluateAll((all) => all.map((it) => it.outline?.warnings));
  await choose("File", "A short sample");
  await expect.poll(faults).toEqual([[], [], []]);
  await app.press("中文");
  await choose("文件", "简短的示例");
  await expect(article.locator(".label", { hasText: "练习 1" })).toBeVisible();
  await expect.poll(faults).toEqual([[], [], []]);
});

test("a board's options, switches and drawings reach its block", async ({ page, open }) => {
  const { boards, bench, article, markdown } = await open(
    fence("capture", `//: options speed=2\n${GAME}`),
  );
  await boards.evaluate((it) => it.stepBy(1));
  await article.getByText("Options", { exact: true }).click();
  await page.getByRole("switch", { name: "The reader can play" }).click();
  await expect.poll(property(boards, "mode")).toBe("play");
  await button(page, "Open at the step on show (1)").click();
  await expect.poll(property(boards, "value")).toContain("step=1");
  await button(page, "Edit board 1").click();
  await button(page, "Done").waitFor();
  await (await switchFor(page, "Allow jumps")).click();
  const { x, y } = await centreOf(bench, 3, 3);
  await page.mouse.click(x, y, { button: "right" });
  await expect.poll(property(bench, "value")).toContain("ring");
  await button(page, "Done").click();
  await expect.poll(property(boards, "value")).toContain("ring");
  await expect.poll(property(boards, "allowJumps")).toBe(true);
  expect(await markdown()).toBe(
    fence("capture", `//: options speed=2 mode=play step=1 allow-jumps\n${GAME}//: ring 3,3\n`),
  );
});

test("a .md file comes back as it went in, and a pasted lesson opens", async ({ page, open }) => {
  const { openFile, download, article } = await open("Old");
  const file = `---\ntitle: "雕像: 题解"\n---\n\n${EVERY_DIRECTIVE}`.replaceAll("\n", "\r\n");
  await openFile(file);
  await expect(article.locator("h1")).toHaveText(["雕像: 题解", "Every directive"]);
  const { name, bytes } = await download("File", "Save as a .md file");
  expect([name, `${bytes}`]).toEqual(["雕像-题解.md", file]);
  await button(page, "Reopen").click();
  await expect(article).toHaveText("Old");

  await button(page, "Statues").click();
  await paste(page, `---\ntitle: Pasted\n---\n\n# Pasted\n\n${fence("capture", GAME)}`);
  await expect(article.locator("h1")).toHaveText("Pasted");
});

test("the editor fits a phone and a laptop, and is accessible @fonts", async ({ page, open }) => {
  const { source, article } = await open(EVERY_DIRECTIVE);
  await expect(article.locator(".katex-display")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await source.press("ControlOrMeta+End");
  await expect(article.getByText("This is code")).toBeInViewport();

  await page.setViewportSize({ width: 360, height: 640 });
  await expect(article).toBeHidden();
  expect(await overhang(page)).toBe(0);
  await expect(button(page, "Capture puzzle")).toBeInViewport({ ratio: 1 });
  await button(page, "Read").click();
  await expect(article.getByText("This is code")).toBeInViewport();
  expect(await page.locator(".preview").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await button(page, "Statues").click();
  await expect(await reach(page, "Copy link")).toBeInViewport({ ratio: 1 });
  await expect(await reach(page, "Add to the lesson")).toBeInViewport({ ratio: 1 });
});
