/** The page's side of recording a run. */

import type { Task } from "../../../shared/job.js";
import { WordedError } from "../../../shared/lang.js";
import type { Trial } from "../../runner/client.js";
import { limitsOf } from "../../runner/limits.js";
import type { Runner } from "../../runner/script.js";
import { LIMITS, type Recording, STEP_SECONDS } from "../recording.js";
import * as words from "../words.js";
import hooks from "./hooks.h";
import { instrument } from "./instrument.js";
import type { RecordReply, RecordRequest } from "./protocol.js";

/** Gives the worker's recording. If the worker falls silent, it gives the last step that it reported. */
async function ask(runner: Runner, worker: string, request: RecordRequest, task: Task) {
  const sandbox = await runner.startWorker<RecordRequest, RecordReply>(worker, task.signal);
  const report = runner.throttled(task);
  let silence: ReturnType<typeof setTimeout> | undefined;
  try {
    return await sandbox.ask<Recording | number>(request, task.signal, (reply, answer) => {
      clearTimeout(silence);
      if ("recording" in reply) return answer(reply.recording);
      silence = setTimeout(() => answer(reply.step), STEP_SECONDS * 1000);
      report(reply.step / LIMITS.steps, words.RECORDING);
    });
  } finally {
    clearTimeout(silence);
    sandbox.close();
  }
}

const cannotFollow = (cause: string) =>
  Object.assign(new WordedError("cannot-follow", words.CANNOT_FOLLOW, "en"), { cause });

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
    if (!edited || !wasm) throw cannotFollow(log);
    return { wasm, plan: edited.plan };
  }

  const isPython = language === "python";
  const program = isPython ? { files, source, judge: target.judge } : await build();
  const worker = isPython ? "watch-python" : "watch-native";
  const request = { program, input, side, memoryMib: limitsOf(target).memoryMib };
  let answer = await ask(runner, worker, request, task);
  // A stuck worker cannot hand over its recording, so a second one records up to the stuck step.
  if (typeof answer === "number")
    answer = await ask(runner, worker, { ...request, stuckAt: answer }, task);
  if (typeof answer === "number") throw cannotFollow("stuck");
  return answer;
}
