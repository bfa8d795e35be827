/** How soon a long lesson shows its first board, in a browser that has never seen the script. */

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { chromiumOptions } from "../tools/browsers.js";
import { root } from "../tools/run.js";
import { startMarkdown, toHtml } from "../www/lesson/markdown.js";
import { renderPage } from "../www/lesson/page.js";
import { PUZZLES } from "../www/shared/puzzle.js";
import type { Row } from "./measure.js";
import { tasksDuring } from "./trace.js";

await startMarkdown();

const BOARDS = 50;
const ROUNDS = 9;
const SCRIPTS = readdirSync(join(root, "dist/site")).find((name) => name.startsWith("app-"));

/** The tutorials' boards, over and over, each under a paragraph. */
export function lessonPage(): string {
  const blocks = PUZZLES.flatMap((puzzle) => {
    const tutorial = readFileSync(join(root, `www/tutorials/${puzzle}.en.md`), "utf8");
    return tutorial.match(/^```(statues|capture)\n[^`]*```$/gm) ?? [];
  });
  const sections = Array.from(
    { length: BOARDS },
    (_, index) => `This is board ${index + 1}.\n\n${blocks[index % blocks.length]}\n\n`,
  );
  return renderPage({
    lang: "en",
    title: "A long lesson",
    editor: null,
    head: `<link rel="stylesheet" href="${SCRIPTS}/learn/reader.css">
<script defer src="${SCRIPTS}/gridplay.js"></script>
<script defer src="${SCRIPTS}/learn/reader.js"></script>`,
    header: "",
    lesson: toHtml(`# A long lesson\n\n${sections.join("")}`),
    end: "",
  });
}

/** Runs in the page, and leaves a `TimeStamp` in the trace when the first board is drawn. */
function stampFirstBoard(): void {
  const context = CanvasRenderingContext2D.prototype;
  const { fillText } = context;
  context.fillText = function (...args) {
    const { host } = this.canvas.getRootNode() as ShadowRoot;
    if (host === document.querySelector("statues-board, capture-board")) {
      console.timeStamp();
      context.fillText = fillText;
    }
    fillText.apply(this, args);
  };
}

/** From the scripts' arrival at a page that shows its text, to the end of the frame with the board. */
async function firstBoardTime(html: string): Promise<number> {
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  let sendScripts = () => {};
  const mayArrive = new Promise<void>((resolve) => {
    sendScripts = resolve;
  });
  const files = sirv(join(root, "dist/site"));
  const server = createServer(async (request, response) => {
    if (request.url === "/") return response.setHeader("Content-Type", "text/html").end(html);
    if (request.url?.endsWith(".js")) await mayArrive;
    return files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await page.addInitScript(stampFirstBoard);
  await page.goto(`http://127.0.0.1:${port}/`, { waitUntil: "commit" });
  await setTimeout(1000);
  const tasks = await tasksDuring(page, async () => {
    await setTimeout(300);
    sendScripts();
    await setTimeout(1500);
  });
  const boards = await page.locator("canvas").count();
  await browser.close();
  server.close();

  const arrival = tasks.find(({ work }) => work.includes("ResourceReceiveResponse"));
  const drawing = tasks.findIndex(({ work }) => work.includes("TimeStamp"));
  const frame = tasks.slice(drawing).find(({ work }) => work.includes("Commit"));
  if (!arrival || drawing < 0 || !frame || boards !== BOARDS) {
    throw new Error("The lesson did not load as planned.");
  }
  return frame.start + frame.time - arrival.start;
}

export async function lessonRows(): Promise<Row[]> {
  const [html, times] = [lessonPage(), [] as number[]];
  for (let round = 0; round < ROUNDS; round++) times.push(await firstBoardTime(html));
  const time = times.sort((a, b) => a - b)[(ROUNDS - 1) / 2] as number;
  const baseline = { name: "What feels instant", time: 100 };
  return [{ work: `Script to first board, in a lesson of ${BOARDS}`, time, baseline }];
}
