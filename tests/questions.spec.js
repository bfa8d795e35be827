// Questions in the playground and in lessons: they keep their answers, and a try changes nothing.

import { unzipSync } from "fflate";
import { fragmentOf } from "./support/embedding.js";
import { play } from "./support/engine.js";
import { BOARDS, clickCell, expect, property } from "./support/index.js";
import { fence, lessonLink, resumeLesson, studioIn, test } from "./support/lessons.js";
import { clipboard, visit } from "./support/playground.js";
import { press } from "./support/press.js";
import { KINDS, randomQuestion, SECRET, startQuestions } from "./support/questions.js";
import { seeded } from "./support/random.js";
import { button, paste } from "./support/saved.js";

const WALL = "...A\nSS..\n....\nM...\n";
const CHALLENGE = "//: options mode=play challenge=2\n4 0\n.hl.\n.hlh\n.l..\nhh.h\n";
const EXERCISE =
  "4 2\n1 3 2 3\n//: exercise Take a piece.\n3 4 3 3 // Good.\n//> or 4 3 3 3 // One is left.\n";

/** Makes the legal move that `seed` chooses, if there is one. */
function moveAtRandom(board, seed) {
  const move = (it, seed) => {
    const cells = Array.from({ length: 64 }, (_, at) => ({
      col: (at % 8) + 1,
      row: (at >> 3) + 1,
    }));
    const near = (from) =>
      cells.filter((to) => Math.hypot(to.col - from.col, to.row - from.row) < 2);
    const moves = cells.flatMap((from) => near(from).map((to) => [from, to]));
    return moves.some((_, at) => it.move(...moves[(at * 13 + seed) % moves.length]));
  };
  return board.evaluate(move, seed);
}

/** The text that can be seen, in shadow roots too. */
function visibleText(scope) {
  const read = (root) => {
    const within = (node) => {
      if (node instanceof Text) return node.data;
      if (node instanceof Element && getComputedStyle(node).display === "none") return "";
      return [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].map(within).join(" ");
    };
    return within(root);
  };
  return scope.evaluate(read);
}

test("random questions are tried at random, and no output has an answer", async ({
  page,
  open,
}) => {
  test.slow();
  await startQuestions();
  const random = seeded(7);
  const blocks = KINDS.map((kind) => {
    const { puzzle, asked, answers } = randomQuestion(random, kind);
    return fence(puzzle, asked + answers[1]);
  });
  const lesson = blocks.join("\n");
  const { article, bench, markdown, download, choose } = await open(lesson, "Read");
  const told = new RegExp(`${SECRET}|reach Anna in|A win for|Solved`);
  await expect(page.locator(".lesson-bar")).toContainText(`0 of ${KINDS.length} solved`);
  expect(await visibleText(article)).not.toMatch(told);
  await expect(article.getByRole("button", { name: /^Edit/ })).toHaveCount(0);
  await expect(page.getByText("Write shows the answers.")).toBeVisible();

  await button(page, "Write").click();
  for (const number of KINDS.keys()) {
    await button(page, `Edit board ${number + 1}`).click();
    await page.getByRole("group", { name: "Mode" }).getByRole("button", { name: "Play" }).click();
    await bench.evaluate((it) => Object.assign(it, { step: it.presentation.step }));
    const made = [];
    while (made.length < 3) made.push(await moveAtRandom(bench, random.below(500)));
    expect(made).toContain(true);
    if (await button(bench, "Show the verdict").count())
      await button(bench, "Show the verdict").click();
    await button(page, "Done").click();
  }
  expect(await markdown()).toBe(lesson);

  const files = unzipSync((await download("Export", "Markdown with SVG pictures")).bytes);
  expect(
    Object.values(files)
      .map((file) => Buffer.from(file))
      .join(),
  ).not.toMatch(told);
  await page.evaluate(() => {
    window.print = () => document.body.classList.toggle("printed");
  });
  const printed = async (item) => {
    await page.evaluate(() => document.body.classList.remove("printed"));
    await choose("Export", item);
    await expect(page.locator("body")).toHaveClass("printed", { timeout: 60_000 });
    return (await page.locator(".paper figure > .listing").allTextContents()).join();
  };
  expect(await printed("Print")).not.toMatch(told);
  expect(await printed("Print a worksheet")).not.toMatch(told);
  expect(await printed("Print with the answers")).toContain(SECRET);
});

test("a try becomes the answer only when it is kept, and one that loses gets a warning", async ({
  page,
  open,
}) => {
  const text = `${WALL}//: exercise Go.\n`;
  const { bench, boards, markdown, source } = await open(fence("statues", text));
  await button(page, "Edit board 1").click();
  await page.getByRole("group", { name: "Mode" }).getByRole("button", { name: "Play" }).click();
  await clickCell(bench, 2, 4);
  await button(page, "Undo").click();
  expect(await property(bench, "attempt")()).toBeNull();
  await clickCell(bench, 1, 4);
  expect(await property(bench, "value")()).toBe(text);
  await button(page, "Moves").click();
  await button(page, "Write this try into the text").click();
  await expect(bench).toContainText("The answer loses with this move");
  await button(page, "Done").click();
  await expect.poll(markdown).toBe(fence("statues", `${text}route\n1 4\n`));
  await expect(source.locator(".cm-lintRange-warning")).toHaveText("1 4");
  await clickCell(boards, 2, 4);
  await expect(boards.locator("[part=feedback]")).toHaveText("Right. Go on.");
});

test("a win-in-n that its author has solved goes out unsolved", async ({
  page,
  server,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const app = await visit(
    page,
    `${server.site}#${fragmentOf({ puzzle: "capture", text: CHALLENGE })}`,
  );
  await expect(app.board.getByText("Find the first move.")).toBeVisible({ timeout: 60_000 });
  await play(app.board, 2, 2, 1, 2);
  await expect.poll(app.step).toBe(2);
  await app.press("Add to a new lesson");
  await expect(app.notices).toContainText("Added to");
  await app.press("Copy link");
  await expect(app.notices).toContainText("Copied.");
  const link = await clipboard(page);
  await resumeLesson(page);
  await expect.poll(studioIn(page).markdown).toBe(fence("capture", CHALLENGE));
  await page.goto("about:blank");
  const reader = await visit(page, link);
  expect([await reader.text(), await reader.step()]).toEqual([CHALLENGE, 0]);
});

test("a pasted win-in-n keeps the moves in its text back until Author's view", async ({
  page,
  game,
}) => {
  await paste(page, `${CHALLENGE.replace("4 0", "4 1")}2 2 1 2 // ${SECRET}\n`);
  await expect(game.board).toHaveAttribute("challenge", "2");
  await expect(button(page, "End")).toBeDisabled();
  expect(await visibleText(page.locator("main"))).not.toContain(SECRET);
  await game.press("Author's view");
  await game.press("End");
  await expect(game.board).toContainText(SECRET);
});

test("every kind of question counts, a tick survives a typo, and Start over can be undone", async ({
  page,
  open,
  server,
}) => {
  const lesson = (words, options) =>
    [
      fence("capture", `${options}${EXERCISE.replace("Take a piece.", words)}`),
      fence("statues", "//: options mode=play\n.A\nM.\n"),
      fence("statues", `//: options hide-verdict\n${WALL}`),
    ].join("\n");
  const { boards } = await open(lesson("Take a peice.", ""), "Read");
  const bar = page.locator(".lesson-bar");
  await play(boards.first(), 3, 4, 3, 3);
  await button(boards.nth(1), "Solution").click();
  await button(boards.nth(1), "End").click();
  await expect(bar).toContainText("1 of 3");
  await button(boards.nth(1), "My attempt").click();
  await clickCell(boards.nth(1), 2, 1);
  await button(page, "Show the verdict").click();
  await expect(bar).toContainText("3 of 3");
  await button(page, "Start over").click();
  await expect(bar).toContainText("0 of 3");
  await expect(button(page, "Show the verdict")).toBeVisible();
  await button(page, "Undo Start over").click();
  await page.goto(server.site + lessonLink(lesson("Take a piece.", "//: options theme=dark\n")));
  await expect(boards.first()).toContainText("Take a piece.");
  await expect(bar).toContainText("3 of 3");
});

test("a lesson's board keeps its id, title and options through New game and a paste", async ({
  page,
  open,
}) => {
  const headings = "//: title Mine\n//: id mine\n//: options speed=2\n";
  const { bench, markdown } = await open(fence("capture", `${headings}4 1\n1 3 2 3\n`));
  await button(page, "Edit board 1").click();
  await button(page, "New game").click();
  await expect.poll(property(bench, "value")).toBe(`${headings}4 0\n`);
  await paste(page, "6 1\n1 2 2 2\n");
  await expect.poll(property(bench, "value")).toBe(`${headings}6 1\n1 2 2 2\n`);
  await button(page, "Undo").click();
  await button(page, "Done").click();
  await expect.poll(markdown).toBe(fence("capture", `${headings}4 0\n`));
});

test("a link that leads nowhere, and a win-in-n's answer that is too slow, get warnings", async ({
  open,
}) => {
  const good = "[a](#g:2) [b](#g:2a:2) [c](#g) [d](#top)";
  const bad = ["(#h:1)", "(#g:3)", "(#g:1b:1)", "(#nowhere)"];
  const slow = fence("capture", `${CHALLENGE.replace("4 0", "4 1")}1 4 1 3\n`);
  const { source } = await open(
    `# Top\n\n${good}\n\n${bad.map((it) => `[x]${it}`).join(" ")}\n\n${fence("capture", `//: id g\n${EXERCISE}`)}\n${slow}`,
  );
  await expect(source.locator(".cm-lintRange-warning").filter({ hasText: /#/ })).toHaveCount(
    bad.length,
  );
  await expect
    .poll(async () => (await source.locator(".cm-lintRange-warning").allTextContents()).join(""), {
      timeout: 60_000,
    })
    .toBe(`${bad.join("")}\`\`\`capture`);
});

test("the move list's commands do one thing, and say what else they did", async ({
  page,
  game,
}) => {
  const nested = "4 1\n1 3 2 3\n//> or 2 4 2 3\n//> 3 4 3 3\n//>> or 3 1 3 2\n";
  await game.type(nested);
  await game.press("Moves");
  await page.getByRole("button", { name: "(3,1)→(3,2)" }).click();
  await button(page, "Delete this line").dblclick();
  expect(await game.text()).toBe(nested.replace("//>> or 3 1 3 2\n", ""));
  await page.getByRole("button", { name: "(1,3)→(2,3)" }).click();
  await game.press("Delete from here");
  await expect(game.notices).toContainText("That also removed 1 side line.");
  expect(await game.text()).toBe("4 0\n");

  await game.type(EXERCISE);
  await game.press("Author's view");
  await page.getByRole("button", { name: "(4,3)→(3,3)" }).click();
  await game.press("Make main line");
  await expect(game.notices).toContainText("This wrong try is now the exercise's answer");
  await button(game.notices, "Undo").click();
  expect(await game.text()).toBe(EXERCISE);
});

test("Copy input and Copy output are in one judge's spelling", async ({ page, app }) => {
  for (const [text, input, output] of [
    ["...\n##.\n...\n", "...\n##.\n...\n", "0\n"],
    ["#A.\n...\nM..\n", "SA.\n...\nM..\n", "WIN\n"],
    ["..A\nSS.\nM..\n", "..A\nSS.\nM..\n", "LOSE\n"],
  ]) {
    await app.type(text);
    await app.press("Copy input");
    await expect.poll(() => clipboard(page)).toBe(input);
    await app.press("Copy output");
    await expect.poll(() => clipboard(page)).toBe(output);
  }
});

test("a link copied during a search opens at that step of it", async ({ page, app }) => {
  await app.press("Analysis");
  await app.press("Watch on this board");
  const count = page.locator(BOARDS).first().locator("[part=count]");
  await expect(count).toHaveText(/^0 \/ \d\d+/);
  for (let step = 0; step < 3; step++) await page.getByRole("button", { name: /Forward/ }).click();
  await app.press("Copy link");
  await expect(app.notices).toContainText("Copied.");
  const [link, shown] = [await clipboard(page), await count.textContent()];
  expect(shown).toMatch(/^3 /);
  await page.goto("about:blank");
  await visit(page, link);
  await expect(count).toHaveText(shown);
});

test("Take back on a question leaves its text alone, and later moves are still tries", async ({
  page,
  server,
}) => {
  const app = await visit(
    page,
    `${server.site}#${fragmentOf({ puzzle: "capture", text: EXERCISE })}`,
  );
  await app.press("Author's view");
  await app.board.evaluate((it) => Object.assign(it, { step: 2 }));
  for (const step of [1, 0]) {
    await app.press("Take back");
    await expect(app.board).toHaveJSProperty("step", step);
    await expect(app.board).toContainText("That move belongs to the question");
  }
  await app.board.evaluate((it) => it.move({ col: 2, row: 4 }, { col: 2, row: 3 }));
  await expect(button(page, "Drop")).toBeVisible();
  await expect(app.board).toHaveJSProperty("value", EXERCISE);
});

test("stepping through a question, or solving it in Embed's preview, does not move its start", async ({
  page,
  server,
}) => {
  const hidden = `//: options hide-verdict\n${WALL}`;
  const app = await visit(
    page,
    `${server.site}#${fragmentOf({ puzzle: "statues", text: hidden })}`,
  );
  const dialog = page.getByRole("dialog");
  await app.board.evaluate((it) => Object.assign(it, { step: 4 }));
  await app.press("Embed");
  await dialog.locator("statues-board").evaluate((it) => Object.assign(it, { step: 3 }));
  await expect(dialog.locator("statues-board [part=count]")).toContainText("3 /");
  await expect(dialog.locator("textarea[readonly]")).toHaveValue(fence("statues", hidden));
});

test("a student's unsolved question is added to a lesson that opens in Read, and its card has no answer", async ({
  page,
  server,
}) => {
  const app = await visit(
    page,
    `${server.site}#${fragmentOf({ puzzle: "capture", text: EXERCISE })}`,
  );
  await app.press("Add to a new lesson");
  await button(page, "Show the lesson").click();
  await expect(page.getByText("Write shows the answers.")).toBeVisible();
  await press(page, "Saved work");
  await expect(page.getByRole("listitem", { name: /Lesson/ })).toContainText("…");
  expect(await visibleText(page.locator("body"))).not.toContain("3 4 3 3");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a lesson brings the feedback into view, with its question @fonts", async ({ open }) => {
    const { article } = await open(`# A lesson\n\n${fence("capture", EXERCISE)}`, "Read");
    const board = article.locator("capture-board");
    await clickCell(board, 4, 3);
    await clickCell(board, 3, 3);
    for (const said of ["Wrong.", "One is left."]) {
      await expect(board.locator("[part=feedback]")).toContainText(said);
      for (const part of ["prompt", "board", "feedback"])
        await expect(board.locator(`[part=${part}]`)).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("the question and the feedback are in view with the board, in every panel @fonts", async ({
    page,
    server,
  }) => {
    const text = EXERCISE.replace(
      "Take a piece.",
      "Blue to move. Find the step that takes a red piece.",
    );
    const app = await visit(page, `${server.site}#${fragmentOf({ puzzle: "capture", text })}`);
    await app.board.evaluate((it) => it.move({ col: 4, row: 3 }, { col: 3, row: 3 }));
    await expect(app.board.locator("[part=feedback]")).toContainText("One is left.");
    for (const panel of ["Puzzles", "Text", "Annotate", "Analysis", "Find my bug", "Moves"]) {
      await app.press(panel);
      for (const part of ["prompt", "feedback", "board"]) {
        await expect(app.board.locator(`[part=${part}]`), `${part} in ${panel}`).toBeInViewport({
          ratio: 0.99,
        });
      }
    }
  });
});
