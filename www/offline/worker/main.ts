/**
 * `service-worker.js`. A page comes from the host while that answers, so a reload always shows the
 * latest deploy. Without the host it comes from the last build that was kept whole. Either way it
 * names the folder of its own scripts, so open pages of several builds can share this worker, and
 * none has to be reloaded.
 */

import type { WorkerState } from "../protocol.js";
import {
  files,
  folder,
  keepBuild,
  keptFile,
  keptScript,
  otherBuilds,
  pages,
  SITE,
} from "./build.js";
import { openCompilers, otherCompilers, renewCompilers } from "./compilers.js";
import type { WorkerScope } from "./scope.js";

const worker = self as unknown as WorkerScope;

/** A room's network may be up, and yet lead nowhere. The host gets this long to begin its answer. */
const PATIENCE_MS = 3000;

/** The file of the site that `address` means, whatever its query. Some hosts leave out `.html`. */
function pathOf(address: string): string | null {
  if (!address.startsWith(SITE)) return null;
  const path = address.slice(SITE.length).replace(/[?#].*/, "") || "index.html";
  return pages.includes(`${path}.html`) ? `${path}.html` : path;
}

async function fromHostOrKept(request: Request, path: string): Promise<Response> {
  const fetched = fetch(request, { cache: "no-cache" });
  const late = new Promise<null>((giveUp) => setTimeout(giveUp, PATIENCE_MS, null));
  const response = await Promise.race([fetched.catch(() => null), late]);
  if (response && response.status < 500) return response;
  return (await keptFile(path)) ?? fetched;
}

async function fromKeptOrHost(request: Request, path: string): Promise<Response> {
  return (await keptScript(path).catch(() => null)) ?? fetch(request);
}

/** Removes the files of other builds, if the page that has just spoken is the only one open. */
async function tidy(): Promise<void> {
  // These are listed first, so that nothing is taken from a worker that begins to install meanwhile.
  const [builds, compilers] = await Promise.all([otherBuilds(), otherCompilers()]);
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = windows.filter(({ url }) => pages.includes(pathOf(url) ?? ""));
  const { installing, waiting } = worker.registration;
  if (open.length > 1 || installing || waiting) return;
  for (const name of builds) await caches.delete(name);
  for (const address of compilers) await (await openCompilers()).delete(address);
}

/** `scripts` is the folder of the asking page's scripts. */
async function answer(scripts: string, port?: MessagePort): Promise<void> {
  const isSameBuild = scripts === SITE + folder;
  // This fetches nothing, unless the cache has been cleared.
  const isWhole = await keepBuild().then(
    () => true,
    () => false,
  );
  try {
    if (isSameBuild && isWhole) await tidy();
  } finally {
    port?.postMessage({ isSameBuild, isWhole } satisfies WorkerState);
  }
}

// If any file fails, so does the install, and the worker before this one stays.
worker.addEventListener("install", (event) =>
  event.waitUntil(
    keepBuild()
      .then(renewCompilers)
      .then(() => worker.skipWaiting()),
  ),
);

// The page of a first visit may lose the network before it has loaded all its scripts.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => event.waitUntil(answer(event.data, event.ports[0])));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.method === "GET" && pathOf(request.url);
  if (!path) return;
  if (/^app-[\da-f]{12}\//.test(path)) event.respondWith(fromKeptOrHost(request, path));
  else if (pages.includes(path) || Object.hasOwn(files, path))
    event.respondWith(fromHostOrKept(request, path));
});
