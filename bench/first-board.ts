/** How soon a first board shows on a slow connection, beside lichess's viewer of chess games. */

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import MarkdownIt from "markdown-it";
import { chromiumOptions } from "../tools/browsers.js";
import { root } from "../tools/run.js";
import { SITE } from "../tools/server.js";
import type { Row } from "./measure.js";

/** 1.6 Mbit/s down and 750 kbit/s up, in bytes a second, and 150 ms for each request. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const ROUNDS = 7;
const VIEWER = join(root, "node_modules/@lichess-org/pgn-viewer/dist");
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const post = (head: string, body: string) => `<!doctype html><html lang="en"><title>A post</title>
${head}<h1>A post</h1><p>Some words.</p>${body}<p>More words.</p>`;

/** Its own minified script and styles, both asked for at once. */
const VIEWER_POST = post(
  `<link rel="stylesheet" href="viewer/lichess-pgn-viewer.css">
<link rel="modulepreload" href="viewer/lichess-pgn-viewer.min.js">`,
  `<div style="max-width:760px"><div id="game"></div></div><script type="module">
import viewer from "./viewer/lichess-pgn-viewer.min.js";
viewer(document.getElementById("game"), { pgn: "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6" });
</script>`,
);

async function ourPost(): Promise<string> {
  const { default: plugin } = await import(pathToFileURL(join(root, "dist/markdown-it.js")).href);
  const block = "```capture\n8 2\n1 7 2 7 // Red starts.\n8 7 7 7\n```";
  const script = '<script defer src="gridplay-markdown.js"></script>';
  return post(script, new MarkdownIt().use(plugin).render(block));
}

/** Each is an expression that is true in the page once the board is there. */
const HAS_PIECES = 'document.querySelector("cg-board piece")';
const HAS_PICTURE = 'document.querySelector("capture-board img")?.naturalWidth';
const HAS_CANVAS = `[...document.querySelectorAll("statues-board, capture-board")]
  .some((board) => board.shadowRoot?.querySelector("canvas")?.width)`;

/** Serves `pages`, the viewer and the site, all gzipped. Each file is compressed only once. */
async function serve(pages: Record<string, string>) {
  const bodies = new Map(Object.entries(pages).map(([path, text]) => [path, gzipSync(text)]));
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = pathname.startsWith("/viewer/")
      ? join(VIEWER, pathname.slice("/viewer/".length))
      : join(SITE, pathname);
    if (!bodies.has(pathname) && extname(file) && existsSync(file))
      bodies.set(pathname, gzipSync(readFileSync(file)));
    if (!bodies.has(pathname)) return void response.writeHead(404).end();
    const type = TYPES[extname(pathname)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    response.end(bodies.get(pathname));
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** The time from the start of a first visit to the end of the first frame in which `isShown` holds. */
async function timeUntil(browser: Browser, url: string, isShown: string): Promise<number> {
  const viewport = { width: 1366, height: 768 };
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(`window.shown = new Promise((done) => {
    const look = () => (${isShown}) ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  })`);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction("window.shown");
  const time = await page.evaluate<number>("window.shown");
  await page.close();
  return time;
}

export async function firstBoardRows(): Promise<Row[]> {
  const { server, origin } = await serve({
    "/viewer.html": VIEWER_POST,
    "/post.html": await ourPost(),
  });
  const visits = [
    ["lichess's pgn-viewer", "viewer.html", HAS_PIECES],
    ["a post's picture", "post.html", HAS_PICTURE],
    ["a post's live board", "post.html", HAS_CANVAS],
    ["the playground", "index.html", HAS_CANVAS],
  ].map(([name = "", path, isShown = ""]) => ({ name, path, isShown, times: [] as number[] }));
  const browser = await chromium.launch(chromiumOptions());
  try {
    // They take turns, so that a busy machine slows all alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const { path, isShown, times } of visits)
        times.push(await timeUntil(browser, `${origin}/${path}`, isShown));
    }
  } finally {
    await browser.close();
    server.close();
  }
  const medians = visits.map(({ name, times }) => ({
    name,
    time: times.sort((a, b) => a - b)[ROUNDS >> 1] as number,
  }));
  return medians.map(({ name, time }) => ({
    work: `First board at 1.6 Mbit/s and 150 ms: ${name}`,
    time,
    baseline: medians[0],
  }));
}
