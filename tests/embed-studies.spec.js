// The Embed dialog on texts with annotations: fenced blocks, lines, exercises and a text's options.

import MarkdownIt from "markdown-it";
import { HOSTILE, readBoard, test } from "./support/embedding.js";
import { BOARDS, expect } from "./support/index.js";

const LINES = "4 2\n1 3 2 3 // Main.\n//> or 2 4 2 3 // Aside.\n//> 3 4 3 3 // Further.\n3 4 3 3\n";
const EXERCISE = "4 2\n1 3 2 3\n//: exercise Take a piece.\n3 4 3 3 // The secret.\n";

const capture = (text, rest) => ({ puzzle: "capture", text, ...rest });

const read = async (board, ...names) => {
  await readBoard(board);
  return board.evaluate((it, keys) => keys.map((key) => it[key]), names);
};

const pictureText = async (form) => `${(await form.download("Download SVG")).bytes}`;

test("the fenced block comes first, and becomes the board of the preview", async ({
  page,
  server,
  dialog,
  post,
}) => {
  const text = LINES.replace("Main.", `\`\`\` ${HOSTILE}`);
  const form = await dialog(capture(text), null);
  expect(await form.code()).toBe(`\`\`\`capture\n${text}\`\`\`\n`);
  await form.set({
    "Readers can": "Play",
    Line: "1a",
    "Start at step": 2,
    "Captures and near misses": false,
    "Compact: board and caption": true,
    "Readers' moves open side lines": true,
  });
  const names = ["mode", "line", "step", "overlayNames", "isCompact", "sideLines"];
  const expected = ["play", "1a", 2, [], true, true];
  expect(await read(form.root.locator(BOARDS), ...names)).toEqual(expected);

  const script = `<script src="${server.site}gridplay-markdown.js"></script>`;
  await post(new MarkdownIt().render(await form.code()) + script);
  expect(await read(page.locator(BOARDS), ...names)).toEqual(expected);
  expect((await readBoard(page.locator(BOARDS))).value.replace(/^\/\/: options .*\n/, "")).toBe(
    text,
  );
});

test("every form carries the line on show, or the one that the preview is put on", async ({
  page,
  dialog,
}) => {
  const form = await dialog(capture(LINES, { step: 2, options: { line: "1a", authoring: "" } }));
  expect(await form.code()).toContain('<capture-board line="1a" step="2" ');
  await form.press("Iframe");
  expect(await read(page.frameLocator("iframe").locator(BOARDS), "line", "step")).toEqual([
    "1a",
    2,
  ]);
  await form.press("Picture");
  const { name, bytes } = await form.download("Download SVG");
  expect([name, `${bytes}`.includes("Further.")]).toEqual(["capture-1a-2.svg", true]);
  await form.press("Link");
  const link = await form.code();

  await form.press("Tag");
  await form.press("Back to the main line");
  await expect.poll(form.code).not.toContain("line=");
  await page.goto("about:blank");
  await page.goto(link);
  expect(await read(page.locator("capture-board"), "line", "step")).toEqual(["1a", 2]);
});

test("an exercise goes out as its question, whatever the author was looking at", async ({
  page,
  dialog,
}) => {
  const form = await dialog(capture(EXERCISE, { step: 2, options: { authoring: "" } }), null);
  await form.set({ "Seal the answer in the text": false });
  expect(await form.code()).toBe(`\`\`\`capture\n${EXERCISE}\`\`\`\n`);
  await form.press("Iframe");
  const framed = page.frameLocator("iframe").locator(BOARDS);
  expect(await read(framed, "standing", "step")).toEqual(["waiting", 1]);

  await form.press("Picture");
  const question = await pictureText(form);
  expect(question).toMatch(/Take a piece\..*Move 1/s);
  expect(question).not.toMatch(/secret|Move 2/);
  await form.set({ "Show the answer": true, "Picture of": "All steps" });
  expect(await pictureText(form)).toContain("The secret.");
  await form.set({ "Show the answer": false });
  expect(await pictureText(form)).toBe(question);

  await form.press("Link");
  const link = await form.code();
  await page.goto("about:blank");
  await page.goto(link);
  expect(await read(page.locator("capture-board"), "standing", "step")).toEqual(["waiting", 1]);
});

test("a question's block tells no answer with no script, and is whole on a site and when pasted", async ({
  page,
  server,
  dialog,
  post,
}) => {
  const form = await dialog(capture(EXERCISE, { options: { authoring: "" } }), null);
  const block = await form.code();
  await form.press("Close");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text.replace("Take a piece.", "Pasted."));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, block);
  await expect
    .poll(() => page.locator(".stage > capture-board").evaluate((it) => it.value))
    .toContain(EXERCISE.replace("Take a piece.", "Pasted."));

  await post(new MarkdownIt().render(block));
  await expect(page.locator("pre")).toContainText("Take a piece.");
  await expect(page.locator("pre")).not.toContainText(/secret|3 4 3 3/);
  await page.addScriptTag({ url: `${server.site}gridplay-markdown.js` });
  expect(await read(page.locator(BOARDS), "standing", "value")).toEqual(["waiting", EXERCISE]);
});

test("the text's own options are the first settings, and can be switched off", async ({
  page,
  dialog,
}) => {
  const text = `//: options speed=2 hide-verdict theme=dark step=1\n${LINES}`;
  const form = await dialog(capture(text), null);
  await form.press("Show the text, which has the answer");
  await form.set({ "Seal the answer in the text": false });
  expect(await form.code()).toContain(text);
  await form.set({ "Hide the verdict": false, "Start at step": 0 });
  expect(await form.code()).toContain(`\n//: options speed=2 theme=dark\n${LINES}`);
  const names = ["hideVerdict", "step", "theme", "speed"];
  expect(await read(form.root.locator(BOARDS), ...names)).toEqual([false, 0, "dark", 2]);
  await form.press("Iframe");
  const framed = page.frameLocator("iframe").locator(BOARDS);
  expect(await read(framed, ...names)).toEqual([false, 0, "dark", 2]);
});

test("a hidden verdict is not in a picture's notes", async ({ dialog }) => {
  const form = await dialog(capture("4 1\n1 1 4 4\n", { step: 1 }), "Picture");
  expect(await pictureText(form)).toMatch(/<text[^>]*>Move 1 is illegal/);
  await form.set({ "Hide the verdict": true });
  expect(await pictureText(form)).not.toMatch(/<text[^>]*>Move 1 is illegal/);
});
