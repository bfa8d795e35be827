// A web host on loopback: the built site under a sub-path, and pages that a test makes up.

import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const SITE_DIRECTORY = fileURLToPath(new URL("../../dist/site", import.meta.url));
const SITE_PATH = "/some/path";

/** The folder of the scripts of the site in `directory`, with a final slash. */
export const scriptsFolder = (directory = SITE_DIRECTORY) =>
  `${readdirSync(directory).find((name) => name.startsWith("app-"))}/`;

/** The path of one of the site's files, such as `hunt.js`, wherever the build has put it. */
export const builtFile = (name) =>
  [name, scriptsFolder() + name].map((it) => `${SITE_DIRECTORY}/${it}`).find(existsSync);

export async function startServer() {
  // Without `etag` it sends `no-store`, which keeps a page out of the back/forward cache.
  const files = sirv(SITE_DIRECTORY, { dev: true, etag: true });
  const pages = new Map();
  const server = createServer((request, response) => {
    const page = pages.get(request.url.split("?")[0]);
    if (page) {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers });
      response.end(page.body);
    } else if (request.headers["service-worker"]) {
      // Playwright's setting does not reach Firefox and WebKit. `host.js` serves the worker.
      response.writeHead(404).end();
    } else if (request.url.startsWith(`${SITE_PATH}/`)) {
      request.url = request.url.slice(SITE_PATH.length);
      files(request, response);
    } else {
      response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** The address of the playground, with a final slash. */
    site: `${origin}${SITE_PATH}/`,
    /** Serves `body` and gives its address. */
    serve(body, headers = {}, path = `/page-${pages.size}.html`) {
      pages.set(path, { body, headers });
      return origin + path;
    },
    /** Serves `body` in place of a file of the site, until the function that it gives is called. */
    answer(file, body, headers = {}) {
      const paths = [file, scriptsFolder() + file].map((it) => `${SITE_PATH}/${it}`);
      for (const path of paths) pages.set(path, { body, headers });
      return () => paths.map((path) => pages.delete(path));
    },
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}
