// Pictures from the Embed dialog, looked at in the browser.

import { writeFileSync } from "node:fs";
import { gridplay } from "./support/command.js";
import { CAPTURE, HOSTILE, STATUES, test } from "./support/embedding.js";
import { WALL } from "./support/engine.js";
import { expect } from "./support/index.js";
import { longGame } from "./support/puzzles.js";

const dataUrl = (type, bytes) => `data:image/${type};base64,${bytes.toString("base64")}`;
const BARE = { "Captions and notes": false };
/** Edges are smoothed in different ways, so like pictures differ in a few blocks. */
const ALIKE = 8;

async function svgOf(form) {
  return dataUrl("svg+xml", (await form.download("Download SVG")).bytes);
}

/** In how many blocks of a 110×110 grid two pictures plainly differ. */
function difference(page, ...urls) {
  return page.evaluate(async (sources) => {
    const blocksOf = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(880, 880).getContext("2d");
      context.drawImage(image, 0, 0, 880, 880);
      const sums = new Float32Array(110 * 110 * 4);
      context.getImageData(0, 0, 880, 880).data.forEach((value, index) => {
        const [x, y] = [(index >> 2) % 880, Math.floor((index >> 2) / 880)];
        sums[((y >> 3) * 110 + (x >> 3)) * 4 + (index & 3)] += value / 64;
      });
      return sums;
    };
    const [a, b] = await Promise.all(sources.map(blocksOf));
    const blocks = new Set();
    a.forEach((value, index) => {
      if (Math.abs(value - b[index]) > 24) blocks.add(index >> 2);
    });
    return blocks.size;
  }, urls);
}

/** Runs in the page. The SVG at `src` as pixels, at the size that it says. */
async function atOwnSize(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.toDataURL();
}

/** What the element paints for `state`, 880 pixels wide. */
function canvasOf(page, { puzzle, text, step, options }) {
  return page.evaluate(
    async ([tag, attributes]) => {
      const board = document.createElement(tag);
      for (const pair of Object.entries(attributes)) board.setAttribute(...pair);
      board.style = "width: 2000px; max-width: none; --gridplay-board-height: 880px";
      document.body.append(board);
      await board.ready;
      const url = board.shadowRoot.querySelector("canvas").toDataURL();
      board.remove();
      return url;
    },
    [`${puzzle}-board`, { ...options, step, value: text }],
  );
}

const LOST = "...A\nSSSS\n....\nM...\n";
const LARGE = `${".#".repeat(15)}\n${`${".".repeat(30)}\n`.repeat(29)}`;

for (const [name, state] of Object.entries({
  "a route": { ...STATUES, step: 2, options: { overlays: "route reach safe" } },
  flips: { ...STATUES, step: 0, options: { overlays: "flips", theme: "dark" } },
  "a hidden verdict": { ...STATUES, step: 0, options: { "hide-verdict": "" } },
  "a loss": { puzzle: "statues", text: LOST, step: 1, options: {} },
  "a large board": { puzzle: "statues", text: LARGE, step: 12, options: {} },
  "a capture": { ...CAPTURE, step: 3, options: { theme: "dark" } },
  "an illegal move": { ...CAPTURE, step: 4, options: {} },
})) {
  test(`the SVG and the PNG of ${name} match the canvas`, async ({ page, dialog }) => {
    const form = await dialog(state, "Picture");
    await form.set({ ...BARE, Theme: state.options.theme ?? "" });
    const svg = await svgOf(form);
    const png = await form.download("Download PNG");
    expect(png.name).toBe(`${state.puzzle}-${state.step}.png`);
    const canvas = await canvasOf(page, state);
    expect(await difference(page, svg, canvas)).toBeLessThan(ALIKE);
    expect(await difference(page, dataUrl("png", png.bytes), canvas)).toBeLessThan(ALIKE);
    const other = await canvasOf(page, { ...state, step: state.step ? state.step - 1 : 1 });
    expect(await difference(page, svg, other)).toBeGreaterThan(5 * ALIKE);
  });
}

/** Opens a downloaded SVG as a document of its own, where any script in it would run. */
async function openSvg(page, server, bytes) {
  await page.goto(server.serve(bytes, { "content-type": "image/svg+xml" }));
  await expect(page.locator("parsererror, script")).toHaveCount(0);
}

test("a sheet has every step, and its words stay text @fonts", async ({ page, server, dialog }) => {
  const words = `${HOSTILE} \x01\x1b\uffff ${"红方走棋，".repeat(6)}`;
  const form = await dialog({ ...CAPTURE, text: CAPTURE.text.replace("first", words) }, "Picture");
  await form.set({ "Picture of": "All steps", Title: HOSTILE });
  const png = (await form.download("Download PNG")).bytes;
  await openSvg(page, server, (await form.download("Download SVG")).bytes);

  const svg = page.locator("svg");
  await expect(page).toHaveTitle(HOSTILE);
  const shown = (await page.locator("svg > g text").allTextContents()).join("").replaceAll(" ", "");
  expect(shown).toContain(`${HOSTILE}\ufffd\ufffd\ufffd红方`.replaceAll(" ", ""));
  expect(shown.match(/Move\d/g)).toEqual(["Move1", "Move2", "Move3", "Move4"]);
  const widths = await page
    .locator("svg > g[transform]")
    .evaluateAll((panels) => panels.map((it) => it.getBBox().width));
  expect(widths.map(Math.round)).toEqual([240, 240, 240, 240, 240]);
  const { width, height } = await svg.boundingBox();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([2 * width, 2 * height]);
});

test("a line of any one character stays within its picture @fonts", async ({ page, server }) => {
  const ascii = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
  const moves = longGame(100).trimEnd().split("\n");
  for (const [index, character] of [...ascii, ..."Щ‰é红，😀"].entries()) {
    moves[index + 1] += ` // ${character.repeat(90)}`;
  }
  const file = test.info().outputPath("game.txt");
  writeFileSync(file, moves.join("\n"));
  const { stdout, stderr } = gridplay("svg", "capture", "--sheet", "--notes", file);
  expect(stdout, stderr).toContain("jjjj");
  await openSvg(page, server, stdout);
  const lines = page.locator("svg > g > g[font-size] > text");
  expect(await lines.count()).toBeGreaterThan(300);
  const outside = await lines.evaluateAll((all) =>
    all.flatMap((line) => {
      const { x, width } = line.getBBox();
      return x < 0 || x + width > 240 ? [line.textContent] : [];
    }),
  );
  expect(outside).toEqual([]);
});

test.describe("an animation", () => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 1000, height: 800 } });

  const shoot = async (page) =>
    dataUrl("png", await page.screenshot({ clip: { x: 0, y: 0, width: 440, height: 440 } }));

  async function animate(dialog, first = 0) {
    const form = await dialog(STATUES, "Picture");
    await form.set(BARE);
    const stills = [];
    for (const Step of [0, 1, 9]) {
      await form.set({ Step });
      stills[Step] = await svgOf(form);
    }
    await form.set({ "Picture of": "Animation", "From step": first });
    return { stills, bytes: (await form.download("Download SVG")).bytes };
  }

  test("moves from step to step, and loops", async ({ page, context, server, dialog }) => {
    const { stills, bytes } = await animate(dialog);
    const viewer = await context.newPage();
    await openSvg(viewer, server, bytes);
    const differenceAt = async (time, step) => {
      await viewer.evaluate((currentTime) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          Object.assign(animation, { currentTime });
        }
      }, time);
      return difference(page, await shoot(viewer), stills[step]);
    };
    const loop = 10 * 1200 + 1500;
    for (const [time, step] of [
      [600, 0],
      [1800, 1],
      [loop - 100, 9],
      [loop + 1800, 1],
    ]) {
      expect(await differenceAt(time, step)).toBeLessThan(ALIKE);
    }
    for (const step of [0, 1]) expect(await differenceAt(1530, step)).toBeGreaterThan(5 * ALIKE);
  });

  test("is a GIF too, whose encoder loads when it is needed", async ({ page, dialog }) => {
    const form = await dialog({ ...STATUES, step: 9 }, "Picture");
    await form.set(BARE);
    const still = await svgOf(form);
    await form.set({ "Picture of": "Animation", "From step": 7 });
    await page.route("**/gif.js", (route) => route.abort(), { times: 1 });
    await form.press("Download GIF");
    await expect(form.root).toContainText("gif.js did not load");
    const { name, bytes } = await form.download("Try again");
    expect(name).toBe("statues-animation.gif");

    const { frames, loops } = await page.evaluate(
      async (url) => {
        const decoder = new ImageDecoder({
          type: "image/gif",
          data: await (await fetch(url)).arrayBuffer(),
        });
        await decoder.tracks.ready;
        const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
        const frames = [];
        for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          const size = { width: image.displayWidth, height: image.displayHeight };
          const canvas = Object.assign(document.createElement("canvas"), size);
          canvas.getContext("2d").drawImage(image, 0, 0);
          frames.push({ ms: image.duration / 1000, url: canvas.toDataURL() });
        }
        return { frames, loops: repetitionCount === Infinity };
      },
      dataUrl("gif", bytes),
    );
    expect(loops).toBe(true);
    expect(frames.length).toBeGreaterThan(3);
    expect(frames.reduce((sum, { ms }) => sum + ms, 0)).toBe(3 * 1200 + 1500);
    const small = await page.evaluate(atOwnSize, still);
    expect(await difference(page, frames.at(-1).url, small)).toBeLessThan(ALIKE);
    expect(await difference(page, frames[0].url, small)).toBeGreaterThan(5 * ALIKE);
  });

  test("plays in an <img>", async ({ page, dialog, post }) => {
    const { stills, bytes } = await animate(dialog, 8);
    await post(`<body style="margin: 0"><img src="${dataUrl("svg+xml", bytes)}">`);
    const fromEnd = async () => difference(page, await shoot(page), stills[9]);
    await expect.poll(fromEnd, { timeout: 70_000, intervals: [300] }).toBeLessThan(ALIKE);
  });

  test("stands at its first step for reduced motion", async ({ page, context, server, dialog }) => {
    const { stills, bytes } = await animate(dialog);
    const viewer = await context.newPage();
    await viewer.emulateMedia({ reducedMotion: "reduce" });
    await openSvg(viewer, server, bytes);
    expect(await viewer.evaluate(() => document.getAnimations().length)).toBe(0);
    expect(await difference(page, await shoot(viewer), stills[0])).toBeLessThan(ALIKE);
  });
});

test("the engine's marks are said to be left out", async ({ dialog }) => {
  const form = await dialog({ ...CAPTURE, options: { overlays: "lines best" } }, "Picture");
  await expect(form.warning).toContainText("leaves out the engine's marks");
  await form.set({ "Hide the verdict": true });
  await expect(form.warning).toBeEmpty();
});

test("a trace is pictured as the command pictures it, or else its route is", async ({
  dialog,
}, info) => {
  const options = { trace: "bfs", "trace-step": "20" };
  const form = await dialog({ puzzle: "statues", text: WALL, step: 0, options }, "Picture");
  const sheet = await form.download("Download SVG");
  writeFileSync(info.outputPath("wall.txt"), `//: options trace=bfs trace-step=20\n${WALL}`);
  const { stdout } = gridplay("svg", "statues", info.outputPath("wall.txt"), "--sheet", "--notes");
  expect([sheet.name, `${sheet.bytes}`]).toEqual(["statues-bfs-sheet.svg", stdout]);
  expect(stdout).toContain(">20: t, r, c");
  for (const change of [{ "Hide the verdict": true }, { "The search, not the route": false }]) {
    await form.set({ "Hide the verdict": false, ...change });
    expect(`${(await form.download("Download SVG")).bytes}`).not.toContain("t, r, c");
  }
});

test("too many steps are refused until a range is chosen", async ({ dialog }) => {
  const text = `8\n${"1 2 2 2\n8 7 7 7\n2 2 1 2\n7 7 8 7\n".repeat(250)}`;
  const form = await dialog({ puzzle: "capture", text }, "Picture");
  await form.set({ "Picture of": "All steps" });
  await expect(form.warning).toContainText("at most 200 steps, and this one has 1001");
  await expect(form.root.getByRole("button", { name: "Download SVG" })).toBeDisabled();
  await form.set({ "From step": 801 });
  await expect(form.warning).toBeEmpty();
  const { bytes } = await form.download("Download PNG");
  const pixels = bytes.readUInt32BE(16) * bytes.readUInt32BE(20);
  expect(pixels / 4096 ** 2).toBeCloseTo(1, 2);
});

test("a picture is copied as a PNG", async ({ page, context, dialog }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const form = await dialog(STATUES, "Picture");
  await form.set(BARE);
  await form.press("Copy image");
  await expect(form.root).toContainText("Copied.");
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return URL.createObjectURL(await item.getType("image/png"));
  });
  expect(await difference(page, copied, await svgOf(form))).toBeLessThan(ALIKE);
});
