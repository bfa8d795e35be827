// Lets Node import a search's C++ or Python listing as text, as the bundler does.

import { readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

// Node runs the hook below in a thread of its own, which imports this file again.
if (isMainThread) register(import.meta.url);

export function load(url, context, next) {
  if (!/\.(cpp|py)$/.test(url)) return next(url, context);
  const source = `export default ${JSON.stringify(readFileSync(new URL(url), "utf8"))}`;
  return { format: "module", source, shortCircuit: true };
}
