// embed.html, and the iframe snippet that points at it.

import { readFileSync } from "node:fs";
import { CAPTURE, fragmentOf, readBoard, STATUES, test } from "./support/embedding.js";
import { BOARDS, clickCell, expect, property, violations } from "./support/index.js";
import { SITE_DIRECTORY } from "./support/server.js";

test("shows the link's board and options, and follows the fragment", async ({ page, server }) => {
  const options = { theme: "dark", lang: "zh", onclick: "alert(1)" };
  await page.goto(`${server.site}embed.html#${fragmentOf({ ...STATUES, step: 3, options })}`);
  const board = page.locator(BOARDS);
  expect(await readBoard(board)).toMatchObject({ value: STATUES.text, step: 3, mode: "view" });
  await expect(board).toHaveAttribute("theme", "dark");
  await expect(board).not.toHaveAttribute("onclick");
  await expect(board.getByRole("link")).toHaveText("在练习场中打开");
  expect(await violations(page)).toEqual([]);

  await page.evaluate((hash) => Object.assign(location, { hash }).hash, fragmentOf(CAPTURE));
  await expect(page.locator("capture-board")).toContainText("Move 4 is illegal");
  await expect(board).toHaveCount(1);
  await expect(board).not.toHaveAttribute("theme");
});

test("links to the playground with the reader's moves", async ({ page, server }) => {
  const state = { puzzle: "capture", text: "4\n", options: { mode: "play" } };
  await page.goto(`${server.site}embed.html#${fragmentOf(state)}`);
  const board = page.locator(BOARDS);
  await readBoard(board);
  await clickCell(board, 1, 3);
  await clickCell(board, 2, 3);
  await expect.poll(property(board, "value")).toBe("4\n1 3 2 3\n");
  await expect(board.getByRole("link")).toHaveAttribute("href", /index\.html#1\./);
  const [playground] = await Promise.all([
    page.waitForEvent("popup"),
    board.getByRole("link").click(),
  ]);
  await expect(playground.locator("capture-board .cm-content")).toContainText("1 3 2 3");
});

test("says what is wrong with a link, and recovers with a good one", async ({ page, server }) => {
  const good = fragmentOf(STATUES);
  for (const [hash, cause] of [
    ["", "names no puzzle"],
    [`#${good.slice(0, -9)}`, "cut off or damaged"],
    [`#2${good.slice(1)}`, "newer gridplay"],
    [`#${fragmentOf({ ...STATUES, text: " ".repeat(17 << 20) })}`, "over 16 MiB"],
  ]) {
    await page.goto(`${server.site}embed.html${hash}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await violations(page)).toEqual([]);
  await page.goto(`${server.site}embed.html#${good}`);
  await expect(page.locator(BOARDS)).toContainText("WIN");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("keeps the text readable if the boards' script is missing", async ({ page, server }) => {
  await page.route("**/gridplay.js", (route) => route.abort());
  await page.goto(`${server.site}embed.html#${fragmentOf(STATUES)}`);
  await expect(page.getByRole("alert")).toContainText("gridplay.js did not load");
  await expect(page.locator("pre")).toHaveText(STATUES.text);
});

test("works under a strict Content Security Policy", async ({ page, server }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
  const html = readFileSync(`${SITE_DIRECTORY}/embed.html`);
  const path = `${new URL(server.site).pathname}strict.html`;
  const address = server.serve(html, { "content-security-policy": policy }, path);
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (it) => window.refused.push(it.violatedDirective));
  });
  await page.goto(`${address}#${fragmentOf(STATUES)}`);
  await expect(page.locator(BOARDS)).toContainText("WIN");
  await expect(page.locator("body")).toHaveCSS("margin", "0px");
  expect(await page.evaluate(() => window.refused)).toEqual([]);
});

test("the snippet fits its own frame to the board at any width", async ({ page, dialog, post }) => {
  const snippet = await (await dialog(STATUES, "Iframe")).code();
  await post(`${snippet}<iframe id="other" class="gridplay" height="50"></iframe>`);
  const frame = page.locator("iframe").first();
  const board = frame.contentFrame().locator(BOARDS);
  await expect(board).toContainText("WIN");
  const heights = [];
  for (const width of [1200, 360, 1200]) {
    await page.setViewportSize({ width, height: 900 });
    await expect
      .poll(async () => (await board.boundingBox()).width)
      .toBe(Math.min(760, width - 16));
    const slack = async () =>
      (await frame.boundingBox()).height - (await board.boundingBox()).height;
    await expect.poll(async () => Math.floor(await slack())).toBe(0);
    heights.push((await frame.boundingBox()).height);
  }
  expect(heights[0]).toBe(heights[2]);
  expect(heights[0]).not.toBe(heights[1]);
  await expect(page.locator("#other")).toHaveAttribute("height", "50");
});

test.describe("with captions of very different lengths", () => {
  const text = `4 2\n1 2 2 2 // ${"So it goes. ".repeat(40)}\n4 2 3 2\n`;
  const scrollbarOf = (frame) => () =>
    frame.locator("html").evaluate((it) => innerWidth - it.clientWidth);

  test("a fitted frame has no scrollbar, and clicks only ever grow it", async ({
    page,
    dialog,
    post,
  }) => {
    await post(await (await dialog({ puzzle: "capture", text }, "Iframe")).code());
    const frame = page.locator("iframe").contentFrame();
    const height = () => page.locator("iframe").evaluate((it) => it.offsetHeight);
    const slack = async () =>
      Math.floor((await height()) - (await frame.locator(BOARDS).boundingBox()).height);
    // At the first width, a scrollbar would put the panel under the board.
    for (const width of [625, 360]) {
      await page.setViewportSize({ width, height: 1200 });
      await frame.getByRole("button", { name: "Start" }).click({ force: true });
      await expect.poll(slack).toBe(0);
      await frame.locator("html").evaluate((it) => {
        window.widths = new Set();
        new ResizeObserver(() => window.widths.add(it.clientWidth)).observe(it);
      });
      const heights = [];
      for (const step of [1, 2]) {
        await frame.getByRole("button", { name: "Forward" }).click();
        await expect(frame.locator("[part=count]")).toHaveText(`${step} / 2`);
        await expect.poll(slack).toBe(0);
        heights.push(await height());
      }
      expect(heights[1]).toBe(heights[0]);
      expect(await frame.locator("html").evaluate(() => [...window.widths])).toEqual([width - 16]);
      expect(await scrollbarOf(frame)()).toBe(0);
    }
  });

  test("a frame scrolls only while it is too low", async ({ page, server, post }) => {
    const source = `${server.site}embed.html#${fragmentOf({ puzzle: "capture", text })}`;
    await post(`<iframe width=400 height=200 src="${source}"></iframe>`);
    const scrollbar = scrollbarOf(page.locator("iframe").contentFrame());
    await expect.poll(scrollbar).toBeGreaterThan(0);
    await page.locator("iframe").evaluate((it) => it.setAttribute("height", 850));
    await expect.poll(scrollbar).toBe(0);
  });
});
