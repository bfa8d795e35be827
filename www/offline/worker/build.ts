/** Keeps this build's pages and scripts, in a cache of its own. */

import type { SiteBuild } from "../protocol.js";

/** The build fills this in. */
declare const BUILD: SiteBuild;

export const { folder, pages, files } = BUILD;

/** The address of the site's folder. */
export const SITE = new URL(".", location.href).href;

/** All copies of the site on one origin share their caches, so the names have the address. */
const PREFIX = `gridplay site ${SITE} `;
const CACHE = PREFIX + folder;

/** A page must be this build's. It has no hash to match, as some hosts add to every page. */
async function fetchPage(path: string): Promise<Response> {
  const response = await fetch(SITE + path, { cache: "no-cache" });
  const text = await response.text();
  if (!response.ok || (pages.includes(path) && !text.includes(folder)))
    throw new Error(`${path} is not of ${folder}`);
  return new Response(text, { headers: headersOf(response) });
}

/** A kept page has its host's policies, but its body is no longer compressed. */
function headersOf(response: Response): Headers {
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length"]) headers.delete(name);
  return headers;
}

/** The browser's own cache has what the page has just loaded. If its copy is wrong, the host is asked. */
function fetchFile(path: string): Promise<Response> {
  const attempt = (cache: RequestCache) =>
    fetch(SITE + path, { cache, integrity: files[path], priority: "low" });
  return attempt("force-cache").catch(() => attempt("reload"));
}

/** Fetches all that is not kept yet. It throws if a file is missing, cut off, or of another build. */
export async function keepBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map(({ url }) => url);
  // One at a time, which leaves the connection to a page that needs a script meanwhile.
  for (const path of [...Object.keys(files), ...pages]) {
    if (kept.includes(SITE + path)) continue;
    const twin = Object.keys(files).find(
      (it) => files[it] === files[path] && kept.includes(SITE + it),
    );
    const known = twin && (await cache.match(SITE + twin, { ignoreVary: true }));
    const response = known
      ? new Response(known.body, known)
      : await (path.endsWith(".html") ? fetchPage : fetchFile)(path);
    await cache.put(SITE + path, response);
    kept.push(SITE + path);
  }
}

/** This build's file at `path`. */
export const keptFile = (path: string) =>
  caches.match(SITE + path, { cacheName: CACHE, ignoreVary: true });

/** The script at `path`, of this build or another. The path names the build, so any copy is right. */
export const keptScript = (path: string) => caches.match(SITE + path, { ignoreVary: true });

/** The names of the caches of this site's other builds. */
export async function otherBuilds(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}
