// Folds, tabs and footnotes: in the editor, in the offline file, on paper and on Luogu.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, overhang, property, violations } from "./support/index.js";
import { fence, test } from "./support/lessons.js";
import { button } from "./support/saved.js";

const indented = (text) => text.replace(/^(?=.)/gm, "    ");

const PLAYED = fence("capture", "//: options mode=play\n4 0\n");

const LESSON = `+++
title = "Runs of $ n $"
+++

See [the trap](#trap:1), and a note[^a].

::::info[Why $$x^2$$?]
Because[^b].

${PLAYED}::::

=== "C++"
${indented(fence("cpp line-numbers lines=2", "int main() {\n  return 0;\n}\n"))}
=== "Board"
${indented(fence("capture", "//: id trap\n4 1\n1 3 2 3\n"))}
!!! warning "Mind"
    - [x] Done

| a | b |
| - | - |
| 1 | < |

${fence("capture", "4\n//: exercise Move.\n1 2 2 2\n")}
[^a]: An aside.
[^b]: The reason.
`;

test("folds, tabs and footnotes work in the reader and offline, on a phone", async ({
  page,
  open,
}, info) => {
  async function check(article) {
    const [code, trap] = [article.locator("mark"), article.locator("capture-board").nth(1)];
    await expect(article.locator(":is(h1, summary) .katex")).toHaveCount(2);
    await expect(article.getByText("Because")).toBeHidden();
    await article.locator("[data-block=fold] > summary").click();
    await expect(article.locator("details canvas")).toBeVisible();

    await expect(code).toHaveText("return 0;");
    await expect(trap).toBeHidden();
    await article.getByText("the trap").click();
    await expect(trap.locator("canvas")).toBeInViewport();
    await expect(code).toBeHidden();
    await article.getByRole("tab", { name: "Board", selected: true }).press("ArrowRight");
    await expect(code).toBeVisible();
    await expect(article.getByRole("tab", { name: "C++" })).toBeFocused();

    await article.getByRole("link", { name: "[1]" }).click();
    await expect(article.getByText("An aside.")).toBeInViewport();
    await expect(article.getByRole("checkbox", { name: "Done", disabled: true })).toBeChecked();
    expect(await overhang(page)).toBe(0);
  }

  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  const { article, download } = await open(LESSON, "Read");
  await check(article);
  writeFileSync(
    info.outputPath("a.html"),
    (await download("Export", "One offline HTML file")).bytes,
  );
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto(pathToFileURL(info.outputPath("a.html")).href);
  await check(page.getByRole("article"));
  expect(await violations(page)).toEqual([]);
});

test("typing in a fold or a tab shows it, and leaves its boards as they are", async ({
  page,
  open,
}) => {
  const { source, boards, article } = await open(LESSON);
  await source.getByText("Because").click();
  await expect(boards.first()).toBeVisible();
  await boards.first().evaluate((it) => it.move({ col: 1, row: 2 }, { col: 2, row: 2 }));
  const [figure, board] = await Promise.all([
    article.locator("figure").first().elementHandle(),
    boards.first().elementHandle(),
  ]);
  await page.keyboard.press("End");
  await page.keyboard.insertText("\n\nMore.");
  await expect(article.getByText("More.")).toBeVisible();
  expect(await figure.evaluate((it) => it.isConnected)).toBe(true);
  // A fold of another kind is a new element, and takes the board over.
  await page.keyboard.insertText("\n\n:::error");
  await expect(article.locator("[data-tone=error] canvas")).toBeVisible();
  expect(await board.evaluate((it) => it.isConnected && it.value)).toContain("1 2 2 2");

  await source.getByText("1 3 2 3").click();
  await expect(boards.nth(1)).toBeVisible();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" // Bold.");
  await expect.poll(property(boards.nth(1), "value")).toContain("Bold.");
  await expect(article.getByRole("tab", { selected: true })).toHaveText("Board");

  await source.press("ControlOrMeta+End");
  await page.keyboard.insertText("\n```cpp\nint a;");
  await button(page, "Statues board").click();
  await expect(article.locator("pre:has-text('int a;') + figure statues-board")).toBeVisible();
});

test("a worksheet has every tab, and a fold among its answers; Luogu gets folds", async ({
  page,
  open,
}) => {
  const { choose, download } = await open(LESSON, "Read");
  const files = unzipSync((await download("Export", "Markdown for Luogu")).bytes);
  expect(Object.keys(files).map((name) => name.split(".").at(-1))).toEqual([
    "md",
    "png",
    "png",
    "png",
  ]);
  expect(`${Buffer.from(Object.values(files)[0])}`).toMatch(
    /^# Runs of.*\n:::info\[Board\]\{open\}\n+!\[.*\n\*\*Exercise 1\.\*\* Move\./s,
  );

  await page.evaluate(() => {
    window.print = () => document.body.classList.add("printed");
  });
  await choose("Export", "Print a worksheet");
  await expect(page.locator("body")).toHaveClass("printed");
  await page.emulateMedia({ media: "print" });
  const paper = page.locator(".paper");
  await expect(paper.locator("[data-block=title]:visible")).toHaveText(["C++", "Board", "Mind"]);
  await expect(paper.locator("canvas:visible")).toHaveCount(3);
  await expect(paper.locator("details")).toHaveText(/^Why .*\? \(Note 1\)$/s);
  await expect(paper.locator("[data-block=notes]")).toHaveText(/^\s*An aside\. ↑\s*$/);
  await expect(paper.locator(".answers > .listing").last()).toHaveText(
    /Note 1\s*Because.*The reason/s,
  );
});
