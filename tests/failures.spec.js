// Texts past the limits, scripts that arrive wrong, and a browser that lets the page down.

import { readFileSync } from "node:fs";
import { boardsReady, clickCell, expect } from "./support/index.js";
import { fence, lessonLink, studioIn, test } from "./support/lessons.js";
import { visit } from "./support/playground.js";
import { press } from "./support/press.js";
import { editor, result } from "./support/program.js";
import { button, linkTo, recoverable, savedTexts } from "./support/saved.js";
import { SITE_DIRECTORY } from "./support/server.js";

const BOARD = "..A\nS..\nM..\n";

test("a formula past a limit is named by its line, and the rest are set", async ({ open }) => {
  const nested = (levels, start) => `${start.repeat(levels)}x${"}".repeat(levels)}`;
  const formulas = [
    nested(150, "\\sqrt{"),
    `\\def\\a#1{${nested(6, "\\sqrt{").replace("x", "#1")}}${nested(6, "\\a{")}`,
    "\\def\\a#1{\\a{#1#1}}\\a x",
    "\\begin{alignedat}{999999999}x\\end{alignedat}",
    "x".repeat(4001),
    nested(12, "\\frac1{"),
    "\\newcommand{\\sq}[1]{#1\\cdot#1}\\let\\b\\sq\\b{\\sq{2}}",
  ];
  const { article } = await open(formulas.map((it) => `$${it}$`).join("\n\n"), "Read");
  await expect(article.locator(".over-limit")).toHaveText([
    /^Line 1: .* nested/,
    /^Line 3: .* nested/,
    /^Line 5: .* too large/,
    /^Line 7: .* too large/,
    /^Line 9: .* over 4000 characters/,
  ]);
  await expect(article.locator(".katex")).toHaveCount(2);
  await expect(article.locator(".katex-html").last()).toHaveText("2⋅2⋅2⋅2");
});

test("formulas after the 2,000th show as they are written", async ({ open }) => {
  const { article } = await open(`${"$x$ ".repeat(2000)}\n\n$y$ $z$`, "Read");
  await expect(article.locator(".over-limit")).toHaveText(/^Line 3: from here on/);
  await expect(article.locator(".katex")).toHaveCount(2000);
});

test("printing lays the whole lesson out a few times, and not once for each board", async ({
  open,
  page,
  browser,
}) => {
  const { boards } = await open(`Text.\n\n${fence("statues", BOARD)}\n`.repeat(30), "Read");
  await expect(boards).toHaveCount(30);
  await boardsReady(page);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.pdf();
  const layouts = JSON.parse(await browser.stopTracing()).traceEvents.filter(
    ({ name }) => name === "Layout",
  );
  const whole = layouts.filter(({ args }) => !args.beginData.partialLayout).length;
  expect(whole).toBeGreaterThan(0);
  expect(whole).toBeLessThan(15);
});

test("a lesson that crashed the tab is not opened again unasked", async ({ context, server }) => {
  const doomed = await context.newPage();
  await doomed.route("**/formulas.js", () => {});
  const address = server.site + lessonLink("# Heavy\n\n$x$\n");
  await doomed.goto(address, { waitUntil: "domcontentloaded" });
  await expect.poll(() => savedTexts(doomed)).toHaveLength(1);
  const session = await context.newCDPSession(doomed);
  await Promise.all([
    doomed.waitForEvent("crash"),
    void session.send("Page.crash").catch(() => {}),
  ]);

  const page = await context.newPage();
  const app = await visit(page, server.site);
  await app.press("Lessons");
  await expect(app.notices).toContainText("did not finish opening");
  await expect(page.locator(".choice")).toBeVisible();
  await app.press("Open it");
  await expect(studioIn(page).article.locator(".katex")).toBeVisible();
});

test("what is on screen outlives the clearing of storage and a reload", async ({
  app,
  page,
  context,
  server,
}) => {
  await app.type(BOARD);
  await expect.poll(() => savedTexts(page)).toEqual([BOARD]);
  const session = await context.newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: server.origin, storageTypes: "all" });
  await page.reload();
  await expect.poll(app.text).toBe(BOARD);
  await page.evaluate(
    () =>
      new Promise((done) => indexedDB.deleteDatabase("gridplay").addEventListener("success", done)),
  );
  await page.reload();
  await expect.poll(app.text).toBe(BOARD);
});

test("if the browser will not promise to keep the work, an export is advised once", async ({
  app,
  page,
}) => {
  const refuse = () =>
    page.evaluate(() => void Object.assign(navigator.storage, { persist: async () => false }));
  await refuse();
  await clickCell(app.board, 4, 4);
  await expect(app.notices).toContainText("may clear your saved work");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Export")]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).records[0].text).toBe(
    await app.text(),
  );
  await page.reload();
  await refuse();
  await clickCell(app.board, 5, 4);
  await expect.poll(() => savedTexts(page)).toEqual([await app.text()]);
  await expect(app.notices).toBeEmpty();
});

test("what an input method is still spelling is not saved", async ({ app, page, context }) => {
  await app.type(BOARD);
  const session = await context.newCDPSession(page);
  async function compose(spellings, text) {
    for (const it of spellings) {
      await session.send("Input.imeSetComposition", {
        text: it,
        selectionStart: it.length,
        selectionEnd: it.length,
      });
      // Longer than a save waits.
      await page.waitForTimeout(350);
    }
    await session.send("Input.insertText", { text });
  }
  await page.keyboard.press("ControlOrMeta+a");
  await compose(["n", "ni"], "你");
  await compose(["h", "hao"], "好");
  await expect.poll(() => savedTexts(page)).toEqual([BOARD, "你好"]);
  expect((await recoverable(page)).filter((text) => /[a-z]/.test(text))).toEqual([]);
});

test("Back closes a dialog first, and passes over one that is closed", async ({ page, server }) => {
  const app = await visit(page, server.site + linkTo(BOARD));
  const other = BOARD.replace("S", ".");
  await page.goto(server.site + linkTo(other));
  for (const name of ["Saved work", "Embed"]) {
    await app.press(name);
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await app.text()).toBe(other);
  }
  await app.press("Saved work");
  await app.press("Close");
  await page.goBack();
  await expect.poll(app.text).toBe(BOARD);
});

test("Back closes a dialog over a lesson's board, and then leaves that board", async ({
  open,
  page,
}) => {
  const { article, bench } = await open(fence("statues", BOARD));
  await button(article, "Edit board 1").click();
  await expect(bench).toBeVisible();
  await press(page, "Saved work");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(bench).toBeVisible();
  await page.goBack();
  await expect(article).toBeVisible();
});

test("a damaged link leaves the address once the user moves on", async ({ page, server }) => {
  const app = await visit(page, `${server.site}#1.damaged`);
  await expect(app.notices).toContainText("damaged");
  expect(page.url()).toContain("#1.damaged");
  await clickCell(app.board, 4, 4);
  await expect(page).toHaveURL(server.site);
  await page.goto(`${server.site}#1.damaged`);
  await app.press("Dismiss");
  await expect(page).toHaveURL(server.site);
});

/** Serves the site at `folder` too. */
const mirror = (page, server, folder) =>
  page.route(`${server.origin}${folder}**`, (route) => {
    const name = new URL(route.request().url()).pathname.slice(folder.length);
    return route.fulfill({ path: `${SITE_DIRECTORY}/${name || "index.html"}` });
  });

test("a site at // opens, and keeps its public address apart from another site's", async ({
  app,
  page,
  server,
}) => {
  const address = page.getByRole("dialog").locator("input[inputmode=url]");
  const openEmbed = () => app.press("Embed").then(() => app.press("Tag"));
  await page.evaluate(() => localStorage.setItem("gridplay.base-url", "https://one.example/"));
  await openEmbed();
  await expect(address).toHaveValue("https://one.example/");
  await mirror(page, server, "//");
  await visit(page, `${server.origin}//?puzzle=capture`);
  await expect(page).toHaveTitle(/Capture game/);
  await openEmbed();
  await expect(address).toHaveValue("");
  await visit(page, `${server.site}index.html`);
  await openEmbed();
  await expect(address).toHaveValue("https://one.example/");
});

test("a page whose script was cut off says so", async ({ context, server }) => {
  const page = await context.newPage();
  await page.route(/(playground|embed)\.js$/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "(()=>{" }),
  );
  for (const name of ["", "embed.html"]) {
    await page.goto(server.site + name);
    await expect(page.getByText("did not load or was cut off")).toBeVisible();
  }
});

for (const [script, address, ready] of [
  ["lesson.js", lessonLink("# Here"), ".studio article h1"],
  [
    "gridplay-engine.js",
    linkTo("4 0\n", { puzzle: "capture", options: { overlays: "values" } }),
    "gridplay-engine",
  ],
]) {
  test(`Try again recovers after ${script} was answered with a page of HTML`, async ({
    context,
    server,
  }) => {
    const page = await context.newPage();
    const mend = server.answer(script, "<!doctype html><title>Log in</title>", {
      "cache-control": "max-age=600",
    });
    await page.goto(server.site + address);
    await button(page, "Try again").first().waitFor().finally(mend);
    await button(page, "Try again").first().click();
    await expect(page.locator(ready).first()).toBeAttached();
  });
}

test("Try again recovers after a program's worker was answered with a page of HTML", async ({
  page,
  server,
}) => {
  const mend = server.answer("runner/python.js", "<!doctype html>", {
    "cache-control": "max-age=600",
  });
  await page.goto(`${server.site}?panel=bugs`);
  await editor(page).fill('print("WIN")');
  await button(page, "Test").click();
  await button(result(page), "Try again").waitFor().finally(mend);
  await button(result(page), "Try again").click();
  await expect(result(page).locator(".wrong").first()).toBeVisible({ timeout: 80_000 });
});
