// A board's picture before any script, the live board that takes its place, and the scripts' download.

import { strFromU8, unzipSync } from "fflate";
import markdownIt from "markdown-it";
import plugin from "../dist/markdown-it.js";
import { STATUES, test } from "./support/embedding.js";
import { fenced, holdScript, KINDS, placesOn } from "./support/first-picture.js";
import { BOARDS, expect, property } from "./support/index.js";

const FAR = '<div style="height: 3000px"></div>\n\n';

function postOf(server, markdown, parser = markdownIt({ html: true }).use(plugin)) {
  const script = `<script src="${server.site}gridplay-markdown.js"></script>`;
  return server.serve(`<!doctype html><html lang="en"><title>Post</title>${script}
${parser.render(markdown)}`);
}

/** Opens `address`, and checks at a phone's width and a laptop's that nothing moves as the boards go live. */
async function expectNoJump(page, address) {
  const goLive = await holdScript(page);
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForFunction(() => document.readyState !== "loading" && document.images.length);
  const measure = async () => {
    const places = [];
    for (const width of [360, 1366]) {
      await page.setViewportSize({ width, height: 768 });
      const top = await page
        .locator("p")
        .first()
        .evaluate((it) => it.offsetTop);
      places.push([[top], ...(await placesOn(page))]);
    }
    return places.flat();
  };
  const before = await measure();
  await goLive();
  const hasMoved = (place, board) => place.some((it, at) => Math.abs(it - before[board][at]) > 1);
  expect(before.length).toBeGreaterThan(2);
  expect((await measure()).filter(hasMoved)).toEqual([]);
  await expect(page.locator("[slot=picture] img:visible")).toHaveCount(0);
}

test("nothing moves as boards of every kind go live @fonts", async ({ page, server }) => {
  const blocks = Object.entries(KINDS).map(([name, kind]) => `${name}\n\n${fenced(kind)}`);
  const row = fenced(KINDS.diagram).repeat(3);
  await expectNoJump(page, postOf(server, `${blocks.join("\n")}\nA row\n\n${row}\nThe end.`));
});

test("nothing moves as a tutorial goes live", async ({ page, server }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await expectNoJump(page, `${server.site}learn/capture-zh.html`);
});

async function clickPicture(page, board, cells, side) {
  const box = await board.locator("img").boundingBox();
  const at = (cell) => (cell - 0.5 + side * 0.055) / (side * 1.11);
  for (const [col, row] of cells)
    await page.mouse.click(box.x + at(col) * box.width, box.y + at(row) * box.height);
}

test("clicks on a plugin's picture are played once the board is live", async ({ page, server }) => {
  // The second is as remark writes it, with no handler of its own.
  const html = markdownIt().use(plugin).render(fenced(KINDS.exercise));
  const goLive = await holdScript(page);
  await page.setViewportSize({ width: 800, height: 1400 });
  const both = html + html.replace(/ onclick="[^"]+"/, "");
  await page.goto(postOf(server, both, { render: String }), { waitUntil: "domcontentloaded" });
  const boards = await page.locator(BOARDS).all();
  const move = [3, 4, 3, 3];
  for (const board of boards) await clickPicture(page, board, [move.slice(0, 2), move.slice(2)], 4);
  await goLive();
  for (const board of boards) await expect.poll(property(board, "standing")).toBe("solved");
});

test("a tag has its picture, and keeps a click", async ({ page, server, dialog }) => {
  const form = await dialog({ ...STATUES, options: { mode: "play" } });
  const address = server.serve(`<!doctype html><title>Post</title>${await form.code()}<p>End`);
  const goLive = await holdScript(page);
  await page.goto(address, { waitUntil: "commit" });
  const board = page.locator(BOARDS);
  await expect(board.getByRole("img", { name: /^Statues board, 8×8/ })).toBeVisible();
  await expect(board).not.toContainText("....");
  await clickPicture(page, board, [[2, 8]], 8);
  await goLive();
  await expect.poll(property(board, "value")).toMatch(/route\s+2 8/);
});

test("the script waits until a board is near, or a link or printing needs it", async ({
  page,
  server,
}) => {
  const block = fenced(["capture", "//: id far\n4 1\n1 3 2 3\n"]);
  const markdown = `[There](#far:1) [Note](#fn:1) <i id="fn:1"></i>\n\n${FAR}${block}`;
  const address = postOf(server, markdown);
  const board = page.locator(BOARDS);
  const open = async (url) => {
    await page.goto(url);
    await page.getByRole("link", { name: "Note" }).click();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await expect(page.locator('script[src$="/gridplay.js"]')).toHaveCount(0);
  };

  await open(address);
  await page.getByRole("link", { name: "There" }).click();
  await expect.poll(property(board, "step")).toBe(1);
  await expect(board).toBeInViewport();

  await open(`${address}?scrolled`);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect(board.getByRole("grid")).toBeVisible();

  await open(postOf(server, markdown, markdownIt({ html: true })));
  await page.evaluate(() => {
    window.print = () => {
      window.printed = document.querySelector("capture-board").overview;
    };
  });
  await page.keyboard.press("Control+p");
  await expect.poll(() => page.evaluate(() => window.printed?.width)).toBe(4);
});

test("the downloaded scripts and steps make a block live", async ({ page, server, dialog }) => {
  const form = await dialog(STATUES, null);
  const block = await form.code();
  await form.root.getByText("Get the scripts").click();
  const download = async () => {
    const files = Object.entries(unzipSync((await form.download("Download the scripts")).bytes));
    return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
  };
  await form.set({ "Kind of site": "VitePress" });
  const files = await download();
  expect(files["README.txt"]).toContain('{ markdownIt as gridplay } from "./gridplay-plugins.mjs"');
  expect(files["gridplay-licenses.txt"]).toMatch(/^(?=.*lit-html )(?=.*fflate )(?!.*KaTeX)/s);

  await form.press("Tag");
  await form.set({ "Kind of site": "Hexo" });
  const forTag = await download();
  expect(Object.keys(forTag).join(" ")).toBe(
    "README.txt gridplay.js gridplay-engine.js gridplay-licenses.txt",
  );
  expect(forTag["README.txt"]).toContain("source/");

  const plugins = await import(
    `data:text/javascript,${encodeURIComponent(files["gridplay-plugins.mjs"])}`
  );
  for (const [name, text] of Object.entries(files))
    server.serve(text, { "content-type": "text/javascript" }, `/${name}`);
  const body = markdownIt().use(plugins.markdownIt).render(block);
  await page.goto(server.serve(`<script src="/gridplay-markdown.js"></script>${body}`));
  await expect(page.locator("[part=output]")).toHaveText("WIN");
});
