/** A lesson as a link: `lesson1.`, and then its Markdown, packed as a board's state is. */

import { MAX_LENGTH } from "../publish/fragment.js";
import { LinkError, pack, unpack } from "../shared/link.js";
import { MAX_BYTES } from "../shared/wasm.js";

const VERSION = 1;

export const isLessonFragment = (fragment: string) => fragment.startsWith("#lesson");

/** The link, or `null` if no browser could be relied on to open it. */
export async function linkTo(markdown: string, base: string): Promise<string | null> {
  const bytes = new Blob([markdown]);
  if (bytes.size > MAX_BYTES) return null;
  const link = `${base}#lesson${VERSION}.${await pack(bytes)}`;
  return link.length > MAX_LENGTH ? null : link;
}

/** Reads a fragment with its `#`. It throws only a {@link LinkError}. */
export async function markdownIn(fragment: string): Promise<string> {
  const [, version, payload = ""] = /^#lesson(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (Number(version) !== VERSION) {
    throw new LinkError(Number(version) > VERSION ? "newer" : "damaged");
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await unpack(payload));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("damaged");
  }
}
