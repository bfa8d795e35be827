/** `npx tsx fuzz/link.ts [SECONDS] [SEED]`: mutates links at random for the page's own decoder. */

import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { generator } from "../bench/inputs.js";
import { fromFragment, LinkError, toFragment } from "../www/shared/link.js";

const [seconds = 60, seed = 1] = process.argv.slice(2).map(Number);
const below = generator(seed);

const STATE = '{"puzzle":"capture","step":1,"options":{"mode":"play"}}\n4 1\n1 2 2 2 # 好\n';
const PIECES = ["null", "[]", "{}", "-1", "1e99", '"', "\n", "\\ud800", "\ufeff", '"__proto__":'];

function mutate(bytes: Buffer): Buffer {
  const at = below(bytes.length + 1);
  const inserts = [Buffer.alloc(0), Buffer.of(below(256)), Buffer.from(PIECES[below(10)] ?? "")];
  const parts = [bytes.subarray(0, at), inserts[below(3)] as Buffer, bytes.subarray(at + below(8))];
  return below(3) ? Buffer.concat(parts) : mutate(Buffer.concat(parts));
}

/** A link that is spoiled in its state, its deflate stream or its letters. */
function spoiledLink(): string {
  const layer = below(3);
  const spoil = (bytes: Buffer, at: number) => (at === layer ? mutate(bytes) : bytes);
  const deflated = spoil(deflateRawSync(spoil(Buffer.from(STATE), 0)), 1);
  return spoil(Buffer.from(`1.${deflated.toString("base64url")}`), 2).toString();
}

let [runs, read] = [0, 0];
for (const end = Date.now() + seconds * 1000; Date.now() < end; runs++) {
  const link = spoiledLink();
  const state = await fromFragment(link).catch((error) => assert(error instanceof LinkError, link));
  if (!state) continue;
  assert.deepEqual(await fromFragment(await toFragment(state)), state, link);
  read++;
}
console.log(`${runs} links, of which ${read} could be read and printed back; no fault`);
