/** Fetches the compilers from the site, and keeps them for next time. */

import type { Files } from "./protocol.js";
import { libraryName, type Target, yearOf } from "./target.js";

/** A gzipped file in `runner/`. Its `path` has a hash of its content. */
export interface Tool {
  name: string;
  path: string;
  size: number;
}

export type Tools = Record<"clang" | "python", Tool[]>;

/** The build fills this in. */
declare const TOOLS: Tools;

/** Of the precompiled libraries C needs none, and C++ that of its standard. */
function toolsFor({ language, standard }: Target): Tool[] {
  if (language === "python") return TOOLS.python;
  const library = language === "cpp" && libraryName(yearOf(standard));
  return TOOLS.clang.filter(({ name }) => !name.endsWith(".pch") || name === library);
}

export class DownloadError extends Error {}

const FOLDER = new URL("runner/", document.baseURI);

/** For a page that has no cache: one served without TLS, or on a full disk. */
const held = new Map<string, Blob>();

const openCache = async () => globalThis.caches?.open(`gridplay ${FOLDER}`).catch(() => undefined);
const addressOf = (path: string) => new URL(path, FOLDER).href;
const sizeOf = (tools: Tool[]) => tools.reduce((sum, { size }) => sum + size, 0);

async function kept({ path, size }: Tool): Promise<Blob | undefined> {
  const cached = async () => (await (await openCache())?.match(addressOf(path)))?.blob();
  const blob = held.get(path) ?? (await cached().catch(() => undefined));
  return blob?.size === size ? blob : undefined;
}

async function keep({ path }: Tool, blob: Blob): Promise<void> {
  held.set(path, blob);
  const cache = await openCache();
  if (!cache) return;
  const current = Object.values(TOOLS).flatMap((tools) => tools.map((it) => addressOf(it.path)));
  for (const old of await cache.keys()) if (!current.includes(old.url)) await cache.delete(old);
  await cache.put(addressOf(path), new Response(blob));
  held.delete(path);
}

async function download(path: string, init: RequestInit, onBytes = (_count: number) => {}) {
  try {
    const response = await fetch(addressOf(path), init);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        onBytes(chunk.length);
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).blob();
  } catch (error) {
    throw new DownloadError(`${path}: ${(error as Error).message}`);
  }
}

async function missingTools(target: Target): Promise<Tool[]> {
  const addresses = (await (await openCache())?.keys())?.map(({ url }) => url) ?? [];
  return toolsFor(target).filter(
    ({ path }) => !held.has(path) && !addresses.includes(addressOf(path)),
  );
}

/** How many bytes a program for `target` has yet to download. */
export const missingBytes = async (target: Target) => sizeOf(await missingTools(target));

/** The tools for `target`, or `null` if any has yet to be downloaded. */
export async function keptTools(target: Target): Promise<Files | null> {
  const files = await Promise.all(toolsFor(target).map(async (it) => [it.name, await kept(it)]));
  return files.every(([, blob]) => blob) ? Object.fromEntries(files) : null;
}

export async function fetchTools(
  target: Target,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Files> {
  const total = await missingBytes(target);
  let done = 0;
  const obtain = async (tool: Tool) => {
    let blob = await kept(tool);
    if (!blob) {
      onProgress(done, total);
      // The browser's own cache need not hold a second copy.
      const cache = globalThis.caches ? "no-store" : "default";
      blob = await download(tool.path, { signal, cache }, (count) => {
        done += count;
        onProgress(done, total);
      });
      // A host may answer a missing file with a page of its own.
      if (blob.size !== tool.size) throw new DownloadError(`${tool.path}: ${blob.size} B`);
      await keep(tool, blob).catch(() => {});
    }
    return [tool.name, blob] as const;
  };
  return Object.fromEntries(await Promise.all(toolsFor(target).map(obtain)));
}

const scripts = new Map<string, string>();

/** The text of a worker. */
export async function fetchScript(name: string, signal: AbortSignal) {
  const init = { signal, cache: "no-cache" } as const;
  const script = scripts.get(name) ?? (await (await download(`${name}.js`, init)).text());
  // A host may answer with a page of its own, which must not be kept for the next try.
  if (/^\s*</.test(script)) throw new DownloadError(`${name}.js: HTML`);
  scripts.set(name, script);
  return script;
}
