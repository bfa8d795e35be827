// Fenced blocks on an author's own site: in real generators, through the plugins, and on any page.

import markdownIt from "markdown-it";
import markdownItPlugin from "../dist/markdown-it.js";
import remarkPlugin from "../dist/remark.js";
import { BOARDS, clickCell, expect, overhang, property, test } from "./support/index.js";
import {
  GENERATORS,
  isInstalled,
  LESSON,
  newProject,
  setUpOf,
  startSite,
} from "./support/sites.js";

/** The texts of the lesson's boards. */
const TEXTS = markdownIt()
  .parse(LESSON, {})
  .filter(({ type, info }) => type === "fence" && /^(statues|capture)$/.test(info))
  .map(({ content }) => content);

const valuesOn = (page) => () =>
  page.locator(BOARDS).evaluateAll((boards) => boards.map((board) => board.value));
const positionOf = (board) => () => board.evaluate(({ line, step }) => `${line}:${step}`);
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

function scriptsOf(page) {
  const names = [];
  page.on("request", (request) => names.push(...(request.url().match(/gridplay[\w-]*\.js/) ?? [])));
  return names;
}

/** Does what a reader of the lesson would. */
async function readLesson(page) {
  await expect.poll(valuesOn(page)).toEqual(TEXTS);
  const [trap, pattern, , , exercise] = await page.locator(BOARDS).all();
  await expect(trap.locator("[part=notes]")).toContainText("Red to move.");
  await expect(pattern.getByRole("grid")).toBeVisible();
  await expect(page.locator("pre:visible", { hasText: "//:" })).toHaveCount(0);
  await expect(
    page.locator("code", { hasText: "```capture" }).or(page.locator(".code")).first(),
  ).toBeVisible();

  const address = page.url();
  for (const [name, position] of [
    ["whatever Blue does", "1a2a:2"],
    ["the start", ":0"],
    ["Another move", "1a:1"],
    ["at once", ":2"],
  ]) {
    await follow(page, name);
    await expect.poll(positionOf(trap)).toBe(position);
  }
  expect(page.url()).toBe(address);
  await expect(trap.locator("[part=notes]")).toContainText("<b>{{ 2 > 1 }}</b> & *no* $markup$.");

  await clickCell(exercise, 3, 4);
  await clickCell(exercise, 3, 3);
  await expect.poll(property(exercise, "standing")).toBe("solved");
}

test.describe("with the generators", () => {
  test.skip(!isInstalled && !process.env.CI, "`npm run setup:sites` installs them.");

  for (const [name, { hasRouter }] of Object.entries(GENERATORS)) {
    test(`a lesson is live in ${name}, set up as the docs say`, async ({ page }) => {
      test.slow();
      const lines = setUpOf(name).flatMap(({ text }) => text.trimEnd().split("\n"));
      expect(lines.length).toBeLessThanOrEqual(10);
      const site = await startSite(name);
      try {
        const scripts = scriptsOf(page);
        await page.goto(site.origin, { waitUntil: "networkidle" });
        expect(scripts).toEqual(["gridplay-markdown.js"]);
        await page.evaluate(() => Object.assign(window, { isFirstPage: true }));

        await follow(page, "To the lesson");
        await readLesson(page);

        await follow(page, "To the faults");
        await expect(page.locator("capture-board [part=problem]")).toContainText(
          "Line 2, column 5",
        );
        await expect(page.locator("statues-board [part=output]")).toHaveText("WIN");

        await follow(page, "To a position");
        await expect.poll(valuesOn(page)).toEqual(TEXTS);
        await expect.poll(positionOf(page.locator(BOARDS).first())).toBe("1a:1");
        expect(await page.evaluate(() => "isFirstPage" in window)).toBe(hasRouter);

        if (hasRouter) {
          await page.goBack();
          await expect(page.locator("statues-board [part=output]")).toHaveText("WIN");
        } else await page.goto(site.origin);
        await follow(page, "To the lesson");
        await expect.poll(valuesOn(page)).toEqual(TEXTS);
        await page.setViewportSize({ width: 360, height: 640 });
        await page.reload();
        await readLesson(page);
        expect(await overhang(page)).toBe(0);
      } finally {
        site.close();
      }
    });
  }

  for (const name of ["MDX", "remark-rehype"]) {
    test(`the remark plugin makes boards in ${name}`, async ({ page, server }) => {
      const { PIPELINES } = await import("./sites/pipelines.js");
      const body = await PIPELINES[name](remarkPlugin, LESSON.replaceAll("\n", "\r\n"));
      expect(body.match(/<(statues|capture)-board /g)).toHaveLength(TEXTS.length);
      await page.goto(server.serve(`${top(server)}${body}`));
      await readLesson(page);
    });
  }

  test("the plugins' types fit the real libraries", async () => {
    const project = newProject({
      "config.mts": `import forMarkdownIt from "gridplay/markdown-it";
import forRemark from "gridplay/remark";
import { compile } from "@mdx-js/mdx";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { defineConfig } from "vitepress";

defineConfig({ markdown: { config: (md) => md.use(forMarkdownIt) } });
unified().use(remarkParse).use(forRemark);
compile("", { remarkPlugins: [forRemark] });
// @ts-expect-error It is no remark plugin.
unified().use(forMarkdownIt, {});`,
    });
    const tsc = new URL("../node_modules/typescript/bin/tsc", import.meta.url).pathname;
    const flags = "--strict --noEmit --skipLibCheck --module nodenext";
    const { stdout } = await project
      .run(`node "${tsc}" ${flags} config.mts`)
      .finally(project.remove);
    expect(stdout).toBe("");
  });
});

const top = (server) =>
  `<!doctype html><html lang="en"><title>Post</title><script src="${server.site}gridplay-markdown.js"></script>`;

test("plain markdown-it needs only the script, included once or twice", async ({
  page,
  server,
}) => {
  await page.goto(server.serve(top(server) + markdownIt().render(LESSON) + top(server)));
  await readLesson(page);
});

test("each form of block becomes a board, later ones too", async ({ page, server }) => {
  const scripts = scriptsOf(page);
  await page.goto(
    server.serve(`${top(server)}<pre><code class="language-captured">4 0</code></pre>`),
  );
  expect(scripts).toEqual(["gridplay-markdown.js"]);
  const add = (html) =>
    page.evaluate((it) => document.body.insertAdjacentHTML("beforeend", it), html);
  await add('<pre class="statues">.A\nM.</pre>');
  await expect(page.locator("statues-board [part=output]")).toHaveText("WIN");
  await add(`<div><pre class="capture"><button>Copy</button><code class="language-capture"
    ><span>4 1</span><br><span>1 3 2 3 // &lt;a&gt;</span><br></code></pre></div>`);
  await expect.poll(valuesOn(page)).toEqual([".A\nM.\n", "4 1\n1 3 2 3 // <a>\n"]);
  expect(scripts).toEqual(["gridplay-markdown.js", "gridplay.js"]);
  await expect(page.locator("statues-board")).toHaveCSS("margin-bottom", "16px");
  // As Docusaurus writes the plugin's board.
  await add('<capture-board value="4 0"><div><pre>4 0</pre></div></capture-board>');
  await expect(page.locator("capture-board").last()).toHaveCSS("margin-bottom", "16px");
});

test("a block stays readable if gridplay.js does not come, and the next asks again", async ({
  page,
  server,
}) => {
  await page.route("**/gridplay.js", (route) => route.abort(), { times: 1 });
  const complaint = page.waitForEvent("console", (it) => it.text().includes("must lie beside"));
  await page.goto(server.serve(`${top(server)}<pre class="statues">.A\nM.</pre>`));
  await complaint;
  await expect(page.locator("statues-board pre")).toBeVisible();
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<pre class="statues">MA\n..</pre>'),
  );
  await expect(page.locator("[part=output]")).toHaveText(["WIN", "WIN"]);
});

test("a link moves only the board that it names, and others stay links", async ({
  page,
  server,
}) => {
  const block = (id) => `\`\`\`capture\n//: id ${id}\n4 2\n1 3 2 3\n3 4 3 3\n\`\`\`\n`;
  const markdown = `[far](#陷阱:2) [near](#a:1) [note](#fn:1) [odd](#100%:1) [away](other.html#a:2)

${block("a")}\n<div style="height: 3000px"></div>\n\n${block("陷阱")}`;
  await page.goto(server.serve(top(server) + markdownIt({ html: true }).render(markdown)));
  const steps = () => page.locator(BOARDS).evaluateAll((all) => all.map((it) => it.step));
  await expect(page.locator("[part=output]")).toHaveCount(2);
  await page.getByRole("link", { name: "far" }).press("Enter");
  await expect.poll(steps).toEqual([0, 2]);
  await expect(page.locator(BOARDS).last()).toBeInViewport({ ratio: 0.9 });
  await follow(page, "near");
  await follow(page, "odd");
  await follow(page, "note");
  await expect(page).toHaveURL(/#fn:1$/);
  expect(await steps()).toEqual([1, 2]);
  await page.evaluate(() => location.assign("#a:2"));
  await expect.poll(steps).toEqual([2, 2]);
  server.serve("Other", {}, "/other.html");
  await follow(page, "away");
  await expect(page).toHaveURL(/other\.html#a:2$/);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a plugin's board shows its picture, and nothing of an exercise's answer", async ({
    page,
    server,
  }) => {
    await page.goto(server.serve(top(server) + markdownIt().use(markdownItPlugin).render(LESSON)));
    const boards = page.locator(BOARDS);
    await expect(boards.getByRole("img", { name: /board, \d+×\d+/ })).toHaveCount(TEXTS.length);
    const widths = await boards
      .locator("img")
      .evaluateAll((all) => all.map((it) => it.naturalWidth));
    expect(widths).not.toContain(0);
    await expect(boards.last()).toContainText("Blue to move. Take a piece.");
    await expect(boards.last()).not.toContainText(/\/\/|3 4 3 3/);
  });
});
