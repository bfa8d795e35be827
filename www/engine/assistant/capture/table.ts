/** Waits for the 4×4 table. Its one build goes on for as long as any question needs it. */

import { run } from "../../worker/client.js";
import { PROGRESS } from "../../worker/protocol.js";
import type { Task } from "../query.js";
import { SOLVING } from "../words.js";
import type { Game } from "./game.js";

export const TABLE_SIZE = 4;
/** A search waits this long, in case the reader is only passing through the position. */
const SETTLE_MS = 120;

const waiting = new Set<Task>();
let build: { done: Promise<void>; control: AbortController } | null = null;

function startBuild(lang: string) {
  const control = new AbortController();
  const onProgress = (done: number) => {
    for (const task of waiting) task.report(done, SOLVING);
  };
  const options = { signal: control.signal, onProgress, lang };
  const done = run("prepare_table", [PROGRESS], options).finally(() => {
    build = null;
    waiting.clear();
  });
  return { done, control };
}

/** Readies the engine for a question about `game`. */
export async function prepare(task: Task, game: Game): Promise<void> {
  if (game.size !== TABLE_SIZE) return task.pause(SETTLE_MS);
  waiting.add(task);
  task.signal.addEventListener("abort", () => {
    // The question that replaces this one is asked before the timer fires.
    if (waiting.delete(task)) setTimeout(() => waiting.size === 0 && build?.control.abort());
  });
  build ??= startBuild(task.lang);
  await build.done;
  task.report(null);
}
