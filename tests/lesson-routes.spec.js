// One lesson with every directive: read in the playground, offline, as pictures and on paper.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { gridplay } from "./support/command.js";
import { play } from "./support/engine.js";
import { BOARDS, expect, property } from "./support/index.js";
import { EVERY_DIRECTIVE, fence, fixture, test } from "./support/lessons.js";
import { button } from "./support/saved.js";

const CHALLENGE = fence(
  "capture",
  "//: options mode=play challenge=1\n4 0\nl..l\nh...\n.h..\nh..l\n",
);

/** Follows a link to a side line, and solves the exercise, which a reload must remember. */
async function read(page) {
  const boards = page.getByRole("article").locator(BOARDS);
  const progress = page.getByRole("group", { name: "Exercises" });
  await expect(page.locator(".katex")).toHaveCount(4);
  const address = page.url();
  await page.getByRole("link", { name: "whatever Blue does" }).click();
  await expect(boards.first()).toContainText("Blue may wait, too.");
  expect([await property(boards.first(), "line")(), page.url()]).toEqual(["1a2a", address]);
  expect(await boards.evaluateAll((all) => all.slice(0, 5).map((it) => it.isCompact))).toEqual([
    false,
    true,
    true,
    false,
    false,
  ]);

  await button(progress, "Exercise 2").click();
  await expect(boards.nth(4)).toBeInViewport();
  await play(boards.nth(4), 3, 1, 3, 2);
  await expect(boards.nth(4)).toContainText("That takes nothing.");
  await expect(progress).toContainText("0 of");
  await expect.poll(property(boards.nth(4), "standing")).toBe("waiting");
  await play(boards.nth(4), 3, 4, 3, 3);
  await expect(progress).toContainText("1 of");
  await page.reload();
  await expect(page.locator("figure.solved > .label")).toHaveText("Exercise 2: solved");
  return { boards, progress };
}

test("a reader's progress outlives a reload, in the playground and in the offline file", async ({
  page,
  open,
  context,
}, info) => {
  const { download } = await open(
    `${EVERY_DIRECTIVE}\n<details>\n\n${CHALLENGE}\n</details>\n`,
    "Read",
  );
  await expect((await read(page)).boards.nth(4)).toBeInViewport();
  await button(page, "Start over").click();
  await expect(page.locator("figure.solved")).toHaveCount(0);

  const { name, bytes } = await download("Export", "One offline HTML file");
  const notices = `${bytes}`.split("<!--").at(-1);
  for (const work of ["katex ", "KaTeX's fonts", "lit-html ", "serde ", "Rust's standard library"])
    expect(notices).toContain(`* ${work}`);
  expect(notices.length).toBeLessThan(20_000);
  writeFileSync(info.outputPath(name), bytes);
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath(name)).href);
  await expect(page).toHaveTitle("Every directive");
  const { boards, progress } = await read(page);
  expect(
    await page.evaluate(() => document.fonts.load("italic 1em KaTeX_Math").then((it) => it.length)),
  ).toBe(1);
  // The engine is in the file too.
  await button(progress, "Exercise 3").click();
  await expect(page.locator("details figure")).toBeVisible();
  await expect(boards.last().locator("[part=challenge]")).toContainText("one move", {
    timeout: 60_000,
  });
  await play(boards.last(), 1, 4, 1, 3);
  await expect(progress).toContainText("2 of 3");
});

test("a visit to the workbench leaves options, an exercise and a challenge as they are", async ({
  page,
  open,
}) => {
  const { markdown } = await open(`${EVERY_DIRECTIVE}\n${CHALLENGE}`);
  for (const number of [4, 5, 6]) {
    await button(page, `Edit board ${number}`).click();
    await expect(page.locator(".stage").getByRole("grid")).toBeVisible();
    await button(page, "Done").click();
  }
  expect(await markdown()).toBe(`${EVERY_DIRECTIVE}\n${CHALLENGE}`);
});

test("progress that was stored is still known", async ({ page, server }) => {
  await page.addInitScript(
    (items) => Object.assign(localStorage, items),
    JSON.parse(fixture("storage-lesson-v1.json")),
  );
  await page.goto(server.site + fixture("link-lesson-v1.txt").trim());
  await expect(page.locator(".lesson-bar")).toContainText("1 of 1 solved");
});

test("the Markdown goes out with a picture for each board, or names the faulty line", async ({
  page,
  open,
}) => {
  const { download, choose, source } = await open(EVERY_DIRECTIVE);
  const prose = EVERY_DIRECTIVE.slice(0, EVERY_DIRECTIVE.indexOf("## Side"));
  for (const [format, mark] of [
    ["PNG", "PNG"],
    ["GIF", "GIF89a"],
    ["SVG", "<svg"],
  ]) {
    const { bytes } = await download("Export", `Markdown with ${format} pictures`);
    const { "Every-directive.md": file, ...pictures } = unzipSync(bytes);
    const markdown = `${Buffer.from(file)}`;
    expect(markdown.slice(0, prose.length)).toBe(prose);
    expect(markdown).not.toContain("//:");
    const linked = [...markdown.matchAll(/!\[.+\]\((.+)\)/g)].map(([, target]) => target);
    expect(linked).toEqual(Object.keys(pictures));
    expect(linked.length).toBeGreaterThanOrEqual(5);
    for (const picture of Object.values(pictures))
      expect(`${Buffer.from(picture.slice(0, 64))}`).toContain(mark);
  }
  await source.press("ControlOrMeta+Home");
  await page.keyboard.insertText(`Oops\n\n${fence("capture", "4 1\n1 2 x\n")}\n`);
  await choose("Export", "Markdown with PNG pictures");
  await expect(page.locator(".studio > .status")).toContainText("Line 5: ");
});

test("the download has the same Markdown and SVG as `gridplay render`", async ({ open }, info) => {
  const { download } = await open(EVERY_DIRECTIVE);
  const { bytes } = await download("Export", "Markdown with SVG pictures");
  // The system that an entry is from: `unzip` reads its name as UTF-8 only if that is Unix.
  expect(bytes[bytes.lastIndexOf("PK\x01\x02") + 5]).toBe(3);
  const [lesson, out] = ["Every-directive.md", "out"].map((name) => info.outputPath(name));
  writeFileSync(lesson, EVERY_DIRECTIVE);
  expect(gridplay("render", lesson, "--out", out, "--format", "svg").status).toBe(0);
  const written = readdirSync(out).map((name) => [name, readFileSync(`${out}/${name}`, "utf8")]);
  const zipped = Object.entries(unzipSync(bytes)).map(([name, it]) => [name, `${Buffer.from(it)}`]);
  expect(Object.fromEntries(zipped)).toEqual(Object.fromEntries(written));
});

test("on paper boards list their moves and have no controls, and a worksheet has its answers last", async ({
  page,
  open,
}) => {
  const routeless = fence("statues", "//: exercise Go.\n..A\n...\nM..\n");
  const folded = "<details><summary>Why?</summary>\n\nBecause.\n\n</details>\n";
  const { choose, boards } = await open(
    `${EVERY_DIRECTIVE}\n${CHALLENGE}\n${routeless}\n${folded}`,
    "Read",
  );
  await play(boards.nth(4), 3, 4, 3, 3);
  const paper = page.locator(".paper");
  const listings = paper.locator("figure > .listing");

  // The browser's own Print.
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator(".workbench")).toBeHidden();
  await expect(paper.locator("canvas:visible")).toHaveCount(7);
  await expect(paper.locator(":is(button, input, select):visible, .frame.dark")).toHaveCount(0);
  await expect(paper.locator("figure").first()).toHaveCSS("break-inside", "avoid");
  await expect(listings.first()).toContainText(
    /A first trap\s*Red to move.\s*1. \(1,3\)→\(2,3\)\s+This walks.*or 1. \(2,4\)→\(2,3\).*2. \(3,4\)→\(3,3\) ×1\s+Two against one: <b>/s,
  );
  await expect(listings.nth(4)).toHaveText(/^Exercise 2.*Take a piece\.$/s);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(paper).toHaveCount(0);

  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => {
    window.print = () => document.body.classList.add("printed");
  });
  await choose("Export", "Print with the answers");
  await expect(listings.nth(4)).toContainText(
    /Exercise 2.*Take a piece.*Answer.*The answer: two/s,
    { timeout: 60_000 },
  );
  await page.evaluate(() => document.body.classList.remove("printed"));
  await choose("Export", "Print a worksheet");
  await expect(page.locator("body")).toHaveClass("printed", { timeout: 60_000 });
  await page.emulateMedia({ media: "print" });
  const asked = paper.locator(BOARDS).nth(4);
  expect(await asked.evaluate((it) => [it.step, it.shownOverlays])).toEqual([1, ""]);
  const questions = (await paper.locator("figure > .listing, details").allTextContents())
    .slice(3)
    .join();
  expect(questions).toContain("Win for red, who starts, in 1 move.");
  expect(questions).not.toMatch(/\(3,4\)|row 3|reach Anna in|Because|\(1,4\)→\(1,3\)/);
  await expect(paper.locator("article > :last-child")).toHaveCSS("break-before", "page");
  await expect(paper.locator(".answers > .listing")).toHaveText([
    /Exercise 1.*1\. \(1,8\).*Maria can reach Anna in/s,
    /Exercise 2.*Hint: Look at row 3.*2\. \(3,4\)→\(3,3\).*a mistake.*also right/s,
    /Exercise 3.*begins with \(1,4\)→\(1,3\)/s,
    /Exercise 4.*\(2,2\) → \(3,1\)/s,
    /Note 1\s*Because/,
  ]);
});
