/** The page's side of recording a run. */

import type { Task } from "../../../shared/job.js";
import type { Trial } from "../../runner/client.js";
import { limitsOf } from "../../runner/limits.js";
import type { Runner } from "../../runner/script.js";
import { LIMITS, type Recording, STEP_SECONDS } from "../recording.js";
import * as words from "../words.js";
import hooks from "./hooks.h";
import { instrument } from "./instrument.js";
import type { RecordReply, RecordRequest } from "./protocol.js";

/** Gives the last step that was heard of, if the worker falls silent. */
async function ask(runner: Runner, worker: string, request: RecordRequest, task: Task) {
  const sandbox = await runner.startWorker<RecordRequest, RecordReply>(worker, task.signal);
  let [watch, shownAt] = [undefined as ReturnType<typeof setTimeout> | undefined, 0];
  try {
    return await sandbox.ask<Recording | number>(request, task.signal, (reply, answer) => {
      clearTimeout(watch);
      if ("recording" in reply) return answer(reply.recording);
      watch = setTimeout(() => answer(reply.step), STEP_SECONDS * 1000);
      if (reply.step - shownAt < LIMITS.steps / 100) return;
      shownAt = reply.step;
      task.report(shownAt / LIMITS.steps, words.RECORDING);
    });
  } finally {
    clearTimeout(watch);
    sandbox.close();
  }
}

const failure = (wording: readonly string[], log: string) =>
  Object.assign(new Error(log), { words: wording });

/** Records the program of `trial`, which must compile, as it runs on `input`. */
export async function record(
  runner: Runner,
  trial: Trial,
  input: string,
  side: number,
  task: Task,
) {
  const { source, language, isGuess } = trial;
  const { target, files } = await runner.toolsFor(trial, task);
  task.report(null, words.RECORDING);

  async function build() {
    const clang = await runner.toolchainFor({ files, target, source, isGuess }, task);
    const edited = clang && instrument(clang.parsed, source, hooks);
    const { wasm, log = "" } = edited ? await clang.build(edited.source) : {};
    if (!edited || !wasm) throw failure(words.CANNOT_FOLLOW, log);
    return { wasm, plan: edited.plan };
  }

  const isPython = language === "python";
  const program = isPython ? { files, source, judge: target.judge } : await build();
  const worker = isPython ? "watch-python" : "watch-native";
  const request = { program, input, side, memoryMib: limitsOf(target).memoryMib };
  let answer = await ask(runner, worker, request, task);
  // The stuck worker has taken its recording with it, so another makes one that stops in time.
  if (typeof answer === "number")
    answer = await ask(runner, worker, { ...request, stuckAt: answer }, task);
  if (typeof answer === "number") throw failure(words.CANNOT_FOLLOW, "stuck");
  return answer;
}
