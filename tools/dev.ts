/** `npm run dev`: serves the site, builds it again when a source changes, and reloads its pages. */

import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { x } from "tinyexec";
import { WORKER_FILE } from "../www/offline/protocol.js";
import { root } from "./run.js";
import { listen, SITE, siteFiles } from "./server.js";
import { filesIn } from "./wasm.js";

/** Counts the builds that worked. It starts from the clock, so that a restart reloads pages too. */
let version = Date.now();
let building: Promise<unknown> = Promise.resolve();

/** Added to each page. It asks, as an open connection for each tab would use up the browser's six. */
const reloader = () => `<script>setInterval(async () => {
  const reply = await fetch("/version").catch(() => null);
  if (reply?.ok && (await reply.text()) !== "${version}") location.reload();
}, 500)</script>`;

/** When each source was last changed. Node's own watcher loses a file that an editor replaces. */
function sourceTimes(): string {
  const paths = [join(root, "index.html"), ...["www", "crate/src"].flatMap(filesIn)];
  return paths.map((path) => path + statSync(path, { throwIfNoEntry: false })?.mtimeMs).join();
}

async function build(): Promise<void> {
  const env = { GRIDPLAY_DRAFT: "1", ...process.env };
  const { exitCode } = await x("tsx", ["tools/build.ts"], {
    nodeOptions: { cwd: root, env, stdio: "inherit" },
  });
  if (exitCode === 0) version++;
  else console.error("The build failed. Save a file to try again.");
}

listen(async (request, response) => {
  const { pathname } = new URL(`http://localhost/${request.url?.slice(1)}`);
  if (pathname === "/version") return response.end(`${version}`);
  // It would fetch the whole site again after each change.
  if (pathname === `/${WORKER_FILE}`) return response.writeHead(404).end();
  const page = join(SITE, pathname.replace(/\/$/, "/index.html"));
  if (!page.endsWith(".html")) return building.then(() => siteFiles(request, response));
  // The answer begins at once, or a worker left by `npm start` would show the page that it has kept.
  response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
  response.write("\n");
  await building;
  const html = existsSync(page) ? readFileSync(page, "utf8") : "The build has no such page.";
  return response.end(html + reloader());
});

for (let built = ""; ; await setTimeout(300)) {
  const times = sourceTimes();
  if (times === built) continue;
  built = times;
  building = build();
  await building;
}
