// One lesson with mistakes, counter-examples, a search, a program and the Markdown of Luogu and MkDocs,
// by every route to a reader.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import markdownIt from "markdown-it";
import gridplay from "../dist/markdown-it.js";
import { play } from "./support/engine.js";
import { BOARDS, clickCell, expect, property } from "./support/index.js";
import { fence, fixture, test } from "./support/lessons.js";
import { button } from "./support/saved.js";

const LESSON = fixture("lessons/pitfalls.md");
const [IN_FOLD, FOLDS_NOTE] = ["Beside her path", "That is column 2 of row 7."];

const outputs = (board) => board.locator("[part~=printed]");

/** Reads both mistakes and the search, and builds both counter-examples. */
async function useBoards(root) {
  const boards = root.locator(BOARDS);
  await expect(boards).toHaveCount(6);
  const [once, gap, search, statues, , capture] = await boards.all();
  await expect(outputs(once)).toHaveText(["WIN", "LOSE"]);
  await root.getByRole("link", { name: "not a run" }).click();
  await expect(gap.locator("[part=difference]")).toContainText("It takes (1,1).");
  await search.scrollIntoViewIfNeeded();
  await expect(search).toContainText("q.popleft()");

  await statues.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await expect(outputs(statues)).toHaveText(["WIN", "WIN"]);
  await clickCell(statues, 2, 7);
  await expect(outputs(statues)).toHaveText(["WIN", "LOSE"]);
  await capture.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await expect.poll(property(capture, "standing")).toBe("waiting");
  await play(capture, 1, 2, 1, 1);
  await expect(capture.locator("[part=standing]")).toContainText("Solved, with 1 move.");
}

/** What the reader and the offline file both have. It leaves the outer fold open. */
async function read(page, progress) {
  const article = page.getByRole("article");
  await expect(article.locator("h1")).toHaveText("Pitfalls: two simulations");
  await expect(article.locator("p .katex")).toHaveCount(3);
  await expect(article.getByText("Read the rule, then")).toHaveCSS("text-align", "center");
  await expect(article.locator("[rowspan='2'], [colspan='2']")).toHaveText([
    "Statues",
    "See below",
  ]);
  await article.getByRole("tab", { name: "Python" }).click();
  await expect(article.getByRole("tabpanel").locator("mark")).toContainText("row < turn or");
  await expect(article.getByRole("checkbox", { name: "Read the rules" })).toBeChecked();
  await useBoards(article);
  await expect(page.getByRole("group", { name: "Exercises" })).toContainText(progress);

  await expect(article.getByText("A cell and a turn")).toBeVisible();
  for (const text of [IN_FOLD, FOLDS_NOTE]) await expect(article.getByText(text)).toBeHidden();
  await article.getByText("Where the statue goes").click();
  for (const text of [IN_FOLD, FOLDS_NOTE]) await expect(article.getByText(text)).toBeVisible();
}

/** Presses one of the offline file's buttons for printing, and gives the copy for paper. */
async function print(page, name) {
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => {
    document.body.classList.remove("printed");
    window.print = () => document.body.classList.add("printed");
  });
  await button(page, name).click();
  await expect(page.locator("body")).toHaveClass(/printed/);
  await page.emulateMedia({ media: "print" });
  return page.locator(".paper");
}

test("a lesson of pitfalls passes through the reader, Luogu's zip, the offline file, print and a blog", async ({
  page,
  open,
  server,
}, info) => {
  test.slow();
  const { download } = await open(LESSON, "Read");

  await test.step("the reader", async () => {
    await read(page, "2 of 3 solved");
    await button(page, "Exercise 3").click();
    const editor = page.getByRole("textbox", { name: "My program for exercise 3" });
    await expect(editor).toContainText('print("WIN")');
    await expect(page.getByText("Write shows the answers.")).not.toBeInViewport();
  });

  await test.step("the zip for Luogu", async () => {
    const files = unzipSync((await download("Export", "Markdown for Luogu")).bytes);
    const { "Pitfalls-two-simulations.md": file, ...pictures } = files;
    const markdown = `${Buffer.from(file)}`;
    const linked = [...markdown.matchAll(/!\[.+\]\((.+\.png)\)/g)].map(([, name]) => name);
    expect([linked, linked.length]).toEqual([Object.keys(pictures), 6]);
    expect(markdown).toMatch(/^# Pitfalls: two simulations\n/);
    expect(markdown.match(/^:::+\w.*|^\*\*Exercise \d/gm)).toEqual([
      ":::align{center}",
      ":::warning[Count the gaps]{open}",
      ":::info[C++]{open}",
      ":::info[Python]{open}",
      "**Exercise 1",
      "::::success[Where the statue goes]",
      ":::info[The board]",
      "**Exercise 2",
      "**Exercise 3",
    ]);
    for (const text of ["$$x^2$$。", "the mistaken program prints `LOSE`", "q.popleft()"])
      expect(markdown).toContain(text);
  });

  await test.step("the offline file", async () => {
    const { name, bytes } = await download("Export", "One offline HTML file");
    writeFileSync(info.outputPath(name), bytes);
    await page.goto(pathToFileURL(info.outputPath(name)).href);
    // The program cannot be tested there.
    await read(page, "2 of 2 solved");
    await expect(page.locator("figure[data-solve]")).toContainText("gridplay stress statues");
  });

  await test.step("paper", async () => {
    // The fold is open on screen, but its author left it shut.
    const paper = await print(page, "Print");
    await expect(paper.locator("summary:visible")).toHaveText([/goes \(printed with the answers/]);
    for (const text of [IN_FOLD, FOLDS_NOTE]) await expect(paper.getByText(text)).toBeHidden();
    await expect(paper.locator(".search")).toContainText("q.popleft()");
    await expect(paper.locator("svg:visible", { hasText: "stdout:" })).toHaveCount(2);

    await print(page, "Print with the answers");
    for (const text of [IN_FOLD, FOLDS_NOTE]) await expect(paper.getByText(text)).toBeVisible();
    await expect(paper.locator("svg:visible", { hasText: "stdout:" })).toHaveCount(5);

    await print(page, "Print a worksheet");
    await expect(paper.locator(".answers > .listing")).toHaveText([
      /^Exercise 1.*has 2 statues/s,
      /^Exercise 2.*has 1 move/s,
      /^Note 1\s*Beside her path.*She waits once.*column 2 of row 7/s,
    ]);
    await expect(paper.getByText(FOLDS_NOTE)).toBeVisible();
    await page.emulateMedia({ media: "screen" });
  });

  await test.step("a blog's fenced blocks, on a phone", async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    const script = `<script defer src="${server.site}gridplay-markdown.js"></script>`;
    const post = markdownIt().use(gridplay).render(LESSON);
    await page.goto(server.serve(`<!doctype html><html lang="en">${script}${post}`));
    await useBoards(page);
    const name = page.locator("[part~=wrong-name]").first();
    await expect(name).toContainText("Visited cells not kept per turn");
    expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await expect(page.locator("code.language-python")).toContainText("# gridplay: solve statues");
  });
});

test("a worksheet keeps a fold's exercises among the questions, and the rest among the answers", async ({
  page,
  open,
}) => {
  const game = fence("capture", "4 1\n//: exercise Find it.\n1 3 2 3 // The key.\n");
  const program = fence("python", "# gridplay: solve statues\n");
  const lesson = `::::info[Mixed]\nThe reason.\n\n:::info[Inner]\n${game}:::\n::::\n\n:::info[Only]\n${program}:::\n`;
  const { choose } = await open(lesson);
  await page.evaluate(() => {
    window.print = () => {};
  });
  await choose("Export", "Print a worksheet");
  await expect(page.locator(".paper .answers > .listing")).toHaveText([
    /^Exercise 1.*The key/s,
    /^Note 1\s*The reason\.\s*Inner\s*\(Exercise 1\)\s*$/,
  ]);
  await expect(page.locator(".paper article > details")).toHaveText([
    /^\s*Mixed \(Note 1\)(?!.*The reason).*Exercise 1.*Find it/s,
    /^\s*Only\s*Exercise 2/,
  ]);
});

test("an attempt at a counter-example outlasts a reload, and an undone Start over", async ({
  page,
  open,
}) => {
  const text = `//: counter-example no-first-row\n.......A\n${"........\n".repeat(6)}M.......\n`;
  const { boards } = await open(fence("statues", text), "Read");
  await expect.poll(property(boards, "standing")).toBe("waiting");
  await clickCell(boards, 4, 4);
  await expect(button(page, "Exercise 1: solved")).toBeVisible();
  const attempt = property(boards, "attempt");
  const built = await attempt();
  await page.reload();
  await expect(boards.locator("[part=standing]")).toContainText("Solved, with 1 statue");
  expect(await attempt()).toBe(built);
  await button(page, "Start over").click();
  await expect.poll(attempt).toBe(null);
  await button(page, "Undo Start over").click();
  await expect.poll(attempt).toBe(built);
});

test("the author comes back from the workbench to the board that they edited", async ({
  page,
  open,
}) => {
  const { boards, bench } = await open(LESSON);
  await button(page, "Edit board 4").click();
  await expect(outputs(bench)).toHaveText(["WIN", "WIN"]);
  await button(page, "Done").click();
  // The lesson follows the Markdown only once that has scrolled.
  await expect(page.locator(".source .cm-line", { hasText: "## Your turn" })).toBeInViewport();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(boards.nth(3)).toBeInViewport({ ratio: 0.5 });
});

test("a reader sees all of a move's note, and is where they were after a look at the choice", async ({
  page,
  open,
}) => {
  const { boards } = await open(LESSON, "Read");
  const board = boards.last();
  await expect.poll(property(board, "standing")).toBe("waiting");
  await button(page, "Exercise 2").click();
  const { height } = await board.boundingBox();
  await play(board, 2, 1, 2, 2);
  const notes = board.locator("[part=notes]");
  await expect(notes).toContainText("No capture in row 2");
  expect(await notes.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  expect((await board.boundingBox()).height).toBe(height);
  await expect(button(board, "Take back")).toBeInViewport();

  await button(page, "All lessons").click();
  await expect(button(page, "New lesson")).toBeVisible();
  await page.goBack();
  await expect(board).toBeInViewport({ ratio: 0.5 });
});
