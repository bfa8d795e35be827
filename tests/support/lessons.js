// The lesson editor, as its tests drive it.

import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { BOARDS, expect } from "./index.js";
import { test as base, visit } from "./playground.js";
import { press } from "./press.js";
import { button } from "./saved.js";

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export const EVERY_DIRECTIVE = fixture("lessons/every-directive.md");

export const fence = (puzzle, text) => `\`\`\`${puzzle}\n${text}\`\`\`\n`;

export const lessonLink = (markdown) =>
  `#lesson1.${deflateRawSync(markdown).toString("base64url")}`;

/** Goes by the choice of lessons to an empty editor. */
export async function newLesson(page) {
  await press(page, "Lessons");
  await button(page, "New lesson").click();
  return studioIn(page);
}

/** Goes by the choice of lessons to the newest of the user's own. */
export async function resumeLesson(page) {
  await press(page, "Lessons");
  await page.locator(".choice .own button").first().click();
  return studioIn(page);
}

/** The parts of the editor in `page`, and the means to use them. */
export function studioIn(page) {
  const article = page.locator(".studio article");
  async function choose(menu, item) {
    await page.locator(".menu summary", { hasText: menu }).click();
    await button(page.locator(".menu[open]"), item).click();
  }
  async function download(menu, item) {
    const [file] = await Promise.all([page.waitForEvent("download"), choose(menu, item)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }
  return {
    article,
    source: page.getByRole("textbox", { name: "Markdown" }),
    boards: article.locator(BOARDS),
    /** The board on the workbench. */
    bench: page.locator(".stage > :not([hidden])"),
    choose,
    download,
    markdown: async () => `${(await download("File", "Save as a .md file")).bytes}`,
    async openFile(content, name = "lesson.md") {
      const chooser = page.waitForEvent("filechooser");
      await choose("File", "Open a .md file");
      await (await chooser).setFiles({
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(content),
      });
    },
  };
}

export const test = base.extend({
  /** Opens a lesson's link, and turns to Write unless `view` is Read. */
  open: async ({ page, server, context }, use) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(async (markdown, view = "Write") => {
      await visit(page, server.site + lessonLink(markdown));
      await expect(button(page, "Read")).toHaveAttribute("aria-pressed", "true");
      await button(page, view).click();
      return studioIn(page);
    });
  },
});
