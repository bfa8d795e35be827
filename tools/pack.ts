/** Prepares a wasm file to travel inside a script. `www/shared/wasm.ts` undoes it. */

import { LANES, walkLanes } from "../www/shared/lanes.js";

const CODE_SECTION = 10;

/** Where the code ends. After it come strings, which have no opcodes to sort by. */
function codeEnd(wasm: Buffer): number {
  for (let at = 8; ; ) {
    const section = wasm.readUint8(at++);
    let [size, byte] = [0, 0x80];
    for (let shift = 0; byte > 0x7f; shift += 7) {
      byte = wasm.readUint8(at++);
      size |= (byte & 0x7f) << shift;
    }
    at += size;
    if (section === CODE_SECTION) return at;
  }
}

/** The sorted form that `www/shared/lanes.ts` describes. */
export function sortIntoLanes(wasm: Buffer): Buffer {
  const end = codeEnd(wasm);
  const lanes = Array.from({ length: LANES }, (): number[] => []);
  walkLanes(end, (lane, at) => {
    lanes[lane]?.push(wasm.readUint8(at));
    return wasm.readUint8(at);
  });
  let total = 0;
  const ends = Uint32Array.from(lanes, (lane) => (total += lane.length));
  return Buffer.concat([Buffer.from(ends.buffer), Buffer.from(lanes.flat()), wasm.subarray(end)]);
}
