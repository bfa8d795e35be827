/** Fetches the compilers from the site, and keeps them. The service worker removes outdated ones. */

import type { Words } from "../../shared/lang.js";
import { canKeepFiles, scriptAddress, siteAddress } from "../../shared/site.js";
import type { Files } from "./protocol.js";
import type { Target } from "./target.js";
import { openToolCache, sizeOf, type Tool, toolsOf } from "./tool-list.js";
import * as words from "./words.js";

export class DownloadError extends Error {
  wording: Words = words.NOT_DOWNLOADED;
}

/** For a page that has no cache: one served without TLS, or on a full disk. */
const held = new Map<string, Blob>();

const addressOf = (path: string) => siteAddress(`runner/${path}`);
const openCache = () => openToolCache(addressOf(""));

async function download(address: string, init: RequestInit, onBytes = (_count: number) => {}) {
  try {
    const response = await fetch(address, init);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        onBytes(chunk.length);
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).blob();
  } catch (error) {
    throw new DownloadError(`${address.split("/").at(-1)}: ${(error as Error).message}`);
  }
}

export async function downloadTool(
  { path, size }: Tool,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  // The browser's own cache need not hold a second copy.
  const cache = canKeepFiles() ? "no-store" : "default";
  const blob = await download(addressOf(path), { signal, cache }, onBytes);
  // A host may answer a missing file with a page of its own.
  if (blob.size !== size) throw new DownloadError(`${path}: ${blob.size} B`);
  return blob;
}

/** Puts a tool in the cache, or throws if there is no cache or no room. */
export async function keep({ path }: Tool, blob: Blob): Promise<void> {
  await (await openCache()).put(addressOf(path), new Response(blob));
}

/** Those of `tools` that are not in the cache. */
export async function notKept(tools: Tool[]): Promise<Tool[]> {
  const list = async () => (await (await openCache()).keys()).map(({ url }) => url);
  const addresses = await list().catch((): string[] => []);
  return tools.filter(({ path }) => !addresses.includes(addressOf(path)));
}

async function kept({ path, size }: Tool): Promise<Blob | undefined> {
  const cached = async () => (await (await openCache()).match(addressOf(path)))?.blob();
  const blob = held.get(path) ?? (await cached().catch(() => undefined));
  return blob?.size === size ? blob : undefined;
}

/** How many bytes a program for `target` has yet to download. */
export async function missingBytes(target: Target): Promise<number> {
  return sizeOf((await notKept(toolsOf(target))).filter(({ path }) => !held.has(path)));
}

/** The tools for `target`, or `null` if any has yet to be downloaded. */
export async function keptTools(target: Target): Promise<Files | null> {
  const files = await Promise.all(toolsOf(target).map(async (it) => [it.name, await kept(it)]));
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
    const known = await kept(tool);
    if (known) return [tool.name, known] as const;
    onProgress(done, total);
    const blob = await downloadTool(tool, signal, (count) => {
      done += count;
      onProgress(done, total);
    });
    await keep(tool, blob).catch(() => held.set(tool.path, blob));
    return [tool.name, blob] as const;
  };
  try {
    return Object.fromEntries(await Promise.all(toolsOf(target).map(obtain)));
  } catch (error) {
    if (error instanceof DownloadError) error.wording = words.needsDownload(target, total);
    throw error;
  }
}

const scripts = new Map<string, string>();

/** The text of a worker. */
export async function fetchScript(name: string, signal: AbortSignal) {
  const [address, init] = [
    scriptAddress(`runner/${name}.js`),
    { signal, cache: "no-cache" } as const,
  ];
  const script = scripts.get(name) ?? (await (await download(address, init)).text());
  // A host may answer with a page of its own, which must not be kept for the next try.
  if (/^\s*</.test(script)) throw new DownloadError(`${name}.js: HTML`);
  scripts.set(name, script);
  return script;
}
