/** The playground in real Chromium: what a keystroke costs, and how long a task can get. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../tools/browsers.js";
import { root } from "../tools/run.js";
import { type BoardState, toFragment } from "../www/shared/link.js";
import { moves, scatteredGrid } from "./inputs.js";
import type { Row } from "./measure.js";

const KEYSTROKES = 100;
const FRAME = { name: "One 60 Hz frame", time: 1000 / 60 };
const LONG_TASK = { name: "A long task", time: 50 };
const ALL_OVERLAYS = "route reach safe flips count";

const longGame = (count: number) => `10 ${count}\n${moves(count).join("")}`;

/** Waits until a frame that began after now has been painted. */
function painted(page: Page): Promise<unknown> {
  return page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
}

/** Opens a puzzle, with the cursor in its text. */
async function open(browser: Browser, state: BoardState): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const site = pathToFileURL(join(root, "dist/site/index.html"));
  await page.goto(`${site}#${await toFragment(state)}`);
  await page.locator("canvas:visible").waitFor();
  await page.locator(".cm-content:visible").focus();
  return page;
}

/** The 95th percentile of the main thread's time from a keystroke to its painted frame. */
async function keystrokeTime(page: Page, keys: (index: number) => [select: string, key: string]) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) * 1000;
  };
  const times = [];
  for (let index = 0; index < KEYSTROKES; index++) {
    const [select, key] = keys(index);
    await page.keyboard.press(select);
    await painted(page);
    const before = await busy();
    await page.keyboard.press(key);
    await painted(page);
    times.push((await busy()) - before);
  }
  if (await page.locator(".stale").count()) throw new Error("The typing broke the puzzle.");
  await page.close();
  return times.sort((a, b) => a - b)[Math.ceil(KEYSTROKES * 0.95) - 1] ?? Number.NaN;
}

/** Types over the last cell of the second row, so that the board is well formed each time. */
async function statuesKeystroke(browser: Browser, side: number) {
  const options = { overlays: ALL_OVERLAYS };
  const page = await open(browser, {
    puzzle: "statues",
    step: 0,
    options,
    text: scatteredGrid(side),
  });
  for (const key of ["ArrowDown", "End"]) await page.keyboard.press(key);
  return keystrokeTime(page, (index) => ["Shift+ArrowLeft", index % 2 ? "." : "S"]);
}

/** Types over the last number of the game, which makes its last move legal and illegal in turn. */
async function captureKeystroke(browser: Browser) {
  const text = longGame(1000).trimEnd();
  const page = await open(browser, { puzzle: "capture", step: 1000, options: {}, text });
  await page.keyboard.press("ControlOrMeta+End");
  return keystrokeTime(page, (index) => ["Shift+ArrowLeft", index % 2 ? text.slice(-1) : "0"]);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  args?: { name?: string };
}

/** The longest task on the page's main thread while `act` runs, from Chromium's own trace. */
async function longestTask(browser: Browser, page: Page, act: () => Promise<void>) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  // Long enough for the text to be saved too.
  await page.waitForTimeout(1000);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && main.has(threadOf(event)));
  return Math.max(...tasks.map(({ dur = 0 }) => dur / 1000));
}

async function longGameRows(browser: Browser): Promise<Row[]> {
  const text = longGame(100_000);
  const page = await open(browser, { puzzle: "capture", step: 100_000, options: {}, text });
  await page.keyboard.press("ControlOrMeta+End");
  await page.waitForTimeout(1000);
  const typing = await longestTask(browser, page, () =>
    page.keyboard.type("# 注释\n1 1 1 1\n".repeat(3), { delay: 80 }),
  );
  const scrubbing = await longestTask(browser, page, async () => {
    const box = await page.getByRole("slider", { name: "Step" }).boundingBox();
    if (!box) throw new Error("The timeline is not on screen.");
    const y = box.y + box.height / 2;
    await page.mouse.move(box.x + box.width - 8, y);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width / 2, y, { steps: 60 });
    await page.mouse.up();
  });
  const cutting = await longestTask(browser, page, async () => {
    for (const name of ["Take back", "Undo"]) await page.getByRole("button", { name }).click();
  });
  return Object.entries({ typing, scrubbing, "cutting it in half, and undo": cutting }).map(
    ([what, time]) => ({
      work: `Longest task, 100,000 moves: ${what}`,
      time,
      baseline: LONG_TASK,
      aim: "1×",
    }),
  );
}

export async function pageRows(): Promise<Row[]> {
  const browser = await chromium.launch(chromiumOptions());
  const keystrokes = {
    "8×8, all overlays": await statuesKeystroke(browser, 8),
    "64×64, all overlays": await statuesKeystroke(browser, 64),
    "N = 10, 1,000 moves": await captureKeystroke(browser),
  };
  const rows = Object.entries(keystrokes).map(
    ([what, time]): Row => ({
      work: `Keystroke to paint: ${what}`,
      time,
      baseline: FRAME,
      aim: "1×",
    }),
  );
  rows.push(...(await longGameRows(browser)));
  await browser.close();
  return rows;
}
