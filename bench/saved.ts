/** The playground with 1,000 saved records, beside the same work with only one. */

import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../tools/browsers.js";
import { root } from "../tools/run.js";
import { moves } from "./inputs.js";
import type { Row } from "./measure.js";
import { tasksDuring } from "./trace.js";

const RECORDS = 1000;
const VERSIONS = 10;
const ROUNDS = 5;
const STEPS = 20;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

function exportOf(count: number): Buffer {
  const version = (record: number, length: number) => ({
    savedAt: 1e12 + record * 100 + length,
    text: `10 ${length}\n${moves(length).join("")}// ${record}\n`,
  });
  const records = Array.from({ length: count }, (_, record) => ({
    id: `${record}`,
    kind: "capture",
    ...version(record, 40),
    history: Array.from({ length: VERSIONS }, (_, index) => version(record, 20 + index)),
  }));
  return Buffer.from(JSON.stringify({ format: "gridplay-saved-work", version: 2, records }));
}

/** The playground in a browser of its own, on the newest of `count` records. */
async function pageWith(browser: Browser, count: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  await page.goto(`${pathToFileURL(join(root, "dist/site/index.html"))}?puzzle=capture`);
  await button(page, "Saved work").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import").click(),
  ]);
  await chooser.setFiles({ name: "work.json", mimeType: "text/plain", buffer: exportOf(count) });
  await page.getByText(`${count} new`).waitFor();
  await button(page, "Open").and(page.locator("dialog *")).first().click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.addInitScript(`addEventListener("boardupdate", () => {
    window.readyAt ??= performance.now();
  }, true)`);
  return page;
}

/** The times of the main thread's tasks while `act` runs, and while its result is saved. */
async function taskTimes(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  const tasks = await tasksDuring(page, () => act().then(() => setTimeout(600)));
  return tasks.map(({ time }) => time);
}

const TRIALS: Record<string, (page: Page) => Promise<number>> = {
  async "opening the playground"(page) {
    await page.reload();
    return Number(await (await page.waitForFunction("window.readyAt")).jsonValue());
  },
  async "a step, with its saving"(page) {
    const times = await taskTimes(page, async () => {
      for (let step = 0; step < STEPS; step++) {
        await page.keyboard.press(step < STEPS / 2 ? "ArrowLeft" : "ArrowRight");
        await setTimeout(100);
      }
    });
    return times.reduce((sum, time) => sum + time) / STEPS;
  },
  async "longest task in opening the list"(page) {
    const times = await taskTimes(page, async () => {
      await page.evaluate(`document.querySelector(".saved-button button").click()`);
      await setTimeout(1000);
    });
    await page.locator("saved-preview canvas").first().waitFor();
    await page.keyboard.press("Escape");
    return Math.max(...times);
  },
};

export async function savedRows(): Promise<Row[]> {
  const browser = await chromium.launch(chromiumOptions());
  const [many, one] = [await pageWith(browser, RECORDS), await pageWith(browser, 1)];
  const rows: Row[] = [];
  for (const [work, trial] of Object.entries(TRIALS)) {
    let [time, baseline] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      time = Math.min(time, await trial(many));
      baseline = Math.min(baseline, await trial(one));
    }
    rows.push({
      work: `1,000 records: ${work}`,
      time,
      baseline: { name: "One record", time: baseline },
    });
  }
  await browser.close();
  return rows;
}
