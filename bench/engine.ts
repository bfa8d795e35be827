/** The engine's wasm, without its worker. */

import instantiate, { prepare_table } from "../build/engine/core.js";
import packed from "../build/engine/packed.js";
import { starter } from "../www/shared/wasm.js";
import { type Row, timed } from "./measure.js";

/** The table is made once for each visit, so it is timed once, cold. */
export async function engineRows(): Promise<Row[]> {
  let exports: unknown;
  await starter(async (from) => {
    exports = await instantiate(from);
  }, packed)();
  const time = timed(() => prepare_table(() => {}))();
  const memory = (exports as { memory: WebAssembly.Memory }).memory.buffer.byteLength;
  return [{ work: "prepare_table, the 4×4 game", time, aim: "64 MB", memory }];
}
