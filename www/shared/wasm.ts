/** Starts a wasm build that travels inside its script, so nothing is fetched. */

import { merge } from "./lanes.js";

/** The longest text accepted, in bytes of UTF-8. */
export const MAX_BYTES = 16 << 20;

type Instantiate = (from: { module_or_path: BufferSource }) => Promise<unknown>;

/** The bytes that `base64` spells. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** An `init` that starts the wasm once, and tries again if that failed. */
export function starter(instantiate: Instantiate, packed: string): () => Promise<unknown> {
  let started: Promise<unknown> | undefined;
  async function start() {
    const stream = new Response(fromBase64(packed)).body as ReadableStream;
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

/** Tells the console why a call into the wasm did not return. */
export function reportCrash(error: unknown): void {
  // A panic brings its own message. Safe Rust traps in no other way than when memory runs out.
  const isTrap = error instanceof WebAssembly.RuntimeError && !error.message.includes("panicked");
  console.error(`gridplay ${isTrap ? "ran out of memory" : "stopped"}:`, error);
}
