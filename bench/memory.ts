/** Starts one of the wasm builds so that its memory can be measured. */

import { starter } from "../www/shared/wasm.js";

/** Gives a function that says how many bytes the wasm holds. */
export async function startMeasured(
  ...[instantiate, packed]: Parameters<typeof starter>
): Promise<() => number> {
  let exports: unknown;
  await starter(async (from) => {
    exports = await instantiate(from);
  }, packed)();
  return () => (exports as { memory: WebAssembly.Memory }).memory.buffer.byteLength;
}
