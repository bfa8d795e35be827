// The Embed dialog: its snippets, links and files, used as an author would use them.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { CAPTURE, HOSTILE, openDialog, readBoard, STATUES, test } from "./support/embedding.js";
import { BOARDS, expect, property, violations } from "./support/index.js";
import { press } from "./support/press.js";
import { SITE_DIRECTORY } from "./support/server.js";

const attributesOf = (board) =>
  board.evaluate((it) => Object.fromEntries([...it.attributes].map((a) => [a.name, a.value])));

/** Red is the computer, so it moves as soon as the engine runs. */
const AGAINST_COMPUTER = {
  puzzle: "capture",
  text: "6\n",
  options: { mode: "play", opponent: "red", strength: "easy" },
};

test("the copied tag is the board of the preview", async ({
  page,
  context,
  server,
  dialog,
  post,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const form = await dialog({ ...CAPTURE, step: 1 });
  await form.set({
    "Readers can": "Edit",
    "Start at step": 2,
    Theme: "Dark",
    Language: "中文",
    "Captures and near misses": false,
    "Hide the verdict": true,
    "Editable text pane": true,
    "Allow jumps to any empty cell": true,
  });
  const attributes = {
    ...{ mode: "edit", step: "2", theme: "dark", lang: "zh", overlays: "" },
    ...{ "hide-verdict": "", "text-pane": "", "allow-jumps": "", playground: server.site },
  };
  const preview = form.root.locator(BOARDS);
  expect(await attributesOf(preview)).toEqual(attributes);
  const expected = await readBoard(preview);
  await form.press("Copy");
  await expect(form.root.locator("footer").getByRole("status")).toHaveText("Copied.");

  await post(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await readBoard(page.locator(BOARDS))).toEqual({ ...expected, value: CAPTURE.text });
  const pictured = { ...attributes, value: CAPTURE.text, "data-picture": "" };
  expect(await attributesOf(page.locator(BOARDS))).toEqual(pictured);
});

test("autoplay starts from the beginning, not at the end", async ({ page, dialog, post }) => {
  const form = await dialog({ ...CAPTURE, step: 4 });
  await form.set({
    Autoplay: true,
    "Link to the playground": false,
    "A picture until the script has run": false,
  });
  const code = await form.code();
  expect(code).toContain("<capture-board autoplay>\n");
  await post(code);
  await expect.poll(property(page.locator(BOARDS), "step")).toBe(4);
});

test("the engine's options go along", async ({ page, dialog, post }) => {
  const form = await dialog({ ...STATUES, options: { trace: "bfs" } });
  expect(await form.code()).toContain(' trace="bfs"');
  await post(await (await dialog(AGAINST_COMPUTER)).code());
  expect(await attributesOf(page.locator(BOARDS))).toMatchObject(AGAINST_COMPUTER.options);
});

test("the link opens the playground on the chosen step", async ({ page, dialog }) => {
  const form = await dialog(STATUES, "Link");
  await form.set({ "Start at step": 4 });
  const link = await form.code();
  await page.goto("about:blank");
  await page.goto(link);
  expect(await readBoard(page.locator("statues-board"))).toMatchObject({
    value: STATUES.text,
    step: 4,
  });
});

test("a local address is warned of until a public one is set", async ({ page, dialog }) => {
  let form = await dialog(STATUES);
  await expect(form.warning).toContainText("Readers cannot reach this address");
  await form.set({ "Site address": "javascript:alert(1)" });
  await expect(form.warning).toContainText("not a web address");
  expect(await form.code()).toBe("");
  await form.set({ "Site address": "http://example.org" });
  await expect(form.warning).toContainText("Use an https:// address");
  await form.set({ "Site address": "example.org/gridplay" });
  await expect(form.warning).toBeEmpty();
  expect(await form.code()).toContain('src="https://example.org/gridplay/gridplay.js"');

  form = await dialog(STATUES, "Iframe");
  expect(await form.code()).toContain('src="https://example.org/gridplay/embed.html#1.');
  await expect(page.frameLocator("iframe").locator(BOARDS)).toContainText("WIN");
  await form.set({ "Add a script to fit the height": false });
  expect(await form.code()).toMatch(/^<iframe [^\n]*<\/iframe>\n$/);
});

test("works with storage and the clipboard blocked", async ({ page, dialog }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  const form = await dialog(STATUES, "Link");
  await form.set({ "Site address": "https://example.org/" });
  await form.press("Copy");
  await expect(form.root).toContainText("copy it by hand");
  expect(await page.evaluate(() => `${getSelection()}`)).toMatch(/^https:\/\/example\.org\/#1\./);
  await form.press("Close");
  await press(page, "Embed");
  await form.press("Tag");
  expect(await form.code()).toContain("https://example.org/gridplay.js");
});

test("a playground on file:// makes files that need no other", async ({ page }) => {
  const site = pathToFileURL(`${SITE_DIRECTORY}/index.html`).href;
  async function openFile(state, Title) {
    const form = await openDialog(page, site, state, "File");
    await form.set({ Title });
    const { name, bytes } = await form.download("Download HTML");
    const path = test.info().outputPath(name);
    writeFileSync(path, bytes);
    // The playground may yet ask for its icon.
    await page.goto("about:blank");
    const requests = [];
    page.on(
      "request",
      (request) => request.url().startsWith("blob:") || requests.push(request.url()),
    );
    await page.goto(pathToFileURL(path).href);
    return { requests, size: bytes.length, board: page.locator(BOARDS) };
  }

  const plain = await openFile(STATUES, HOSTILE);
  expect(await readBoard(plain.board)).toMatchObject({
    value: STATUES.text,
    result: { verdict: "WIN" },
  });
  await expect(page.getByRole("heading")).toHaveText(HOSTILE);
  await expect(page).toHaveTitle(HOSTILE);
  expect(await violations(page)).toEqual([]);
  expect(plain.requests).toHaveLength(1);
  expect(await page.content()).toMatch(/\* lit-html .*Google LLC.*Redistribution/s);

  const game = await openFile(AGAINST_COMPUTER, "");
  await game.board.evaluate((it) => Object.assign(it, { value: "8\n" }).value);
  await expect.poll(property(game.board, "value")).toMatch(/^8\n\d \d \d \d\n$/);
  expect(game.requests).toHaveLength(1);
  expect(game.size).toBeGreaterThan(2 * plain.size);
});

test("says why a form cannot be made", async ({ page, dialog }) => {
  let form = await dialog({ puzzle: "capture", text: "5 1\n" });
  await expect(form.warning).toContainText("readers will see it");
  await form.press("Picture");
  await expect(form.warning).toContainText("mend it first");

  form = await dialog({ puzzle: "capture", text: `4\n${`# ${"x".repeat(999)}\n`.repeat(1100)}` });
  await expect(form.warning).toContainText("too long for this form");
  await page.route("**/sources.js", (route) => route.abort());
  await form.press("File");
  await form.press("Download HTML");
  await expect(form.root).toContainText("sources.js did not load");
  await page.unroute("**/sources.js");
  expect((await form.download("Download HTML")).bytes.length).toBeGreaterThan(1_100_000);
});

test("opens and closes by keyboard, and leaves the playground as it was", async ({
  page,
  dialog,
}) => {
  const form = await dialog({ ...STATUES, step: 2 });
  await page.keyboard.press("ArrowRight");
  await form.set({ "Start at step": 5, Route: false });
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.getByText("Share", { exact: true })).toBeFocused();
  expect(await attributesOf(page.locator("statues-board"))).not.toHaveProperty("overlays", "reach");
  expect(await property(page.locator("statues-board"), "step")()).toBe(2);
});

test("reopens with the author's settings, but for what has changed on screen", async ({
  page,
  dialog,
}) => {
  const form = await dialog({ ...STATUES, step: 2 }, "Tag");
  const reopenAfter = async (change) => {
    await form.press("Close");
    await change();
    await press(page, "Embed");
    return /<\w+-board (.*) data-picture /.exec(await form.code())[1];
  };
  await form.set({
    "Start at step": 5,
    Route: false,
    Theme: "Dark",
    "Link to the playground": false,
  });
  expect(await reopenAfter(() => {})).toBe('overlays="reach" theme="dark" step="5"');
  const stepOn = () => page.getByRole("button", { name: "Forward" }).click();
  expect(await reopenAfter(stepOn)).toBe('overlays="reach" theme="dark" step="3"');
  const other = await reopenAfter(() => page.getByRole("button", { name: "Capture game" }).click());
  expect(other).toMatch(/^theme="dark"/);
});

test("stepping the preview sets the start step", async ({ page, dialog }) => {
  const form = await dialog(STATUES, "Tag");
  const start = form.root.getByRole("spinbutton", { name: "Start at step" });
  const forward = (root) => root.getByRole("button", { name: "Forward" }).click();
  await forward(form.root);
  await page.keyboard.press("Enter");
  await expect(start).toHaveValue("2");
  expect(await form.code()).toContain(' step="2"');

  await form.press("Iframe");
  const before = await form.code();
  const frame = page.frameLocator("iframe");
  await forward(frame);
  await expect(start).toHaveValue("3");
  expect(await form.code()).not.toBe(before);
  await page.keyboard.press("Enter");
  await expect(start).toHaveValue("4");

  await form.press("Tag");
  await form.set({ Autoplay: true });
  await expect.poll(property(form.root.locator(BOARDS), "step")).toBeGreaterThan(4);
  await expect(start).toHaveValue("4");
});

test("a path stays a path, and each form says whose theme it follows", async ({ dialog }) => {
  const form = await dialog(STATUES, "Tag");
  const theme = form.root.getByRole("combobox", { name: "Theme" }).locator(":checked");
  await form.set({ "Site address": "./" });
  expect(await form.code()).toContain('src="./gridplay.js"');
  expect(await form.code()).not.toContain("playground=");
  await expect(form.warning).toContainText("no link to the playground");
  await expect(form.root.getByRole("link", { name: "Open in the playground" })).toHaveCount(0);
  await form.set({ "Link to the playground": false });
  await expect(form.warning).toBeEmpty();
  await expect(theme).toHaveText("Follow the page");
  await form.press("Iframe");
  expect(await form.code()).toContain('src="./embed.html#1.');
  await expect(theme).toHaveText("The browser's");
  await form.press("Link");
  await expect(form.warning).toContainText("only in a page of your own site");
  await form.press("Picture");
  await expect(theme).toHaveText("As on screen");
});

for (const [colorScheme, locale, width] of [
  ["light", "en-US", 1440],
  ["dark", "zh-CN", 360],
]) {
  test.describe(`${colorScheme}, ${locale}, ${width} px`, () => {
    test.use({ colorScheme, locale, viewport: { width, height: 740 } });

    test("every form fits, and passes axe-core @fonts", async ({ page, dialog }) => {
      const { root } = await dialog(CAPTURE, null);
      for (const tab of await root.locator(".top").getByRole("group").getByRole("button").all()) {
        await tab.click();
        await expect(root.locator(".middle")).toHaveAttribute("aria-busy", "false");
        await expect(root.locator("button.primary")).toBeInViewport({ ratio: 1 });
        expect(await root.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
        expect(await violations(page)).toEqual([]);
      }
    });
  });
}
