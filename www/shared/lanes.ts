/**
 * wasm deflates a tenth smaller once its bytes are sorted into lanes: opcodes in one, and each
 * kind of operand in another. `tools/pack.ts` sorts them, and `merge` puts them back.
 *
 * The sorted form is one `u32` a lane that says where it ends, the lanes, and then the rest of the
 * file as it was. The lane of a byte depends only on the bytes before it, so any file survives.
 */

const [OPCODE, LOCAL_READ, LOCAL_WRITE, I32, I64, OFFSET, LABEL] = [0, 1, 2, 3, 4, 5, 6];
/** The later bytes of a number are in the lane this far after that of its first. */
const KINDS = 7;
export const LANES = 2 * KINDS;

function operandsOf(opcode: number): number[] {
  if (opcode === 0x20) return [LOCAL_READ];
  if (opcode === 0x21 || opcode === 0x22) return [LOCAL_WRITE];
  if (opcode === 0x41) return [I32];
  if (opcode === 0x42) return [I64];
  if (opcode === 0x0c || opcode === 0x0d) return [LABEL];
  // A load's alignment and a call's target stay with the opcodes, which predict them.
  // 0xfd starts a SIMD instruction, nearly always a load or a store.
  if (opcode >= 0x28 && opcode <= 0x3e) return [OPCODE, OFFSET];
  if (opcode === 0xfd) return [OPCODE, OPCODE, OFFSET];
  return opcode === 0x10 ? [OPCODE] : [];
}

/** Calls `visit` with the lane of each of a file's first `length` bytes. It gives the byte. */
export function walkLanes(length: number, visit: (lane: number, at: number) => number): void {
  const table = Array.from({ length: 256 }, (_, opcode) => operandsOf(opcode));
  let operands: number[] = [];
  let [done, isLater] = [0, false];
  for (let at = 0; at < length; at++) {
    const kind = done < operands.length ? operands[done] : undefined;
    const byte = visit((kind ?? OPCODE) + (isLater ? KINDS : 0), at);
    isLater = kind !== undefined && byte > 0x7f;
    if (kind === undefined) {
      operands = table[byte] as number[];
      done = 0;
    } else if (!isLater) {
      done++;
    }
  }
}

/** The file whose sorted form is `sorted`. */
export function merge(sorted: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const next = [0, ...new Uint32Array(sorted, 0, LANES)];
  const lanes = new Uint8Array(sorted, 4 * LANES);
  const file = lanes.slice();
  walkLanes(next[LANES] as number, (lane, at) => {
    file[at] = lanes[(next[lane] as number)++] as number;
    return file[at];
  });
  return file;
}
