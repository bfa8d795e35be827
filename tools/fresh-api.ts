/** For benchmarks and tests: the built API, with a view of its wasm memory. */

import { mock } from "node:test";

type Api = typeof import("../www/api/index.js");

let copies = 0;

/** A copy of `dist/index.js` that has not been started. */
export function importApi(): Promise<Api> {
  return import(new URL(`../dist/index.js?${copies++}`, import.meta.url).href);
}

/** A started copy of `dist/index.js`, and the size of its memory in bytes. */
export async function startApi(): Promise<Api & { memory(): number }> {
  const api = await importApi();
  const spy = mock.method(WebAssembly, "instantiate");
  await api.default();
  // Node starts wasm of its own on the first `Response`, so the last to get bytes is ours.
  const ours = spy.mock.calls.findLast((call) => ArrayBuffer.isView(call.arguments[0]));
  const started: unknown = await ours?.result;
  spy.mock.restore();
  const { exports } = (started as WebAssembly.WebAssemblyInstantiatedSource).instance;
  return { ...api, memory: () => (exports.memory as WebAssembly.Memory).buffer.byteLength };
}
