// For the tests of the service worker: a host whose deploys and network a test controls, and a
// second build of the site to deploy on it.

import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { newFolder, ROOT, run } from "./package.js";

/** Like GitHub Pages, it lets a browser reuse any file for ten minutes without asking. */
const filesOf = (directory) =>
  sirv(directory, {
    dev: true,
    setHeaders: (response) => response.setHeader("cache-control", "max-age=600"),
  });

export async function startHost() {
  const sites = new Map();
  const host = {
    /** The path of every request so far. */
    requests: [],
    /** `"up"`, `"down"`, which drops each connection, or `"silent"`, which never answers. */
    network: "up",
    /** Sees each request first. If it gives `true`, the host leaves the answer to it. */
    intercept: () => false,
    /** Serves the site in `directory` under `path`, in place of any before. Gives its address. */
    deploy(directory, path = "/class/") {
      sites.set(path, filesOf(directory));
      return `http://127.0.0.1:${server.address().port}${path}`;
    },
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
  const server = createServer((request, response) => {
    if (host.network === "down") return request.socket.destroy();
    host.requests.push(request.url);
    if (host.network === "silent" || host.intercept(request.url, response)) return;
    const [path] = [...sites.keys()]
      .filter((it) => request.url.startsWith(it))
      .sort((a, b) => b.length - a.length);
    if (!path) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    sites.get(path)(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return host;
}

/** Gives Python's smallest file other bytes and another address, as a new Pyodide would. */
function changePython(folder) {
  const list = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".json")),
  );
  const tools = JSON.parse(readFileSync(list, "utf8"));
  const lock = tools.find(({ name }) => name === "lock.json");
  const bytes = readFileSync(join(folder, "..", lock.path));
  // The time in gzip's header.
  bytes[4]++;
  lock.path = "python/lock.json.000000000002.bin";
  writeFileSync(join(folder, "..", lock.path), bytes);
  writeFileSync(list, JSON.stringify(tools));
}

/**
 * Builds the site from a copy of the sources, with the same wasm. Its playground and its lesson
 * editor each add their name to `globalThis.secondBuild`. Gives the site's directory.
 */
export function buildSecondSite() {
  const copy = newFolder();
  const copied = /^(www|tools|index\.html|LICENSE.*|.*\.json)$/;
  const linked = /^(node_modules|crate|Cargo\..*)$/;
  for (const name of readdirSync(ROOT)) {
    if (copied.test(name)) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    if (linked.test(name)) symlinkSync(join(ROOT, name), join(copy, name), "junction");
  }
  mkdirSync(join(copy, "build"));
  for (const name of readdirSync(join(ROOT, "build"))) {
    const [from, to] = [join(ROOT, "build", name), join(copy, "build", name)];
    if (name === "compilers") cpSync(from, to, { recursive: true });
    else if (!name.includes(".")) symlinkSync(from, to, "junction");
  }
  changePython(join(copy, "build/compilers/python"));
  for (const [name, path] of [
    ["playground", "www/playground/main.ts"],
    ["lesson", "www/lesson/editor/main.ts"],
  ]) {
    const mark = `\n((globalThis as { secondBuild?: string[] }).secondBuild ??= []).push("${name}");\n`;
    writeFileSync(join(copy, path), mark, { flag: "a" });
  }
  run(copy, [process.execPath, "--import", "tsx", "tools/build.ts", "--skip-wasm"]);
  return join(copy, "dist/site");
}
