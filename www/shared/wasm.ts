/** Starts a wasm build that travels inside its script, so nothing is fetched. */

import { merge } from "./lanes.js";

/** The longest text accepted, in bytes of UTF-8. */
export const MAX_BYTES = 16 << 20;

type Instantiate = (from: { module_or_path: BufferSource }) => Promise<unknown>;

/** The bytes that `base64` spells. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** An `init` that starts the wasm once, and tries again if that failed. */
export function starter(instantiate: Instantiate, packed: string): () => Promise<unknown> {
  let started: Promise<unknown> | undefined;
  async function start() {
    const stream = new Blob([fromBase64(packed)]).stream();
    const inflated = new Response(stream.pipeThrough(new DecompressionStream("deflate")));
    await instantiate({ module_or_path: merge(await inflated.arrayBuffer()) });
  }
  return () => {
    started ??= start().catch((error) => {
      started = undefined;
      throw error;
    });
    return started;
  };
}

/** Enough of `text` for the core to read it or refuse it, so a huge one is never copied in. */
export function bounded(text: string): string {
  return text.slice(0, MAX_BYTES + 1);
}
