// Find the line with no page: the page's search, on tools that work in this process.

import { readFileSync } from "node:fs";
import { limitsOf } from "../../www/hunt/runner/limits.js";
import { huntIn } from "../../www/hunt/runner/worker/hunt.js";
import { findLine } from "../../www/hunt/suspects/find.js";
import { Lab } from "../../www/hunt/suspects/lab.js";
import { examiner } from "../../www/hunt/suspects/worker/examine.js";
import { loadRecompiled } from "../../www/hunt/suspects/worker/recompiled.js";
import { loadSwitched } from "../../www/hunt/suspects/worker/switched.js";
import { load, startPython, targetFor, toolchainFor } from "./runner.js";

const HELPER = readFileSync("www/hunt/suspects/worker/variants.py", "utf8");

const LOADERS = {
  "suspects-native": loadSwitched,
  "suspects-python": async (program, limits) =>
    loadRecompiled(await startPython(), HELPER, program, limits),
};

const targetOf = ({ language, options }) => targetFor(language, options.puzzle, options.judge);

/** As the page's `runner`. */
export const tools = {
  toolsFor: async (trial) => ({ target: targetOf(trial), files: {} }),
  toolchainFor: ({ source, target }) => toolchainFor(source, target),
  async startWorker(name) {
    const answer = examiner(LOADERS[name]);
    async function ask(request, signal, hear) {
      // A timer gets its turn, as it does while the page waits for a worker.
      await new Promise((resume) => setImmediate(resume));
      signal.throwIfAborted();
      return new Promise((resolve, reject) => {
        answer(request, (reply) => hear(reply, resolve)).catch(reject);
      });
    }
    return { ask, close() {} };
  },
  async test(trial, _task, limits = {}) {
    const target = targetOf(trial);
    const runner = await load(trial.source, target, { ...limitsOf(target), ...limits });
    const options = { ...trial.options, judge: target.judge.id, ...limitsOf(target) };
    let last;
    huntIn(runner, { options, text: trial.text, recorded: [] }, (reply) => {
      last = reply;
    });
    return { ...last, judge: target.judge, doubts: [...last.doubts, ...runner.doubts] };
  },
};

/** A lab with no fresh cases. */
export function labFor(target, puzzle) {
  const worker = target.language === "python" ? "suspects-python" : "suspects-native";
  const options = { puzzle, judge: target.judge.id, cases: 0 };
  const { signal } = new AbortController();
  return new Lab(() => tools.startWorker(worker), options, limitsOf(target), signal);
}

/** What Test makes of a program. */
export async function tested(source, language, puzzle, limits) {
  const trial = { source, language, isGuess: false, options: { puzzle } };
  return { ...(await tools.test(trial, null, limits)), trial };
}

/** What Find the line makes of a test's failure. A busy machine must not use up its time. */
export function searched(failure, { limitMs = 600_000, using = tools } = {}) {
  return findLine(using, failure, { signal: new AbortController().signal, report() {} }, limitMs);
}

/** Tools whose test passes only `right`, which saves the hunts. Other tests make them. */
export const knowing = (right) => ({
  ...tools,
  test: async ({ source }) => ({
    report: { outcome: source === right ? "passed" : "wrong-answer", input: null },
    doubts: [],
  }),
});
