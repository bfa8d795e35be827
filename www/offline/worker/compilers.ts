/** Carries the compilers that the user has fetched from one build to the next. */

import {
  isLibrary,
  openToolCache,
  type Tool,
  toolsByCompiler,
} from "../../hunt/runner/tool-list.js";
import { SITE } from "./build.js";

const FOLDER = `${SITE}runner/`;

const withoutHash = (address: string) => address.replace(/\.\w+\.bin$/, "");

export const openCompilers = () => openToolCache(FOLDER);

const keptAddresses = async () => (await (await openCompilers()).keys()).map(({ url }) => url);

/**
 * Fetches what has changed in the compilers that are kept. Otherwise a deploy on the eve of a class
 * would undo the download that was made for it.
 */
export async function renewCompilers(): Promise<void> {
  const kept = await keptAddresses();
  const wasKept = ({ path }: Tool) => kept.map(withoutHash).includes(withoutHash(FOLDER + path));
  for (const tools of toolsByCompiler()) {
    // A cancelled download leaves small files, so it is the largest that tells of a whole one.
    const [largest] = tools.filter((it) => !isLibrary(it)).sort((a, b) => b.size - a.size);
    if (!largest || !wasKept(largest)) continue;
    for (const tool of tools) {
      const address = FOLDER + tool.path;
      if (kept.includes(address) || (isLibrary(tool) && !wasKept(tool))) continue;
      const blob = await (await fetch(address, { cache: "no-store", priority: "low" })).blob();
      if (blob.size !== tool.size) throw new Error(`${tool.path}: ${blob.size} B`);
      await (await openCompilers()).put(address, new Response(blob));
    }
  }
}

/** The addresses of the kept files that this build does not use. */
export async function otherCompilers(): Promise<string[]> {
  const own = toolsByCompiler().flatMap((tools) => tools.map(({ path }) => FOLDER + path));
  return (await keptAddresses()).filter((address) => !own.includes(address));
}
