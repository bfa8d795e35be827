/** Runs a Python program with one of its outermost statements compiled again from a changed text. */

import type { PyodideAPI } from "pyodide";
import type { Limits, Script } from "../../runner/protocol.js";
import { loadInterpreted } from "../../runner/worker/interpreted.js";
import type { PythonVariant } from "../protocol.js";
import type { Variants } from "./examine.js";

/** Python asks for signals once in some 50 steps. */
const POLLS_PER_EFFORT = 20;

/** `helper` is the text of `variants.py`. */
export function loadRecompiled(
  python: PyodideAPI,
  helper: string,
  script: Script,
  limits: Limits,
): Variants<PythonVariant> {
  const makeHarness = () => python.runPython(`${helper}\nvariants = Variants()\nvariants`);
  let [polls, maxPolls] = [0, Infinity];
  const isSpent = () => ++polls > maxPolls;
  const { run, isBroken } = loadInterpreted(python, script, limits, { makeHarness, isSpent });
  const harness = python.runPython("variants");
  let chosen: PythonVariant | null | undefined;
  let compiles = true;
  return {
    tree: run ? harness.tree() : "",
    isBroken,
    run(variant, { input, maxEffort, flipAt }) {
      if (variant !== chosen) compiles = harness.choose(variant?.statement, variant?.text);
      [chosen, polls, maxPolls] = [variant, 0, maxEffort * POLLS_PER_EFFORT];
      if (!run || !compiles) return { run: { end: "crash" }, effort: 0 };
      if (flipAt !== undefined) harness.plan_flip(flipAt);
      const ending = { run: run(input), effort: Math.ceil(polls / POLLS_PER_EFFORT) };
      if (isBroken?.()) return ending;
      if (flipAt !== undefined) return { ...ending, turns: harness.turns };
      return variant ? ending : { ...ending, probes: JSON.parse(harness.lines_met()) };
    },
  };
}
